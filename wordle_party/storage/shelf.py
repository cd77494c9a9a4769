"""All the games on disk: the one that is on, those that are set aside, and the finished ones."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from wordle_party.protocol.actions import Action
from wordle_party.protocol.chairs import Chairs
from wordle_party.protocol.errors import GameError
from wordle_party.protocol.phrases import QT_TRANSLATE_NOOP
from wordle_party.protocol.records import RoomNote, Summary, Unfinished, summary_of
from wordle_party.protocol.settings import Settings
from wordle_party.protocol.views import Phase, View
from wordle_party.storage import damage
from wordle_party.storage.damage import MOST_BYTES, Damage
from wordle_party.storage.folders import (
    GAME_SUFFIX,
    Folders,
    changed,
    free_name,
    games_in,
    replace_file,
    sync_folder,
)
from wordle_party.storage.game_format import SUMMARY_START, header_line, read_summary, summary_line
from wordle_party.storage.journal import InUse, Journal, open_locked
from wordle_party.storage.loading import Loaded, load
from wordle_party.storage.rooms import read_room, write_room
from wordle_party.table import Table
from wordle_party.words.referee import referee_for

NOT_SAVED = QT_TRANSLATE_NOOP("Storage", "The game goes on, but it is not being saved: {cause}.")
NOT_OPENED = QT_TRANSLATE_NOOP(
    "Storage", "A saved game cannot be opened: {cause}. The file is kept as {path}"
)
RECOVERED = QT_TRANSLATE_NOOP(
    "Storage", "A saved game is damaged: {cause}. What was whole is recovered, and the file is kept as {path}"
)
NOT_DELETED = QT_TRANSLATE_NOOP("Storage", "The game cannot be deleted: {cause}.")
IN_USE = QT_TRANSLATE_NOOP("Storage", "That game is open in another window.")

_MOST_UNFINISHED = 20
"""Each is replayed to be listed. Older ones stay on disk, and come into view as these go."""
_SUMMARY_BYTES = 32_768


class DiskShelf:
    def __init__(self, folders: Folders, warn: Callable[[GameError], None]) -> None:
        self._folders = folders
        self._warn = warn
        self._journal: Journal | None = None
        self._warned = False
        self.in_use = False
        self._summaries: dict[str, Summary | None] = {}

    @property
    def saved(self) -> bool:
        return self._journal is None or self._journal.saved

    def begin(self, settings: Settings) -> Chairs:
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(4)}{GAME_SUFFIX}"
        table = Table(settings, referee_for(settings.language).judge)
        return self._play(table, Journal(self._folders.games / name, header_line(settings)))

    def resume(self, name: str) -> Chairs | None:
        path = self._folders.games / name
        try:
            opened = self._open(path)
        except InUse:
            self._warn(GameError(IN_USE))
            return None
        return opened and self._play(*opened)

    def put_away(self) -> None:
        if self._journal:
            self._journal.close()
        self._journal = None

    def room(self) -> RoomNote | None:
        return read_room(self._journal.path) if self._journal else None

    def note_room(self, note: RoomNote | None) -> None:
        if self._journal and self._journal.path.exists():
            write_room(self._journal.path, note)

    def unfinished(self) -> list[Unfinished]:
        found: list[Unfinished] = []
        in_use = False
        for when, path in self._newest_first():
            try:
                opened = self._open(path) if len(found) < _MOST_UNFINISHED else None
            except InUse:
                opened, in_use = None, True
            if opened:
                table, journal = opened
                if (view := table.chair(None).view()).phase is Phase.OVER:
                    self._file_as_finished(journal, view)
                else:
                    found.append(Unfinished(path.name, int(when), view))
                journal.close()
        self.in_use = in_use
        # A game that was only just started must not hide one that was played for an hour.
        return sorted(found, key=lambda game: not (game.view.news or game.view.results))

    def history(self) -> list[Summary]:
        known = self._summaries
        self._summaries = {
            entry.name: known[entry.name] if entry.name in known else self._summary(entry.name)
            for entry in games_in(self._folders.history)
        }
        return sorted(
            filter(None, self._summaries.values()), key=lambda it: (it.ended, it.name), reverse=True
        )

    def look_at(self, name: str) -> View | None:
        path = self._folders.history / name
        try:
            with path.open("rb") as file:
                loaded = load(file.read(MOST_BYTES + 1))
        except OSError as error:
            self._warn(GameError(NOT_OPENED, cause=Damage.of(error), path=path))
        except Damage as found:
            self._give_up_on(path, found)
        else:
            if loaded.damage:
                self._warn(GameError(RECOVERED, cause=loaded.damage, path=path))
            return loaded.table.chair(None).view()
        return None

    def delete_finished(self, name: str) -> None:
        self._delete(self._folders.history / name)

    def delete_unfinished(self, name: str) -> None:
        path = self._folders.games / name
        try:
            with suppress(OSError):
                open_locked(path, "rb").close()
        except InUse:
            self._warn(GameError(IN_USE))
        else:
            self._delete(path)
            write_room(path, None)

    def _play(self, table: Table, journal: Journal) -> Chairs:
        self.put_away()
        self._journal, self._warned = journal, False

        def record(action: Action, over: View | None) -> None:
            journal.add(action)
            if self._flush(journal) and over:
                self._file_as_finished(journal, over)

        table.record = record
        self._flush(journal)
        return table.chair

    def _flush(self, journal: Journal) -> bool:
        try:
            journal.flush()
        except InUse:
            self._warn(GameError(IN_USE))
        except OSError as error:
            if not self._warned:
                self._warned = True
                self._warn(GameError(NOT_SAVED, cause=Damage.of(error)))
        return journal.saved

    def _file_as_finished(self, journal: Journal, view: View) -> None:
        """If this fails, the game stays among the unfinished, and is filed when they are next listed."""
        with suppress(OSError):
            journal.end(summary_line(summary_of(view, journal.path.name, int(time.time()))))
            journal.flush()
            journal.close()
            journal.path.replace(free_name(self._folders.history, journal.path.name))
            sync_folder(self._folders.history)
            write_room(journal.path, None)

    def _open(self, path: Path) -> tuple[Table, Journal] | None:
        """Locks the file and cuts it back to what is whole. Raises InUse."""
        try:
            try:
                file = open_locked(path, "r+b")
            except OSError:
                file = open_locked(path, "rb")  # It can still be played, unsaved.
        except OSError as error:
            self._warn(GameError(NOT_OPENED, cause=Damage.of(error), path=path))
            return None
        try:
            content = _read(file)
            loaded = load(content)
        except Damage as found:
            file.close()
            self._give_up_on(path, found)
            return None
        self._cut_back(file, path, content, loaded)
        return loaded.table, Journal(path, content[: loaded.whole_bytes], len(loaded.table.log), file)

    def _cut_back(self, file: BinaryIO, path: Path, content: bytes, loaded: Loaded) -> None:
        kept = path
        with suppress(OSError):
            if loaded.damage:
                replace_file(copy := free_name(self._folders.damaged, path.name), content)
                kept = copy
            if len(content) > loaded.whole_bytes:
                file.truncate(loaded.whole_bytes)
        if loaded.damage:
            self._warn(GameError(RECOVERED, cause=loaded.damage, path=kept))

    def _give_up_on(self, path: Path, found: Damage) -> None:
        # A newer version's file stays where that version will look for it.
        if found.phrase not in (damage.NEWER, damage.UNREADABLE):
            with suppress(OSError):
                path = path.replace(free_name(self._folders.damaged, path.name))
        self._warn(GameError(NOT_OPENED, cause=found, path=path))

    def _summary(self, name: str) -> Summary | None:
        """From the file's last line, or failing that from its actions."""
        path = self._folders.history / name
        with suppress(OSError, Damage), path.open("rb", buffering=0) as file:
            file.seek(max(0, file.seek(0, 2) - _SUMMARY_BYTES))
            _, start, rest = file.read(_SUMMARY_BYTES).rpartition(SUMMARY_START)
            return read_summary(start + rest, name)
        view = self.look_at(name)
        return summary_of(view, name, int(changed(path))) if view else None

    def _newest_first(self) -> list[tuple[float, Path]]:
        paths = (Path(entry) for entry in games_in(self._folders.games))
        return sorted(((changed(path), path) for path in paths), reverse=True)

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self._warn(GameError(NOT_DELETED, cause=Damage.of(error)))


def _read(file: BinaryIO) -> bytes:
    content = b""
    try:
        while len(content) <= MOST_BYTES and (more := file.read(MOST_BYTES + 1)):
            content += more
    except OSError as error:
        raise Damage.of(error) from None
    return content
