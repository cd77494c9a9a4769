"""The settings file: the preferences, the last table and the window's size."""

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from wordle_party.protocol.choices import Choices, LastTable, Remembered
from wordle_party.protocol.errors import GameError
from wordle_party.protocol.phrases import QT_TRANSLATE_NOOP
from wordle_party.protocol.settings import Marking, check_limit, check_seats
from wordle_party.storage import damage
from wordle_party.storage.damage import Damage, optional, strings, typed
from wordle_party.storage.folders import Folders, free_name, replace_file
from wordle_party.storage.seats import read_seats, write_seats

FORMAT, VERSION = "wordle-party-settings", 1
_LARGEST_SIDE = 16_384
_MOST_LINES = 100

DAMAGED = QT_TRANSLATE_NOOP(
    "Storage", "The settings file cannot be read in full: {cause}. It is kept as {path}"
)


class Memory:
    """A JSON object a line, so that a damaged part costs no other."""

    def __init__(self, folders: Folders, warn: Callable[[GameError], None]) -> None:
        self._path = folders.config / "settings.jsonl"
        self._damaged = folders.damaged
        self._warn = warn
        self._may_write = True
        self._written = b""

    def recall(self) -> Remembered:
        parts: dict[str, Any] = {}
        try:
            with self._path.open("rb") as file:
                self._written = file.read(damage.MOST_BYTES + 1)
            _read_parts(self._written, parts)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._set_aside(Damage.of(error), parts)
        except Damage as found:
            self._set_aside(found, parts)
        return Remembered(**parts)

    def remember(self, remembered: Remembered) -> None:
        """Settings that cannot be written are not worth a message: the game's own will say why."""
        lines: list[dict[str, object]] = [
            {"format": FORMAT, "version": VERSION},
            {"choices": remembered.choices._asdict()},
        ]
        if table := remembered.table:
            lines.append({"table": table._asdict() | write_seats(table.seats)})
        if remembered.window:
            lines.append({"window": remembered.window})
        content = "".join(json.dumps(line, default=sorted) + "\n" for line in lines).encode()
        if self._may_write and content != self._written:
            with suppress(OSError):
                replace_file(self._path, content)
                self._written = content

    def _set_aside(self, found: Damage, parts: dict[str, Any]) -> None:
        """Nothing is written over the file until it is safe elsewhere."""
        path, self._may_write = self._path, False
        if found.phrase not in (damage.NEWER, damage.UNREADABLE):
            with suppress(OSError):
                path = Path(shutil.move(path, free_name(self._damaged, path.name)))
                self._may_write = True
                self.remember(Remembered(**parts))
        self._warn(GameError(DAMAGED, cause=found, path=path))


def _read_parts(content: bytes, parts: dict[str, Any]) -> None:
    """Fills in every part that is whole, and then raises for the first that was not."""
    damage.check_size(content)
    header, *lines = content.strip().splitlines()[:_MOST_LINES]
    damage.check_version(damage.parse(header), FORMAT, VERSION)
    faults = []
    for line in filter(bytes.strip, lines):
        try:
            [(name, value)] = damage.parse(line).items()
            parts[name] = _READERS[name](value)
        except Damage as found:
            faults.append(found)
        except (KeyError, TypeError, ValueError, GameError):
            faults.append(Damage(damage.GARBAGE))
    if faults:
        raise faults[0]


def _choices(facts: Any) -> Choices:
    return Choices(
        language=optional(facts["language"], str),
        high_contrast=typed(facts["high_contrast"], bool),
        motion=typed(facts["motion"], bool),
        underline=optional(facts["underline"], bool),
        underline_for=frozenset(strings(facts["underline_for"])),
        no_underline_for=frozenset(strings(facts["no_underline_for"])),
        spelt_out_for=frozenset(strings(facts["spelt_out_for"])),
    )


def _table(facts: Any) -> LastTable:
    table = LastTable(
        seats=read_seats(typed(facts, dict)),
        draw_host=typed(facts["draw_host"], bool),
        language=optional(facts["language"], str),
        fast=typed(facts["fast"], bool),
        seconds=optional(facts["seconds"], int),
        marking=Marking(facts["marking"]),
    )
    check_seats(table.seats)
    check_limit(table.seconds)
    return table


def _window(facts: Any) -> tuple[int, int]:
    width, height = (min(max(typed(side, int), 0), _LARGEST_SIDE) for side in facts)
    return width, height


_READERS: dict[str, Callable[[Any], object]] = {"choices": _choices, "table": _table, "window": _window}
