"""The lobby for phones, and in a game who holds which seat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy

from wordle_party.model.evening import Evening
from wordle_party.model.line_up import BadSeat
from wordle_party.phones import door_pages
from wordle_party.phones.addresses import own_addresses
from wordle_party.phones.room import Phone
from wordle_party.protocol.errors import GameError
from wordle_party.protocol.settings import Seat
from wordle_party.text import fill, translate
from wordle_party.ui.phone_corner import PhoneCorner
from wordle_party.ui.sheets.sheet import Sheet
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Button
from wordle_party.ui.widgets.invitation import Invitation
from wordle_party.ui.widgets.labels import Label, Line
from wordle_party.ui.widgets.layouts import SPRING, Box, Pane, Scroll, across, discard, down

_RESTLESS_MS = 200


class PhonesSheet(Sheet):
    def __init__(
        self, theme: Theme, evening: Evening, corner: PhoneCorner, switch_off: Callable[[], None]
    ) -> None:
        closing = (
            translate("Menu", "Back to the game") if evening.game else translate("SetUp", "Start the game")
        )
        super().__init__(theme, translate("Phones", "Play with phones"), closing)
        self._evening, self._phones, self._switch_off = evening, corner.phones, switch_off
        self._deeds: dict[Button, Callable[[], None]] = {}
        self._content: Pane | None = None
        self._shown: object = None
        self._room = down(theme)
        self._message = Label(theme, size=13, ink="soft_ink")
        buttons = [
            Button(theme, translate("Phones", "Switch off"), self._off, small=True),
            Button(theme, translate("Phones", "Show the public table"), corner.show_public_table, small=True),
        ]
        if evening.game is None:
            buttons.append(Button(theme, translate("Phones", "Names and options"), self.escape, small=True))
        self.lay((self._room, 1), self._message, buttons=tuple(buttons))
        self._soon = QTimer(self, singleShot=True, interval=_RESTLESS_MS)
        self._soon.timeout.connect(self._show)
        self._phones.changed.connect(self._changed)
        self._phones.refresh()
        self._show()

    def enter(self) -> None:
        try:
            if self._evening.game is None:
                self._evening.start()
        except BadSeat as bad:
            self._message.tell(bad.cause.say(translate), "error")
        except GameError as refusal:
            self._message.tell(refusal.say(translate), "error")
        else:
            self.closed.emit()

    def _off(self) -> None:
        self._switch_off()
        self.closed.emit()

    def _changed(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _show(self) -> None:
        theme, phones, doorman = self.theme, self._phones, self._phones.doorman
        state = (
            phones.link,
            [(seat, self._whereabouts(seat)) for seat in self._evening.seats],
            [it.number for it in doorman.requests],
        )
        if state == self._shown:
            return
        self._shown, self._deeds = state, {}
        scan = translate(
            "Phones",
            "Scan the code with a phone on this computer's network, or type the address. Seats with no "
            "phone play here.",
        )
        nowhere = translate(
            "Phones", "Only this computer can reach this address. Join a network, or pick another address."
        )
        self._message.put(*((nowhere, "error") if phones.address.startswith("127.") else (scan, "soft_ink")))
        left = down(theme, Invitation(theme, phones, 232), SPRING)
        if len(addresses := own_addresses()) > 1:
            following = addresses[
                (addresses.index(phones.bound) + 1) % len(addresses) if phones.bound in addresses else 0
            ]
            left.add(
                self._button(
                    fill(translate("Phones", "Use {address} instead"), address=following),
                    partial(phones.move_to, following),
                )
            )
        lines = [*map(self._request, doorman.requests), *map(self._seat, self._evening.seats)]
        empty = [] if lines else [Label(theme, translate("Phones", "Nobody has joined yet."), ink="soft_ink")]
        seats = Scroll(theme, down(theme, *lines, *empty, SPRING, gap=2), translate("SetUp", "Seats"))
        old, self._content = (
            self._content,
            Pane(theme, across(theme, Pane(theme, left, width=260), (seats, 1), gap=20)),
        )
        self._room.add(self._content)
        if old:
            if (focused := self.focusWidget()) and old.isAncestorOf(focused):
                self.primary.setFocus()
            discard(old)

    def _request(self, asker: Phone) -> Box:
        answer = partial(self._phones.doorman.answer, asker)
        return across(
            self.theme,
            (Label(self.theme, door_pages.asking(asker), size=14, bold=True, ink="accent"), 1),
            self._button(translate("Phone", "Let it in"), partial(answer, True), door_pages.asking(asker)),
            self._button(translate("Phone", "Refuse"), partial(answer, False), door_pages.asking(asker)),
            gap=2,
        )

    def _seat(self, seat: Seat) -> Box:
        theme, doorman = self.theme, self._phones.doorman
        name = Line(theme, seat.name, size=16, bold=True)
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = across(
            theme,
            (Pane(theme, down(theme, name), height=36), 1),
            Line(theme, self._whereabouts(seat), size=13, ink="soft_ink"),
        )
        if seat.name in doorman.room.seats:
            line.add(
                self._button(translate("Phones", "Play here"), partial(doorman.free, seat.name), seat.name)
            )
        return line

    def _whereabouts(self, seat: Seat) -> str:
        doorman = self._phones.doorman
        if seat.name not in doorman.room.seats:
            return "" if seat.computer else translate("Phones", "at this computer")
        there = len(doorman.at(seat.name))
        return (
            translate("Phones", "%n phone(s)", None, there)
            if there
            else translate("Phones", "the phone is away")
        )

    def _button(self, label: str, deed: Callable[[], None], about: str = "") -> Button:
        button = Button(self.theme, label, self._do, small=True)
        button.setAccessibleDescription(about)
        self._deeds[button] = deed
        return button

    def _do(self) -> None:
        try:
            next(deed for button, deed in self._deeds.items() if button is self.sender())()
        except GameError as refusal:
            self._message.tell(refusal.say(translate), "error")
        self._show()
