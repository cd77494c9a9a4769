"""Who was clever and who was lucky, row by row."""

import itertools
import math
from collections.abc import Sequence

from PySide6.QtCore import QLocale, QRectF

from wordle_party import wording
from wordle_party.model.thinker import Thinker
from wordle_party.protocol.boards import Board
from wordle_party.protocol.questions import ReviewRound, RowReview
from wordle_party.protocol.views import RoundResult, View
from wordle_party.text import fill, sentences, translate
from wordle_party.ui.sheets.sheet import Sheet
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.labels import Label, Picture
from wordle_party.ui.widgets.layouts import SPRING, Pane, across, discard, down
from wordle_party.ui.widgets.lines import Lines
from wordle_party.ui.widgets.painting import LEFT, Brush
from wordle_party.ui.widgets.reading import readable
from wordle_party.ui.widgets.tiles import paint_place, places_of, squares

_HIGH = 90
_COLUMNS = (30, 34, 10, 10, 16)
"""The shares of the guess, the chart, the skill, the luck and the expert's word."""


class RoundReviewSheet(Sheet):
    def __init__(self, theme: Theme, view: View, result: RoundResult, thinker: Thinker) -> None:
        super().__init__(
            theme,
            fill(translate("RoundReview", "The hunt for {word}"), word=result.secret),
            translate("History", "Back"),
        )
        self._view, self._boards = view, result.boards
        self._reviews: Sequence[RowReview] | None = None
        self._praise = Label(
            theme, translate("RoundReview", "Going through the guesses…"), size=14, bold=True, ink="accent"
        )
        self._seats = Lines(theme, translate("Board", "The boards"), len(result.boards), self._name)
        self._seats.moved.connect(self._show_board)
        self._rows = Pane(theme, down(theme))
        self._room = down(theme, self._rows)
        seats = Pane(theme, down(theme, self._seats), width=140)
        legend = Label(
            theme,
            translate(
                "RoundReview",
                "Skill is how much a guess could be expected to tell, beside the best guess. Luck is how "
                "its tiles rank among those it could have got. Both go from 0 to 99.",
            ),
            size=12,
            ink="soft_ink",
        )
        readable([self._praise, legend])
        self.lay(self._praise, (across(theme, seats, (self._room, 1), gap=12), 1), buttons=((legend, 50),))
        thinker.ask(ReviewRound(view.settings.language, result), self).ready.connect(self._show_review)

    def arrive(self) -> None:
        super().arrive()
        self._seats.setFocus()

    def _name(self, line: int) -> str:
        return self._view.name(self._boards[line].seat)

    def _show_review(self, reviews: Sequence[RowReview]) -> None:
        self._reviews = reviews
        self._praise.tell(_praise(self._view, reviews))
        self._show_board(self._seats.line)

    def _show_board(self, line: int) -> None:
        if self._reviews is None:
            return
        theme, board = self.theme, self._boards[line]
        reviews = {review.row: review for review in self._reviews if review.seat == board.seat}
        most = max((review.before for review in self._reviews), default=2)
        rows = [_RowLine(theme, board, row, reviews.get(row), most) for row in range(board.row)]
        readable(rows)
        discard(self._rows)
        self._rows = Pane(theme, down(theme, _Heading(theme), *rows, SPRING, gap=0))
        self._room.add(self._rows)
        if rows:
            self._rows.show()
            self.setTabOrder(self._seats, rows[0])


def _praise(view: View, reviews: Sequence[RowReview]) -> str:
    if not reviews:
        return translate("RoundReview", "Nobody guessed in this round.")
    # With one or two words left, any player's guess is the best, so there was no skill in it.
    best = max(reviews, key=lambda review: (review.before > 2, review.skill, review.row))
    luckiest = max(reviews, key=lambda review: (review.luck, review.before))
    templates = (
        (translate("RoundReview", "Best guess: {word} by {name} in row {row}, with skill {skill}."), best),
        (
            translate("RoundReview", "Luckiest guess: {word} by {name} in row {row}, with luck {luck}."),
            luckiest,
        ),
    )
    return "\n".join(
        fill(text, word=it.word, name=view.name(it.seat), row=it.row + 1, skill=it.skill, luck=it.luck)
        for text, it in templates
    )


def _cells(rect: QRectF) -> list[QRectF]:
    edges = [rect.width() * sum(_COLUMNS[:column]) / sum(_COLUMNS) for column in range(len(_COLUMNS) + 1)]
    return [QRectF(left, 0, right - left, rect.height()) for left, right in itertools.pairwise(edges)]


class _Heading(Picture):
    def __init__(self, theme: Theme) -> None:
        self._titles = (
            translate("RoundReview", "Guess"),
            translate("RoundReview", "Words that still fit"),
            translate("RoundReview", "Skill"),
            translate("RoundReview", "Luck"),
            translate("RoundReview", "The expert"),
        )
        super().__init__(theme, ", ".join(self._titles), height=22)

    def draw(self, brush: Brush, rect: QRectF) -> None:
        for cell, title in zip(_cells(rect), self._titles, strict=True):
            brush.write(cell, title, self.theme.font(12, bold=True), self.theme.colour("soft_ink"))


class _RowLine(Picture):
    def __init__(self, theme: Theme, board: Board, row: int, review: RowReview | None, most: int) -> None:
        self._row, self._review, self._most = board.rows[row], review, most
        told = wording.marked_row(row, self._row)
        if review:
            figures = translate(
                "RoundReview",
                "Words still possible: {before} before, {after} after. Skill {skill}, luck {luck}. The "
                "expert would have played {expert}.",
            )
            told = sentences(told, fill(figures, **review._asdict()))
        super().__init__(theme, told, height=42)

    def draw(self, brush: Brush, rect: QRectF) -> None:
        theme, review = self.theme, self._review
        guess, chart, skill, luck, expert = _cells(rect)
        for square, place in zip(squares(guess), places_of(self._row), strict=True):
            paint_place(brush, square, place)
        if review:
            self._draw_chart(brush, chart.adjusted(theme.px(12), 0, -theme.px(8), 0), review)
            font = theme.font(17, bold=True)
            for cell, figure in (skill, review.skill), (luck, review.luck):
                brush.write(cell, str(figure), font, theme.colour("accent" if figure >= _HIGH else "ink"))
            agreed = review.expert == review.word
            brush.write(
                expert,
                translate("RoundReview", "agrees") if agreed else review.expert,
                theme.font(14, bold=not agreed),
                theme.colour("soft_ink"),
            )

    def _draw_chart(self, brush: Brush, rect: QRectF, review: RowReview) -> None:
        """On a scale of doublings, on which equal steps are equal amounts of information."""
        theme, px = self.theme, self.theme.px
        for count, ink in (review.before, "no_tile"), (review.after, "accent"):
            width = rect.width() * math.log(2 * max(count, 1)) / math.log(2 * self._most)
            brush.slab(QRectF(rect.left(), px(25), width, px(10)), px(4), theme.colour(ink))
        before, after = (QLocale().toString(count) for count in (review.before, review.after))
        counts = (
            fill(translate("RoundReview", "{before} down to {after}"), before=before, after=after)
            if before != after
            else fill(translate("RoundReview", "{count} left"), count=before)
        )
        brush.write(
            QRectF(rect.left(), px(4), rect.width(), px(20)),
            counts,
            theme.font(13),
            theme.colour("ink"),
            LEFT,
        )
