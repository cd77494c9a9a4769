"""One guesser at the screen: typing, the host's review, and the marked row."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import Signal

from wordle_party.model.clock import Countdown
from wordle_party.model.pad import Pad
from wordle_party.model.row_clock import RowClock
from wordle_party.model.scenes import Errand, Scene
from wordle_party.protocol import actions
from wordle_party.protocol.boards import Board, Status
from wordle_party.protocol.chairs import Chair
from wordle_party.protocol.errors import Illegal
from wordle_party.protocol.phrases import QT_TRANSLATE_NOOP
from wordle_party.protocol.settings import Marking
from wordle_party.protocol.verdicts import Verdict
from wordle_party.protocol.views import Phase
from wordle_party.words.referee import Referee

MARKED_ROW_MS = 10_000
"""In timed mode, a marked row is no free thinking time."""

REPEATED = QT_TRANSLATE_NOOP(
    "Turn", "That word is already on your board. Press Enter again to play it anyway."
)

_WaitingAction = TypeVar("_WaitingAction", bound=actions.OnWaiting)


class Stage(Enum):
    TYPING = auto()
    REVIEW = auto()
    MARKED = auto()
    """The row is marked or lost, and stays until the player moves on."""


class Part(NamedTuple):
    """Who is at this screen for a turn."""

    guesser: bool
    as_host: Callable[[actions.Action], None] | None
    """Acts for the host, if the host is here. It gives no view."""
    is_next: Callable[[int], bool]
    """Whether a seat would be the next to get the screen."""


class Turn(Scene):
    """Shows only the guesser's view, also when it is the host who looks."""

    interrupted = Signal()
    overstayed = Signal()

    def __init__(
        self, seat: int, chair: Chair, part: Part, referee: Referee, pad: Pad, *, marked: bool
    ) -> None:
        super().__init__(chair)
        self.seat = seat
        self.referee = referee
        self.draft, self.placing = pad
        self.part = part
        self.challenged: Verdict | None = None
        """The guess that last waited, for its reason."""
        self._warned = False
        self.draft.changed.connect(self._forget_warning)

        self.clock = RowClock(chair, self)
        self.clock.row_lost.connect(self._row_lost)
        self.clock.slept.connect(self.interrupted)
        self.hand_over = Countdown(self)
        self.hand_over.ran_out.connect(self.overstayed)
        self.hand_over.slept.connect(self.overstayed)

        self.stage = Stage.MARKED
        self._rows = self.board.row
        self._shown = self._essence()
        if not marked:
            self._go_on()

    @property
    def board(self) -> Board:
        return self.view.board(self.seat)

    @property
    def covered(self) -> bool:
        """While a clock is stopped for the host, the earlier rows cannot be studied."""
        return self.stage is Stage.REVIEW and self.board.clock is not None

    @property
    def placing_tiles(self) -> bool:
        waiting = self.board.waiting
        by_hand = self.view.settings.marking is Marking.HOST
        by_hand = by_hand and self.part.as_host is not None
        return by_hand and waiting is not None and (waiting.stands or waiting.verdict.legal_guess)

    def guess(self) -> None:
        """Plays the row. Raises GameError, at no cost, if it is not ready."""
        word = self.draft.word()
        if not self._warned and any(row.word == word for row in self.board.rows):
            self._warned = True
            raise Illegal(REPEATED)
        self.clock.pause()
        self._chair.submit(actions.Guess(round=self.view.round, seat=self.seat, row=self._rows, word=word))
        self.draft.clear()
        self._go_on()

    def challenge(self) -> None:
        self._submit_as_host(self._on_waiting(actions.Challenge, self.view.host))
        self._go_on()

    def let_stand(self) -> None:
        """With no tile placed, a first Enter only makes the call: it may be the guesser's, from habit."""
        host, waiting = self.view.host, self.board.waiting
        if self.placing_tiles and waiting and (waiting.stands or self.placing.begun):
            self._submit_as_host(self._on_waiting(actions.PlaceTiles, host, tiles=self.placing.tiles))
        else:
            self._submit_as_host(self._on_waiting(actions.LetStand, host))
        self._go_on()

    def take_back(self) -> None:
        action = self._on_waiting(actions.TakeBack, self.seat)
        self._chair.submit(action)
        # Most are slips of one finger, so the word comes back to be mended.
        self.draft.type(action.word)
        self._go_on()

    def move_on(self) -> None:
        if self.part.is_next(self.seat):
            self._go_on()
        else:
            self.done.emit()

    @property
    def viewer(self) -> int | None:
        return self.seat if self.part.guesser else self.view.host

    def outdated(self, wanted: Errand | None) -> bool:
        """A round that has ended still shows its last row."""
        view = self.view
        return view.round != self._began.round or view.phase is Phase.OVER or not view.boards

    def follow(self) -> None:
        if self._essence() != self._shown:
            self.clock.stop()
            # A row that is corrected from elsewhere does not give this seat another turn.
            if self.stage is Stage.MARKED:
                self._rows = -1
            self._go_on()
        super().follow()

    def close(self) -> None:
        self.hand_over.stop()
        self.clock.pause()
        self.draft.changed.disconnect(self._forget_warning)

    def _go_on(self) -> None:
        board = self.board
        row_ended, self._rows = board.row > self._rows, board.row
        self._shown = self._essence()
        self.hand_over.stop()
        if board.status is not Status.WAITING:
            self.placing.clear()
        if board.waiting:
            self.stage, self.challenged = Stage.REVIEW, board.waiting.verdict
        elif not self.part.guesser:
            self.done.emit()
            return
        elif not self._may_type(row_ended):
            self.stage = Stage.MARKED
            timed = self.view.seconds is not None or board.last_row_lost
            if timed and self.view.phase is Phase.GUESSING:
                self.hand_over.start(MARKED_ROW_MS)
        else:
            self.stage = Stage.TYPING
            self.clock.open_row()
        self.changed.emit()

    def _may_type(self, row_ended: bool) -> bool:
        if self.view.phase is not Phase.GUESSING or self.board.status is not Status.GUESSING:
            return False
        if row_ended:
            # After a row lost to the clock even a lone guesser must say when to go on: they may be away.
            return self.part.is_next(self.seat) and not self.board.last_row_lost
        return True

    def _essence(self) -> object:
        """What the stage depends on. The clock's notes are not part of it."""
        board = self.board
        return self.view.phase, board.rows, board.status, board.waiting

    def _submit_as_host(self, action: actions.Action) -> None:
        if self.part.as_host:
            self.part.as_host(action)

    def _row_lost(self) -> None:
        self.draft.clear()
        self._go_on()

    def _forget_warning(self) -> None:
        self._warned = False

    def _on_waiting(self, kind: type[_WaitingAction], seat: int, **more: Any) -> _WaitingAction:
        waiting = self.board.waiting
        word = waiting.verdict.word if waiting else ""
        return kind(round=self.view.round, seat=seat, guesser=self.seat, row=self._rows, word=word, **more)
