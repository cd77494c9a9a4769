"""Runs a module of probes/ in a process and on a display of its own."""

import json
import subprocess
import sys

from tests.desktop.session import ROOT, Session

OPENING_SIZE = (1000, 700)
FULL_HD = (1920, 1080)
_ROOM_FOR_FULL_HD = (2048, 1200)


def probe(name, size, *arguments):
    """Returns what the probe printed, as JSON."""
    with Session(_ROOM_FOR_FULL_HD) as session:
        session.start_window_manager()
        command = [sys.executable, "-m", f"tests.benchmarks.probes.{name}", *map(str, size), *arguments]
        process = session.start(command, cwd=ROOT, stdout=subprocess.PIPE)
        printed, _ = process.communicate(timeout=900)
        assert process.returncode == 0, f"The probe {name} failed:\n{session.log.read_text()}"
        return json.loads(printed)
