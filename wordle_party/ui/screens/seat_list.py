"""The set-up's list of seats. It always ends in an empty field, until the table is full."""

import itertools
import re

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QButtonGroup

from wordle_party.model.line_up import BadSeat, LineUp
from wordle_party.protocol import settings
from wordle_party.protocol.errors import BadSettings
from wordle_party.protocol.settings import MAX_NAME, MAX_SEATS, MIN_SEATS, Level
from wordle_party.text import fill, translate
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Button, Option, hint
from wordle_party.ui.widgets.field import Field
from wordle_party.ui.widgets.layouts import SPRING, Pane, Scroll, across, down
from wordle_party.ui.widgets.painting import Glyph

_LONGEST_ENTRY = MAX_SEATS * (MAX_NAME + 3)
"""Room for the largest team, or a pasted list of a full table."""


class _SeatRow(Pane):
    edited = Signal(int, str)
    removed = Signal(int)
    levelled = Signal(int)

    def __init__(self, theme: Theme, index: int) -> None:
        seat = fill(translate("SetUp", "Seat {number}"), number=index + 1)
        hosts = fill(translate("SetUp", "Seat {number} hosts first"), number=index + 1)
        layout = across(theme, gap=2)
        super().__init__(theme, layout)
        self._index = index
        self.crown = Option(theme, hosts, Glyph.CROWN)
        hint(self.crown, translate("SetUp", "Hosts first"))
        self.field = Field(theme, "", f"(?s).{{0,{_LONGEST_ENTRY}}}")
        self.field.setAccessibleName(seat)
        self.field.setPlaceholderText(translate("SetUp", "Type a name"))
        self.field.textChanged.connect(self._edit)
        remove = fill(translate("SetUp", "Remove seat {number}"), number=index + 1)
        self.remove = Button(theme, remove, self._remove, small=True, glyph=Glyph.CROSS)
        self._layout = layout
        self._level: Button | None = None
        layout.add(self.crown, (self.field, 1), self.remove)

    def show_level(self, level: Level | None) -> None:
        """A computer keeps its name, and has a button that steps through the levels."""
        self.field.setReadOnly(level is not None)
        if level and self._level is None:
            self._level = Button(self.theme, "", self._next_level, small=True)
            hint(self._level, translate("SetUp", "How well it plays"))
            self._layout.insertWidget(2, self._level)
            self.setTabOrder(self.field, self._level)
        if self._level:
            self._level.setVisible(level is not None)
            self._level.relabel(_level_name(level) if level else "")

    def _next_level(self) -> None:
        self.levelled.emit(self._index)

    def _edit(self, text: str) -> None:
        self.edited.emit(self._index, text)

    def _remove(self) -> None:
        self.removed.emit(self._index)


class SeatList(Scroll):
    edited = Signal()
    refused = Signal(str)

    def __init__(self, theme: Theme, line_up: LineUp) -> None:
        self._list = down(theme, gap=0)
        super().__init__(theme, down(theme, self._list, SPRING), translate("SetUp", "Seats"))
        self._line_up = line_up
        self._rows: list[_SeatRow] = []
        self._crowns = QButtonGroup(self)
        self._crowns.idToggled.connect(self._crown)
        self.refresh()

    def focused(self) -> int | None:
        return next((index for index, row in enumerate(self._rows) if row.field.hasFocus()), None)

    def focus(self, index: int) -> None:
        if not any(self._line_up.entries):
            index = 0
        self._rows[index].field.setFocus()

    def split(self, index: int) -> int:
        """Gives each name of a list such as "Ann, Bo" a seat. Returns the index of the last."""
        entries = self._line_up.entries
        parts = [part.strip() for part in re.split(r"[,\r\n]", entries[index]) if part.strip()]
        if len(parts) > 1 and len(parts) + sum(map(bool, entries)) - 1 > MAX_SEATS:
            raise BadSeat(index, BadSettings(settings.MANY_SEATS, most=MAX_SEATS))
        if parts:
            entries[index : index + 1] = parts
            self.refresh()
        return index + max(len(parts) - 1, 0)

    def add_unnamed(self) -> None:
        """For a table with no keyboard."""
        entries = self._line_up.entries
        if all(entries):
            self.refused.emit(settings.MANY_SEATS.say(translate, most=MAX_SEATS))
            return
        index = entries.index("")
        names = (
            fill(translate("SetUp", "Player {number}"), number=number)
            for number in itertools.count(index + 1)
        )
        field = self._rows[index].field
        field.setText(next(name for name in names if name not in entries))
        field.setFocus()
        field.selectAll()

    def add_computer(self) -> None:
        entries = self._line_up.entries
        # The first seat is left for a person.
        nobody = not any(entries)
        if self._line_up.add_computer(Level.NORMAL) is None:
            self.refused.emit(settings.MANY_SEATS.say(translate, most=MAX_SEATS))
        elif nobody:
            entries.insert(0, "")
        self.refresh()
        self.focus(entries.index("") if "" in entries else len(entries) - 1)

    def draw_host(self, draw: bool) -> None:
        self._line_up.draw_host = draw
        self.refresh()

    def refresh(self) -> None:
        line_up, entries = self._line_up, self._line_up.entries
        while entries and not entries[-1] and len(entries) - 1 > (self.focused() or 0):
            entries.pop()
        while len(entries) < MIN_SEATS or (entries[-1] and len(entries) < MAX_SEATS):
            entries.append("")
        if line_up.first_host >= len(entries):
            line_up.first_host = 0
        while len(self._rows) < len(entries):
            self._add_row()
        for index, row in enumerate(self._rows):
            row.setVisible(index < len(entries))
            if index < len(entries):
                if row.field.text() != entries[index]:
                    with QSignalBlocker(row.field):
                        row.field.setText(entries[index])
                row.remove.setAccessibleDescription(entries[index])
                row.crown.setAccessibleDescription(entries[index])
                row.show_level(
                    line_up.computers.get(entries[index]) if entries.count(entries[index]) == 1 else None
                )
                row.crown.setVisible(not line_up.draw_host)
                row.remove.setEnabled(bool(entries[index]) or index < len(entries) - 1)
        self._rows[line_up.first_host].crown.setChecked(True)

    def _add_row(self) -> None:
        row = _SeatRow(self._theme, len(self._rows))
        row.edited.connect(self._edit)
        row.levelled.connect(self._step_level)
        row.removed.connect(self._remove)
        row.field.inputRejected.connect(self._too_long)
        self._crowns.addButton(row.crown, len(self._rows))
        self._list.add(row)
        if self._rows:
            # Tab goes from name to name, and only then to the rows' buttons.
            last = self._rows[-1]
            self.setTabOrder(last.field, row.field)
            self.setTabOrder(last.remove, row.remove)
            self.setTabOrder(last.crown, row.crown)
        self._rows.append(row)

    def _edit(self, index: int, text: str) -> None:
        self._line_up.entries[index] = text
        self.refresh()
        self.edited.emit()

    def _remove(self, index: int) -> None:
        line_up = self._line_up
        line_up.computers.pop(line_up.entries.pop(index), None)
        line_up.first_host = (
            0 if line_up.first_host == index else line_up.first_host - (index < line_up.first_host)
        )
        self.refresh()
        self.focus(min(index, len(line_up.entries) - 1))
        self.edited.emit()

    def _step_level(self, index: int) -> None:
        line_up, levels = self._line_up, list(Level)
        level = line_up.computers[line_up.entries[index]]
        line_up.set_level(index, levels[(levels.index(level) + 1) % len(levels)])
        self.refresh()

    def _crown(self, index: int, on: bool) -> None:
        if on:
            self._line_up.first_host = index

    def _too_long(self) -> None:
        why = translate("SetUp", "That is too long: a name has at most {most} characters.")
        self.refused.emit(fill(why, most=MAX_NAME))


def _level_name(level: Level) -> str:
    match level:
        case Level.EASY:
            return translate("SetUp", "Easy")
        case Level.NORMAL:
            return translate("SetUp", "Normal")
        case Level.EXPERT:
            return translate("SetUp", "Expert")
