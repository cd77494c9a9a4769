"""What was stored keeps opening. The files in formats/ are never changed: a new version adds its own."""

import hashlib
import shutil
from pathlib import Path

from hypothesis import given

from tests.engine.random_games import games, seeded
from tests.storage.shelves import SETTINGS, every_action, folders_in, play
from wordle_party.engine.viewing import view_for
from wordle_party.protocol.choices import Choices, LastTable, Remembered
from wordle_party.protocol.records import RoomNote, RoundSummary
from wordle_party.protocol.settings import Level, Marking
from wordle_party.storage import game_format
from wordle_party.storage.loading import load
from wordle_party.storage.memory import Memory
from wordle_party.storage.rooms import read_room

FORMATS = Path(__file__).parent / "formats"
REMEMBERED = Remembered(
    Choices("nb", True, False, True, frozenset({"ann"}), frozenset({"cy", "di"}), frozenset({"bø 🦊"})),
    LastTable(SETTINGS.seats, True, "en", True, 60, Marking.HOST),
    (1024, 768),
)


def test_a_version_1_game_opens_whole(shelf):
    shelf.folders.history.mkdir(parents=True)
    shutil.copy(FORMATS / "game-1.jsonl", shelf.folders.history)
    [summary] = shelf.history()
    assert (summary.winners, summary.rounds) == ((1,), (RoundSummary(0, "TRAIN", (None, 2, 7, None)),))
    view = shelf.look_at(summary.name)
    assert view.settings == SETTINGS
    assert [(result.secret, result.void) for result in view.results] == [("TEXAS", True), ("TRAIN", False)]
    assert [standing.total for standing in view.standings] == [0, 2, 7, 0]
    assert shelf.notices == []


def test_the_version_1_game_holds_every_kind_of_action_that_it_had():
    log = load((FORMATS / "game-1.jsonl").read_bytes()).table.log
    assert [type(action) for action in log] == [type(action) for action in every_action()]
    assert {type(action) for action in log} == set(game_format.ACTIONS.values())


def test_a_version_1_game_keeps_its_computers():
    settings = load((FORMATS / "game-1-computer.jsonl").read_bytes()).table.chair(None).view().settings
    assert [seat.computer for seat in settings.seats] == [None, Level.EXPERT]


def test_a_version_1_room_opens_whole():
    seats = {"Cy & Di": [hashlib.sha256(b"foo").hexdigest()]}
    assert read_room(FORMATS / "game-1.jsonl") == RoomNote("192.168.1.20", 8642, "BCDF", 7, seats)


def test_version_1_settings_open_whole(tmp_path):
    folders = folders_in(tmp_path)
    folders.config.mkdir()
    shutil.copy(FORMATS / "settings-1.jsonl", folders.config / "settings.jsonl")
    assert Memory(folders, print).recall() == REMEMBERED


def test_settings_make_the_round_trip(tmp_path):
    Memory(folders_in(tmp_path), print).remember(REMEMBERED)
    assert Memory(folders_in(tmp_path), print).recall() == REMEMBERED


@seeded(25)
@given(games)
def test_any_game_makes_the_round_trip(game):
    accepted = [step for step in game.steps() if step.error is None]
    lines = [game_format.action_line(step.action, number) for number, step in enumerate(accepted, start=1)]
    loaded = load(game_format.header_line(game.settings) + b"".join(lines))
    assert loaded.damage is None
    assert loaded.table.log == tuple(step.action for step in accepted)
    for seat in None, *range(len(game.settings.seats)):
        assert loaded.table.chair(seat).view() == view_for(accepted[-1].after, seat)


def test_no_word_can_be_read_at_a_glance_nor_matched_with_another(shelf):
    play(shelf.begin(SETTINGS), every_action()[:-3])
    [path] = shelf.folders.games.iterdir()
    text = path.read_text()
    assert [word for word in ("TRAIN", "TABLE", "GOOSE", "SPAIN", "GY---") if word in text.upper()] == []
    sealed = [line.partition('"sealed":')[2][:12] for line in text.splitlines() if "sealed" in line]
    assert len(set(sealed)) == len(sealed) > 5


def test_a_game_replays_by_its_own_verdicts_whatever_the_dictionary_says_now(monkeypatch):
    monkeypatch.setattr("wordle_party.words.referee.Referee.judge", None)
    assert load((FORMATS / "game-1.jsonl").read_bytes()).damage is None
