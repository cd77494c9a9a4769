"""Continuing, remembering and the history, as players meet them."""

import shutil
import sys

import pytest
from PySide6.QtCore import Qt

from tests.ui.party import CTRL, Key
from wordle_party.safety_net import SafetyNet
from wordle_party.ui.widgets.lines import Lines


@pytest.fixture
def launch(start, tmp_path):
    """Each call is the next start on one computer."""
    return lambda *arguments, **options: start(*arguments, **{"home": tmp_path / "home"} | options)


def power_cut(party, tmp_path):
    """The folders as they are this moment, with no chance to tidy up."""
    return shutil.copytree(party.folders.data.parent, tmp_path / "after")


def finish(party, guesses=("table",)):
    for secret in "train", "robot":
        party.host(secret)
        party.enter()
        for word in (*guesses, secret):
            party.play(word)
        party.enter(2)
        guesses = ()


def lines(party):
    [view] = (view for view in party.window.findChildren(Lines) if view.isVisible())
    model = view.model()
    return [model.index(row, 0).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(model.rowCount())]


def test_closing_asks_nothing_and_the_next_start_offers_to_continue(launch):
    party = launch("Ann,Bo,Cy")
    party.host("train")
    party.turn("table")
    party.enter()
    party.play("texas")
    assert party.window.close()
    party = launch()
    assert party.focus == "Continue"
    party.enter()
    assert {"Pass to Cy", "Bo: 1 green, 1 yellow"} <= set(party.names)
    party.enter()
    assert "TEXAS is a name" in party.names


@pytest.mark.parametrize("thought", [0, 999, 20_000, 20_999])
def test_after_a_power_cut_the_clock_is_paused_with_at_most_two_seconds_less(launch, tmp_path, thought):
    party = launch("Ann,Bo", seconds=60)
    party.host("train")
    party.enter()
    party.wait(thought // 1000 * 1000)
    party.time.ms += thought % 1000
    party = launch(resume=True, home=power_cut(party, tmp_path))
    assert "Pass to Bo" in party.names
    party.wait(30_000)
    party.enter()
    assert 0 <= 60_000 - thought - party.window.evening.game.scene.clock.left_ms <= 2000


def test_a_new_game_sets_the_old_one_aside(launch):
    launch("Ann,Bo").host("train")
    party = launch("Cy,Di")
    party.press(Key.Key_F10)
    party.click("Finish it later")
    party.click("Continue a game")
    assert sorted(line.splitlines()[0] for line in lines(party)) == ["Ann and Bo", "Cy and Di"]
    party.click("Delete")
    party.click("Delete")
    party.click("Continue a game")
    assert len(lines(party)) == 1


def test_resuming_nothing_says_so_and_opens_the_set_up(launch):
    party = launch(resume=True)
    assert (party.screen, "There is no unfinished game to continue." in party.names) == ("SetUpScreen", True)


def test_the_second_evening_starts_with_one_enter(launch):
    party = launch("Ann,Bo+Cy", seconds=90, size=(800, 600))
    party.enter()
    party.press(Key.Key_U, CTRL)
    party.press(Key.Key_Escape)
    finish(party)
    party.press(Key.Key_F2)
    party.click("Norsk bokmål")
    settings = party.view.settings
    party = launch(size=None)
    assert party.window.size().toTuple() == (800, 600)
    party.press(Key.Key_Return)
    party.enter()
    assert (party.view.settings, party.focus, party.window.theme.underline) == (
        settings,
        "Hemmelig ord, Ann",
        True,
    )


def test_players_takes_its_rules_from_its_flags_alone_and_display_flags_are_not_remembered(launch):
    launch("Ann,Bo", seconds=90, fast=True, words="nb", underline=True, ui_language="nb")
    party = launch("Ann,Bo")
    settings = party.view.settings
    assert (settings.seconds, settings.fast, settings.language) == (None, False, "en")
    assert "Pass to Ann" in party.names
    assert not party.window.theme.underline


def test_a_game_that_is_not_saved_says_so_once_and_asks_before_closing(launch, tmp_path):
    (tmp_path / "home").write_text("a file in the way")
    party = launch("Ann,Bo")
    assert "not being saved" in party.text
    party.click("Close")
    party.host("train")
    assert "not being saved" not in party.text
    assert not party.window.close()
    party.enter()
    assert "Pass to Bo" in party.names


def test_a_damaged_save_is_named_and_takes_no_key_from_the_set_up(launch, tmp_path):
    (games := tmp_path / "home/data/games").mkdir(parents=True)
    (games / "bad.jsonl").touch()
    party = launch()
    assert "it is empty" in party.text
    party.play("Ann,Bo")
    party.enter()
    assert "Pass to Ann" in party.names


def test_the_history_has_the_games_their_boards_and_each_players_record(launch):
    finish(launch("Ann,Bo"))
    party = launch("bo,Cy")
    finish(party, ["table", "today"])
    party.press(Key.Key_F3)
    assert sorted(line.partition(" · ")[2] for line in lines(party)) == [
        "Won by Ann\nAnn and Bo",
        "Won by bo\nbo and Cy",
    ]
    party.enter()
    assert "Row 1: T green, A yellow, B no tile, L no tile, E no tile" in party.names
    party.click("2")
    assert "The word was ROBOT" in party.names
    party.click("Back")
    party.click("Players")
    assert [line.casefold() for line in lines(party)] == ["bo: 1 win", "ann: 1 win", "cy: 0 wins"]
    record = {"1 win in 2 games", "solved in row 1: 1", "solved in row 2: 1", "solved in row 3: 0"}
    assert record | {"Hardest secret as host: TRAIN, 3 points on average"} <= set(party.names)


def test_one_game_and_then_all_can_be_deleted(launch):
    party = launch("Ann,Bo")
    for _ in range(3):
        finish(party)
        party.enter()
    party.window.evening.back_to_set_up()
    party.press(Key.Key_F3)
    party.click("Delete…")
    party.enter()
    assert len(lines(party)) == 3
    party.click("Delete…")
    party.click("Delete")
    assert len(lines(party)) == 2
    party.click("Delete all")
    party.click("Delete")
    assert "No game has been finished yet" in party.text


def test_an_unexpected_error_is_logged_without_the_secret_and_the_game_goes_on(launch, monkeypatch, capsys):
    party = launch("Ann,Bo")
    monkeypatch.setattr(sys, "excepthook", SafetyNet(party.window.evening, party.folders.log).catch)
    party.host("train")
    party.enter()
    with monkeypatch.context() as patch:
        patch.setattr("wordle_party.engine.guessing.mark", lambda secret, _: {}[secret])
        party.type("table")
        party.click("Guess")
    assert "Something went wrong, but the game is intact" in party.text
    log = (party.folders.log / "errors.log").read_text() + capsys.readouterr().err
    assert ("KeyError" in log, "TRAIN" in log) == (True, False)
    party.enter(2)
    assert "Row 1: T green, A yellow, B no tile, L no tile, E no tile" in party.names
