"""No widget, hidden or not, holds what its seat may not know."""

import pytest
from PySide6.QtWidgets import QLineEdit

from tests.ui.party import CTRL, Key
from wordle_party.protocol.settings import Marking

SECRET, BOS, CYS = "QUILT", ("MOIST", "TEXAS", "VOWEL"), ("JUMPY", "SPAIN", "FJORD")


def known(party):
    """The words of this game that can be found anywhere, whole or spelt out."""
    everything = party.everything
    for tile in " green", " yellow", " no tile":
        everything = everything.replace(tile + ", ", "")
    return {word for word in (SECRET, *BOS, *CYS) if word in everything.upper()}


@pytest.mark.parametrize(
    "mode",
    [{}, {"fast": True}, {"seconds": 60}, {"marking": Marking.HOST}],
    ids=["plain", "fast", "timed", "by hand"],
)
def test_shields_and_boards_hold_only_what_their_seat_may_know(start, mode):
    party = start("Ann,Bo,Cy", **mode)
    party.enter()
    party.type(SECRET)
    assert known(party) == {SECRET}
    party.enter()
    for row in range(3):
        for own in BOS, CYS:
            assert (party.screen, known(party)) == ("ShieldScreen", set())
            party.enter()
            party.play(own[row])
            while "Ann, your call" in party.names:
                assert own[row] in known(party) <= set(own)
                party.click("No tiles" if "No tiles at all" in party.names else "Let it stand")
            assert known(party) == set(own[: row + 1])
            party.enter()
    party.press(Key.Key_D, CTRL)
    assert known(party) == set()
    party.enter()
    assert known(party) == {SECRET, *BOS, *CYS}
    party.press(Key.Key_Escape)
    assert (party.screen, known(party)) == ("ShieldScreen", set())


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_F1, Key.Key_F10])
def test_a_hidden_screen_is_destroyed_and_its_row_is_kept(start, key):
    party = start("Ann,Bo")
    party.enter()
    party.type(SECRET)
    party.press(key)
    assert known(party) == set()
    party.press(Key.Key_Escape)
    assert known(party) == set()
    party.enter()
    assert known(party) == {SECRET}


def test_hidden_letters_are_nowhere_and_nor_is_their_singular(start):
    party = start("Ann,Bo")
    party.enter()
    party.click("Hide the letters")
    party.type("geese")
    assert "Your pick is a plural" in party.names
    assert "GEESE" not in party.everything
    assert "GOOSE" not in party.everything
    assert party.window.focusWidget().echoMode() is QLineEdit.EchoMode.Password


def test_undo_brings_nothing_back(start):
    party = start("Ann,Bo")
    party.host(SECRET)
    party.enter()
    party.press(Key.Key_Z, CTRL)
    assert party.window.focusWidget().text() == ""
