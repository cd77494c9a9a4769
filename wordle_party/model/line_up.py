"""The set-up as it is being filled in."""

import itertools
import random
from dataclasses import dataclass, field, replace
from typing import Self

from wordle_party.protocol.choices import LastTable
from wordle_party.protocol.errors import BadSettings
from wordle_party.protocol.launch import Launch
from wordle_party.protocol.settings import MAX_SEATS, Level, Marking, Seat, Settings, check_seats
from wordle_party.text import translate


class BadSeat(Exception):
    """A seat's entry cannot be used."""

    def __init__(self, index: int, cause: BadSettings) -> None:
        super().__init__(str(cause))
        self.index = index
        self.cause = cause


@dataclass
class LineUp:
    entries: list[str] = field(default_factory=list)
    """Each seat as typed, such as "Cy + Di"."""
    first_host: int = 0
    draw_host: bool = False
    language: str | None = None
    """Of the words. None follows the interface."""
    fast: bool = False
    seconds: int | None = None
    marking: Marking = Marking.APP
    computers: dict[str, Level] = field(default_factory=dict)
    """Which entries are computers."""

    @classmethod
    def of(cls, table: LastTable | None) -> Self:
        if table is None:
            return cls()
        return cls(
            _entries(table.seats),
            0,
            table.draw_host,
            table.language,
            table.fast,
            table.seconds,
            table.marking,
            {seat.name: seat.computer for seat in table.seats if seat.computer},
        )

    def with_flags(self, launch: Launch) -> Self:
        line_up = replace(
            self,
            entries=_entries(launch.seats) if launch.seats else self.entries,
            language=launch.words or self.language,
            fast=launch.fast or self.fast,
            seconds=launch.seconds or self.seconds,
            marking=launch.marking or self.marking,
        )
        for level in launch.computers:
            line_up.add_computer(level)
        return line_up

    def add_computer(self, level: Level) -> int | None:
        """Seats it after the others, and returns where, if there is room."""
        while self.entries and not self.entries[-1]:
            self.entries.pop()
        if len(self.entries) >= MAX_SEATS:
            return None
        self.entries.append("")
        self.set_level(len(self.entries) - 1, level)
        return len(self.entries) - 1

    def set_level(self, index: int, level: Level) -> None:
        """A computer is named after its level, so that scores and records tell them apart."""
        self.computers.pop(self.entries[index], None)
        plain = {
            Level.EASY: translate("SetUp", "Easy computer"),
            Level.NORMAL: translate("SetUp", "Normal computer"),
            Level.EXPERT: translate("SetUp", "Expert computer"),
        }[level]
        taken = {name.strip().casefold() for entry in self.entries for name in entry.split("+")}
        names = (f"{plain} {number}" if number > 1 else plain for number in itertools.count(1))
        self.entries[index] = next(name for name in names if name.casefold() not in taken)
        self.computers[self.entries[index]] = level

    def seats(self, count: int | None = None) -> tuple[Seat, ...]:
        """The first `count` seats, or all. Raises BadSeat for the first that is wrong."""
        entries = self.entries[:count]
        # The empty fields at the end only wait for more names.
        while count is None and entries and not entries[-1]:
            entries.pop()
        seats: list[Seat] = []
        for index, entry in enumerate(entries):
            try:
                seats.append(replace(Seat.parse(entry), computer=self.computers.get(entry)))
                check_seats(seats)
            except BadSettings as cause:
                raise BadSeat(index, cause) from cause
        return tuple(seats)

    def settings(self, rng: random.Random, language: str) -> Settings:
        """Raises BadSeat or BadSettings."""
        settings = Settings(self.seats(), language, self.fast, self.seconds, self.marking)
        if self.draw_host:
            return settings.hosted_first_by(rng.randrange(len(settings.seats)))
        return settings.hosted_first_by(self.first_host if self.first_host < len(settings.seats) else 0)


def _entries(seats: tuple[Seat, ...]) -> list[str]:
    return [" + ".join(seat.names) for seat in seats]
