"""The host picks the secret."""

import random

from wordle_party.model.draft import Draft
from wordle_party.model.scenes import Scene
from wordle_party.model.thinker import Thinker
from wordle_party.model.weigher import Weigher
from wordle_party.protocol.actions import ChooseSecret
from wordle_party.protocol.chairs import Chair
from wordle_party.protocol.tiles import LETTERS
from wordle_party.protocol.verdicts import Verdict
from wordle_party.words.referee import Referee


class Choosing(Scene):
    def __init__(
        self, host: Chair, referee: Referee, draft: Draft, thinker: Thinker, rng: random.Random
    ) -> None:
        super().__init__(host)
        self.referee = referee
        self.draft = draft
        self._rng = rng
        self._offered: set[str] = set()
        self._thinker = thinker
        self.weigher = Weigher(thinker, referee.language.code, self)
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
        self.weigher.weigh(None)
        self._thinker.done_for_now()

    def _weigh(self) -> None:
        self.weigher.weigh(self.verdict)
