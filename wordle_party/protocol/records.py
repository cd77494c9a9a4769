"""Games as they are listed, and the shelf that they are kept on."""

from typing import NamedTuple, Protocol

from wordle_party.protocol.boards import Board, Status
from wordle_party.protocol.chairs import Chairs
from wordle_party.protocol.settings import Settings
from wordle_party.protocol.tiles import UNSOLVED
from wordle_party.protocol.views import Phase, View


class RoundSummary(NamedTuple):
    host: int
    secret: str
    rows: tuple[int | None, ...]
    """For each seat the row that solved it, or UNSOLVED. None if it did not guess to the end."""


class Summary(NamedTuple):
    name: str
    ended: int
    """In seconds since 1970."""
    seats: tuple[tuple[str, ...], ...]
    winners: tuple[int, ...]
    rounds: tuple[RoundSummary, ...]


class Unfinished(NamedTuple):
    name: str
    changed: int
    view: View


class RoomNote(NamedTuple):
    """What lets phones find their seats again when a game is resumed."""

    address: str
    port: int
    code: str
    game: int
    seats: dict[str, list[str]]
    """By a seat's name, the hashes of its phones' tokens. The first holds the pen."""


class Shelf(Protocol):
    """No method raises for a bad file or a full disk: the shelf says so through a notice."""

    in_use: bool
    """Whether another window had a game open when the unfinished were last listed."""

    @property
    def saved(self) -> bool:
        """Whether all of the game that is on is on disk."""

    def begin(self, settings: Settings) -> Chairs: ...

    def resume(self, name: str) -> Chairs | None: ...

    def put_away(self) -> None:
        """Lets go of the game that is on, so that any window may continue it."""

    def room(self) -> RoomNote | None:
        """Of the game that is on, if it is played with phones."""

    def note_room(self, note: RoomNote | None) -> None: ...

    def unfinished(self) -> list[Unfinished]:
        """Newest first, without those that a window has open."""

    def history(self) -> list[Summary]:
        """Newest first."""

    def look_at(self, name: str) -> View | None: ...

    def delete_finished(self, name: str) -> None: ...

    def delete_unfinished(self, name: str) -> None: ...


def summary_of(view: View, name: str, ended: int) -> Summary:
    seats = view.settings.seats
    rounds = []
    for result in view.results:
        if not result.void:
            rows = {board.seat: _rows(board) for board in result.boards}
            rounds.append(RoundSummary(result.host, result.secret, tuple(map(rows.get, range(len(seats))))))
    winners = tuple(winner.seat for winner in view.winners if view.phase is Phase.OVER)
    return Summary(name, ended, tuple(seat.names for seat in seats), winners, tuple(rounds))


def _rows(board: Board) -> int | None:
    return {Status.SOLVED: board.row, Status.FAILED: UNSOLVED}.get(board.status)
