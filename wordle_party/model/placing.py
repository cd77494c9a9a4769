"""The tiles that a host is placing by hand, letter by letter."""

from PySide6.QtCore import QObject, Signal

from wordle_party.protocol.tiles import LETTERS, Tile, Tiles

_NEXT = {None: Tile.GREEN, Tile.NONE: Tile.GREEN, Tile.GREEN: Tile.YELLOW, Tile.YELLOW: Tile.NONE}


class Placing(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.begun = False
        """A tile has been shown, even if it was taken away again."""
        self.said: list[Tile | None] = [None] * LETTERS
        self.cursor = 0

    @property
    def tiles(self) -> Tiles:
        """As in the box, a letter that the host passes over has no tile."""
        return tuple(tile or Tile.NONE for tile in self.said)

    def say(self, tile: Tile) -> None:
        if self.cursor < LETTERS:
            self.said[self.cursor], self.begun = tile, True
            self.move_to(self.cursor + 1)

    def cycle(self, place: int) -> None:
        self.said[place], self.begun = _NEXT[self.said[place]], True
        self.move_to(place + 1)

    def undo(self) -> None:
        place = max(self.cursor - 1, 0)
        self.said[place] = None
        self.move_to(place)

    def clear(self) -> None:
        self.said, self.cursor, self.begun = [None] * LETTERS, 0, False

    def move_to(self, place: int) -> None:
        self.cursor = min(max(place, 0), LETTERS)
        self.changed.emit()
