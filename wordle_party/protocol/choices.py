"""What the players have chosen about the display, and what else is remembered between evenings."""

from typing import NamedTuple

from wordle_party.protocol.settings import Marking, Seat


class Choices(NamedTuple):
    language: str | None = None
    """Of the interface. None follows the system."""
    high_contrast: bool = False
    motion: bool = True
    underline: bool | None = None
    """For the whole table. None leaves it to the seats."""
    underline_for: frozenset[str] = frozenset()
    no_underline_for: frozenset[str] = frozenset()
    spelt_out_for: frozenset[str] = frozenset()


class LastTable(NamedTuple):
    seats: tuple[Seat, ...]
    draw_host: bool
    language: str | None
    """Of the words. None follows the interface."""
    fast: bool
    seconds: int | None
    marking: Marking


class Remembered(NamedTuple):
    choices: Choices = Choices()
    table: LastTable | None = None
    window: tuple[int, int] | None = None
