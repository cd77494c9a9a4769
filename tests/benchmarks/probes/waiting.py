"""The processor time on each screen of a game without a clock, once its animations are over."""

import json

from tests.benchmarks.probes.games import open_party, play_round
from tests.benchmarks.probes.gauges import idle_cpu, rest

_LONGEST_ANIMATION = 2.2


def screens(party):
    yield "set-up"
    for name in "Ann", "Bo", "":
        party.play(name)
    yield "shield"
    party.enter()
    yield "secret word"
    party.play("train")
    party.enter()
    party.play("table")
    yield "player board"
    party.play("xqzzy")
    yield "review"
    party.enter()
    party.play("train")
    yield "solved board"
    party.enter()
    yield "round result"
    party.enter()
    play_round(party, 2, "house")
    assert party.screen == "WinnerScreen"
    yield "winner"


if __name__ == "__main__":
    used = {}
    for screen in screens(open_party()):
        rest(_LONGEST_ANIMATION)
        used[screen] = idle_cpu()
    print(json.dumps(used))
