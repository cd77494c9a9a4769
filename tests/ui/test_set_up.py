import random

import pytest

from tests.ui.party import Key
from wordle_party.protocol.settings import Marking

ODD_NAMES = ["<b>Bo</b>", "A&B", "%1", "{0}", "%n", "🦊", "ليلى"]


def names(party):
    return [seat.name for seat in party.view.settings.seats]


def test_the_options_reach_the_game(start):
    party = start()
    for entry in "Ann", "Bo", "Cy + Di":
        party.play(entry)
    for name in "Seat 2 hosts first", "90 s", "The host, by hand", "Fast mode":
        party.click(name)
    party.enter()
    settings = party.view.settings
    assert names(party) == ["Bo", "Cy & Di", "Ann"]
    assert (settings.seconds, settings.marking, settings.fast) == (90, Marking.HOST, True)


def test_tab_goes_from_name_to_name(start):
    party = start()
    for name in "Ann", "Bo", "Cy":
        party.type(name)
        party.press(Key.Key_Tab)
    party.enter()
    assert names(party) == ["Ann", "Bo", "Cy"]


def test_the_first_host_can_be_drawn(start):
    line_up = start().window.evening.line_up
    line_up.entries, line_up.draw_host = ["Ann", "Bo", "Cy"], True
    drawn = {line_up.settings(random.Random(seed), "en").seats[0].name for seed in range(20)}
    assert drawn == {"Ann", "Bo", "Cy"}


def test_a_seat_can_be_removed(start):
    party = start()
    party.play("Ann, Bo, Cy")
    party.click("Seat 3 hosts first")
    party.click("Remove seat 1")
    party.click("Start the game")
    assert names(party) == ["Cy", "Bo"]


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (["Ann", ""], "at least 2"),
        (["Ann", "ANN"], "“Ann” and “ANN” count as the same name"),
        (["Ann", "  "], "Seat 2: A name is empty"),
        (["Ann+"], "A name is empty"),
        (["x" * 25], "at most 24 characters"),
        (["+".join("abcdefghi")], "at most 8 names"),
        ([",".join("abcdefghijklm")], "at most 12 seats"),
    ],
)
def test_a_bad_table_is_refused_by_its_cause_and_nothing_is_lost(start, entries, cause):
    party = start()
    for entry in entries:
        party.play(entry)
    assert cause in party.text
    assert party.window.evening.line_up.entries[: len(entries)] == entries


def test_a_thirteenth_seat_is_refused(start):
    party = start()
    for _ in range(13):
        party.click("Add a player")
    assert "at most 12 seats" in party.text


def test_a_pasted_megabyte_is_refused_and_the_name_stays(start):
    party = start()
    party.type("Ann")
    party.paste("x" * 2**20)
    assert "too long" in party.text
    assert party.window.focusWidget().text() == "Ann"


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_appears_as_typed_everywhere(start, name):
    party = start()
    party.paste(f"Ann,{name}")
    party.enter(2)
    party.host("train")
    assert f"Pass to {name}" in party.names
    party.enter()
    assert party.focus == f"Guess 1 of 6, {name}"
    party.play("table")
    party.press(Key.Key_F10)
    party.click("Give up")
    assert name in party.names
    party.enter()
    assert f"{name}: 1 green, 1 yellow" in party.names
    party.turn("train")
    party.enter()
    party.host("robot")
    party.enter()
    party.play("table")
    party.play("robot")
    party.enter(2)
    assert f"Ann and {name} share the win with 2 points" in party.names
