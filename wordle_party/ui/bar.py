"""The strip along the top of the window. It holds only what everybody may know."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy

from wordle_party.text import translate
from wordle_party.ui.doors import Doors
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Button, hint
from wordle_party.ui.widgets.labels import Line
from wordle_party.ui.widgets.layouts import Pane, across, down


class GameState(NamedTuple):
    title: str = ""
    subtitle: str = ""
    running: bool = False
    desk: bool = False
    phones: bool = False


class Bar(Pane):
    def __init__(self, theme: Theme, doors: Doors) -> None:
        layout = across(theme, gap=0)
        super().__init__(theme, layout, height=40)
        self._round = Line(theme, bold=True)
        self._host = Line(theme, size=13, ink="soft_ink")
        layout.add((down(theme, self._round, self._host, gap=0), 1))
        self._layout = layout
        self._desk = self._button(translate("Bar", "Host's desk"), "Ctrl+D", doors.desk)
        self._menu = self._button(
            translate("Bar", "Menu"),
            "F10",
            doors.menu,
            translate("Bar", "Pause, set the time limit, give up or leave"),
        )
        self._phones = self._button(translate("Phones", "Phones"), "F4", doors.phones)
        self._history = self._button(translate("History", "History"), "F3", doors.history)
        self._underline = self._button(
            translate("Bar", "Underline"),
            "Ctrl+U",
            doors.underline,
            translate(
                "Bar", "For colour-blind players: on a private screen for that seat, elsewhere for the table"
            ),
        )
        self._underline.setCheckable(True)
        self._button(translate("Settings", "Settings"), "F2", doors.settings)
        self._button(translate("Help", "How to play"), "F1", doors.help)
        theme.follow(self._show_underline)

    def show_game(self, state: GameState) -> None:
        self._round.put(state.title)
        self._host.put(state.subtitle)
        self._menu.setVisible(state.running)
        self._desk.setVisible(state.desk)
        self._phones.setVisible(state.phones)
        self._history.setVisible(not state.running)

    def set_tab_stops(self, on: bool) -> None:
        """Off while a sheet is open, so that Tab stays in the sheet."""
        for button in self.findChildren(Button):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if on else Qt.FocusPolicy.NoFocus)

    def _button(self, label: str, keys: str, pressed: Callable[[], None], about: str = "") -> Button:
        button = Button(self.theme, label, pressed, small=True)
        # The title gives way before a button does.
        button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        sequence = QKeySequence(keys)
        hint(button, f"{about or label} ({sequence.toString(QKeySequence.SequenceFormat.NativeText)})")
        # The shortcut lives and sleeps with its button.
        QShortcut(sequence, button, pressed, autoRepeat=False)
        self._layout.add(button)
        return button

    def _show_underline(self) -> None:
        self._underline.setChecked(self.theme.underline)
