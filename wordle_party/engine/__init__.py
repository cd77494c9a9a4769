"""The rules, in plain Python: no Qt, clock, file, dictionary or randomness."""

from wordle_party.engine.marking import mark
from wordle_party.protocol.tiles import Tile

__all__ = ["Tile", "mark"]
