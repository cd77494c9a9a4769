"""Games for the probes, in the real window. Only the clock is replaced, so that no shield is waited out."""

from PySide6.QtWidgets import QApplication

from tests.benchmarks.probes.gauges import asked_size
from tests.ui.party import Party, Time
from wordle_party import app
from wordle_party.model import clock

NAMES = ("Ann", "Bo", "Cy+Di", "Eve", "Finn", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lu", "Mo")
SECRETS = "train house robot plant lemon piano river cloud tiger bread chair smile"
MISSES = ("table", "today", "trade", "rainy", "moist")


def open_party(seats=0):
    """On the set-up, if there are no seats."""
    app.prepare(QApplication([]))
    clock.now_ms = time = Time()
    party = Party(time, ",".join(NAMES[:seats]) or None, size=asked_size())
    assert party.window.size().toTuple() == asked_size()
    return party


def secrets(rounds):
    return SECRETS.split()[:rounds]


def play_round(party, seats, secret, misses=()):
    """From the host's shield to the screen after the result."""
    party.host(secret)
    for word in (*misses, secret):
        for _ in range(seats - 1):
            party.turn(word)
    assert party.screen == "RoundResultScreen", party.text
    party.enter()
