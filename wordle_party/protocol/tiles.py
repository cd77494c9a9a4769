"""The tiles, and the size of a board."""

from enum import Enum

LETTERS = 5
ROWS = 6


class Tile(Enum):
    GREEN = "G"
    YELLOW = "Y"
    NONE = "-"


Tiles = tuple[Tile, ...]
ALL_GREEN: Tiles = (Tile.GREEN,) * LETTERS
NO_TILES: Tiles = (Tile.NONE,) * LETTERS
