import pytest

from tests.ui.party import Party, Time
from wordle_party import app
from wordle_party.model import clock


@pytest.fixture(scope="session", autouse=True)
def _prepared(qapp, catalogues):
    app.prepare(qapp)


@pytest.fixture
def start(qtbot, monkeypatch):
    """Opens a window: on the set-up, or on a game if it is given players."""
    time, parties = Time(), []
    monkeypatch.setattr(clock, "now_ms", time)

    def open_party(*arguments, **options):
        parties.append(Party(time, *arguments, **options))
        return parties[-1]

    yield open_party
    for party in parties:
        party.close()
