"""How the players want things shown. None of it changes the game."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal


@dataclass(frozen=True, slots=True)
class Choices:
    underline: bool = False


class Preferences(QObject):
    changed = Signal()

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self.choices = choices

    def choose(self, **choices: Any) -> None:
        self.choices = replace(self.choices, **choices)
        self.changed.emit()
