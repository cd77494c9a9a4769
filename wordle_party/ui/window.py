"""The one window. It holds one page at a time, and destroys the page that it held before."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QPushButton, QScrollArea, QWidget

from wordle_party.model.evening import Evening
from wordle_party.protocol.errors import GameError
from wordle_party.text import translate
from wordle_party.ui.bar import Bar, GameState
from wordle_party.ui.doors import Doors
from wordle_party.ui.dresser import Dresser
from wordle_party.ui.notice_board import NoticeBoard
from wordle_party.ui.page import Page
from wordle_party.ui.sheets.sheet import Question, Sheet
from wordle_party.ui.theme import SMALLEST, Theme
from wordle_party.ui.translators import Translators
from wordle_party.ui.widgets.layouts import discard
from wordle_party.ui.widgets.painting import paint_table

if TYPE_CHECKING:
    from wordle_party.ui.phone_corner import PhoneCorner

_WIDEST_PAGE = 1040


class Window(QMainWindow):
    painted = Signal()

    def __init__(
        self, evening: Evening, translators: Translators, phones_flag: tuple[str, int | None] | None
    ) -> None:
        super().__init__()
        self._phones_flag = phones_flag or ("", None)
        self.evening = evening
        self.theme = Theme(self)
        self._take_size(evening.remembered.window)
        self.page = Page(self.theme)
        self._may_close = False
        self.phone_corner: PhoneCorner | None = None
        self._resized = QTimer(self, singleShot=True, interval=1000)
        self._resized.timeout.connect(self._remember_size)
        self.dresser = Dresser(self.theme, evening)
        self._translators = translators
        translators.setParent(self)
        self._doors = Doors(self)
        self._bar = self._make_bar()
        self._notice = NoticeBoard(self, self.theme, evening.notices)
        self.setWindowTitle("Wordle Party")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        QShortcut(QKeySequence("F11"), self, self._switch_full_screen, autoRepeat=False)
        QShortcut(QKeySequence("Ctrl+P"), self, self._hide_private, autoRepeat=False)

        self.theme.changed.connect(self.update)
        evening.scene_changed.connect(self._scene_changed)
        evening.game_changed.connect(self._find_phones)
        evening.preferences.changed.connect(self._speak_language)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._scroll_to_focus)
        self.show_scene()
        self._find_phones()

    def open_sheet(self, sheet: Sheet) -> None:
        """A sheet is for everybody, so the way back to a private screen is through its shield."""
        sheet.closed.connect(self._close_sheet)
        sheet.replaced.connect(self.open_sheet)
        self._show(sheet)
        if self.evening.game:
            self.evening.game.hold()

    def offer_unfinished(self) -> None:
        from wordle_party.ui.sheets.unfinished import unfinished_sheet

        if sheet := unfinished_sheet(self.theme, self.evening):
            self.open_sheet(sheet)
        else:
            self.show_scene()

    def open_phones(self) -> None:
        from wordle_party.ui.sheets.phones import PhonesSheet

        if corner := self._switch_on_phones():
            self.open_sheet(PhonesSheet(self.theme, self.evening, corner, self._switch_off_phones))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        page, focused = self.page, self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.isAutoRepeat() or not page.ready:
                return
            if isinstance(focused, QPushButton):
                focused.click()
            else:
                page.enter()
        elif event.key() == Qt.Key.Key_Escape:
            if not event.isAutoRepeat() and not page.escape():
                self._hide_private()
        elif not page.take_key(event):
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        game = self.evening.game
        if self._may_close or game is None or game.over or self.evening.shelf.saved:
            self._remember_size()
            if self.phone_corner:
                self.phone_corner.close()
            self.phone_corner = None
            self.evening.end()
            return
        event.ignore()
        self.open_sheet(
            Question(
                self.theme,
                translate("Window", "Quit in the middle of the game?"),
                translate(
                    "Window", "The game could not be saved, so its latest moves, or all of it, will be lost."
                ),
                {translate("Window", "Quit"): self.quit},
            )
        )

    def quit(self) -> None:
        self._may_close = True
        self.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.theme.fit(self)
        if event.oldSize().isValid():
            self._resized.start()
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_table(self, self.theme, event.rect())
        self.painted.emit()

    def _find_phones(self) -> None:
        """A game that was played with phones is resumed with them."""
        if self.evening.game and self.evening.shelf.room():
            self._switch_on_phones()

    def _switch_on_phones(self) -> "PhoneCorner | None":
        from wordle_party.ui.phone_corner import PhoneCorner

        try:
            self.phone_corner = self.phone_corner or PhoneCorner(self, self.evening, *self._phones_flag)
        except GameError as refusal:
            self.evening.notices.add(refusal)
        self._scene_changed()
        return self.phone_corner

    def _switch_off_phones(self) -> None:
        corner, self.phone_corner = self.phone_corner, None
        if corner:
            corner.phones.switch_off()
            corner.close()

    def _remember_size(self) -> None:
        self.evening.remember_size(self.normalGeometry().size().toTuple())

    def _take_size(self, remembered: tuple[int, int] | None) -> None:
        """Before there is anything in the window, so that nothing is styled twice."""
        wanted = QSize(*remembered) if remembered else SMALLEST * 1.25
        self.setMinimumSize(SMALLEST)
        self.resize(wanted.boundedTo(self.screen().availableSize()))
        self.theme.fit(self)

    def _scene_changed(self) -> None:
        if isinstance(self.page, Sheet):
            self._dress()
        else:
            self.show_scene()

    def _close_sheet(self) -> None:
        if isinstance(self.page, Sheet) and self.page.back:
            self.open_sheet(self.page.back())
        else:
            self.show_scene()

    def show_scene(self) -> None:
        # Each is imported when it is first needed, for a quick start.
        if game := self.evening.game:
            from wordle_party.ui.pages import screen_for

            game.release()
            watched = self.phone_corner is not None and self.phone_corner.shares_display
            self._show(screen_for(self.theme, game, self.evening, self.open_sheet, watched=watched))
        else:
            from wordle_party.ui.screens.set_up import SetUpScreen

            self._show(SetUpScreen(self.theme, self.evening, self.offer_unfinished, self.open_phones))

    def _show(self, page: Page) -> None:
        # A dead key or a half-composed letter must not reach the next player.
        QGuiApplication.inputMethod().reset()
        old, self.page = self.page, page
        page.setParent(self)
        page.viewers_changed.connect(self._dress)
        self._dress()
        self._arrange()
        page.show()
        # The focus moves before the old page goes, so a screen reader hears of no stop in between.
        page.arrive()
        discard(old)
        self._notice.page_turned()

    def _dress(self) -> None:
        self.dresser.dress_for(self.page.viewers)
        self._bar.set_tab_stops(not isinstance(self.page, Sheet))
        state = GameState()
        if self.evening.game:
            from wordle_party.ui.pages import state_of

            state = state_of(self.evening.game)
        if corner := self.phone_corner:
            corner.phones.pause(isinstance(self.page, Sheet) and self.page.pauses)
        self._bar.show_game(state._replace(phones=corner is not None and self.evening.game is not None))

    def _make_bar(self) -> Bar:
        bar = Bar(self.theme, self._doors)
        bar.setParent(self)
        bar.show()
        return bar

    def _speak_language(self) -> None:
        """Pages are made afresh each time, so only the bar outlives a change of language."""
        if self._translators.use(self.evening.preferences.language):
            discard(self._bar)
            self._bar = self._make_bar()
            self._dress()
            self._arrange()

    def _arrange(self) -> None:
        """By hand, since a layout's minimum would grow with the scale and keep the window from shrinking."""
        px = self.theme.px
        side = max(px(14), (self.width() - px(_WIDEST_PAGE)) // 2)
        room = self.rect().marginsRemoved(QMargins(side, px(6), side, px(12)))
        self._bar.setGeometry(QRect(room.left(), room.top(), room.width(), self._bar.maximumHeight()))
        self._notice.place(self._bar.geometry().adjusted(0, -px(4), 0, px(2)))
        self.page.setGeometry(room.adjusted(0, self._bar.height() + px(4), 0, 0))

    def _scroll_to_focus(self, _old: QWidget | None, focused: QWidget | None) -> None:
        holder = focused
        while focused is not None and holder is not None:
            if isinstance(holder := holder.parentWidget(), QScrollArea):
                holder.ensureWidgetVisible(focused, self.theme.px(16), self.theme.px(16))

    def _hide_private(self) -> None:
        if self.evening.game:
            self.evening.game.hide()

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
