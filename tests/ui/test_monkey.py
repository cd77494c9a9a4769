"""Seeded random keys, clicks and waits. pytest-qt fails the test on any exception or Qt warning."""

import os
import random

import pytest
from PySide6.QtWidgets import QAbstractButton

from tests.ui.party import CTRL, Key
from wordle_party.protocol.settings import Level, Marking
from wordle_party.protocol.views import Phase

WORDS = ("train", "train", "table", "texas", "geese", "xxxxx", "gyn", "ta")
KEYS = (Key.Key_Escape, Key.Key_Tab, Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Backspace, Key.Key_F10)
# The first would listen on the network, and the second is slow to open.
NOT_CLICKED = ("Play with phones", "Spill med mobil", "About", "Om spillet")


def fidget(party, rng):
    match rng.choices(["enter", "word", "key", "shortcut", "click", "wait"], [8, 7, 2, 1, 4, 4])[0]:
        case "enter":
            party.enter()
        case "word":
            party.press(Key.Key_Backspace, CTRL)
            party.play(rng.choice(WORDS))
        case "key":
            party.press(rng.choice(KEYS))
        case "shortcut":
            party.press(rng.choice([Key.Key_D, Key.Key_U]), CTRL)
        case "click":
            names = [
                it.accessibleName() for it in party.window.findChildren(QAbstractButton) if it.isVisible()
            ]
            party.click(rng.choice([name for name in names if len(name) > 1 and name not in NOT_CLICKED]))
        case "wait":
            party.wait(rng.choice([1000, 3000, 11_000]))


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", 6))))
def test_nothing_breaks_the_window_and_no_shield_holds_the_secret(start, seed):
    rng = random.Random(seed)
    people = rng.randint(1, 3)
    party = start(
        ",".join(["Ann", "Bo", "Cy"][:people]),
        computers=[Level.EASY] * rng.randint(people == 1, 2),
        fast=rng.random() < 0.3,
        seconds=rng.choice([None, 10]),
        marking=rng.choice(list(Marking)),
    )
    screens = set()
    for _ in range(120):
        fidget(party, rng)
        screens.add(party.screen)
        assert party.window.focusWidget() is not None, party.screen
        if party.screen == "ShieldScreen" and party.view.phase is Phase.GUESSING:
            assert party.window.evening.game.chairs(party.view.host).view().secret not in party.everything
    assert len(screens) > 2
