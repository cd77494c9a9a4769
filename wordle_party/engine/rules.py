"""The one place where a game changes."""

from collections.abc import Callable
from typing import Any

from wordle_party.engine import guessing, refusals, reviewing, rounds
from wordle_party.engine.state import State
from wordle_party.protocol import actions
from wordle_party.protocol.errors import Malformed
from wordle_party.protocol.views import Phase

_RULES: dict[type[actions.Action], Callable[[State, Any], State]] = {
    actions.ChooseSecret: rounds.choose_secret,
    actions.OpenDesk: rounds.open_desk,
    actions.SetLimit: rounds.set_limit,
    actions.Leave: rounds.leave,
    actions.NextRound: rounds.next_round,
    actions.VoidRound: rounds.void_round,
    actions.EndGame: rounds.end_game,
    actions.OpenRow: guessing.open_row,
    actions.NoteClock: guessing.note_clock,
    actions.RunOut: guessing.run_out,
    actions.Guess: guessing.guess,
    actions.GiveUp: guessing.give_up,
    actions.Challenge: reviewing.challenge,
    actions.LetStand: reviewing.let_stand,
    actions.TakeBack: reviewing.take_back,
    actions.PlaceTiles: reviewing.place_tiles,
    actions.Correct: reviewing.correct,
}


def apply(state: State, action: actions.Action) -> State:
    """The state after the action. Raises GameError if it is refused."""
    if (rule := _RULES.get(type(action))) is None:
        raise Malformed(refusals.NOT_AN_ACTION)
    refusals.require(action.round == state.round and state.phase is not Phase.OVER, refusals.NOT_NOW)
    return rounds.settle(rule(state, action))
