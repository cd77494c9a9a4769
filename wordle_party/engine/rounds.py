"""How rounds begin and end, and who hosts them."""

from dataclasses import replace

from wordle_party.engine import refusals
from wordle_party.engine.refusals import require, require_host, require_table, verdict_of
from wordle_party.engine.state import State
from wordle_party.protocol.actions import (
    ChooseSecret,
    EndGame,
    Leave,
    NextRound,
    OpenDesk,
    SetLimit,
    VoidRound,
)
from wordle_party.protocol.boards import Board, Status
from wordle_party.protocol.errors import Illegal
from wordle_party.protocol.settings import MIN_SEATS, check_limit
from wordle_party.protocol.views import Event, News, Phase, RoundResult


def choose_secret(state: State, action: ChooseSecret) -> State:
    verdict = verdict_of(action)
    require_host(state, action)
    require(state.phase is Phase.CHOOSING, refusals.NOT_NOW)
    require(verdict.legal_secret or action.house_word, refusals.REFUSED_SECRET)
    return replace(
        state.telling(News(Event.SECRET_CHOSEN, state.host)),
        phase=Phase.GUESSING,
        secret=action.word,
        house_word=not verdict.legal_secret,
        boards=tuple(Board(seat) for seat in state.present if seat != state.host),
    )


def open_desk(state: State, action: OpenDesk) -> State:
    require_host(state, action)
    require(state.phase is Phase.GUESSING, refusals.NOT_NOW)
    return state.telling(News(Event.DESK_OPENED, state.host))


def set_limit(state: State, action: SetLimit) -> State:
    check_limit(action.seconds)
    require_host(state, action)
    return replace(
        state.telling(News(Event.LIMIT_SET, state.host, seconds=action.seconds)), seconds=action.seconds
    )


def leave(state: State, action: Leave) -> State:
    if action.seat is None or action.seat not in state.present:
        raise Illegal(refusals.NOT_YOURS)
    require(len(state.present) > MIN_SEATS, refusals.TOO_FEW_TO_LEAVE)
    news = News(Event.LEFT, action.seat)
    state = replace(
        state.telling(news),
        left=state.left | {action.seat},
        boards=tuple(board for board in state.boards if board.seat != action.seat),
    )
    if action.seat != state.host or state.phase is Phase.RESULT:
        return state
    return _reveal(state, void=True) if state.phase is Phase.GUESSING else _begin_round(state).telling(news)


def next_round(state: State, action: NextRound) -> State:
    require_table(action)
    require(state.phase is Phase.RESULT, refusals.NOT_NOW)
    return _begin_round(state)


def void_round(state: State, action: VoidRound) -> State:
    require_table(action)
    require(state.phase is Phase.RESULT and not state.results[-1].void, refusals.NOT_NOW)
    *earlier, last = state.results
    require(last.house_word, refusals.NO_HOUSE_WORD)
    state = replace(state, results=(*earlier, replace(last, void=True)))
    return _begin_round(state).telling(News(Event.VOIDED, last.host))


def end_game(state: State, action: EndGame) -> State:
    require_table(action)
    if state.phase is Phase.GUESSING:
        state = _reveal(state, void=True)
    return replace(state, phase=Phase.OVER, ended_early=_next_host(state) is not None)


def settle(state: State) -> State:
    """Ends the round if every guesser has stopped or, in fast mode, one has solved it."""
    if state.phase is not Phase.GUESSING:
        return state
    statuses = [board.status for board in state.boards]
    if all(status.stopped for status in statuses) or (state.settings.fast and Status.SOLVED in statuses):
        return _reveal(state, void=False)
    return state


def _reveal(state: State, *, void: bool) -> State:
    boards = tuple(board if board.status.stopped else Board(board.seat, board.rows) for board in state.boards)
    result = RoundResult(state.host, state.secret, state.house_word, boards, void)
    return replace(state, phase=Phase.RESULT, boards=boards, results=(*state.results, result))


def _next_host(state: State) -> int | None:
    hosted = {result.host for result in state.results if not result.void}
    return next((seat for seat in state.present if seat not in hosted), None)


def _begin_round(state: State) -> State:
    wiped = replace(state, secret="", house_word=False, boards=(), news=())
    if (host := _next_host(state)) is None:
        return replace(wiped, phase=Phase.OVER)
    return replace(wiped, phase=Phase.CHOOSING, round=state.round + 1, host=host)
