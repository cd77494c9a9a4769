"""Asks the solver without holding up the window: it runs in another process, and only while it is wanted."""

import os
import pickle
import sys
from collections import deque
from pathlib import Path

import shiboken6
from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Qt, QTimer, Signal

from wordle_party.protocol.questions import Question

SERVE = "--serve-solver"
"""Starts this program as the solver. It is no public flag."""
_IDLE_MS, _WARM_MS = 3000, 120_000
_ROOT = Path(__file__).parents[2]


class Reply(QObject):
    """It goes with its asker, and the question is then dropped."""

    ready = Signal(object)

    def __init__(self, question: Question, asker: QObject) -> None:
        super().__init__(asker)
        self.question = question

    def withdraw(self) -> None:
        self.blockSignals(True)
        self.deleteLater()


class Thinker(QObject):
    apart = True
    """Whether to try a process. Where none will run, the window's own does the thinking."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: deque[Reply] = deque()
        self._asked: Reply | None = None
        self._process: QProcess | None = None
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._ask_next)
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self.rest)
        self.kept_warm = False
        """With computers at the table, it waits for their next turn."""

    def ask(self, question: Question, asker: QObject) -> Reply:
        self._queue.append(reply := Reply(question, asker))
        self._soon.start(0)
        return reply

    def done_for_now(self) -> None:
        if not self.kept_warm and not self._queue:
            self._asked = None
            self.rest()

    def rest(self) -> None:
        """Ends the process, and so frees its memory."""
        self._idle.stop()
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()
        if self._asked:
            self._queue.appendleft(self._asked)
        self._asked = None

    def _ask_next(self) -> None:
        while self._asked is None and self._queue:
            if shiboken6.isValid(reply := self._queue.popleft()):
                self._idle.stop()
                self._asked = reply
                if self.apart:
                    (self._process or self._start()).write(
                        pickle.dumps(reply.question).hex().encode() + b"\n"
                    )
                else:
                    from wordle_party.solver.answering import answer

                    self._answer(answer(reply.question))

    def _start(self) -> QProcess:
        process = self._process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        # The arrays are small, and a pool of threads would only slow the start.
        environment.insert("OPENBLAS_NUM_THREADS", "1")
        arguments = [SERVE]
        if not getattr(sys, "frozen", False):
            # -P and the path make it this very package, whatever the current folder holds.
            arguments = ["-P", "-m", "wordle_party", SERVE]
            environment.insert(
                "PYTHONPATH", os.pathsep.join(filter(None, [str(_ROOT), os.environ.get("PYTHONPATH")]))
            )
        process.setProcessEnvironment(environment)
        # Its traceback could quote the secret. If it fails, the same error comes in this process.
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.errorOccurred.connect(self._think_here, Qt.ConnectionType.QueuedConnection)
        process.finished.connect(self._think_here, Qt.ConnectionType.QueuedConnection)
        process.start(sys.executable, arguments)
        return process

    def _read(self) -> None:
        if self._process and self._process.canReadLine():
            self._answer(pickle.loads(bytes.fromhex(self._process.readLine().toStdString())))

    def _answer(self, answer: object) -> None:
        reply, self._asked = self._asked, None
        self._soon.start(0)
        if self._process:
            self._idle.start(_WARM_MS if self.kept_warm else _IDLE_MS)
        if reply and shiboken6.isValid(reply):
            reply.ready.emit(answer)

    def _think_here(self) -> None:
        self.rest()
        self.apart = False
        self._soon.start(0)
