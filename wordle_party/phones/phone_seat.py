"""A seat that plays on phones. It has that seat's chair, and turns messages into the usual actions."""

import random
from typing import Any

from PySide6.QtCore import QObject, Signal

from wordle_party.model.draft import EMPTY, SHORT
from wordle_party.model.placing import Placing
from wordle_party.model.row_clock import RowClock
from wordle_party.model.thinker import Thinker
from wordle_party.model.turn import REPEATED
from wordle_party.model.weigher import Weigher
from wordle_party.phones.messages import NOT_UNDERSTOOD, Message, fact
from wordle_party.protocol import actions
from wordle_party.protocol.boards import Board, Status
from wordle_party.protocol.chairs import Chair
from wordle_party.protocol.errors import Illegal, Malformed
from wordle_party.protocol.phrases import QT_TRANSLATE_NOOP
from wordle_party.protocol.tiles import LETTERS, Tile
from wordle_party.protocol.verdicts import Verdict
from wordle_party.protocol.views import Event, Phase, View
from wordle_party.words.referee import referee_for

PICK_ANOTHER = QT_TRANSLATE_NOOP("Secret", "Pick another word, or use this as a house word.")
_ROW_BEGUN_AGAIN = (Event.ERASED, Event.TAKEN_BACK, Event.CORRECTED)


class PhoneSeat(QObject):
    changed = Signal()

    def __init__(self, chair: Chair, game: int, thinker: Thinker, parent: QObject) -> None:
        super().__init__(parent)
        self._chair, self.game = chair, game
        self.referee = referee_for(self.view.settings.language)
        self.clock = RowClock(chair, self)
        self.clock.slept.connect(self._woke)
        self.hidden = False
        self.repeated = ""
        """A word that is on the board already, and that the seat has been warned of."""
        self.challenged: Verdict | None = None
        self.hardness: float | None = None
        self._weigher = Weigher(thinker, self.referee.language.code, self)
        self._weigher.weighed.connect(self._weighed)
        self._draft = ("", "")
        self.dictated = 0
        """Counts the times that the desktop filled the row, so that the phone takes those letters."""
        self._placing: tuple[object, Placing] = (None, Placing())
        self._offered: set[str] = set()

    @property
    def view(self) -> View:
        return self._chair.view()

    @property
    def board(self) -> Board | None:
        view = self.view
        return next((board for board in view.boards if board.seat == view.seat), None)

    @property
    def turn(self) -> str:
        """Names this attempt at this row. It follows from the game, so it is the same after a restart."""
        view, board = self.view, self.board
        again = sum(news.event in _ROW_BEGUN_AGAIN and news.seat == view.seat for news in view.news)
        return f"{self.game}.{view.round}.{view.phase.value}.{board.row if board else 0}.{again}"

    @property
    def draft(self) -> str:
        turn, letters = self._draft
        return letters if turn == self.turn else ""

    @property
    def verdict(self) -> Verdict | None:
        """On the secret that is being typed. A guesser gets none."""
        choosing = self.view.phase is Phase.CHOOSING and self.view.host == self.view.seat
        return self.referee.judge(self.draft) if choosing and len(self.draft) == LETTERS else None

    @property
    def waits_for_tap(self) -> bool:
        """After a row lost to the clock, so that a sleeping phone loses no more."""
        board = self.board
        return bool(board and board.status is Status.GUESSING and board.last_row_lost and not board.opened)

    @property
    def calling(self) -> Board | None:
        """For the host: the guess to review. It stays the same one until it is settled."""
        waiting = [board for board in self.view.boards if board.waiting and self.view.secret]
        return next(
            (board for board in waiting if self._call(board) == self._placing[0]), next(iter(waiting), None)
        )

    def placing(self, board: Board) -> Placing:
        if self._placing[0] != self._call(board):
            self._placing = self._call(board), Placing()
        return self._placing[1]

    def follow(self, *, present: bool, paused: bool) -> None:
        """Opens the row when a phone is there to see it. Once open, its clock runs whether one is or not."""
        if (board := self.board) and board.waiting:
            self.challenged = board.waiting.verdict
        if paused or not self.clock.in_step:
            self.clock.pause()
        if present and not paused and not self.waits_for_tap:
            self.clock.open_row()

    def hear(self, message: Message) -> None:
        """Raises GameError. A message that is late or repeated is dropped without a word."""
        view = self.view
        if message.get("game") != self.game or message.get("round") != view.round:
            return
        if "turn" in message:
            if message["turn"] == self.turn:
                self._on_own_row(message)
        elif "guesser" in message:
            self._on_a_board(message)
        elif message["do"] == "limit":
            seconds = None if message.get("seconds") is None else fact(message, "seconds", int)
            if seconds != view.seconds:
                self._chair.submit(actions.SetLimit(round=view.round, seat=view.seat, seconds=seconds))
        elif message["do"] == "leave":
            self._chair.submit(actions.Leave(round=view.round, seat=view.seat))
        else:
            raise Malformed(NOT_UNDERSTOOD)

    def _on_own_row(self, message: Message) -> None:
        view = self.view
        match message["do"]:
            case "type":
                self._write(self._letters(message))
            case "fill":
                self._dictate(self._letters(message))
            case "hide":
                self.hidden = fact(message, "on", bool)
            case "suggest" if view.phase is Phase.CHOOSING and view.host == view.seat:
                self._offered.add(
                    word := self.referee.suggest(random.Random(), view.used_words | self._offered)
                )
                self._dictate(word)
            case "open-row":
                self.clock.open_row()
            case "secret":
                word, house_word = self._word(message), message.get("house") is True
                if not house_word and not self.referee.judge(word).legal_secret:
                    raise Illegal(PICK_ANOTHER)
                self._chair.submit(
                    actions.ChooseSecret(round=view.round, seat=view.seat, word=word, house_word=house_word)
                )
            case "guess":
                self._guess(self._word(message), again=message.get("again"))
            case _:
                raise Malformed(NOT_UNDERSTOOD)

    def _guess(self, word: str, again: object) -> None:
        if (board := self.board) is None or board.status is not Status.GUESSING or self.waits_for_tap:
            return
        if again != word and any(row.word == word for row in board.rows):
            self.repeated = word
            raise Illegal(REPEATED)
        self.clock.pause()
        self._chair.submit(actions.Guess(round=self.view.round, seat=board.seat, row=board.row, word=word))
        self.repeated = ""

    def _on_a_board(self, message: Message) -> None:
        view, guesser, row = self.view, fact(message, "guesser", int), fact(message, "row", int)
        where: dict[str, Any] = {"round": view.round, "seat": view.seat, "guesser": guesser, "row": row}
        board = next((board for board in view.boards if board.seat == guesser), None)
        if board is None or view.phase is not Phase.GUESSING:
            return
        if message["do"] == "correct":
            if mistake := next((it for it in view.mistakes if (it.guesser, it.row) == (guesser, row)), None):
                self._chair.submit(actions.Correct(**where, tiles=mistake.tiles))
        elif message["do"] == "give-up":
            self._chair.submit(actions.GiveUp(**where))
        elif board.waiting and (board.row, board.waiting.verdict.word) == (row, message.get("word")):
            self._on_waiting(message, board, where | {"word": message["word"]})

    def _on_waiting(self, message: Message, board: Board, where: dict[str, Any]) -> None:
        match message["do"]:
            case "take-back":
                self._chair.submit(actions.TakeBack(**where))
                self._dictate(where["word"])
            case "challenge":
                self._chair.submit(actions.Challenge(**where))
            case "let-stand":
                self._chair.submit(actions.LetStand(**where))
            case "tile" if message.get("tile") in ("G", "Y", "-") and fact(message, "place", int) in range(
                LETTERS
            ):
                placing = self.placing(board)
                placing.move_to(message["place"])
                placing.say(Tile(message["tile"]))
            case "place":
                self._chair.submit(actions.PlaceTiles(**where, tiles=self.placing(board).tiles))
            case _:
                raise Malformed(NOT_UNDERSTOOD)

    def _letters(self, message: Message) -> str:
        letters = fact(message, "letters", str)
        if len(letters) > LETTERS or not set(letters) <= set(self.referee.language.alphabet):
            raise Malformed(NOT_UNDERSTOOD)
        return letters

    def _word(self, message: Message) -> str:
        self._write(word := self._letters(message))
        if len(word) < LETTERS:
            raise Malformed(SHORT if word else EMPTY, count=len(word))
        return word

    def _dictate(self, letters: str) -> None:
        self.dictated += 1
        self._write(letters)

    def _write(self, letters: str) -> None:
        if (self.turn, letters) == self._draft:
            return
        self._draft, self.hardness = (self.turn, letters), None
        self._weigher.weigh(self.verdict)

    def _weighed(self, points: float) -> None:
        self.hardness = points
        self.changed.emit()

    def _woke(self) -> None:
        self.changed.emit()

    def _call(self, board: Board) -> object:
        return self.view.round, board.seat, board.rows, board.waiting and board.waiting.verdict.word
