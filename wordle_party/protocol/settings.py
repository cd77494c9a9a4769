"""Who plays, and by which variants."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from wordle_party.protocol.errors import BadSettings
from wordle_party.protocol.phrases import QT_TRANSLATE_NOOP

MIN_SEATS, MAX_SEATS = 2, 12
MAX_TEAM = 8
MAX_NAME = 24
MIN_SECONDS, MAX_SECONDS = 5, 600

_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""They would turn the text that follows a name."""
_BLANKS = "\u115f\u1160\u2800\u3164\ufe0e\ufe0f\uffa0"

EMPTY_NAME = QT_TRANSLATE_NOOP("Settings", "A name is empty.")
LONG_NAME = QT_TRANSLATE_NOOP("Settings", "“{name}…” is too long: a name has at most {most} characters.")
CONTROL_IN_NAME = QT_TRANSLATE_NOOP("Settings", "A name cannot hold the control character {code}.")
SAME_NAME = QT_TRANSLATE_NOOP("Settings", "“{first}” and “{second}” count as the same name. Change one.")
LARGE_TEAM = QT_TRANSLATE_NOOP("Settings", "A team has at most {most} names, not {count}.")
FEW_SEATS = QT_TRANSLATE_NOOP("Settings", "A game needs at least {least} players or teams.")
MANY_SEATS = QT_TRANSLATE_NOOP("Settings", "The table has at most {most} seats. Form teams with +.")
BAD_LIMIT = QT_TRANSLATE_NOOP("Settings", "A time limit is {least} to {most} seconds.")


class Marking(StrEnum):
    """Who places the tiles."""

    APP = "app"
    HOST = "host"


class Level(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Seat:
    """One player, one team or one computer."""

    names: tuple[str, ...]
    computer: Level | None = None

    def __post_init__(self) -> None:
        if len(self.names) > MAX_TEAM:
            raise BadSettings(LARGE_TEAM, most=MAX_TEAM, count=len(self.names))
        for name in self.names or ("",):
            _check_name(name)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads "Ann", or the team "Cy+Di"."""
        # Cut first: normalising a flood of accents takes minutes, and the rest is too long anyway.
        names = (name.strip()[: MAX_NAME * 5] for name in text.split("+"))
        return cls(tuple(unicodedata.normalize("NFC", name) for name in names))

    @property
    def name(self) -> str:
        return " & ".join(self.names)


@dataclass(frozen=True, slots=True)
class Settings:
    seats: tuple[Seat, ...]
    """In score-table order: the first seat hosts first."""
    language: str = "en"
    fast: bool = False
    seconds: int | None = None
    marking: Marking = Marking.APP

    def __post_init__(self) -> None:
        if len(self.seats) < MIN_SEATS:
            raise BadSettings(FEW_SEATS, least=MIN_SEATS)
        check_seats(self.seats)
        check_limit(self.seconds)

    def hosted_first_by(self, seat: int) -> Self:
        """Turns the table, so that the seats keep their neighbours."""
        return replace(self, seats=self.seats[seat:] + self.seats[:seat])


def check_seats(seats: Sequence[Seat]) -> None:
    """Raises unless these seats can sit at one table."""
    if len(seats) > MAX_SEATS:
        raise BadSettings(MANY_SEATS, most=MAX_SEATS)
    _check_distinct([name for seat in seats for name in seat.names])
    # A player called "Cy & Di" would pass for the team.
    _check_distinct([seat.name for seat in seats])


def check_limit(seconds: int | None) -> None:
    if seconds is not None and not MIN_SECONDS <= seconds <= MAX_SECONDS:
        raise BadSettings(BAD_LIMIT, least=MIN_SECONDS, most=MAX_SECONDS)


def _check_name(name: str) -> None:
    for character in name[: MAX_NAME + 1]:
        if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _OVERRIDES:
            raise BadSettings(CONTROL_IN_NAME, code=f"U+{ord(character):04X}")
    if len(name) > MAX_NAME:
        raise BadSettings(LONG_NAME, name=name[:MAX_NAME], most=MAX_NAME)
    if not _as_read(name):
        raise BadSettings(EMPTY_NAME)


def _check_distinct(names: Sequence[str]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        key = _as_read(name)
        if key in seen:
            raise BadSettings(SAME_NAME, first=seen[key], second=name)
        seen[key] = name


def _as_read(name: str) -> str:
    """The name without what the eye passes over: case, spacing and invisible characters."""
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf" and c not in _BLANKS)
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
