"""Times letters on a board while the solver is kept busy, from its cold start on."""

import json

from tests.benchmarks.probes.games import open_party
from tests.benchmarks.probes.keys import time_key
from tests.ui.party import Key
from wordle_party.protocol.questions import PickSecret
from wordle_party.protocol.settings import Level

if __name__ == "__main__":
    party = open_party(2)
    party.host("train")
    party.enter()
    thinker, entry, times, answers = party.window.evening.thinker, party.window.focusWidget(), [], []
    thinker.rest()
    for seed in range(30):
        thinker.ask(PickSecret("en", Level.EXPERT, seed, frozenset()), party.window).ready.connect(
            answers.append
        )
    while len(answers) < 20:
        times += [time_key(party, key, entry) for key in (Key.Key_A, Key.Key_Backspace)]
    assert thinker.apart
    party.close()
    print(json.dumps(times))
