"""How the players want things shown. None of it changes the game."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QLocale, QObject, Signal

from wordle_party.datafiles import interface_languages
from wordle_party.protocol.choices import Choices
from wordle_party.protocol.settings import Seat

_READS = {"nn": "nb", "no": "nb"}
"""Languages with no catalogue whose speakers read another better than English."""


class Preferences(QObject):
    changed = Signal()

    def __init__(self, lasting: Choices, **flags: Any) -> None:
        """`flags` hold for this run only, or until the players choose otherwise."""
        super().__init__()
        self.lasting = lasting
        self._flags = {name: value for name, value in flags.items() if value is not None}
        self.choices = lasting._replace(**self._flags)

    def choose(self, **choices: Any) -> None:
        for name, value in choices.items():
            if value != getattr(self.choices, name):
                self._flags.pop(name, None)
        self.lasting = self.lasting._replace(**{name: choices[name] for name in choices.keys() - self._flags})
        self.choices = self.lasting._replace(**self._flags)
        self.changed.emit()

    @property
    def language(self) -> str:
        """Of the interface."""
        return best_language([self.choices.language or "", *QLocale.system().uiLanguages()])

    def underlines(self, seat: Seat) -> bool:
        """On a screen that is this seat's own."""
        choices = self.choices
        return bool(_players(seat) & choices.underline_for) or (
            choices.underline is True and not _players(seat) <= choices.no_underline_for
        )

    def underlines_in_public(self, seats: Iterable[Seat]) -> bool:
        """Unless the table has chosen, a shared screen is underlined if anybody needs it."""
        if self.choices.underline is None:
            return any(map(self.underlines, seats))
        return self.choices.underline

    def underline_seat(self, seat: Seat, on: bool) -> None:
        choices, players = self.choices, _players(seat)
        self.choose(
            underline=None if on and not choices.underline else choices.underline,
            underline_for=_switched(choices.underline_for, players, on),
            no_underline_for=_switched(
                choices.no_underline_for, players, not on and choices.underline is True
            ),
        )

    def underline_table(self, on: bool | None) -> None:
        """A seat that asked for underlines keeps them on its own screens."""
        self.choose(underline=on, no_underline_for=frozenset())

    def spells_out(self, seat: Seat) -> bool:
        return bool(_players(seat) & self.choices.spelt_out_for)

    def spell_out(self, seat: Seat, on: bool) -> None:
        self.choose(spelt_out_for=_switched(self.choices.spelt_out_for, _players(seat), on))


def best_language(wanted: Sequence[str]) -> str:
    """The first of these language tags that the interface speaks."""
    available = interface_languages()
    codes = (tag.replace("_", "-").partition("-")[0].lower() for tag in wanted)
    readable = (code if code in available else _READS.get(code) for code in codes)
    return next((code for code in readable if code in available), "en")


def _players(seat: Seat) -> frozenset[str]:
    """A choice belongs to a player, and follows them into any team."""
    return frozenset(name.casefold() for name in seat.names)


def _switched(group: frozenset[str], players: frozenset[str], on: bool) -> frozenset[str]:
    return group | players if on else group - players
