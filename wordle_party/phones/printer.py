"""Puts each phone's page together, as the JSON that it is sent."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from wordle_party import wording
from wordle_party.model.evening import Evening
from wordle_party.phones import door_pages
from wordle_party.phones.blocks import Block, fold
from wordle_party.phones.doorman import Doorman
from wordle_party.phones.game_pages import GamePage
from wordle_party.phones.phone_seat import PhoneSeat
from wordle_party.phones.room import Phone
from wordle_party.text import speaking, translate


class Printer:
    def __init__(self, evening: Evening, doorman: Doorman, seats: Mapping[str, PhoneSeat]) -> None:
        self._evening, self._doorman, self._seats = evening, doorman, seats

    def pages(self, phones: Sequence[Phone], *, paused: bool) -> Iterator[tuple[Phone, str]]:
        """For the phones of one seat. Teammates who would see the same share one text."""
        room, name = self._doorman.room, self._doorman.room.seat_of(phones[0])
        games: dict[str, GamePage] = {}
        printed: dict[object, str] = {}
        for phone in phones:
            if name in self._seats and name and phone.notice_turn != self._seats[name].turn:
                phone.notice = None
            alike = phone.language, room.has_pen(phone), phone.notice
            if alike not in printed:
                with speaking(phone.language):
                    if name and name in self._seats and phone.language not in games:
                        games[phone.language] = GamePage(self._seats[name], paused=paused)
                    page = self._page(phone, name, games.get(phone.language))
                printed[alike] = json.dumps({"page": page}, separators=(",", ":"))
            yield phone, printed[alike]

    def _page(self, phone: Phone, name: str | None, game: GamePage | None) -> dict[str, Any]:
        evening, doorman = self._evening, self._doorman
        seat = next((seat for seat in evening.seats if seat.name == name), None)
        underline = evening.preferences.underlines(seat) if seat else None
        own_pen = doorman.room.has_pen(phone)
        menu = door_pages.settings(phone, underline) + door_pages.help_texts()
        requests = [
            block
            for asker in doorman.requests
            if asker.asks_for == name
            for block in door_pages.request(asker)
        ]
        page: dict[str, Any] = {
            "language": phone.language,
            "title": name or "Wordle Party",
            "underline": bool(underline),
            "pen": own_pen,
            "locked": not (phone.admitted or phone.displaced),
            "resting": phone.displaced,
            "refusal": phone.notice.say(translate) if phone.notice else "",
            "offline": translate("Phone", "Looking for the game…"),
            "requests": requests,
        }
        if game and name:
            there = doorman.at(name)
            others_there = len(there) > 1 if own_pen else bool(there) and doorman.room.has_pen(there[0])
            view = self._seats[name].view
            page |= {"entry": game.entry, "clock": game.clock, "notice": game.notice, "said": game.said}
            page |= {"subtitle": wording.game_state(view), "scene": game.scene, "warns": game.warns}
            page["news"] = (
                wording.news(view.news[-1], view) if view.news and view.news[-1].seat != view.seat else ""
            )
            body = game.blocks + door_pages.pen(own=own_pen, others_there=others_there) + game.below
            menu = game.moves * own_pen + menu
        else:
            body = self._outside(phone, name)
        if not page.get("said") and body[0].get("style") == "title":
            page["said"] = body[0]["text"]
        return page | {"blocks": body, "menu": fold(translate("Bar", "Menu"), *menu)}

    def _outside(self, phone: Phone, name: str | None) -> list[Block]:
        if phone.displaced:
            return door_pages.displaced()
        if not phone.admitted:
            return door_pages.asking_for_code()
        if name:
            return door_pages.lobby(name)
        if phone.asks_for:
            return door_pages.waiting_for_yes(phone)
        return door_pages.choosing_seat(
            self._evening.seats, self._doorman.room.seats, running=self._evening.game is not None
        )
