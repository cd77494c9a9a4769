"""The launch of the Debian package's game, against that from source."""

import mmap
import statistics
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.benchmarks.launch import RUNS, _launch
from tests.desktop.session import ROOT, Session

_WHAT = f"Launch of the installed game, median of {RUNS}"


def measure():
    packages = sorted((ROOT / "dist").glob("*.deb"), key=lambda path: path.stat().st_mtime)
    if not packages:
        yield Figure(_WHAT, "not measured: run packaging/build-deb first")
        return
    with (
        tempfile.TemporaryDirectory() as unpacked,
        Session() as session,
        session.framebuffer.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
    ):
        session.run("dpkg-deb", "--extract", packages[-1], unpacked)
        commands = [Path(unpacked, "usr/bin/wordle-party")], [sys.executable, "-m", "wordle_party"]
        pairs = [[_launch(session, pixels, command) for command in commands] for _ in range(RUNS + 1)][1:]
    installed, source = map(statistics.median, zip(*pairs, strict=True))
    target = f"no slower than from source ({source:.0f} ms)"
    yield Figure(_WHAT, f"{installed:.0f} ms", target=target, met=installed <= source)
