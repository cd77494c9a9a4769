"""What a seat is given. The public view is the same for everybody in the room."""

from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction

from wordle_party.protocol.boards import Board, Count, Status
from wordle_party.protocol.settings import MIN_SEATS, Settings
from wordle_party.protocol.tiles import Tiles


class Phase(Enum):
    CHOOSING = auto()
    GUESSING = auto()
    RESULT = auto()
    OVER = auto()


class Event(Enum):
    SECRET_CHOSEN = auto()
    MARKED = auto()
    SOLVED = auto()
    RAN_OUT = auto()
    FAILED = auto()
    GAVE_UP = auto()
    ERASED = auto()
    """The host challenged a guess, and it fell."""
    UPHELD = auto()
    """The host challenged a guess, and it stood."""
    LET_STAND = auto()
    TAKEN_BACK = auto()
    CORRECTED = auto()
    REOPENED = auto()
    DESK_OPENED = auto()
    LIMIT_SET = auto()
    LEFT = auto()
    VOIDED = auto()


@dataclass(frozen=True, slots=True)
class News:
    """Something that the whole table is told. It has no room for a letter or a position."""

    event: Event
    seat: int
    row: int = 0
    count: Count | None = None
    seconds: int | None = None


@dataclass(frozen=True, slots=True)
class Progress:
    """A board as the other guessers know it. A row that was lost to the clock has no count."""

    seat: int
    counts: tuple[Count | None, ...]
    status: Status


@dataclass(frozen=True, slots=True)
class RoundResult:
    """A round that has ended, and so is open to all."""

    host: int
    secret: str
    house_word: bool
    boards: tuple[Board, ...]
    void: bool = False

    @property
    def best_first(self) -> list[Board]:
        return sorted(self.boards, key=lambda board: (board.status is not Status.SOLVED, board.row))


@dataclass(frozen=True, slots=True)
class Standing:
    """One line of the score table."""

    seat: int
    points: tuple[int | None, ...]
    """For each seat's round as host, in score-table order. None where this seat has no score."""
    rank: int | None
    left: bool

    @property
    def total(self) -> int:
        return sum(points or 0 for points in self.points)

    @property
    def average(self) -> Fraction | None:
        guessed = sum(points is not None for points in self.points)
        return Fraction(self.total, guessed) if guessed else None


@dataclass(frozen=True, slots=True)
class Mistake:
    """A row that the host marked wrongly, with the tiles that it should have."""

    guesser: int
    row: int
    tiles: Tiles


@dataclass(frozen=True, slots=True)
class View:
    settings: Settings
    seconds: int | None
    phase: Phase
    round: int
    """Counts void rounds too, so that no two rounds have the same number."""
    host: int
    house_word: bool
    progress: tuple[Progress, ...]
    news: tuple[News, ...]
    results: tuple[RoundResult, ...]
    standings: tuple[Standing, ...]
    ended_early: bool

    # The rest is private, and empty in the public view.
    seat: int | None = None
    boards: tuple[Board, ...] = field(default=(), repr=False)
    secret: str | None = field(default=None, repr=False)
    mistakes: tuple[Mistake, ...] = field(default=(), repr=False)

    def name(self, seat: int) -> str:
        return self.settings.seats[seat].name

    def board(self, seat: int) -> Board:
        return next(board for board in self.boards if board.seat == seat)

    def first_mistake(self, guesser: int) -> Mistake | None:
        """Correcting a row erases those below it, so the first is the only one worth offering."""
        return next((mistake for mistake in self.mistakes if mistake.guesser == guesser), None)

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def present(self) -> tuple[int, ...]:
        """The seats that have not left."""
        return tuple(standing.seat for standing in self.standings if not standing.left)

    @property
    def hosts(self) -> list[int]:
        """Who hosts each round: every seat but those that left before theirs was played."""
        return sorted({result.host for result in self.results if not result.void} | set(self.present))

    @property
    def may_leave(self) -> bool:
        return self.phase is not Phase.OVER and len(self.present) > MIN_SEATS

    @property
    def used_words(self) -> set[str]:
        """The secrets and guesses of the rounds that have ended."""
        rows = (row for result in self.results for board in result.boards for row in board.rows)
        return {result.secret for result in self.results} | {row.word for row in rows if row.word}

    @property
    def winners(self) -> tuple[Standing, ...]:
        return tuple(standing for standing in self.standings if standing.rank == 1)
