import pytest

from tests.ui.party import Party, Time
from wordle_party import app
from wordle_party.model import clock
from wordle_party.model.thinker import Thinker


@pytest.fixture(scope="session", autouse=True)
def _prepared(qapp, catalogues):
    app.prepare(qapp)


@pytest.fixture
def start(qtbot, monkeypatch):
    """Opens a window, and closes the one before: on the set-up, or on a game if it is given players."""
    time, parties = Time(), []
    monkeypatch.setattr(clock, "now_ms", time)
    monkeypatch.setattr(Thinker, "apart", False)

    def open_party(*arguments, motion=False, **options):
        while parties:
            parties.pop().close()
        parties.append(Party(time, *arguments, **options))
        parties[-1].window.evening.preferences.choose(motion=motion)
        return parties[-1]

    yield open_party
    for party in parties:
        party.close()
