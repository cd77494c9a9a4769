"""Times every key on the player boards of three full rounds with 12 seats."""

import json

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest

from tests.benchmarks.probes.games import MISSES, open_party, secrets
from tests.benchmarks.probes.gauges import ms_to_screen
from tests.ui.party import Key


class PaintWatch(QObject):
    painted = False

    def eventFilter(self, watched, event):
        self.painted |= event.type() == QEvent.Type.Paint
        return False


def time_key(party, key, widget):
    """Fails unless `widget` was painted within the time."""
    watch = PaintWatch()
    widget.installEventFilter(watch)
    took = ms_to_screen(lambda: QTest.keyClick(party.window.windowHandle(), key))
    assert watch.painted, party.text
    widget.removeEventFilter(watch)
    party.settle()
    return took


def time_turn(party, row, word, times):
    party.time.ms += 800
    times["board"].append(time_key(party, Key.Key_Return, party.window))
    entry = party.window.focusWidget()
    times["letter"] += [time_key(party, Key(ord(letter)), entry) for letter in word.upper()]
    times["mark"].append(time_key(party, Key.Key_Return, entry.parent().rows[row]))
    party.enter()


if __name__ == "__main__":
    party, times = open_party(12), {"board": [], "letter": [], "mark": []}
    for secret in secrets(3):
        party.host(secret)
        for row, word in enumerate((*MISSES, secret)):
            for _ in range(11):
                time_turn(party, row, word, times)
        party.enter()
    print(json.dumps(times))
