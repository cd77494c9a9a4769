"""Applies the preferences to the theme, for whoever is looking."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from wordle_party.model.evening import Evening
from wordle_party.protocol.settings import Seat
from wordle_party.ui.palettes import DARK, HIGH_CONTRAST, LIGHT, Palette
from wordle_party.ui.theme import Theme


class Dresser(QObject):
    def __init__(self, theme: Theme, evening: Evening) -> None:
        super().__init__(theme)
        self._theme, self._evening, self._preferences = theme, evening, evening.preferences
        self._viewers: list[Seat] = []
        self._preferences.changed.connect(self._dress)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._dress)
        self._dress()

    def dress_for(self, viewers: Sequence[int]) -> None:
        """The seats that a private page is for, the one who acts last. A public page has none."""
        game = self._evening.game
        self._viewers = [game.view.settings.seats[seat] for seat in viewers] if game else []
        self._dress()

    def switch_underline(self) -> None:
        """For the seat whose page this is, or on a public page for the table."""
        on = not self._theme.underline
        if not self._viewers:
            self._preferences.underline_table(on)
        for seat in self._viewers[-1:] if on else self._viewers:
            self._preferences.underline_seat(seat, on)

    def _dress(self) -> None:
        preferences = self._preferences
        if self._viewers:
            underline = any(map(preferences.underlines, self._viewers))
        else:
            underline = preferences.underlines_in_public(self._evening.seats)
        self._theme.motion = preferences.choices.motion
        self._theme.dress(
            HIGH_CONTRAST if preferences.choices.high_contrast else system_palette(), underline=underline
        )


def system_palette() -> Palette:
    return DARK if QGuiApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark else LIGHT
