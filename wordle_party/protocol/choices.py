"""What the players have chosen about the display."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Choices:
    language: str | None = None
    """Of the interface. None follows the system."""
    high_contrast: bool = False
    motion: bool = True
    underline: bool | None = None
    """For the whole table. None leaves it to the seats."""
    underline_for: frozenset[str] = frozenset()
    no_underline_for: frozenset[str] = frozenset()
    spelt_out_for: frozenset[str] = frozenset()
