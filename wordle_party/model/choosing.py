"""The host picks the secret."""

import random

from PySide6.QtCore import Signal

from wordle_party.model.draft import Draft
from wordle_party.model.scenes import Scene
from wordle_party.model.thinker import Reply, Thinker
from wordle_party.protocol.actions import ChooseSecret
from wordle_party.protocol.chairs import Chair
from wordle_party.protocol.questions import Hardness
from wordle_party.protocol.tiles import LETTERS
from wordle_party.protocol.verdicts import Verdict
from wordle_party.words.referee import Referee


class Choosing(Scene):
    weighed = Signal(float)
    """The points that the word in the row would cost a guesser. It comes a moment after the word."""

    def __init__(
        self, host: Chair, referee: Referee, draft: Draft, thinker: Thinker, rng: random.Random
    ) -> None:
        super().__init__(host)
        self.referee = referee
        self.draft = draft
        self._rng = rng
        self._offered: set[str] = set()
        self._thinker = thinker
        self._weighing: Reply | None = None
        draft.changed.connect(self._weigh)
        self._weigh()

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the row, once it is full."""
        return self.referee.judge(self.draft.text) if len(self.draft.text) == LETTERS else None

    def suggest(self) -> None:
        word = self.referee.suggest(self._rng, self.view.used_words | self._offered)
        self._offered.add(word)
        self.draft.type(word)

    def choose(self, *, house_word: bool = False) -> None:
        view = self.view
        self._chair.submit(
            ChooseSecret(round=view.round, seat=view.host, word=self.draft.word(), house_word=house_word)
        )
        self.done.emit()

    def close(self) -> None:
        self.draft.changed.disconnect(self._weigh)
        self._thinker.done_for_now()

    def _weigh(self) -> None:
        if self._weighing:
            self._weighing.withdraw()
        self._weighing = None
        if (verdict := self.verdict) and verdict.legal_secret:
            self._weighing = self._thinker.ask(Hardness(self.referee.language.code, verdict.word), self)
            self._weighing.ready.connect(self._pass_on)

    def _pass_on(self, points: float) -> None:
        self.weighed.emit(points)
