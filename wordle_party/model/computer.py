"""A computer in a seat. It has that seat's chair, and nothing else of the game."""

import random
from collections.abc import Callable

from PySide6.QtCore import QObject

from wordle_party.engine import mark
from wordle_party.model.clock import Countdown
from wordle_party.model.thinker import Reply, Thinker
from wordle_party.protocol import actions
from wordle_party.protocol.boards import Board, Status
from wordle_party.protocol.chairs import Chair
from wordle_party.protocol.questions import NextGuess, PickSecret, Question
from wordle_party.protocol.settings import Level
from wordle_party.protocol.views import Event, Phase, View

PAUSE_MS = (1500, 3000)
"""Before a guess or a secret, as a person would need."""
_CALL_MS = {True: 500, False: 2000}
"""Before a call on a legal guess, and on a doubtful one, whose reason the guesser wants to read."""

Pace = Callable[[View], tuple[bool, bool]]
"""For a guesser's view: whether its pause may begin, and whether its guess may be played."""


class Computer(QObject):
    def __init__(
        self, chair: Chair, level: Level, thinker: Thinker, pace: Pace, seed: int, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._chair, self._level, self._thinker, self._pace, self._seed = chair, level, thinker, pace, seed
        self._pause = Countdown(self)
        self._pause.ran_out.connect(self.follow)
        self._pause.slept.connect(self.follow)
        self._task: object = None
        self._reply: Reply | None = None
        self._word = ""
        self._erased: dict[int, frozenset[str]] = {}
        self._last_guess = ""

    def hold(self) -> None:
        """Drops what it was about to do, until it is next told to follow."""
        self._task, self._word = None, ""
        self._pause.stop()
        if self._reply:
            self._reply.withdraw()
        self._reply = None

    def follow(self) -> None:
        """Looks at the game, and begins or finishes whatever its seat has to do."""
        view = self._chair.view()
        if view.seat == view.host and view.phase is Phase.CHOOSING:
            self._choose(view)
        elif view.seat == view.host and view.phase is Phase.GUESSING:
            self._review(view)
        elif view.phase is Phase.GUESSING and view.boards and view.boards[0].status is Status.GUESSING:
            self._guess(view, view.boards[0])
        else:
            self.hold()

    def _choose(self, view: View) -> None:
        rng = self._rng(view.round)
        if self._begin(("secret", view.round), rng.randint(*PAUSE_MS) // 2):
            self._ask(
                PickSecret(
                    view.settings.language, self._level, rng.getrandbits(32), frozenset(view.used_words)
                )
            )
        elif self._ready:
            self._play(actions.ChooseSecret(round=view.round, seat=view.seat, word=self._word))

    def _guess(self, view: View, board: Board) -> None:
        may_begin, may_play = self._pace(view)
        challenges = sum(news.event is Event.ERASED and news.seat == board.seat for news in view.news)
        rng = self._rng(view.round, board.row, challenges)
        if not may_begin:
            self.hold()
        elif self._begin((view.round, board.rows, challenges), rng.randint(*PAUSE_MS)):
            erased = self._erased.get(view.round, frozenset())
            if challenges > len(erased):
                erased = self._erased[view.round] = erased | {self._last_guess}
            self._ask(NextGuess(view, self._level, rng.getrandbits(32), erased))
        elif self._ready and may_play:
            self._last_guess = self._word
            self._play(actions.Guess(round=view.round, seat=view.seat, row=board.row, word=self._word))

    def _review(self, view: View) -> None:
        """It takes the dictionary's side, and places the right tiles."""
        board = next((board for board in view.boards if board.waiting), None)
        if board is None or board.waiting is None or view.secret is None:
            self.hold()
            return
        verdict = board.waiting.verdict
        if (
            self._begin((view.round, board.seat, board.row, verdict.word), _CALL_MS[verdict.legal_guess])
            or self._pause.running
        ):
            return
        if verdict.legal_guess or board.waiting.stands:
            tiles = mark(view.secret, verdict.word)
            self._play(
                actions.PlaceTiles(
                    round=view.round,
                    seat=view.seat,
                    guesser=board.seat,
                    row=board.row,
                    word=verdict.word,
                    tiles=tiles,
                )
            )
        else:
            self._play(
                actions.Challenge(
                    round=view.round, seat=view.seat, guesser=board.seat, row=board.row, word=verdict.word
                )
            )

    @property
    def _ready(self) -> bool:
        return bool(self._word) and not self._pause.running

    def _begin(self, task: object, pause_ms: int) -> bool:
        """Says whether the task is a new one."""
        if task == self._task:
            return False
        self.hold()
        self._task = task
        self._pause.start(pause_ms)
        return True

    def _ask(self, question: Question) -> None:
        self._reply = self._thinker.ask(question, self)
        self._reply.ready.connect(self._thought)

    def _thought(self, word: str) -> None:
        self._word = word
        self.follow()

    def _play(self, action: actions.Action) -> None:
        self.hold()
        self._chair.submit(action)

    def _rng(self, *moment: int) -> random.Random:
        """The same seed gives the same game, however often it was paused."""
        return random.Random(f"{self._seed} {moment}")
