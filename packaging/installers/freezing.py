"""From the checkout to a folder that runs with no Python."""

import shutil
from pathlib import Path

from installers import pythons
from installers.project import HERE, ROOT, emptied, run


def freeze(work: Path, *python: str | Path) -> Path:
    """`python` is the command of the Python to bundle. Returns the folder with PyInstaller's results."""
    # The wheel is what is frozen, so that one list says which files the game has.
    run(pythons.native(), "-m", "hatchling", "build", "-t", "wheel", "-d", emptied(work), cwd=ROOT)
    shutil.unpack_archive(next(work.glob("*.whl")), work / "game", "zip")
    places = ["--distpath", work / "frozen", "--workpath", work / "analysis"]
    run(*python, "-m", "PyInstaller", "--log-level", "WARN", *map(str, places), HERE / "wordle-party.spec")
    return work / "frozen"
