"""What the one screen is used for at a given moment."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from wordle_party.protocol.chairs import Chair
from wordle_party.protocol.views import View


class Purpose(Enum):
    SECRET = auto()
    TURN = auto()
    DESK = auto()


class Errand(NamedTuple):
    """Who is wanted at the screen, and what for."""

    seat: int
    purpose: Purpose


class Scene(QObject):
    """The model of one screen. It sees the game from one chair."""

    changed = Signal()
    done = Signal()

    def __init__(self, chair: Chair) -> None:
        super().__init__()
        self._chair = chair

    @property
    def view(self) -> View:
        return self._chair.view()

    def close(self) -> None:
        """Called once, when the scene gives way to another."""


class Shield(Scene):
    def __init__(self, public: Chair, errand: Errand, *, paused: bool) -> None:
        super().__init__(public)
        self.errand = errand
        self.paused = paused


class Result(Scene):
    """The round has ended, and its boards are open."""


class Winner(Scene):
    """The game is over."""
