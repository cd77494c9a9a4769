"""Joins the server to the evening: messages in, and to each phone its page."""

import os
import secrets
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from wordle_party.model.evening import Evening
from wordle_party.phones.addresses import ANY, own_addresses
from wordle_party.phones.doorman import Doorman
from wordle_party.phones.messages import NOT_UNDERSTOOD, Message, fact
from wordle_party.phones.phone_seat import PhoneSeat
from wordle_party.phones.printer import Printer
from wordle_party.phones.room import Phone, Room
from wordle_party.phones.server import Line, Server
from wordle_party.protocol.errors import GameError, Illegal, Malformed
from wordle_party.protocol.phrases import QT_TRANSLATE_NOOP
from wordle_party.protocol.records import RoomNote
from wordle_party.protocol.views import Phase

DEFAULT_PORT = 8642
_OTHERS_MS = 150
"""A seat hears of its own move at once, and of the others' this much later, several at a time."""

CANNOT_LISTEN = QT_TRANSLATE_NOOP("Phone", "Phones cannot be served at {address}: the system says “{error}”.")
OTHER_PORT = QT_TRANSLATE_NOOP("Phone", "Port {wanted} is in use, so the phones' address is now {address}")
NO_PEN = QT_TRANSLATE_NOOP("Phone", "A teammate holds the pen.")


class Phones(QObject):
    changed = Signal()
    """The address, the seating, or who is connected."""
    _heard = Signal(object, object)

    def __init__(self, evening: Evening, address: str, port: int | None, parent: QObject) -> None:
        """Raises GameError if it cannot listen."""
        super().__init__(parent)
        self._evening = evening
        self.seats: dict[str, PhoneSeat] = {}
        self.paused = False
        self._server: Server | None = None
        self._game_number = 0
        self._unwatch: Callable[[], None] | None = None
        self._stale: dict[Phone, None] = {}
        self.doorman = Doorman(evening, Room(), self)
        self._printer = Printer(evening, self.doorman, self.seats)
        self._soon = QTimer(self, singleShot=True, interval=_OTHERS_MS)
        self._soon.timeout.connect(self._tell_all)
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self._tell_next)
        self._heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        note = evening.shelf.room() if evening.game else None
        known = note.address if note and note.address in (ANY, *own_addresses()) else own_addresses()[0]
        self.listen(address or known, port if port is not None else note.port if note else DEFAULT_PORT)
        # The two threads hand over a message twice, and Python's default is to wait 5 ms each time.
        sys.setswitchinterval(0.001)
        self.doorman.seating_changed.connect(self._reseat)
        evening.line_up_changed.connect(self._reseat)
        evening.game_changed.connect(self._follow_game)
        evening.preferences.changed.connect(self._tell_all_soon)
        self._follow_game()

    @property
    def address(self) -> str:
        """As a person would type it."""
        assert self._server is not None
        return f"{own_addresses()[0] if self.bound == ANY else self.bound}:{self._server.port}"

    @property
    def link(self) -> str:
        return f"http://{self.address}/#{self.doorman.room.code}"

    def listen(self, address: str, port: int) -> None:
        """Raises GameError, and then goes on where it was."""
        names = (
            {*own_addresses(), "localhost"}
            if address == ANY
            else {address} | ({"localhost"} if address.startswith("127.") else set())
        )
        try:
            server = Server(address, port, names, self._heard.emit)
        except OSError as error:
            raise Illegal(
                CANNOT_LISTEN, address=f"{address}:{port}", error=os.strerror(error.errno or 0)
            ) from None
        if self._server:
            self._server.stop()
        self._server, self.bound = server, address
        if port not in (0, server.port):
            self._evening.notices.add(GameError(OTHER_PORT, wanted=port, address=self.address))
        if self._game_number:
            self._reseat()

    def move_to(self, address: str) -> None:
        assert self._server is not None
        if address != self.bound:
            self.listen(address, self._server.port)

    def seconds_left(self, seat: int) -> int | None:
        running = (
            it.clock.seconds for it in self.seats.values() if it.view.seat == seat and it.clock.running
        )
        return next(running, None)

    def pause(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self._tell_all()

    def refresh(self) -> None:
        """The set-up may have been edited."""
        self._reseat()

    def stop(self) -> None:
        """Leaves the room's note as it is, for a game that will be resumed."""
        self.blockSignals(True)
        if self._unwatch:
            self._unwatch()
        self._unwatch = None
        self._soon.stop()
        self._next.stop()
        self._drop_seats(set(self.seats))
        if self._server:
            self._server.stop()
        self._server = None

    def switch_off(self) -> None:
        self.stop()
        if self._evening.game:
            self._evening.shelf.note_room(None)
            self._evening.game.seat_on_phones(None)

    def _follow_game(self) -> None:
        evening = self._evening
        self._drop_seats(set(self.seats), note_clocks=False)
        self._game_number = secrets.randbelow(2**30) + 1
        if evening.game:
            if note := evening.shelf.room():
                self._game_number, self.doorman.room = note.game, Room(note.code, note.seats)
            # The spell checker opens now, and not at the first odd word, when every phone would wait for it.
            evening.game.referee.dictionaries()
            self._unwatch = evening.game.chairs(None).watch(self._tell_all_soon)
        self._reseat()

    def _reseat(self) -> None:
        evening, room, game = self._evening, self.doorman.room, self._evening.game
        if self._server is None:
            return
        seats = game.view.settings.seats if game else evening.seats
        people = {seat.name: index for index, seat in enumerate(seats) if not seat.computer}
        room.seats = {name: keys for name, keys in room.seats.items() if name in people}
        if game:
            self._drop_seats(self.seats.keys() - room.seats)
            for name in room.seats.keys() - self.seats:
                self.seats[name] = PhoneSeat(
                    game.chairs(people[name]), self._game_number, evening.thinker, self
                )
                self.seats[name].changed.connect(self._tell_all_soon)
            game.seat_on_phones(frozenset(people[name] for name in room.seats))
            evening.shelf.note_room(
                RoomNote(self.bound, self._server.port, room.code, self._game_number, room.seats)
            )
        self._tell_all()
        self.changed.emit()

    def _drop_seats(self, names: set[str], *, note_clocks: bool = True) -> None:
        for name in names:
            seat = self.seats.pop(name)
            if note_clocks:
                seat.clock.pause()
            seat.clock.stop()
            seat.deleteLater()

    def _hear(self, line: Line, message: Message | None) -> None:
        doorman = self.doorman
        if self._server is None:
            return
        if message is None:
            if (gone := doorman.phones.pop(line, None)) and gone.admitted:
                self._tell_all_soon()
                self.changed.emit()
            return
        phone = doorman.phones.setdefault(line, Phone(line))
        was_in, phone.notice = phone.admitted, None
        try:
            if not doorman.hear(phone, message):
                self._play(phone, message)
        except GameError as refusal:
            phone.notice = refusal
        name = doorman.room.seat_of(phone)
        phone.notice_turn = self.seats[name].turn if name in self.seats and name else ""
        self._tell([phone, *(it for it in doorman.at(name or "") if it is not phone)])
        if phone.admitted and not was_in:
            self._tell_all_soon()
            self.changed.emit()

    def _play(self, phone: Phone, message: Message) -> None:
        evening, name = self._evening, self.doorman.room.seat_of(phone)
        if name is None or not isinstance(message.get("do"), str):
            raise Malformed(NOT_UNDERSTOOD)
        if message["do"] == "underline":
            for seat in evening.seats:
                if seat.name == name:
                    evening.preferences.underline_seat(seat, fact(message, "on", bool))
        elif not self.doorman.room.has_pen(phone):
            raise Illegal(NO_PEN)
        elif (game := evening.game) and not self.paused:
            if message["do"] != "next":
                self.seats[name].hear(message)
            elif (message.get("game"), message.get("round"), game.view.phase) == (
                self._game_number,
                game.view.round,
                Phase.RESULT,
            ):
                game.next_round()

    def _tell_all_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _tell_all(self) -> None:
        for name in self.seats:
            self._follow(name)
        self._stale |= dict.fromkeys(self.doorman.phones.values())
        self._next.start()

    def _tell_next(self) -> None:
        """A seat at a time, so that a guess never waits behind a whole room's pages."""
        if self._stale:
            first = next(iter(self._stale))
            self._tell(
                list({first: None} | dict.fromkeys(self.doorman.at(self.doorman.room.seat_of(first) or "")))
            )
            self._next.start()

    def _tell(self, phones: list[Phone]) -> None:
        """The phones of one seat, or one that has none."""
        name = self.doorman.room.seat_of(phones[0])
        if name in self.seats and name:
            self._follow(name)
        for phone, page in self._printer.pages(phones, paused=self.paused):
            self._stale.pop(phone, None)
            if page != phone.sent:
                phone.sent = page
                phone.line.send("page", page)

    def _follow(self, name: str) -> None:
        self.seats[name].follow(present=bool(self.doorman.at(name)), paused=self.paused)
