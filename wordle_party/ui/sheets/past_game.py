"""A finished game, round by round."""

from wordle_party.protocol.views import View
from wordle_party.ui import wording
from wordle_party.ui.screens.round_result import RoundBoards
from wordle_party.ui.sheets.sheet import Sheet
from wordle_party.ui.text import announce, translate
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Choice
from wordle_party.ui.widgets.labels import Line, caption
from wordle_party.ui.widgets.layouts import across, discard, down


class PastGameSheet(Sheet):
    def __init__(self, theme: Theme, view: View) -> None:
        super().__init__(theme, wording.outcome(view), translate("History", "Back"))
        self._view = view
        self._rounds = down(theme)
        self._boards: RoundBoards | None = None
        head = across(theme, (Line(theme, self.told, size=16, bold=True), 1), margin=6)
        if view.results:
            name = translate("History", "Round")
            rounds = Choice(theme, name, {index: str(index + 1) for index in range(len(view.results))}, 0)
            rounds.chosen.connect(self._turn_to)
            head.add(caption(theme, name), rounds)
            self._turn_to(0)
        head.add(self.primary)
        self.setLayout(down(theme, head, (self._rounds, 1), gap=6))

    def _turn_to(self, index: int) -> None:
        old, self._boards = self._boards, RoundBoards(self.theme, self._view, self._view.results[index])
        self._rounds.add(self._boards)
        if old:
            discard(old)
            announce(self, self._boards.told)
