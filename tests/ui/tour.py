"""A walk through every screen. `python -m tests.ui.tour FOLDER` saves a picture of each, in every look."""

import itertools
import os
import re
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.ui.party import CTRL, Key, Party, Time
from wordle_party import app
from wordle_party.model import clock
from wordle_party.model.thinker import Thinker
from wordle_party.protocol.settings import Level, Marking
from wordle_party.ui import dresser
from wordle_party.ui.palettes import DARK, HIGH_CONTRAST, LIGHT
from wordle_party.ui.widgets.buttons import Button, Option, Switch
from wordle_party.ui.widgets.gallery import Gallery
from wordle_party.ui.widgets.limit import LimitPicker

TABLES = {
    2: "Ann,Bo",
    4: "Ann,Bo,Cy+Di,Eve",
    12: "Ann,Bo,Cy+Di,<b>Bo</b>,A&B,%1,{0},Zoë 🦊,ليلى,WWWWWWWWWWWWWWWWWWWWWWWW,"
    "Grandma+Grandpa+Little Tim+Maximilian+Josephine+Alexandra+Bartholomew+Kit,Lu",
}
LOOKS = {
    "light": (LIGHT, {}),
    "dark": (DARK, {}),
    "contrast": (HIGH_CONTRAST, {"underline": True}),
    "norsk": (LIGHT, {"ui_language": "nb", "words": "en", "underline": True}),
}
GUESSES = ("table", "today", "trade", "rainy", "moist", "drain")


def tour(start, seats):
    """Yields a name and the party at each screen."""
    players = TABLES[seats]
    party = start()
    yield "set-up-empty", party
    party.paste(players)
    party.enter()
    party.window.page.findChild(LimitPicker).findChildren(Option)[-1].click()
    party.settle()
    yield "set-up", party
    party.press(Key.Key_F1)
    yield "help", party
    party.window.page._about()
    party.settle()
    yield "about", party

    party = start(players, seconds=60)
    yield "shield-host", party
    party.enter()
    yield "secret-empty", party
    party.type("trian")
    yield "secret-refused", party
    party.paste("train")
    yield "secret", party
    party.enter(2)
    yield from _guessing(party, seats)
    yield "result", party
    party.window.page._review()
    party.settle()
    yield "round-review", party
    party.enter()
    party.press(Key.Key_F10)
    yield "menu", party
    party.press(Key.Key_F2)
    yield "settings", party
    party.enter()
    for secret in (
        "house",
        "robot",
        "plant",
        "lemon",
        "piano",
        "river",
        "cloud",
        "tiger",
        "bread",
        "chair",
        "smile",
    )[: seats - 1]:
        party.enter()
        party.host(secret)
        for _ in range(seats - 1):
            party.turn(secret)
    yield "result-last", party
    party.enter()
    yield "winner", party
    party.press(Key.Key_F3)
    yield "history", party
    party.enter()
    yield "past-game", party
    party.enter()
    party.window.page.findChildren(Option)[1].click()
    party.settle()
    yield "players", party
    yield from _by_hand(start(players, marking=Marking.HOST), seats)
    party = start(players, phones=("127.0.0.1", 0))
    yield "phones", party
    party.enter()
    yield "shield-watched", party
    yield from _with_computers(start("Ann", computers=[Level.EASY, Level.EXPERT, Level.NORMAL][: seats - 1]))


def _with_computers(party):
    party.play("mummy")
    party.wait(7000)
    yield "watching", party
    party.wait(60_000)
    party.enter()
    yield "watching-host", party
    party.wait(2000)
    party.play("table")
    party.wait(4000)
    party.play("texas")
    yield "review-by-computer", party
    party.window.evening.back_to_set_up()
    party.settle()
    yield "set-up-computers", party


def _guessing(party, seats):
    for row, guesser in itertools.product(range(3), range(seats - 1)):
        party.play(GUESSES[(row + guesser) % len(GUESSES)])
        if seats > 2:
            if (row, guesser) == (2, 0):
                yield "marked", party
            party.enter(2)
    party.wait(13_000)
    party.type("tr i")
    party.window.page.findChild(Switch).setChecked(party.window.theme.underline)
    yield "board", party
    party.press(Key.Key_Escape)
    yield "shield", party
    party.enter()
    party.paste("texas")
    party.enter()
    yield "review", party
    party.enter()
    party.play("train")
    yield "solved", party
    party.enter()
    for _ in range(seats - 2):
        party.turn("train")


def _by_hand(party, seats):
    party.host("train")
    party.enter()
    party.play("table")
    party.type("13")
    yield "review-by-hand", party
    party.enter()
    party.press(Key.Key_D, CTRL)
    yield "shield-desk", party
    party.enter()
    yield "desk", party
    party.window.page.findChild(Gallery).findChild(Button).click()
    party.settle()
    yield "desk-correction", party
    party.enter(3)
    party.press(Key.Key_F10)
    party.window.page._ask_who_gives_up()
    party.settle()
    yield "question", party
    party.window.evening.back_to_set_up()
    party.enter()
    yield "set-up-again", party
    party.window.offer_unfinished()
    party.settle()
    yield "unfinished", party


def main(folder, only=""):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    app.prepare(application)
    Thinker.apart = False
    clock.now_ms = time = Time()
    folder.mkdir(parents=True, exist_ok=True)
    for seats, size, (look, (palette, flags)) in itertools.product(
        TABLES, [(800, 560), (1920, 1080)], LOOKS.items()
    ):
        prefix = f"{seats}-{size[0]}-{look}"
        if not re.search(only, prefix):
            continue
        dresser.LIGHT = palette
        parties = []

        def start(*arguments, size=size, parties=parties, flags=flags, **options):
            while parties:
                parties.pop().close()
            parties.append(Party(time, *arguments, size=size, **flags, **options))
            parties[-1].window.evening.preferences.choose(motion=False)
            return parties[-1]

        for name, party in tour(start, seats):
            party.window.grab().save(str(folder / f"{prefix}-{name}.png"))
        parties.pop().close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
