"""Points and ranks."""

from dataclasses import replace

from wordle_party.engine.state import State
from wordle_party.protocol.boards import Board, Status
from wordle_party.protocol.tiles import UNSOLVED
from wordle_party.protocol.views import Standing


def points_for(board: Board, *, fast: bool) -> int:
    solved = board.status is Status.SOLVED
    if fast:
        return int(solved)
    return len(board.rows) if solved else UNSOLVED


def standings(state: State) -> tuple[Standing, ...]:
    """The score table. Seats rank by points per round guessed, which after a whole game is by points."""
    fast = state.settings.fast
    seats = range(len(state.settings.seats))
    scored = {
        (board.seat, result.host): points_for(board, fast=fast)
        for result in state.results
        if not result.void
        for board in result.boards
    }
    lines = [
        Standing(seat, tuple(scored.get((seat, host)) for host in seats), None, seat in state.left)
        for seat in seats
    ]
    averages = {
        line.seat: average for line in lines if not line.left and (average := line.average) is not None
    }
    best_first = sorted(averages.values(), reverse=fast)
    ranks = {seat: best_first.index(average) + 1 for seat, average in averages.items()}
    return tuple(replace(line, rank=ranks.get(line.seat)) for line in lines)
