"""The Pythons that the game is frozen with. Each is kept in the cache until what it is made from changes."""

import json
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from installers.project import CACHE, DEPENDENCIES, HERE, emptied, run

# Later versions need a Windows library that Wine lacks, so they could not be tried.
_WINDOWS_QT = "6.9.3"
_WINDOWS_PYTHON = "3.11"
_WANTED = (*DEPENDENCIES, "pyinstaller")


def native() -> Path:
    """This machine's Python, in a virtual environment."""
    folder, windows = CACHE / "venv", sys.platform == "win32"
    python = folder / ("Scripts/python.exe" if windows else "bin/python")

    def make(pins: Path) -> None:
        run(sys.executable, "-m", "venv", folder)
        _install(python, pins, "hatchling", *_WANTED)

    _keep(folder, _pins(windows), make)
    return python


def for_wine() -> Path:
    folder = CACHE / "windows-python"

    def make(pins: Path) -> None:
        create = ["micromamba", "create", "--quiet", "--yes", "--platform", "win-64", "-c", "conda-forge"]
        run(*create, "--prefix", folder, f"python={_WINDOWS_PYTHON}", CONDA_OVERRIDE_WIN="10")
        for record in (folder / "conda-meta").glob("*.json"):
            package = json.loads(record.read_text(encoding="utf-8"))
            if (licences := Path(package["extracted_package_dir"], "info", "licenses")).is_dir():
                shutil.copytree(licences, folder / "licences" / package["name"])
        target = ["--target", str(folder / "Lib" / "site-packages"), "--upgrade", "--only-binary", ":all:"]
        system = ["--platform", "win_amd64", "--python-version", _WINDOWS_PYTHON]
        # pip reads markers as for this machine, so it would miss what PyInstaller needs on Windows.
        _install(native(), pins, *target, *system, *_WANTED, "pefile", "pywin32-ctypes")

    _keep(folder, _pins(windows=True), make)
    return folder / "python.exe"


def _pins(windows: bool) -> str:
    pins = "".join(path.read_text("utf-8") for path in (HERE.parent / "constraints.txt", HERE / "pins.txt"))
    return (
        re.sub(r"(?im)^(pyside6.essentials|shiboken6)==.*", rf"\1=={_WINDOWS_QT}", pins) if windows else pins
    )


def _keep(folder: Path, pins: str, make: Callable[[Path], None]) -> None:
    stamp, recipe = folder / ".made", f"{sys.version} {_WANTED}\n{pins}"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == recipe:
        return
    print(f"Making {folder}", flush=True)
    emptied(folder).rmdir()
    pins_file = folder.with_suffix(".txt")
    pins_file.write_text(pins, encoding="utf-8")
    make(pins_file)
    stamp.write_text(recipe, encoding="utf-8")


def _install(python: Path, pins: Path, *arguments: str) -> None:
    quiet = ["-qq", "--disable-pip-version-check", "--no-compile"]
    run(python, "-m", "pip", "install", *quiet, "--constraint", pins, *arguments)
