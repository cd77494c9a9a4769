"""The Windows installer, built on Windows or through Wine."""

import os
import shutil
import sys
from pathlib import Path

from installers import pythons
from installers.freezing import freeze
from installers.project import AUTHORS, CACHE, HERE, ICONS, VERSION, run, version_numbers


def build() -> Path:
    makensis, work = _makensis(), CACHE / "work-windows"
    wine = [] if sys.platform == "win32" else [HERE / "wine", CACHE / "wine-prefix"]
    frozen = freeze(work, *wine, pythons.for_wine() if wine else pythons.native()) / "wordle-party"
    # Under Wine with no terminal, GLib aborts unless LANG names an encoding.
    run(*wine, frozen / "wordle-party.exe", "--check-installation", LANG="C.UTF-8")
    installer = work / f"wordle-party-{VERSION}-setup.exe"
    values = {
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, version_numbers())),
        "AUTHORS": AUTHORS,
        "FILES": frozen / "*",
        "ICON": ICONS / "wordle-party.ico",
        "INSTALLER": installer,
    }
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run(makensis, "-V2", "-INPUTCHARSET", "UTF8", *definitions, HERE / "windows.nsi")
    return installer


def _makensis() -> str:
    # NSIS's own installer does not put it on the path.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise SystemExit("The installer is made with NSIS 3. Install it, and try again.")
