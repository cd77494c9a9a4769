"""Finds out how hard the host's word is, and drops the question when the word changes."""

from PySide6.QtCore import QObject, Signal

from wordle_party.model.thinker import Reply, Thinker
from wordle_party.protocol.questions import Hardness
from wordle_party.protocol.verdicts import Verdict


class Weigher(QObject):
    weighed = Signal(float)
    """The points that the word would cost a guesser. It comes a moment after the word."""

    def __init__(self, thinker: Thinker, language: str, parent: QObject) -> None:
        super().__init__(parent)
        self._thinker, self._language = thinker, language
        self._reply: Reply | None = None

    def weigh(self, verdict: Verdict | None) -> None:
        if self._reply:
            self._reply.withdraw()
        self._reply = None
        if verdict and verdict.legal_secret:
            self._reply = self._thinker.ask(Hardness(self._language, verdict.word), self)
            self._reply.ready.connect(self._pass_on)

    def _pass_on(self, points: float) -> None:
        self.weighed.emit(points)
