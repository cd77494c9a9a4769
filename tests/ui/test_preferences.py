"""Underlines, rows in words, motion and the language, switched in the middle of a game."""

import pytest
from PySide6.QtCore import QAbstractAnimation

from tests.ui.party import CTRL, Key
from wordle_party.model.preferences import best_language
from wordle_party.protocol.settings import Marking
from wordle_party.ui.palettes import HIGH_CONTRAST


def underlined(party):
    return party.window.theme.underline


def test_a_seats_underline_leaves_its_row_alone_and_follows_it_from_round_to_round(start):
    party = start("Ann,Bo,Cy")
    party.host("train")
    party.enter()
    party.type("tra")
    party.press(Key.Key_U, CTRL)
    assert (underlined(party), party.focus) == (True, "Guess 1 of 6, Bo")
    party.play("in")
    party.enter(2)
    assert (party.focus, underlined(party)) == ("Guess 1 of 6, Cy", False)
    party.play("train")
    party.enter()
    assert (party.screen, underlined(party)) == ("RoundResultScreen", True)
    party.enter(2)
    assert (party.focus, underlined(party)) == ("Secret word, Bo", True)


def test_one_seat_can_opt_out_of_the_tables_underline(start):
    party = start("Ann,Bo")
    party.press(Key.Key_U, CTRL)
    party.enter()
    assert underlined(party)
    party.click("Underline")
    assert not underlined(party)
    party.play("train")
    party.enter()
    assert underlined(party)


def test_a_colour_blind_host_marks_with_underlines_on_another_seats_board(start):
    party = start("Ann,Bo", marking=Marking.HOST)
    party.press(Key.Key_F2)
    party.click("Ann: Underline")
    party.enter()
    party.host("train")
    party.enter()
    assert not underlined(party)
    party.play("table")
    assert underlined(party)
    party.type("gynnn")
    assert "T green, A yellow, B no tile, L no tile, E no tile" in party.names
    party.enter()
    assert not underlined(party)


def test_rows_in_words_are_a_seats_own_choice(start):
    party = start("Ann,Bo,Cy")
    party.host("train")
    party.enter()
    party.play("table")
    before = party.find("Row 1").x()
    party.click("Rows in words")
    assert party.find("Row 1").x() < before
    party.enter(2)
    assert not party.find("Rows in words").isChecked()
    party.play("today")
    party.enter(2)
    assert party.find("Rows in words").isChecked()


@pytest.mark.parametrize("motion", [True, False])
def test_motion_can_be_turned_off(start, motion):
    party = start("Ann,Bo", motion=True)
    party.press(Key.Key_F2)
    party.click("High contrast")
    if not motion:
        party.click("Motion")
    party.enter()
    party.host("train")
    party.enter()
    party.play("train")
    assert bool(party.window.findChildren(QAbstractAnimation)) is motion
    assert party.window.theme.palette is HIGH_CONTRAST


def test_the_language_switches_in_mid_game_and_leaves_the_words_alone(start):
    party = start("Ann,Bo")
    party.host("train")
    party.enter()
    party.type("tab")
    party.press(Key.Key_F2)
    party.click("Norsk bokmål")
    party.enter()
    assert {"Send til Bo", "Vertens pult"} <= set(party.names)
    party.enter()
    party.play("le")
    party.play("trade")
    party.press(Key.Key_Escape)
    assert {"Bo: 1 grønn, 1 gul", "Bo: 3 grønne, 0 gule"} <= set(party.names)
    assert party.view.settings.language == "en"


def test_the_words_follow_the_interface_unless_they_are_chosen(start):
    assert start("Ann,Bo", ui_language="nb", words="en").view.settings.language == "en"
    party = start("Ann,Bo", ui_language="nb")
    party.enter()
    assert party.focus.startswith("Hemmelig ord")
    party.type("biler")
    assert {"BILER er flertall av BIL", "Æ", "Ø", "Å"} <= set(party.names)


@pytest.mark.parametrize(
    ("system", "spoken"),
    [
        (["nb-NO"], "nb"),
        (["nn_NO"], "nb"),
        (["no"], "nb"),
        (["de-DE", "nb"], "nb"),
        (["en-GB", "nb"], "en"),
        (["sv"], "en"),
    ],
)
def test_the_interface_follows_the_system(system, spoken):
    assert best_language(system) == spoken
