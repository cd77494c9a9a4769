"""What the one screen is used for at a given moment."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from wordle_party.protocol.boards import Status
from wordle_party.protocol.chairs import Chair
from wordle_party.protocol.views import View


class Purpose(Enum):
    SECRET = auto()
    TURN = auto()
    DESK = auto()
    REVIEW = auto()
    """Of a guess that was not made at this screen."""
    WATCH = auto()


class Errand(NamedTuple):
    """Who is wanted at the screen, and what for."""

    seat: int
    purpose: Purpose
    guesser: int | None = None


class Scene(QObject):
    """The model of one screen. It sees the game from one chair."""

    changed = Signal()
    news_came = Signal()
    done = Signal()

    def __init__(self, chair: Chair) -> None:
        super().__init__()
        self._chair = chair
        self._began = self._followed = chair.view()

    @property
    def view(self) -> View:
        return self._chair.view()

    @property
    def viewer(self) -> int | None:
        """Who is looking, if the scene is private."""
        return self.view.seat

    def outdated(self, wanted: Errand | None) -> bool:
        """Whether the game has left the scene behind."""
        view = self.view
        return (view.round, view.phase) != (self._began.round, self._began.phase)

    def follow(self) -> None:
        """The game may have been changed from elsewhere."""
        view, before = self.view, self._followed
        self._followed = view
        if (view.news, view.progress) != (before.news, before.progress):
            self.news_came.emit()

    def close(self) -> None:
        """Called once, when the scene gives way to another."""


class Shield(Scene):
    def __init__(self, public: Chair, errand: Errand, *, paused: bool) -> None:
        super().__init__(public)
        self.errand = errand
        self.paused = paused

    def outdated(self, wanted: Errand | None) -> bool:
        """It keeps calling a guesser who can still play, since the computer may be in their hands by now."""
        view, (seat, purpose, guesser) = self.view, self.errand
        statuses = {progress.seat: progress.status for progress in view.progress}
        if super().outdated(wanted) or seat not in view.present:
            return True
        if purpose is Purpose.TURN:
            return wanted != self.errand and statuses[seat] not in (Status.GUESSING, Status.WAITING)
        return guesser is not None and statuses.get(guesser) is not Status.WAITING


class Watching(Scene):
    """Nobody at this screen has anything to do but watch the others."""

    def __init__(self, chair: Chair, *, hidden: bool = False) -> None:
        super().__init__(chair)
        self.hidden = hidden
        """The host asked for the secret's letters to be hidden."""

    def outdated(self, wanted: Errand | None) -> bool:
        return wanted is not None or super().outdated(wanted)


class Result(Scene):
    """The round has ended, and its boards are open."""


class Winner(Scene):
    """The game is over."""
