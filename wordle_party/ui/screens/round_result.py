"""The round result: the secret, every board, and the points."""

from collections.abc import Callable

from wordle_party import wording
from wordle_party.model.hot_seat import HotSeat
from wordle_party.model.thinker import Thinker
from wordle_party.protocol.tiles import ALL_GREEN
from wordle_party.protocol.views import RoundResult, View
from wordle_party.text import fill, sentences, translate
from wordle_party.ui.page import Page
from wordle_party.ui.sheets.round_review import RoundReviewSheet
from wordle_party.ui.sheets.sheet import Question, Sheet
from wordle_party.ui.speech import announce
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Button
from wordle_party.ui.widgets.gallery import BoardCard, Gallery
from wordle_party.ui.widgets.labels import Label, Line
from wordle_party.ui.widgets.layouts import Card, Item, Pane, across, down
from wordle_party.ui.widgets.reading import readable
from wordle_party.ui.widgets.score_table import ScoreTable
from wordle_party.ui.widgets.tiles import Place, Word
from wordle_party.words.referee import referee_for


class RoundBoards(Pane):
    """The secret over every board of a round that has ended."""

    def __init__(self, theme: Theme, view: View, result: RoundResult, *buttons: Item) -> None:
        secret = fill(translate("Result", "The word was {word}"), word=result.secret)
        word = Word(theme, list(map(Place, ALL_GREEN, result.secret)), secret, pitch=48)
        headline, about = (
            wording.result_headline(view, result),
            wording.result_about(result, referee_for(view.settings.language)),
        )
        texts = [Line(theme, headline, size=16, bold=True), Label(theme, about, size=13, ink="soft_ink")]
        readable([word, *texts] if about else [word, texts[0]])
        head = across(theme, word, (down(theme, *texts, gap=0), 1), *buttons, gap=10, margin=8)
        boards = [
            (view.name(board.seat), board, wording.result_points(view, result, board))
            for board in result.best_first
        ]
        cards = [
            BoardCard(theme, name, board, Line(theme, points, size=14, bold=True, ink="accent", centred=True))
            for name, board, points in boards
        ]
        super().__init__(
            theme, down(theme, Card(theme, head), (Gallery(theme, cards, squeeze=True), 1), gap=10)
        )
        scores = [f"{name}: {points}" for name, _, points in boards]
        self.told = sentences(secret, headline, about, *scores)


class RoundResultScreen(Page):
    def __init__(
        self, theme: Theme, game: HotSeat, thinker: Thinker, open_sheet: Callable[[Sheet], None]
    ) -> None:
        super().__init__(theme)
        self._game, self._open_sheet = game, open_sheet
        view = game.view
        result = view.results[-1]
        self._next = Button(theme, wording.after_result(view), self.enter_if_ready, primary=True, small=True)
        self._thinker = thinker
        review = Button(theme, translate("Result", "Review the round"), self._review, small=True)
        buttons: list[Item] = [down(theme, self._next, review, gap=0)]
        if result.house_word and not result.void:
            buttons.insert(
                0, Button(theme, translate("Result", "Void the round"), self._ask_to_void, small=True)
            )
        boards = RoundBoards(theme, view, result, *buttons)
        self.setLayout(down(theme, (boards, 1), ScoreTable(theme, view), gap=10))
        self._told = boards.told

    def arrive(self) -> None:
        super().arrive()
        self._next.setFocus()
        announce(self, self._told)

    def enter(self) -> None:
        self._game.scene.done.emit()

    def _review(self) -> None:
        view = self._game.view
        self._open_sheet(RoundReviewSheet(self.theme, view, view.results[-1], self._thinker))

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
