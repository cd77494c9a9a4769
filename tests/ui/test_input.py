"""How keys, pastes and clicks reach a row."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.ui.party import CTRL, Key

ALT, META = Qt.KeyboardModifier.AltModifier, Qt.KeyboardModifier.MetaModifier


@pytest.fixture
def party(start):
    party = start("Ann,Bo,Cy")
    party.host("train")
    party.enter()
    return party


def row(party):
    return party.window.page.entry.text()


def test_enter_is_ignored_early_on_a_marked_row_and_on_a_shield(party):
    party.play("table")
    for guard, screen in (300, "PlayerBoardScreen"), (800, "ShieldScreen"):
        party.wait(guard - 1)
        party.press(Key.Key_Return)
        assert party.screen == screen
        party.wait(1)
        party.press(Key.Key_Enter)
        assert party.screen != screen


def test_enter_is_ignored_early_in_a_review(party):
    party.play("texas")
    party.wait(299)
    party.press(Key.Key_Return)
    assert "Ann, your call" in party.names


def test_a_held_enter_goes_nowhere(party):
    party.play("table")
    party.wait(2000)
    party.send(Key.Key_Return, "\r", repeat=True)
    assert party.screen == "PlayerBoardScreen"


def test_the_second_half_of_a_double_click_does_not_lift_the_shield(party):
    party.press(Key.Key_Escape)
    QTest.mouseClick(party.find("Show my board", QAbstractButton), Qt.MouseButton.LeftButton)
    assert party.screen == "ShieldScreen"


def test_no_key_outlives_a_hand_over(party):
    party.play("table")
    party.type("ab")
    party.enter()
    party.type("cd")
    party.enter()
    party.send(Key.Key_D, "d", repeat=True)
    assert row(party) == ""


def test_a_hidden_marked_row_is_still_there(party):
    party.play("table")
    party.press(Key.Key_Escape)
    assert "Pass to Bo" in party.names
    party.enter()
    assert "Row 1: T green" in party.text
    party.enter()
    assert "Pass to Cy" in party.names


def test_letters_typed_while_tiles_turn_count_once(start):
    party = start("Ann,Bo", motion=True)
    party.host("train")
    party.enter()
    party.play("table")
    party.play("today")
    party.type("tr")
    assert (party.focus, row(party)) == ("Guess 3 of 6, Bo", "TR")


@pytest.mark.parametrize("modifier", [CTRL, ALT, META, CTRL | ALT])
def test_a_letter_with_a_modifier_types_nothing(party, modifier):
    party.send(Key.Key_K, "k", modifier)
    assert row(party) == ""


def test_alt_gr_dead_keys_and_input_methods_type_their_character(party):
    party.send(Key.Key_E, "ę", CTRL | ALT)
    party.send(Key.Key_Q, "a", Qt.KeyboardModifier.GroupSwitchModifier)
    composed = QInputMethodEvent()
    composed.setCommitString("ïé")
    QApplication.sendEvent(party.window.focusWidget(), composed)
    assert row(party) == "EAIE"


@pytest.mark.parametrize("pasted", ["naïve", " NAIVE\r\n", "nai\u0308ve", "\ufeffNaive"])
def test_a_pasted_word_takes_the_row(party, pasted):
    party.type("xy")
    party.paste(pasted)
    assert row(party) == "NAIVE"


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [("x" * 2**20, "too long"), ("tables", "too long"), ("ab3", "“3”"), ("ß", "ß"), ("x-ray", "hyphen")],
    ids=["a megabyte", "six letters", "a digit", "two in one", "a hyphen"],
)
def test_a_bad_paste_is_refused_by_its_cause_and_the_row_stays(party, pasted, cause):
    party.type("ta")
    party.paste(pasted)
    assert cause in party.text
    assert row(party) == "TA"


@pytest.mark.parametrize(("typed", "cause"), [("tab", "Too short"), ("ta le", "blanks"), ("", "Type a word")])
def test_an_unfinished_row_is_refused_at_no_cost(party, typed, cause):
    party.type(typed)
    party.enter()
    assert cause in party.text
    assert (party.focus, row(party)) == ("Guess 1 of 6, Bo", typed.upper())


def test_arrows_move_along_the_row_to_fill_a_blank(party):
    party.type("ta le")
    for _ in range(3):
        party.press(Key.Key_Left)
    party.type("b")
    assert row(party) == "TABLE"


def test_a_repeated_word_needs_a_second_enter(start):
    party = start("Ann,Bo")
    party.host("train")
    party.enter()
    party.play("table")
    party.play("table")
    assert "already on your board" in party.text
    assert party.focus == "Guess 2 of 6, Bo"
    party.enter()
    assert party.focus == "Guess 3 of 6, Bo"


def test_enter_after_a_click_submits_the_row_and_does_not_click_again(party):
    party.type("tabl")
    party.click("E")
    party.click("Underline")
    party.enter()
    assert "Row 1: T green" in party.text
    assert party.window.theme.underline


def test_letters_reach_the_row_after_tab_has_left_it(party):
    party.press(Key.Key_Tab)
    assert not party.focus.startswith("Guess 1")
    party.type("t")
    assert (party.focus, row(party)) == ("Guess 1 of 6, Bo", "T")
