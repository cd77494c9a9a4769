"""All that one window holds: the set-up, the game that is on, and the preferences."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from wordle_party.model.line_up import BadSeat, LineUp
from wordle_party.model.preferences import Preferences
from wordle_party.protocol.settings import Seat, Settings
from wordle_party.words.language import languages

if TYPE_CHECKING:
    from wordle_party.model.hot_seat import HotSeat


class Evening(QObject):
    scene_changed = Signal()

    def __init__(
        self,
        open_game: Callable[[Settings], "HotSeat"],
        preferences: Preferences,
        line_up: LineUp,
        rng: random.Random,
    ) -> None:
        super().__init__()
        self._open_game = open_game
        self._rng = rng
        self.preferences = preferences
        self.line_up = line_up
        self.game: HotSeat | None = None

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
        self.play(self.line_up.settings(self._rng, self.word_language))

    def play(self, settings: Settings) -> None:
        self._change_game(self._open_game(settings))

    def play_again(self) -> None:
        self.play(self._same_table())

    def back_to_set_up(self) -> None:
        settings = self._same_table()
        follows = self.line_up.language is None and settings.language == self.word_language
        self.line_up = replace(LineUp.of(settings), language=None if follows else settings.language)
        self._change_game(None)

    def _pass_on(self) -> None:
        self.scene_changed.emit()

    def _same_table(self) -> Settings:
        """Those who are still here, with the time limit that they ended on."""
        assert self.game is not None
        view = self.game.view
        return replace(view.settings, seats=self.seats, seconds=view.seconds)

    def _change_game(self, game: "HotSeat | None") -> None:
        if self.game is not None:
            self.game.deleteLater()
        self.game = game
        if game is not None:
            game.setParent(self)
            game.scene_changed.connect(self._pass_on)
        self.scene_changed.emit()
