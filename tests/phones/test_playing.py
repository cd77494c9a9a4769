"""Games on phones, over real WebSockets."""

import pytest

from tests.phones.handset import Handset
from tests.ui.party import Key
from wordle_party.protocol.settings import Level, Marking
from wordle_party.protocol.views import Phase


def rows(party):
    return [len(progress.counts) for progress in party.view.progress]


def test_each_seat_guesses_at_its_own_pace_and_the_first_solve_wins_a_race(table):
    party, ann, bo, cy = table(fast=True)
    ann.play("TRAIN")
    for word in "TABLE", "TODAY":
        cy.play(word)
    cy.sees("Row 1: T green, A yellow, B no tile, L no tile, E no tile")
    bo.sees("Cy: 1 green, 1 yellow")
    late = bo.entry["submit"] | {"letters": "TRAIN"}
    cy.play("TRAIN")
    bo.send(late)
    bo.sees("The word was TRAIN")
    assert [standing.total for standing in party.view.standings] == [0, 0, 1]
    go_on = bo.button("Next round")
    ann.send(go_on)
    bo.send(go_on)
    assert (party.view.round, party.view.phase) == (1, Phase.CHOOSING)


def test_the_host_gets_the_verdict_spellings_and_a_house_word(table):
    party, ann, bo, _ = table()
    ann.type("QEEEN")
    ann.tap("QUEEN")
    ann.sees("word: about")
    ann.play("GEESE")
    ann.sees("GEESE is the plural of GOOSE")
    assert party.view.phase is Phase.CHOOSING
    ann.tap("Use it as a house word")
    bo.sees("A house word")


def test_a_repeated_or_late_message_never_costs_a_row(table):
    party, ann, bo, _ = table()
    ann.play("TRAIN")
    sent = bo.play("TABLE")
    bo.send(sent)
    again = bo.play("TABLE")
    bo.sees("already on your board")
    bo.send(again)
    doubtful = bo.play("TEXAS")
    ann.tap("Challenge")
    bo.send(doubtful)
    assert (rows(party), party.view.progress[0].status.name) == ([1, 0], "GUESSING")
    for _ in range(2):
        bo.play("TABLE")
    assert rows(party) == [2, 0]


def test_a_guess_can_be_taken_back_or_let_stand(table):
    _, ann, bo, _ = table()
    ann.play("TRAIN")
    bo.play("TEXAS")
    bo.tap("Take it back")
    assert bo.entry["letters"] == "TEXAS"
    bo.play("TEXAS")
    ann.tap("Let it stand")
    bo.sees("Row 1: T green, E no tile")


def test_the_host_places_and_corrects_tiles_by_hand(table):
    _, ann, bo, _ = table(marking=Marking.HOST)
    ann.play("TRAIN")
    bo.play("TABLE")
    ann.tap("T green")
    ann.tap("Place the tiles")
    bo.sees("Row 1: T green, A no tile")
    ann.tap("Correct it")
    bo.sees("The host corrected row 1: A (letter 2).")


def test_a_clock_runs_through_a_reload_and_a_sleeping_phone_loses_one_row(table):
    party, ann, bo = table("Ann,Bo", seconds=60)
    ann.play("TRAIN")
    bo.type("TA")
    party.wait(10_000)
    bo.hang_up()
    party.wait(10_000)
    bo.connect()
    assert (bo.entry["letters"], bo.page["clock"]["ms"]) == ("TA", 40_000)
    party.wait(200_000)
    assert party.view.progress[0].counts == (None,)
    bo.tap("Next row")
    assert (bo.entry["letters"], bo.page["clock"]["ms"]) == ("", 60_000)


def test_a_clock_stops_for_the_host_and_for_the_menu_with_the_rows_covered(table):
    party, ann, bo = table("Ann,Bo", seconds=60)
    ann.play("TRAIN")
    bo.play("TABLE")
    party.wait(5000)
    bo.play("TEXAS")
    assert "T green" not in bo.text
    party.wait(100_000)
    ann.tap("Challenge")
    bo.sees("erased")
    party.press(Key.Key_F10)
    bo.sees("The game is paused")
    assert "T green" not in bo.text
    party.wait(100_000)
    party.enter()
    assert (bo.entry["label"], bo.page["clock"]["ms"]) == ("Guess 2 of 6, Bo", 55_000)


def test_phones_the_window_and_a_computer_share_a_game(table, network):
    party, ann = table("Ann,Bo", on_phones=1, computers=[Level.EXPERT])
    assert party.screen == "WatchingScreen"
    ann.play("MUMMY")
    assert "Pass to Bo" in party.names
    assert "the public table is on this display" in party.text
    party.enter()
    party.play("texas")
    assert "Waiting for Ann" in party.names
    ann.tap("Let it stand")
    party.wait(4000)
    assert (party.focus, rows(party)) == ("Guess 2 of 6, Bo", [1, 1])


def test_a_host_at_the_computer_is_called_for_a_phones_guess(lobby, network):
    party, bo = lobby("Ann,Bo"), Handset(network)
    bo.tap("Bo")
    party.enter()
    party.host("train")
    bo.play("TEXAS")
    assert "A guess by Bo waits for you." in party.names
    assert "TEXAS" not in party.everything
    party.enter(2)
    bo.sees("TEXAS is a name. The guess was erased")


def test_a_player_whose_phone_has_died_goes_on_at_the_computer(table):
    party, ann, bo = table("Ann,Bo")
    ann.play("TRAIN")
    bo.play("TABLE")
    party.press(Key.Key_F4)
    party.window.phone_corner.phones.doorman.free("Bo")
    party.enter(2)
    assert party.focus == "Guess 2 of 6, Bo"
    bo.sees("Who are you?")


def test_phones_return_to_their_seats_when_the_desktop_resumes(table, lobby, network, tmp_path):
    _, ann, bo = table("Ann,Bo", home=tmp_path)
    ann.play("TRAIN")
    bo.play("TABLE")
    link, turn = network.phones.link, bo.entry["turn"]
    assert bo.token not in "".join(path.read_text() for path in tmp_path.rglob("*.*"))
    lobby(home=tmp_path, resume=True, phones=None)
    bo.code = ""
    bo.connect()
    assert (network.phones.link, bo.entry["turn"], bo.entry["label"]) == (link, turn, "Guess 2 of 6, Bo")


@pytest.mark.parametrize("flags", [{}, {"seconds": 60}, {"marking": Marking.HOST}], ids=str)
def test_a_guesser_is_sent_the_same_whatever_the_secret_and_the_others_words(table, network, flags):
    pages = []
    for secret, word in ("QUILT", "VOWEL"), ("GUILT", "MODAL"):
        party, ann, bo, cy = table(**flags)
        ann.type(secret)
        ann.play(secret)
        cy.type(word)
        cy.play(word)
        if flags.get("marking"):
            ann.tap("L yellow")
            ann.tap("Place the tiles")
        cy.play("TEXAS" if word == "VOWEL" else "XXXXX")
        bo.sees("waits for the host")
        party.window.phone_corner.public.look()
        seen = "".join(bo.received) + party.everything
        assert [hidden for hidden in (secret, word, "TEXAS", ann.token, cy.token) if hidden in seen] == []
        pages.append(bo.text.replace(str(bo.entry["submit"]["game"]), ""))
    assert pages[0] == pages[1]


def test_each_phone_has_its_own_language_and_its_seats_underline(table):
    party, ann, bo = table("Ann,Bo")
    bo.tap("Norsk bokmål")
    bo.tap("Understreking")
    ann.play("TRAIN")
    bo.play("TRADE")
    bo.sees("Bo: 3 grønne, 0 gule")
    ann.sees("Bo: 3 green, 0 yellow")
    assert (bo.page["underline"], ann.page["underline"], "Menu" in party.names) == (True, False, True)


def test_no_phone_moves_the_game_on_under_a_question_at_the_computer(table):
    party, ann, bo = table("Ann,Bo")
    ann.type("TEXAS")
    ann.tap("Use it as a house word")
    bo.play("TEXAS")
    go_on = bo.button("Next round")
    party.click("Void the round")
    bo.send(go_on)
    party.click("Void the round")
    assert (party.view.host, party.view.results[0].void) == (0, True)


def test_the_game_goes_on_at_the_computer_once_phones_are_switched_off(table):
    party, ann, _ = table("Ann,Bo")
    ann.play("TRAIN")
    party.press(Key.Key_F4)
    party.click("Switch off")
    party.enter()
    party.play("table")
    assert party.focus == "Guess 2 of 6, Bo"
