"""Builds each view up from what its seat may know."""

from dataclasses import replace

from wordle_party.engine.marking import mistakes_on
from wordle_party.engine.scoring import standings
from wordle_party.engine.state import State
from wordle_party.protocol.boards import Status
from wordle_party.protocol.views import Progress, View


def view_for(state: State, seat: int | None) -> View:
    """The view of one seat, or for None the public view."""
    public = View(
        settings=state.settings,
        seconds=state.seconds,
        phase=state.phase,
        round=state.round,
        host=state.host,
        house_word=state.house_word,
        progress=tuple(
            Progress(board.seat, tuple(row.count for row in board.rows), board.status)
            for board in state.boards
        ),
        news=state.news,
        results=state.results,
        standings=standings(state),
        ended_early=state.ended_early,
        seat=seat,
    )
    if seat == state.host and state.secret:
        unsolved = (board for board in state.boards if board.status is not Status.SOLVED)
        mistakes = tuple(mistake for board in unsolved for mistake in mistakes_on(board, state.secret))
        return replace(public, secret=state.secret, boards=state.boards, mistakes=mistakes)
    if board := state.board(seat):
        return replace(public, boards=(board,))
    return public
