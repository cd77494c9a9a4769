"""The set-up. Typing names and pressing Enter is enough to start."""

from collections.abc import Callable

from wordle_party.model.evening import Evening
from wordle_party.model.line_up import BadSeat
from wordle_party.protocol.errors import BadSettings
from wordle_party.protocol.settings import MAX_SEATS, Marking
from wordle_party.protocol.tiles import Tile
from wordle_party.text import fill, translate
from wordle_party.ui.page import Page
from wordle_party.ui.screens.seat_list import SeatList
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Button, Choice, Switch
from wordle_party.ui.widgets.labels import Label, Line, caption
from wordle_party.ui.widgets.layouts import SPRING, Box, Card, across, down
from wordle_party.ui.widgets.limit import LimitPicker
from wordle_party.ui.widgets.tiles import Bare, Place, Word
from wordle_party.words.language import languages


class SetUpScreen(Page):
    def __init__(
        self,
        theme: Theme,
        evening: Evening,
        offer_unfinished: Callable[[], None],
        open_phones: Callable[[], None],
    ) -> None:
        super().__init__(theme)
        self._evening = evening
        self._line_up = evening.line_up
        self._open_phones = open_phones
        self._message = Label(theme, bold=True)
        self._seats = SeatList(theme, self._line_up)
        self._seats.refused.connect(self._refuse)
        evening.line_up_changed.connect(self._seats.refresh)
        self._seats.edited.connect(self._explain)
        self._start = Button(theme, translate("SetUp", "Start the game"), self._start_game, primary=True)
        foot = across(theme, (self._message, 1), self._start, gap=4)
        if evening.has_unfinished():
            foot.insertWidget(1, Button(theme, translate("SetUp", "Continue a game…"), offer_unfinished))
        cards = across(theme, (self._players(), 1), (self._options(), 1), gap=12)
        self.setLayout(down(theme, self._title(), (cards, 1), foot, gap=8))
        self._explain()

    def arrive(self) -> None:
        entries = self._line_up.entries
        if all(entries):
            self._start.setFocus()
        else:
            self._seats.focus(len(entries) - 1)

    def enter(self) -> None:
        index = self._seats.focused()
        if index is None or not self._line_up.entries[index]:
            self._start_game()
            return
        try:
            index = self._seats.split(index)
            self._line_up.seats(index + 1)
        except BadSeat as bad:
            self._refuse_seat(bad)
            return
        entries = self._line_up.entries
        people = [
            seat for seat in range(index + 1, len(entries)) if entries[seat] not in self._line_up.computers
        ]
        if people:
            self._seats.focus(people[0])
        else:
            self._start.setFocus()
            full = translate("SetUp", "The table is full, with {most} seats. More can play in teams.")
            self._message.tell(fill(full, most=MAX_SEATS), "soft_ink")

    def _title(self) -> Box:
        green, yellow, typed = Tile.GREEN, Tile.YELLOW, Bare.TYPED
        wordle = Word(self.theme, [Place(typed, letter) for letter in "WORDLE"], "Wordle", pitch=52)
        party = Word(
            self.theme, list(map(Place, (green, yellow, green, yellow, green), "PARTY")), "Party", pitch=52
        )
        return across(self.theme, SPRING, wordle, party, SPRING, gap=20)

    def _players(self) -> Card:
        theme = self.theme
        draw = Switch(
            theme, translate("SetUp", "Draw the first host"), self._line_up.draw_host, self._seats.draw_host
        )
        add = Button(theme, translate("SetUp", "Add a player"), self._seats.add_unnamed, small=True)
        computer = Button(theme, translate("SetUp", "Add a computer"), self._seats.add_computer, small=True)
        title = Line(theme, translate("SetUp", "Who is playing?"), size=18, bold=True)
        how = translate("SetUp", "The crown hosts first. For a team, join names with +.")
        return Card(
            theme,
            down(
                theme,
                title,
                Label(theme, how, size=13, ink="soft_ink"),
                (self._seats, 1),
                across(theme, add, computer, gap=0),
                across(
                    theme,
                    (draw, 1),
                    Button(theme, translate("Phones", "Play with phones"), self._open_phones, small=True),
                ),
                gap=4,
                margin=14,
            ),
        )

    def _options(self) -> Card:
        theme, line_up = self.theme, self._line_up
        words_name = translate("SetUp", "Words in")
        words = Choice(
            theme,
            words_name,
            {code: it.name for code, it in languages().items()},
            self._evening.word_language,
        )
        words.chosen.connect(self._choose_language)
        self._limit = LimitPicker(theme, line_up.seconds)
        self._limit.changed.connect(self._choose_limit)
        marking_name = translate("SetUp", "Who places the tiles")
        markers = {
            Marking.APP: translate("SetUp", "The app"),
            Marking.HOST: translate("SetUp", "The host, by hand"),
        }
        marking = Choice(theme, marking_name, markers, line_up.marking)
        marking.chosen.connect(self._choose_marking)
        fast = Switch(theme, translate("SetUp", "Fast mode"), line_up.fast, self._choose_fast)
        about_fast = translate(
            "SetUp", "The first to solve it takes the round. It wants three seats or more."
        )
        fast.setAccessibleDescription(about_fast)
        return Card(
            theme,
            down(
                theme,
                Line(theme, translate("SetUp", "How do you play?"), size=18, bold=True),
                SPRING,
                caption(theme, words_name),
                words,
                SPRING,
                caption(theme, translate("Limit", "Time limit for a guess")),
                self._limit,
                SPRING,
                caption(theme, marking_name),
                marking,
                SPRING,
                fast,
                Label(theme, about_fast, size=13, ink="soft_ink"),
                gap=1,
                margin=14,
            ),
        )

    def _choose_language(self, code: str) -> None:
        self._line_up.language = code

    def _choose_limit(self) -> None:
        self._line_up.seconds = self._limit.seconds

    def _choose_marking(self, marking: str) -> None:
        self._line_up.marking = Marking(marking)

    def _choose_fast(self, fast: bool) -> None:
        self._line_up.fast = fast

    def _start_game(self) -> None:
        try:
            self._evening.start()
        except BadSeat as bad:
            self._refuse_seat(bad)
        except BadSettings as bad:
            self._refuse(bad.say(translate))

    def _explain(self) -> None:
        how = translate("SetUp", "Press Enter after each name, and once more to start.")
        self._message.put(how, "soft_ink")

    def _refuse_seat(self, bad: BadSeat) -> None:
        self._seats.focus(bad.index)
        self._refuse(
            fill(
                translate("SetUp", "Seat {number}: {cause}"),
                number=bad.index + 1,
                cause=bad.cause.say(translate),
            )
        )

    def _refuse(self, why: str) -> None:
        self._message.tell(why, "error")
