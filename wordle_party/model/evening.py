"""All that one window holds: the set-up, the game that is on, and the preferences."""

import random
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from wordle_party.model.line_up import BadSeat, LineUp
from wordle_party.model.notices import Notices
from wordle_party.model.preferences import Preferences
from wordle_party.protocol.choices import LastTable, Remembered
from wordle_party.protocol.errors import GameError
from wordle_party.protocol.launch import Launch
from wordle_party.protocol.phrases import QT_TRANSLATE_NOOP
from wordle_party.protocol.settings import Seat, check_seats
from wordle_party.words.language import languages

if TYPE_CHECKING:
    from wordle_party.model.hot_seat import HotSeat
    from wordle_party.model.thinker import Thinker
    from wordle_party.protocol.chairs import Chairs
    from wordle_party.protocol.records import Shelf

NOTHING_TO_RESUME = QT_TRANSLATE_NOOP("Evening", "There is no unfinished game to continue.")

OPEN_ELSEWHERE = QT_TRANSLATE_NOOP("Evening", "The unfinished game is open in another window.")


class Home(NamedTuple):
    """What an evening needs from the disk. The shelf is opened only when it is wanted."""

    remembered: Remembered
    remember: Callable[[Remembered], None]
    open_shelf: Callable[[], "Shelf"]
    has_unfinished: Callable[[], bool]
    notices: Notices


class Evening(QObject):
    scene_changed = Signal()
    game_changed = Signal()
    line_up_changed = Signal()

    def __init__(self, launch: Launch, home: Home, rng: random.Random) -> None:
        super().__init__()
        self._home, self._rng = home, rng
        self.remembered = home.remembered
        self.notices = home.notices
        self.has_unfinished = home.has_unfinished
        self.preferences = Preferences(
            self.remembered.choices, language=launch.ui_language, underline=launch.underline
        )
        self.preferences.changed.connect(self._remember_choices)
        self.game: HotSeat | None = None
        self.line_up = LineUp()

    def begin(self, launch: Launch) -> None:
        # A game that is started by flags takes its rules from them alone.
        self.line_up = LineUp.of(None if launch.seats else self.remembered.table).with_flags(launch)
        if launch.seats and launch.phones is None:
            self.start()
        elif launch.resume:
            self._resume_latest()

    @cached_property
    def shelf(self) -> "Shelf":
        return self._home.open_shelf()

    @cached_property
    def thinker(self) -> "Thinker":
        from wordle_party.model.thinker import Thinker

        return Thinker(self)

    @property
    def word_language(self) -> str:
        wanted = (self.line_up.language, self.preferences.language)
        return next((code for code in wanted if code in languages()), "en")

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those who play, or those in the set-up so far."""
        if self.game:
            return tuple(self.game.view.settings.seats[seat] for seat in self.game.view.present)
        try:
            return self.line_up.seats()
        except BadSeat as bad:
            return self.line_up.seats(bad.index)

    def start(self) -> None:
        """Starts a game from the set-up. Raises BadSeat or BadSettings."""
        self._play(self.shelf.begin(self.line_up.settings(self._rng, self.word_language)))

    def add_seat(self, entry: str) -> Seat:
        """Seats somebody who is not at the computer. Raises BadSettings."""
        seat = Seat.parse(entry)
        check_seats([*self.seats, seat])
        self.line_up.entries[:] = [*filter(None, self.line_up.entries), " + ".join(seat.names)]
        self.line_up_changed.emit()
        return seat

    def resume(self, name: str) -> None:
        if chairs := self.shelf.resume(name):
            self.line_up = LineUp(language=chairs(None).view().settings.language)
            self._play(chairs, resumed=True)

    def play_again(self) -> None:
        self.line_up = LineUp.of(self._last_table())
        self.start()

    def back_to_set_up(self) -> None:
        """An unfinished game is set aside, and can be continued."""
        self.line_up = LineUp.of(self._last_table())
        self._put_away()
        self.game_changed.emit()
        self.scene_changed.emit()

    def remember_size(self, window: tuple[int, int]) -> None:
        self._remember(self.remembered._replace(window=window))

    def end(self) -> None:
        self._remember(self.remembered._replace(table=self._last_table()))
        self._put_away()
        if "thinker" in vars(self):
            self.thinker.rest()

    def _resume_latest(self) -> None:
        if games := self.shelf.unfinished():
            self.resume(games[0].name)
        else:
            self.notices.add(GameError(OPEN_ELSEWHERE if self.shelf.in_use else NOTHING_TO_RESUME))

    def _play(self, chairs: "Chairs", *, resumed: bool = False) -> None:
        # The set-up opens sooner without it.
        from wordle_party.model.hot_seat import HotSeat

        if self.game:
            self.game.deleteLater()
        self.game = HotSeat(chairs, self.thinker, self._rng, resumed=resumed)
        self.game.setParent(self)
        self.game.scene_changed.connect(self._pass_on)
        self._remember(self.remembered._replace(table=self._last_table()))
        self.game_changed.emit()
        self.scene_changed.emit()

    def _put_away(self) -> None:
        if self.game:
            self.game.hold()
            self.game.deleteLater()
            self.game = None
            self.shelf.put_away()

    def _last_table(self) -> LastTable | None:
        """Those who are still here, with the time limit that they ended on."""
        if self.game is None:
            return self.remembered.table
        view, line_up = self.game.view, self.line_up
        follows = line_up.language is None and view.settings.language == self.word_language
        language = None if follows else view.settings.language
        return LastTable(
            self.seats, line_up.draw_host, language, view.settings.fast, view.seconds, view.settings.marking
        )

    def _remember_choices(self) -> None:
        self._remember(self.remembered._replace(choices=self.preferences.lasting))

    def _remember(self, remembered: Remembered) -> None:
        self.remembered = remembered
        self._home.remember(remembered)

    def _pass_on(self) -> None:
        self.scene_changed.emit()
