"""From a key to its picture on the X server, at 1920x1080 with 12 seats."""

from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.probing import FULL_HD, probe

_FRAME_MS = 16


def measure():
    game, empty = probe("keys", FULL_HD), _spread(probe("empty", FULL_HD)["repaints"])
    for kind, what in ("letter", "A letter to its tile"), ("mark", "Enter to the marked row's first frame"):
        met = percentile(game[kind], 99) < _FRAME_MS
        yield Figure(_title(what, game[kind]), _spread(game[kind]), empty, f"p99 under {_FRAME_MS} ms", met)
    yield Figure(_title("Enter on a shield to the board", game["board"]), _spread(game["board"]), empty)


def _title(what, samples):
    return f"{what}, 1920x1080, {len(samples)} keys"


def _spread(samples):
    return f"p99 {percentile(samples, 99):.1f} ms, median {percentile(samples, 50):.1f}"
