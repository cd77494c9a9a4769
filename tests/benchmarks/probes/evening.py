"""The memory after each of many games in one window."""

import sys

from tests.benchmarks.probes.games import open_party, play_round, secrets
from tests.benchmarks.probes.gauges import resident_mib

if __name__ == "__main__":
    party, after = open_party(4), []
    for _ in range(int(sys.argv[3])):
        for secret in secrets(4):
            play_round(party, 4, secret)
        assert party.screen == "WinnerScreen"
        after.append(resident_mib())
        party.enter()
    print(after)
