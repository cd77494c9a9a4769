"""All that one window holds: the set-up, the game that is on, and the preferences."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from wordle_party.model.line_up import LineUp
from wordle_party.model.preferences import Preferences
from wordle_party.protocol.settings import Settings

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

    def start(self) -> None:
        """Starts a game from the set-up. Raises BadSeat or BadSettings."""
        self.play(self.line_up.settings(self._rng))

    def play(self, settings: Settings) -> None:
        self._change_game(self._open_game(settings))

    def play_again(self) -> None:
        self.play(self._same_table())

    def back_to_set_up(self) -> None:
        self.line_up = LineUp.of(self._same_table())
        self._change_game(None)

    def _same_table(self) -> Settings:
        """Those who are still here, with the time limit that they ended on."""
        assert self.game is not None
        view = self.game.view
        seats = tuple(view.settings.seats[seat] for seat in view.present)
        return replace(view.settings, seats=seats, seconds=view.seconds)

    def _change_game(self, game: "HotSeat | None") -> None:
        if self.game is not None:
            self.game.deleteLater()
        self.game = game
        if game is not None:
            game.setParent(self)
            game.scene_changed.connect(self.scene_changed)
        self.scene_changed.emit()
