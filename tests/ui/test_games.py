"""Whole games and the rules on the way, by key presses."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.ui.party import CTRL, Key
from wordle_party.protocol.settings import Marking

MISSES = ("table", "today", "trade", "moist", "lucky", "vowel")


def test_a_game_runs_from_typed_names_to_the_winner(start):
    party = start()
    party.play("Ann")
    party.play("Bo")
    party.enter()
    assert "Pass to Ann" in party.text
    party.enter()
    assert party.focus.startswith("Secret word")
    party.play("train")
    assert "Pass to Bo" in party.text
    party.enter()
    party.play("table")
    assert "Row 1: T green, A yellow, B no tile, L no tile, E no tile" in party.names
    assert {"B, crossed off", "T, green", "A, yellow", "Q"} <= set(party.names)
    assert party.focus == "Guess 2 of 6, Bo"
    party.play("train")
    party.enter()
    assert {"The word was TRAIN", "2 points"} <= set(party.names)
    party.enter()
    party.host("robot")
    party.turn("robot")
    party.enter()
    assert "Ann wins with 1 point" in party.names


def test_guessers_take_turns_from_the_seat_after_the_host_and_skip_those_who_stopped(start):
    party = start("Ann,Bo,Cy+Di")
    party.host("train")
    party.turn("table")
    assert {"Pass to Cy & Di", "Bo: 1 green, 1 yellow"} <= set(party.names)
    party.turn("train")
    assert {"Pass to Bo", "Cy & Di solved it in row 1!"} <= set(party.names)
    party.enter()
    party.play("today")
    assert party.focus == "Guess 3 of 6, Bo"
    party.play("train")
    party.enter(2)
    party.host("robot")
    assert "Pass to Cy & Di" in party.names


def test_six_misses_score_seven_and_a_tie_is_shared(start):
    party = start("Ann,Bo")
    for secret in "train", "robot":
        party.host(secret)
        party.enter()
        for word in MISSES:
            party.play(word)
        party.type("x")
        assert not party.focus.startswith("Guess")
        party.enter(2)
    assert "Ann and Bo share the win with 7 points" in party.names


def test_fast_mode_ends_each_round_at_the_first_solve(start):
    party = start("Ann,Bo,Cy", fast=True)
    for secret, misses in ("train", 0), ("robot", 3), ("lemon", 1):
        party.host(secret)
        for word in MISSES[:misses]:
            party.turn(word)
        party.turn(secret)
        assert party.screen == "RoundResultScreen"
        party.enter()
    assert "Bo wins with 2 points" in party.names


@pytest.fixture
def doubtful(start):
    party = start("Ann,Bo,Cy")
    party.host("train")
    party.enter()
    party.play("texas")
    return party


def test_enter_challenges_a_doubtful_guess_and_the_row_is_played_again(doubtful):
    assert {"Ann, your call", "TEXAS is a name"} <= set(doubtful.names)
    doubtful.enter()
    assert doubtful.focus == "Guess 1 of 6, Bo"
    doubtful.play("table")
    doubtful.enter()
    assert "Ann challenged a guess by Bo, and it was erased." in doubtful.names


def test_a_doubtful_guess_may_stand(doubtful):
    doubtful.click("Let it stand")
    assert "Row 1: T green, E no tile, X no tile, A yellow, S no tile" in doubtful.names


def test_a_guess_that_is_taken_back_can_be_mended(doubtful):
    doubtful.click("Take it back")
    assert doubtful.focus == "Guess 1 of 6, Bo"
    doubtful.press(Key.Key_Backspace)
    doubtful.press(Key.Key_Backspace)
    doubtful.play("ts")
    assert "Row 1: T green, E no tile, X no tile, T no tile, S no tile" in doubtful.names


def test_a_waiting_guess_still_waits_after_the_shield(doubtful):
    doubtful.press(Key.Key_Escape)
    doubtful.enter()
    assert "TEXAS is a name" in doubtful.names


def test_a_refused_secret_needs_the_house_word_button_and_the_table_may_void_it(start):
    party = start("Ann,Bo")
    party.enter()
    party.play("geese")
    assert "GEESE is the plural of GOOSE" in party.names
    assert party.screen == "SecretWordScreen"
    party.click("Use it as a house word")
    assert "house word" in party.text
    party.turn("geese")
    party.click("Void the round")
    party.click("Void the round")
    assert "Pass to Ann" in party.names
    assert [standing.total for standing in party.view.standings] == [0, 0]


def test_the_host_is_offered_spellings_and_suggestions_but_a_guesser_is_not(start):
    party = start("Ann,Bo")
    party.enter()
    party.type("qeeen")
    party.click("QUEEN")
    assert "QUEEN is in the dictionary" in party.names
    party.click("Suggest a word")
    assert "QUEEN" not in party.text
    party.enter(2)
    party.play("qeeen")
    assert "QUEEN" not in party.everything


def test_the_host_marks_by_hand_and_may_not_give_five_greens(start):
    party = start("Ann,Bo", marking=Marking.HOST)
    party.host("train")
    party.enter()
    party.play("table")
    assert "Letter 1 is T. Which tile?" in party.names
    party.play("ggggg")
    assert "cannot have five greens" in party.text
    for _ in range(4):
        party.press(Key.Key_Backspace)
    party.play("y 3n")
    assert "Row 1: T green, A yellow, B no tile, L no tile, E no tile" in party.names


def test_a_legal_guess_survives_a_challenge(start):
    party = start("Ann,Bo", marking=Marking.HOST)
    party.host("train")
    party.enter()
    party.play("table")
    party.click("Challenge")
    assert "The guess stands." in party.names
    party.click("Green")
    party.enter()
    assert "Row 1: T green, A no tile, B no tile, L no tile, E no tile" in party.names


def test_an_enter_from_habit_places_no_tiles(start):
    party = start("Ann,Bo", marking=Marking.HOST)
    party.host("train")
    party.enter()
    party.play("table")
    party.enter()
    assert {"The guess stands.", "No tiles at all"} <= set(party.names)
    assert party.view.progress[0].counts == ()


def test_placed_tiles_wait_while_the_host_checks_the_secret(start):
    party = start("Ann,Bo", marking=Marking.HOST)
    party.host("train")
    party.enter()
    party.play("table")
    party.type("gy")
    party.press(Key.Key_D, CTRL)
    party.enter()
    assert {"The secret is TRAIN", "Row 1: TABLE, waiting for the host"} <= set(party.names)
    party.enter(3)
    assert "Row 1: T green, A yellow, B no tile, L no tile, E no tile" in party.names


def test_esc_backs_out_of_the_way_to_the_desk(start):
    party = start("Ann,Bo")
    party.host("train")
    party.press(Key.Key_D, CTRL)
    party.press(Key.Key_Escape)
    assert "Pass to Bo" in party.names


def test_tab_stays_in_a_question(start):
    party = start("Ann,Bo")
    party.press(Key.Key_F10)
    party.click("End the game")
    party.press(Key.Key_Tab)
    assert party.focus == "End the game"


def test_a_correction_at_the_desk_erases_the_rows_below_and_tells_the_guesser_where(start):
    party = start("Ann,Bo", marking=Marking.HOST)
    party.host("train")
    party.enter()
    for word, tiles in ("table", "g"), ("today", "gnny"):
        party.play(word)
        party.play(tiles)
    party.press(Key.Key_D, CTRL)
    assert "Pass to Ann" in party.names
    party.enter()
    party.click("Correct row 1")
    party.enter(2)
    assert {"Ann opened the host's desk.", "Ann corrected row 1 for Bo: 1 green, 1 yellow"} <= set(
        party.names
    )
    party.enter()
    assert party.focus == "Guess 2 of 6, Bo"
    assert "The host corrected row 1: A (letter 2). You get 1 row back." in party.names


def test_nobody_fails_on_wrong_tiles(start):
    party = start("Ann,Bo", marking=Marking.HOST)
    party.host("train")
    party.enter()
    for word in MISSES:
        party.play(word)
        party.enter(2)
    party.enter()
    assert "Pass to Ann" in party.names
    party.enter()
    party.press(Key.Key_Escape)
    assert "Pass to Ann" in party.names
    party.enter(4)
    assert party.focus == "Guess 2 of 6, Bo"


def test_giving_up_counts_as_a_failure(start):
    party = start("Ann,Bo")
    party.host("train")
    party.press(Key.Key_F10)
    party.click("Give up")
    party.click("Bo")
    assert "gave up: 7 points" in party.names


def test_a_host_who_leaves_voids_the_round_and_drops_out(start):
    party = start("Ann,Bo,Cy")
    party.host("train")
    party.press(Key.Key_F10)
    party.click("Leave")
    party.click("Ann")
    assert "void" in party.text
    for secret in "robot", "lemon":
        party.enter()
        party.host(secret)
        party.turn(secret)
    party.enter()
    assert "Bo and Cy share the win with 1 point" in party.names
    party.click("Play again")
    assert [seat.name for seat in party.view.settings.seats] == ["Bo", "Cy"]


def test_a_game_that_ends_early_ranks_by_points_per_round_and_can_be_copied(start):
    party = start("Ann,Bo,Cy")
    party.host("train")
    for word in "table", "train", "train":
        party.turn(word)
    party.enter()
    party.press(Key.Key_F10)
    party.click("End the game")
    party.click("End the game")
    assert "Cy wins with 1 point a round" in party.names
    party.click("Copy the result")
    copied = QApplication.clipboard().text()
    assert "Bo\n🟩🟨⬜⬜⬜\n🟩🟩🟩🟩🟩" in copied
    assert "TRAIN" not in copied


def test_a_game_can_be_played_by_mouse_alone(start):
    party = start()

    def tap(word):
        for letter in word:
            party.click(letter)
        party.click("Enter")

    for name in "Add a player", "Add a player", "Start the game":
        party.click(name)
    for secret in "TRAIN", "ROBOT":
        party.click("Pick the word")
        tap(secret)
        party.click("Show my board")
        tap(secret)
        party.click("See the result")
        party.click("Next round" if secret == "TRAIN" else "See who won")
    assert "Player 1 and Player 2 share the win with 1 point" in party.names
