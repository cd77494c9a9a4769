"""The table that the benchmarks print."""

import math
import os
import platform
import re
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

HEADING = "| What | The game | Beside | Target | Met |\n|---|---|---|---|---|"


@dataclass(frozen=True)
class Figure:
    what: str
    game: str
    empty: str = ""
    target: str = ""
    met: bool | None = None
    """None where there is no target."""

    def __str__(self):
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.what} | {self.game} | {self.empty} | {self.target} | {verdict} |"


def compared(what, game, empty, unit, *, at_most):
    ratio = game / empty
    return Figure(
        what,
        f"{game:.0f} {unit} ({ratio:.2f}x)",
        f"empty window: {empty:.0f} {unit}",
        f"{at_most}x",
        ratio <= at_most,
    )


def percentile(samples, percent):
    """By nearest rank, so that it is a time that was really seen."""
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]


def machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.freedesktop_os_release()['PRETTY_NAME']}, Python {platform.python_version()}, "
        f"PySide6 {version('PySide6-Essentials')}, Xvfb"
    )
