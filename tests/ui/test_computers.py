"""Games with computer players, and the review of a round."""

import pytest

from tests.ui.party import CTRL, Key
from wordle_party.model.thinker import Thinker
from wordle_party.protocol.questions import NextGuess
from wordle_party.protocol.settings import Level, Marking
from wordle_party.protocol.views import Phase
from wordle_party.solver import answering

EXPERT = [Level.EXPERT]


def wait_for(party, screen):
    for _ in range(60):
        if party.screen == screen:
            return
        party.wait(1000)
    raise AssertionError(party.text)


def secret_of(party):
    return party.window.evening.game.chairs(party.view.host).view().secret


def rows(party):
    return [len(progress.counts) for progress in party.view.progress]


def to_own_board(party):
    """Through the first round, which Ann hosts."""
    party.play("train")
    wait_for(party, "RoundResultScreen")
    party.enter()
    wait_for(party, "PlayerBoardScreen")


@pytest.mark.parametrize("flags", [{}, {"fast": True}, {"seconds": 5}, {"words": "nb"}], ids=str)
def test_one_person_and_one_computer_make_a_game_with_no_shield(start, flags):
    party = start("Ann", computers=EXPERT, **flags)
    seen = []
    party.window.evening.scene_changed.connect(lambda: seen.append(party.screen))
    party.play("robot")
    wait_for(party, "RoundResultScreen")
    party.enter()
    wait_for(party, "PlayerBoardScreen")
    party.play(secret_of(party))
    party.enter(2)
    assert "with 1 point" in party.text
    assert "ShieldScreen" not in seen


def test_a_computer_is_asked_with_its_seats_view_and_nothing_else(start, monkeypatch):
    asked, answer = [], answering.answer
    monkeypatch.setattr(answering, "answer", lambda question: asked.append(question) or answer(question))
    for secret in "quilt", "guilt":
        party = start("Ann,Bo", computers=EXPERT)
        party.host(secret)
        party.enter()
        party.play("vowel" if secret == "quilt" else "modal")
        party.wait(4000)
    one, other = (question for question in asked if isinstance(question, NextGuess))
    assert (one.view.secret, [board.seat for board in one.view.boards]) == (None, [2])
    assert one == other


def test_a_computer_keeps_its_place_after_a_pause_and_nobody_waits_for_it(start):
    party = start("Ann,Bo", computers=EXPERT)
    party.host("mummy")
    party.enter()
    party.wait(20_000)
    assert rows(party) == [0, 0]
    party.play("table")
    party.type("tod")
    party.wait(1000)
    assert (rows(party), party.focus) == ([1, 0], "Guess 2 of 6, Bo")
    party.wait(20_000)
    assert (rows(party), party.window.focusWidget().text()) == ([1, 1], "TOD")
    assert any(name.startswith("Expert computer: 0 green") for name in party.names)


def test_the_menu_and_esc_stop_the_computers(start):
    party = start("Ann", computers=EXPERT)
    party.play("mummy")
    for key in Key.Key_F10, Key.Key_Escape:
        party.press(key)
        party.wait(20_000)
        assert rows(party) == [0]
        party.enter()
    party.wait(4000)
    assert rows(party) != [0]


def test_in_fast_mode_a_computers_solve_ends_the_row_that_is_being_typed(start):
    party = start("Ann,Bo", computers=EXPERT, fast=True)
    party.host("train")
    party.enter()
    for word in "mummy", "fuzzy", "jiffy", "puppy", "lucky":
        party.play(word)
        party.type("ab")
        party.wait(4000)
        if party.view.phase is not Phase.GUESSING:
            break
        party.press(Key.Key_Backspace, CTRL)
    assert party.view.phase is Phase.RESULT
    assert "The round is over. Expert computer solved it" in party.text
    party.enter()
    assert party.screen == "RoundResultScreen"


def test_a_computer_host_challenges_a_doubtful_guess_and_says_why(start):
    party = start("Ann", computers=EXPERT)
    to_own_board(party)
    party.play("texas")
    assert "Waiting for Expert computer" in party.names
    party.wait(3000)
    assert party.focus == "Guess 1 of 6, Ann"
    assert "TEXAS is a name. The guess was erased" in party.text


def test_marking_by_hand_works_both_ways_even_with_wrong_tiles(start):
    party = start("Ann", computers=[Level.NORMAL], marking=Marking.HOST)
    party.play("train")
    for _ in range(6):
        wait_for(party, "PlayerBoardScreen")
        assert "Ann, your call" in party.names
        party.play("yyyyn")
    assert party.screen == "DeskScreen"
    party.enter(2)
    party.window.evening.game.give_up(1)
    party.enter()
    wait_for(party, "PlayerBoardScreen")
    party.play("fuzzy")
    party.wait(1000)
    assert party.focus == "Guess 2 of 6, Ann"
    assert party.window.evening.game.chairs(1).view().mistakes == ()


def test_a_computers_guess_is_shown_to_the_host_alone(start):
    party = start("Ann,Bo", computers=EXPERT, marking=Marking.HOST)
    party.host("train")
    party.turn("train")
    wait_for(party, "ShieldScreen")
    assert {"Pass to Ann", "A guess by Expert computer waits for you."} <= set(party.names)


def test_a_game_with_a_computer_resumes_on_a_shield(start, tmp_path):
    party = start("Ann", computers=EXPERT, home=tmp_path)
    party.play("mummy")
    party = start(resume=True, home=tmp_path)
    assert party.screen == "ShieldScreen"
    party.enter()
    wait_for(party, "RoundResultScreen")


def test_the_set_up_seats_a_computer_of_any_level(start):
    party = start()
    party.click("Add a computer")
    party.click("Normal")
    party.play("Ann")
    party.enter()
    assert [(seat.name, seat.computer) for seat in party.view.settings.seats] == [
        ("Ann", None),
        ("Expert computer", Level.EXPERT),
    ]


def test_the_review_is_offered_after_the_round_and_from_the_history(start):
    party = start("Ann,Bo")
    party.host("train")
    party.enter()
    party.play("slate")
    party.play("train")
    assert "Review the round" not in party.everything
    party.enter()
    party.click("Review the round")
    review = party.text
    assert "Best guess:" in review
    assert "Luckiest guess: TRAIN by Bo in row 2" in review
    assert "The expert would have played SLATE" in review
    party.enter()
    party.window.evening.game.end_early()
    party.press(Key.Key_F3)
    party.enter()
    party.click("Review the round")
    assert party.find("Row 1").accessibleName() in review
    party.enter(2)
    assert party.screen == "HistorySheet"


@pytest.mark.parametrize("program", [None, "/no/such/python"], ids=["its own process", "none will start"])
def test_the_host_is_told_how_hard_the_word_is_after_the_typing(start, qtbot, monkeypatch, program):
    monkeypatch.setattr(Thinker, "apart", True)
    if program:
        monkeypatch.setattr("sys.executable", program)
    party = start("Ann,Bo")
    party.enter()
    party.type("jazzy")
    qtbot.waitUntil(lambda: "hard word" in party.text, timeout=30_000)
    assert party.window.evening.thinker.apart is (program is None)


def test_one_person_who_walks_away_loses_one_row_only(start):
    party = start("Ann", computers=EXPERT, seconds=5)
    to_own_board(party)
    party.wait(60_000)
    assert (party.screen, rows(party)) == ("ShieldScreen", [1])


def test_hidden_letters_stay_hidden_while_the_computers_guess(start):
    party = start("Ann", computers=EXPERT)
    party.click("Hide the letters")
    party.play("quilt")
    assert (party.screen, "QUILT" in party.everything) == ("WatchingScreen", False)


def test_in_a_race_marked_by_hand_a_computer_keeps_its_place(start):
    party = start("Ann,Bo", computers=EXPERT, marking=Marking.HOST, fast=True)
    party.host("mummy")
    party.enter()
    party.play("table")
    party.enter(3)
    wait_for(party, "ShieldScreen")
    assert "Pass to Ann" in party.names
