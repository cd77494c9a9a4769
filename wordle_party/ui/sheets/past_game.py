"""A finished game, round by round."""

from collections.abc import Callable
from functools import partial

from wordle_party import wording
from wordle_party.model.thinker import Thinker
from wordle_party.protocol.views import View
from wordle_party.text import translate
from wordle_party.ui.screens.round_result import RoundBoards
from wordle_party.ui.sheets.round_review import RoundReviewSheet
from wordle_party.ui.sheets.sheet import Sheet
from wordle_party.ui.speech import announce
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Button, Choice
from wordle_party.ui.widgets.labels import Line, caption
from wordle_party.ui.widgets.layouts import across, discard, down


class PastGameSheet(Sheet):
    def __init__(self, theme: Theme, view: View, thinker: Thinker, index: int = 0) -> None:
        super().__init__(theme, wording.outcome(view), translate("History", "Back"))
        self._view, self._thinker, self._index = view, thinker, index
        self._rounds = down(theme)
        self._boards: RoundBoards | None = None
        head = across(theme, (Line(theme, self.told, size=16, bold=True), 1), margin=6)
        if view.results:
            name = translate("History", "Round")
            rounds = Choice(
                theme, name, {number: str(number + 1) for number in range(len(view.results))}, index
            )
            rounds.chosen.connect(self._turn_to)
            head.add(caption(theme, name), rounds)
            self._turn_to(index)
        head.add(self.primary)
        self.setLayout(down(theme, head, (self._rounds, 1), gap=6))

    def _turn_to(self, index: int) -> None:
        self._index = index
        review = Button(self.theme, translate("Result", "Review the round"), self._review, small=True)
        old, self._boards = (
            self._boards,
            RoundBoards(self.theme, self._view, self._view.results[index], review),
        )
        self._rounds.add(self._boards)
        if old:
            discard(old)
            announce(self, self._boards.told)

    def _review(self) -> None:
        review = RoundReviewSheet(self.theme, self._view, self._view.results[self._index], self._thinker)
        again = partial(_again, self.theme, self._view, self._thinker, self._index, self.back)
        self.replaced.emit(review.leading_to(again))


def _again(theme: Theme, view: View, thinker: Thinker, index: int, back: Callable[[], Sheet] | None) -> Sheet:
    return PastGameSheet(theme, view, thinker, index).leading_to(back)
