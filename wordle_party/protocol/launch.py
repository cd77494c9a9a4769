"""What the command line asks of the game."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_party.protocol.settings import Level, Marking, Seat


class Launch(NamedTuple):
    """None means that the flag was not given."""

    seats: tuple[Seat, ...] | None = None
    words: str | None = None
    fast: bool | None = None
    seconds: int | None = None
    marking: Marking | None = None
    underline: bool | None = None
    ui_language: str | None = None
    resume: bool = False
    phones: tuple[str, int | None] | None = None
    """An address and a port, either of which may be left to the game."""
    computers: Sequence[Level] = ()
