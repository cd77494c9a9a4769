"""The macOS app bundle, in a disk image."""

import sys
from pathlib import Path

from installers import pythons
from installers.freezing import freeze
from installers.project import CACHE, VERSION, run


def build() -> Path:
    if sys.platform != "darwin":
        raise SystemExit("The macOS app can be built only on a Mac.")
    work = CACHE / "work-macos"
    app = freeze(work, pythons.native()) / "Wordle Party.app"
    run(app / "Contents" / "MacOS" / "wordle-party", "--check-installation")
    image = work / f"wordle-party-{VERSION}.dmg"
    run("hdiutil", "create", "-volname", "Wordle Party", "-format", "ULMO", "-srcfolder", app, image)
    return image
