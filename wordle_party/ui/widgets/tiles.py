"""How one place on a board is painted."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from wordle_party.protocol.tiles import LETTERS, Tile
from wordle_party.ui.theme import Theme, font
from wordle_party.ui.widgets.labels import Picture
from wordle_party.ui.widgets.painting import Brush, Glyph

if TYPE_CHECKING:
    from wordle_party.protocol.boards import Row


class Bare(Enum):
    """A place that has not been marked."""

    EMPTY = auto()
    TYPED = auto()
    COVERED = auto()
    LOST = auto()


class Place(NamedTuple):
    face: Tile | Bare = Bare.EMPTY
    letter: str = ""


EMPTY_ROW = (Place(),) * LETTERS
COVERED_ROW = (Place(Bare.COVERED),) * LETTERS


def places_of(row: "Row") -> tuple[Place, ...]:
    return tuple(map(Place, row.tiles, row.word)) or (Place(Bare.LOST),) * LETTERS


def squares(rect: QRectF, count: int = LETTERS) -> list[QRectF]:
    """The squares of a row that is centred in `rect`."""
    pitch = min(rect.height(), rect.width() / count)
    gap = pitch * 0.055
    left, top = rect.center().x() - pitch * count / 2, rect.center().y() - pitch / 2
    return [
        QRectF(left + pitch * index, top, pitch, pitch).adjusted(gap, gap, -gap, -gap)
        for index in range(count)
    ]


def paint_place(brush: Brush, rect: QRectF, place: Place, *, lettering: float = 0.58) -> None:
    colour, side = brush.theme.colour, rect.height()
    radius = side * 0.2
    match place.face:
        case Tile.GREEN | Tile.YELLOW:
            paint_tile(brush, rect, place.face, place.letter, lettering=lettering)
            return
        case Tile.NONE:
            brush.slab(rect, radius, colour("no_tile"))
        case Bare.TYPED:
            brush.slab(rect, radius, colour("key"))
            brush.ring(rect, radius, colour("outline"), max(1.0, side * 0.04))
        case Bare.EMPTY:
            brush.well(rect, radius)
        case Bare.LOST:
            brush.slab(rect, radius, colour("no_tile"))
            brush.glyph(Glyph.HOURGLASS, rect.center(), side * 0.4, colour("on_no_tile"))
        case Bare.COVERED:
            brush.well(rect, radius)
            brush.slab(
                rect.adjusted(*(side * inset for inset in (0.4, 0.4, -0.4, -0.4))), side, colour("outline")
            )
    ink = colour("on_no_tile" if place.face is Tile.NONE else "ink")
    brush.capital(rect, place.letter, font(side * lettering, bold=True), ink)


def paint_tile(brush: Brush, rect: QRectF, tile: Tile, letter: str, *, lettering: float) -> None:
    """A green or yellow tile. In underline mode green is underlined, and yellow is round with a rim."""
    theme, side = brush.theme, min(rect.width(), rect.height())
    name = "green" if tile is Tile.GREEN else "yellow"
    colour, ink = theme.colour(name), theme.colour(f"on_{name}")
    if theme.underline and tile is Tile.YELLOW:
        face = QRectF(rect.center() - QPointF(side, side) / 2, rect.center() + QPointF(side, side) / 2)
        brush.slab(face, side / 2, colour)
        brush.ring(face, side / 2, ink, max(1.2, side * 0.06))
    else:
        face = brush.raised(rect, side * 0.2, colour, side * 0.07)
    if theme.underline and tile is Tile.GREEN:
        bar = QRectF(
            face.center().x() - side * 0.3, face.bottom() - side * 0.2, side * 0.6, max(2.0, side * 0.1)
        )
        brush.slab(bar, side * 0.04, ink)
        # A little smaller and higher, so that the ring of an Å stays on the tile.
        face.translate(0, -side * 0.04)
        lettering *= 0.9
    brush.capital(face, letter, font(side * lettering, bold=True), ink)


class Word(Picture):
    """A row of tiles that only stands there: the secret, an example, the game's name."""

    def __init__(self, theme: Theme, places: Sequence[Place], name: str, *, pitch: float) -> None:
        super().__init__(theme, name, width=pitch * len(places), height=pitch)
        self._places = places

    def draw(self, brush: Brush, rect: QRectF) -> None:
        for square, place in zip(squares(rect, len(self._places)), self._places, strict=True):
            paint_place(brush, square, place)
