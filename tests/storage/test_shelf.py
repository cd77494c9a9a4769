import errno
import os
import shutil
from pathlib import Path

import pytest

from tests.storage.shelves import SETTINGS, every_action, play, views
from wordle_party.protocol import actions
from wordle_party.storage.loading import load


def on_disk(shelf):
    [path] = shelf.folders.games.iterdir()
    return load(path.read_bytes()).table


def test_an_action_is_on_disk_before_anybody_hears_of_it(shelf, monkeypatch):
    chairs, events = shelf.begin(SETTINGS), []
    monkeypatch.setattr(os, "fsync", lambda _: events.append(("synced", len(on_disk(shelf).log))))
    chairs(None).watch(lambda: events.append("shown"))
    play(chairs, every_action()[:2])
    assert events == [("synced", 1), "shown", ("synced", 2), "shown"]


def test_a_game_resumes_as_it_was_after_any_action(open_shelf):
    shelf = open_shelf()
    chairs = shelf.begin(SETTINGS)
    for action in every_action()[:-1]:
        play(chairs, [action])
        before = views(chairs)
        shelf.put_away()
        shelf = open_shelf()
        [game] = shelf.unfinished()
        chairs = shelf.resume(game.name)
        assert views(chairs) == before


def test_a_finished_game_moves_to_the_history_and_can_be_deleted(shelf):
    play(shelf.begin(SETTINGS), every_action())
    assert shelf.unfinished() == []
    [game] = shelf.history()
    shelf.delete_finished(game.name)
    assert shelf.history() == []


def test_a_game_that_ended_as_the_power_went_is_filed_later(shelf):
    play(shelf.begin(SETTINGS), every_action())
    [path] = shelf.folders.history.iterdir()
    shelf.plant(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))
    assert shelf.unfinished() == []
    assert len(shelf.history()) == 2


def test_two_windows_never_have_one_game(open_shelf):
    first, second = open_shelf(), open_shelf()
    first.begin(SETTINGS)
    [path] = first.folders.games.iterdir()
    assert second.unfinished() == []
    assert second.resume(path.name) is None
    second.delete_unfinished(path.name)
    assert second.notices == ["That game is open in another window."] * 2
    first.put_away()
    assert second.resume(path.name)


def test_a_running_clock_does_not_make_the_file_grow(shelf):
    chairs = shelf.begin(SETTINGS)
    play(chairs, every_action()[:8])
    for left in range(41_000, 0, -1000):
        play(chairs, [actions.NoteClock(round=1, seat=1, guesser=1, row=0, left_ms=left, running=True)])
        assert on_disk(shelf).chair(1).view().board(1).clock.left_ms == left
    assert len(on_disk(shelf).log) == 8


def test_on_a_full_disk_the_game_goes_on_says_so_once_and_catches_up(shelf, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    chairs = shelf.begin(SETTINGS)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play(chairs, every_action()[:5])
    assert shelf.notices == [
        "The game goes on, but it is not being saved: the system says “No space left on device”."
    ]
    assert not shelf.saved
    play(chairs, every_action()[5:6])
    assert shelf.saved
    assert views(on_disk(shelf).chair) == views(chairs)


def test_where_no_folder_can_be_made_a_whole_game_is_played(shelf):
    shelf.folders.data.write_text("a file in the way")
    chairs = shelf.begin(SETTINGS)
    play(chairs, every_action())
    assert chairs(None).view().winners
    assert len(shelf.notices) == 1
    assert (shelf.unfinished(), shelf.history()) == ([], [])


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file go")
def test_a_folder_that_is_removed_in_mid_game_comes_back(shelf):
    chairs = shelf.begin(SETTINGS)
    shutil.rmtree(shelf.folders.data)
    play(chairs, every_action()[:2])
    assert len(on_disk(shelf).log) == 2


def test_a_game_from_a_read_only_folder_is_saved_again_once_it_can_be(shelf, monkeypatch):
    play(shelf.begin(SETTINGS), every_action()[:1])
    shelf.put_away()
    really_open = Path.open

    def open_to_read(path, mode="r", *more, **options):
        if mode not in ("r", "rb"):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return really_open(path, mode, *more, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_to_read)
        chairs = shelf.resume(shelf.unfinished()[0].name)
        play(chairs, every_action()[1:2])
    assert "Permission denied" in shelf.notices[0]
    play(chairs, every_action()[2:3])
    assert len(on_disk(shelf).log) == 3


def test_a_game_with_no_move_does_not_hide_one_that_was_played(shelf):
    play(shelf.begin(SETTINGS), every_action()[:1])
    shelf.begin(SETTINGS)
    shelf.put_away()
    assert [bool(game.view.news) for game in shelf.unfinished()] == [True, False]
