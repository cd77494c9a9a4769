"""The round result: the secret, every board, and the points."""

from collections.abc import Callable

from wordle_party.model.hot_seat import HotSeat
from wordle_party.protocol.boards import ALL_GREEN, Board
from wordle_party.protocol.views import RoundResult, View
from wordle_party.ui import wording
from wordle_party.ui.page import Page
from wordle_party.ui.sheets.sheet import Question, Sheet
from wordle_party.ui.text import announce, fill, translate
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Button
from wordle_party.ui.widgets.gallery import BoardCard, Gallery
from wordle_party.ui.widgets.labels import Label, Line
from wordle_party.ui.widgets.layouts import Card, across, down
from wordle_party.ui.widgets.score_table import ScoreTable
from wordle_party.ui.widgets.tiles import Place, Word


class RoundResultScreen(Page):
    def __init__(self, theme: Theme, game: HotSeat, open_sheet: Callable[[Sheet], None]) -> None:
        super().__init__(theme)
        self._game, self._open_sheet = game, open_sheet
        view = game.view
        result = view.results[-1]
        secret = fill(translate("Result", "The word was {word}"), word=result.secret)
        word = Word(theme, list(map(Place, ALL_GREEN, result.secret)), secret, pitch=48)
        about = _about(result, game.referee.define(result.secret))
        last = all(seat <= view.host for seat in view.present)
        label = translate("Result", "See who won") if last else translate("Result", "Next round")
        self._next = Button(theme, label, self.enter_if_ready, primary=True)
        head = across(theme, word, (Label(theme, about, size=14, ink="soft_ink"), 1), gap=12, margin=12)
        if result.house_word and not result.void:
            head.add(Button(theme, translate("Result", "Void the round"), self._ask_to_void, small=True))
        head.add(self._next)

        cards = [
            BoardCard(
                theme,
                view.name(board.seat),
                board,
                Line(theme, _points(view, board), size=14, bold=True, ink="accent", centred=True),
            )
            for board in result.boards
        ]
        self.setLayout(
            down(theme, Card(theme, head), (Gallery(theme, cards), 1), ScoreTable(theme, view), gap=10)
        )
        scores = [f"{view.name(board.seat)}: {_points(view, board)}" for board in result.boards]
        self._told = ". ".join(filter(None, [secret, about.rstrip("."), *scores]))

    def arrive(self) -> None:
        super().arrive()
        self._next.setFocus()
        announce(self, self._told)

    def enter(self) -> None:
        self._game.scene.done.emit()

    def _ask_to_void(self) -> None:
        self._open_sheet(
            Question(
                self.theme,
                translate("Result", "Void the round?"),
                translate("Result", "Nobody scores, and the host picks a new word."),
                {translate("Result", "Void the round"): self._game.void_round},
                translate("Result", "Keep the scores"),
            )
        )


def _about(result: RoundResult, definition: str) -> str:
    if result.void:
        return translate("Result", "The host left, so this round is void and nobody scores.")
    if result.house_word:
        return translate("Result", "A house word. Was it fair?")
    return definition


def _points(view: View, board: Board) -> str:
    points = view.standings[board.seat].points[view.host]
    return translate("Result", "no score") if points is None else wording.points(points)
