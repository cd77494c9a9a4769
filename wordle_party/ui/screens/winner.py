"""The end of the game."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QGuiApplication

from wordle_party import wording
from wordle_party.model.evening import Evening
from wordle_party.protocol.views import View
from wordle_party.text import translate
from wordle_party.ui.page import GUARD_MS, Page
from wordle_party.ui.sharing import result_text
from wordle_party.ui.speech import announce
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Button
from wordle_party.ui.widgets.confetti import celebrate
from wordle_party.ui.widgets.labels import Label, Line, Picture
from wordle_party.ui.widgets.layouts import SPRING, Card, Scroll, across, down
from wordle_party.ui.widgets.painting import Brush, Glyph
from wordle_party.ui.widgets.score_table import ScoreTable


class WinnerScreen(Page):
    def __init__(self, theme: Theme, view: View, evening: Evening) -> None:
        super().__init__(theme)
        self._view, self._evening = view, evening
        self._outcome = wording.outcome(view)
        early = translate("Winner", "The game ended early, so seats rank by points per round guessed.")
        self._note = Line(
            theme, early if view.ended_early and view.winners else "", size=14, ink="soft_ink", centred=True
        )
        self._again = Button(theme, translate("Winner", "Play again"), self.enter_if_ready, primary=True)
        copy = Button(theme, translate("Winner", "Copy the result"), self._copy)
        change = Button(theme, translate("Winner", "Change the table"), evening.back_to_set_up)
        buttons = across(theme, SPRING, self._again, copy, change, SPRING)
        card = Card(theme, down(theme, (hurrah(theme, view), 1), self._note, buttons, margin=16))
        self.setLayout(down(theme, (card, 1), ScoreTable(theme, view), gap=10))

    def arrive(self) -> None:
        # Enter starts a new game, and this screen is what the evening was for.
        self.guard(GUARD_MS * 2)
        self._again.setFocus()
        announce(self, self._outcome)
        if self._view.winners:
            celebrate(self.theme, self)

    def enter(self) -> None:
        self._evening.play_again()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(result_text(self._view, underline=self.theme.underline))
        self._note.tell(translate("Winner", "Copied. Paste it wherever you like."))


def hurrah(theme: Theme, view: View) -> Scroll:
    outcome = wording.outcome(view)
    size = 34 if len(outcome) < 42 else 24 if len(outcome) < 110 else 16
    headline = Label(theme, outcome, size=size, bold=True, centred=True)
    trophy = across(theme, SPRING, _Trophy(theme), SPRING) if view.winners else SPRING
    return Scroll(
        theme, down(theme, SPRING, trophy, headline, SPRING, gap=4), translate("Winner", "The winner")
    )


class _Trophy(Picture):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, translate("Winner", "A cup"), width=220, height=84)

    def draw(self, brush: Brush, rect: QRectF) -> None:
        theme, px = self.theme, self.theme.px
        for offset, turn, side, colour in (
            (-68, -14, 44, "green"),
            (68, 14, 44, "green"),
            (0, 0, 76, "yellow"),
        ):
            brush.save()
            brush.translate(rect.center() + QPointF(px(offset), px(abs(offset) / 8)))
            brush.rotate(turn)
            tile = QRectF(-px(side) / 2, -px(side) / 2, px(side), px(side))
            face = brush.raised(tile, px(side / 5), theme.colour(colour), px(side / 14))
            brush.glyph(
                Glyph.TICK if offset else Glyph.CUP,
                face.center(),
                px(side * 0.56),
                theme.colour(f"on_{colour}"),
            )
            brush.restore()
