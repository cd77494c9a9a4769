"""Rebuilds resources/words/ byte for byte from pinned packages and the lists in word_data/."""

import argparse
import os
import sys
from pathlib import Path

from word_data import bokmal, english
from word_data.debian import SourceError

WORDS = Path(__file__).resolve().parent.parent / "resources" / "words"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "wordle-party-build"
BUILDERS = {"en": english.build, "nb": bokmal.build}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file would change")
    parser.add_argument("--cache", type=Path, default=CACHE, help="where the packages are kept: %(default)s")
    parser.add_argument("--words", choices=BUILDERS, help="build only this language")
    arguments = parser.parse_args()
    try:
        files = {
            WORDS / code / name: text.encode()
            for code, build in BUILDERS.items()
            if arguments.words in (None, code)
            for name, text in build(arguments.cache).items()
        }
    except SourceError as error:
        print(error, file=sys.stderr)
        return 2
    stale = [path for path, data in files.items() if not path.exists() or path.read_bytes() != data]
    for path in stale:
        print("out of date:" if arguments.check else "wrote", path.relative_to(WORDS))
        if not arguments.check:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[path])
    return 1 if stale and arguments.check else 0


if __name__ == "__main__":
    sys.exit(main())
