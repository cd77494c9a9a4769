"""How anything that plays reaches the game."""

from collections.abc import Callable
from typing import Protocol

from wordle_party.protocol.actions import Action
from wordle_party.protocol.views import View


class Chair(Protocol):
    """One seat's place at the table: its view, a way to act, and word of a change."""

    def view(self) -> View: ...

    def submit(self, action: Action) -> None:
        """Raises GameError, and changes nothing, when the action is refused."""

    def watch(self, changed: Callable[[], None]) -> Callable[[], None]:
        """Returns what ends the watching."""


Chairs = Callable[[int | None], Chair]
"""Gives a seat's chair, or for None the public one."""
