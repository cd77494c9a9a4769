"""The public table, in a window for a television. It is only ever given the public view."""

from PySide6.QtCore import QMargins, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from wordle_party import wording
from wordle_party.model.evening import Evening
from wordle_party.phones.phones import Phones
from wordle_party.protocol.views import Phase, View
from wordle_party.text import fill, translate
from wordle_party.ui.dresser import Dresser
from wordle_party.ui.screens.round_result import RoundBoards
from wordle_party.ui.screens.winner import hurrah
from wordle_party.ui.theme import SMALLEST, Theme
from wordle_party.ui.widgets.invitation import Invitation
from wordle_party.ui.widgets.labels import Label, Line
from wordle_party.ui.widgets.layouts import SPRING, Box, Card, Pane, across, discard, down
from wordle_party.ui.widgets.painting import paint_table
from wordle_party.ui.widgets.progress import ProgressLine
from wordle_party.ui.widgets.public_table import counts_card, news_card
from wordle_party.ui.widgets.score_table import ScoreTable

_LOOK_MS = 500
_MOST_NEWS = 5
_ZOOMS = {2: 1.7, 3: 1.7, 4: 1.7, 5: 1.55, 6: 1.3}


class PublicWindow(QMainWindow):
    def __init__(self, evening: Evening, phones: Phones) -> None:
        super().__init__()
        self._evening, self._phones = evening, phones
        self.theme = Theme(self)
        self._large = Theme(self)
        """For the counts, which grow to fill the screen when there are few seats."""
        self._dressers = [Dresser(theme, evening) for theme in (self.theme, self._large)]
        self._content = QWidget(self)
        self._shown: object = None
        self._clocks: tuple[int | None, ...] = ()
        self.setMinimumSize(SMALLEST)
        self.resize(SMALLEST)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.theme.changed.connect(self._repaint)
        # Looking twice a second moves the clocks, and lets no rush of guesses queue up redrawing.
        self._looking = QTimer(self, interval=_LOOK_MS)
        self._looking.timeout.connect(self.look)
        self._looking.start()
        self.look()

    def look(self) -> None:
        if not (self.isVisible() or self._shown is None):
            return
        evening = self._evening
        view = evening.game.view if evening.game else None
        facts = (view.phase, view.round, view.progress, view.news) if view else None
        state = facts, evening.seats, self._phones.link, evening.preferences.language
        if state != self._shown:
            self._shown = state
            self._show(view)
        elif (
            view
            and view.phase is Phase.GUESSING
            and self._clocks != (clocks := tuple(map(self._seconds_left, view.present)))
        ):
            self._clocks = clocks
            for line in self.findChildren(ProgressLine):
                line.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._switch_full_screen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._switch_full_screen()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_table(self, self.theme, event.rect())

    def _show(self, view: View | None) -> None:
        self.setWindowTitle(translate("Phones", "The public table"))
        for dresser in self._dressers:
            dresser.dress_for(())
        discard(self._content)
        self._content = Pane(self.theme, self._lobby() if view is None else self._game(view))
        self._content.setParent(self)
        self._arrange()
        self._content.show()

    def _lobby(self) -> Box:
        theme = self.theme
        names = [Line(theme, seat.name, size=20, bold=True) for seat in self._evening.seats]
        title = Line(theme, translate("SetUp", "Who is playing?"), size=26, bold=True, ink="accent")
        scan = Label(theme, translate("Phones", "Scan to join"), size=26, bold=True, centred=True)
        return across(
            theme,
            (
                Card(
                    theme, down(theme, SPRING, scan, Invitation(theme, self._phones, 310), SPRING, margin=14)
                ),
                1,
            ),
            (Card(theme, down(theme, title, *names, SPRING, gap=6, margin=24)), 1),
            gap=12,
        )

    def _game(self, view: View) -> Box:
        theme = self.theme
        if view.over:
            return down(
                theme,
                (Card(theme, down(theme, hurrah(theme, view), margin=16)), 1),
                ScoreTable(theme, view),
                gap=10,
            )
        if view.phase is Phase.RESULT:
            return down(
                theme, (RoundBoards(theme, view, view.results[-1]), 1), ScoreTable(theme, view), gap=10
            )
        hosting = (
            translate("Watching", "{name} is picking a word…")
            if view.phase is Phase.CHOOSING
            else translate("Bar", "{name} hosts")
        )
        head = Line(
            theme,
            f"{wording.game_state(view)} · {fill(hosting, name=view.name(view.host))}",
            size=24,
            bold=True,
        )
        invitation = Card(theme, down(theme, Invitation(theme, self._phones, 140), margin=10))
        side = down(theme, (news_card(theme, view, _MOST_NEWS), 1), invitation, gap=10)
        return down(
            theme,
            head,
            (across(theme, (counts_card(self._large, view, self._seconds_left), 2), (side, 1), gap=12), 1),
        )

    def _seconds_left(self, seat: int) -> int | None:
        game = self._evening.game
        here = game.seconds_left(seat) if game else None
        return self._phones.seconds_left(seat) if here is None else here

    def _arrange(self) -> None:
        self.theme.fit(self)
        self._large.fit(self, _ZOOMS.get(len(self._evening.seats), 1.2))
        margin = self.theme.px(14)
        self._content.setGeometry(self.rect().marginsRemoved(QMargins(margin, margin, margin, margin)))

    def _repaint(self) -> None:
        self.update()

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
