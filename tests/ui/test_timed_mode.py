import pytest

from tests.ui.party import Key


@pytest.fixture
def party(start):
    party = start("Ann,Bo,Cy", seconds=60)
    party.host("train")
    party.enter()
    return party


def test_a_row_is_lost_to_the_clock_with_its_letters(party):
    party.type("tab")
    party.wait(59_000)
    assert "1 second left" in party.names
    party.wait(1000)
    assert "Row 1: lost to the clock" in party.names
    assert not party.focus.startswith("Guess")
    party.type("le")
    party.enter()
    assert "Bo ran out of time in row 1." in party.names
    party.turn("today")
    party.enter()
    assert (party.focus, party.window.focusWidget().text()) == ("Guess 2 of 6, Bo", "")


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_F1, Key.Key_F10])
def test_the_clock_stops_behind_a_shield_the_help_and_the_menu(party, key):
    party.wait(20_000)
    party.press(key)
    party.wait(100_000)
    party.enter(1 if key is Key.Key_Escape else 2)
    assert "40 seconds left" in party.names


def test_a_review_stops_the_clock_and_covers_the_earlier_rows(party):
    party.play("table")
    party.enter()
    party.turn("today")
    party.enter()
    party.wait(15_000)
    party.play("texas")
    assert "Row 1: covered" in party.names
    assert "T green" not in party.everything
    assert "T, green" not in party.everything
    party.wait(100_000)
    party.enter()
    assert {"45 seconds left", "T, green"} <= set(party.names)


def test_a_marked_row_shows_for_ten_seconds_at_most(party):
    party.play("table")
    party.wait(9000)
    assert party.screen == "PlayerBoardScreen"
    party.wait(1000)
    assert "Pass to Cy" in party.names


def test_a_new_limit_applies_from_each_seats_next_guess(party):
    party.press(Key.Key_F10)
    party.click("90 s")
    party.enter(2)
    assert "60 seconds left" in party.names
    party.play("table")
    party.enter(2)
    assert "90 seconds left" in party.names


def test_a_limit_out_of_range_is_refused_by_its_range(party):
    party.press(Key.Key_F10)
    party.click("Other")
    party.find("Seconds for a guess").setText("4")
    party.enter()
    assert "A time limit is 5 to 600 seconds." in party.names
    assert party.view.seconds == 60


def test_a_lone_guesser_who_walked_away_loses_one_row_only(start):
    party = start("Ann,Bo", seconds=5)
    party.host("train")
    party.enter()
    party.wait(60_000)
    assert "Pass to Bo" in party.names
    assert party.view.progress[0].counts == (None,)


def test_a_sleeping_laptop_costs_no_time(party):
    party.wait(10_000)
    party.jump(3_600_000)
    assert "Pass to Bo" in party.names
    party.enter()
    assert "50 seconds left" in party.names
