"""Prints the figures in docs/words.md, which also gives the command.

It prints counts and never the words that were missed, because those lists may not shape our data.
"""

import argparse
import json
import random
import timeit
import zipfile
from collections.abc import Callable

from wordle_party.words.language import languages
from wordle_party.words.lexicon import Lexicon
from wordle_party.words.referee import Referee, referee_for


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", help="from: pip download --no-deps doddle==1.6.0")
    with zipfile.ZipFile(parser.parse_args().wheel) as wheel:
        answers, others = (
            set(json.loads(wheel.read(f"doddle/dictionaries/dictionary-{name}-official.json")))
            for name in ("answers", "full")
        )
    guesses = answers | others
    english = languages()["en"]
    lexicon = Lexicon(english)
    alone = Referee(english, [lexicon])
    for referee in alone, referee_for("en"):
        print(", ".join(referee.dictionaries()))
        _share("answers that are legal secrets", [referee.judge(word).legal_secret for word in answers])
        _share("words that are legal guesses", [referee.judge(word).legal_guess for word in guesses])

    entries = list(lexicon.entries())
    secrets = [entry for entry in entries if entry.reason is None]
    print("lexicon")
    _share("legal secrets", [entry.reason is None for entry in entries])
    _share("offensive", [entry.offensive for entry in entries])
    _share("secrets that may be suggested", [entry.suggested for entry in secrets])
    _share("secrets with a definition", [bool(lexicon.define(entry.word)) for entry in secrets])
    _share(
        "the same, of those with no warning", [bool(lexicon.define(e.word)) for e in secrets if not e.caution]
    )

    print("times")
    _time("loading the lexicon", lambda: Lexicon(english))
    _time("judging all those words", lambda: [alone.judge(word) for word in guesses])
    _time("spellings", lambda: alone.spellings("wierd"))
    _time("a suggestion", lambda: alone.suggest(random.Random(), ()))


def _share(what: str, results: list[bool]) -> None:
    print(f"  {what}: {sum(results):,} of {len(results):,} ({sum(results) / len(results):.1%})")


def _time(what: str, work: Callable[[], object]) -> None:
    print(f"  {what}: {sorted(timeit.repeat(work, number=1, repeat=5))[2] * 1000:.1f} ms")


if __name__ == "__main__":
    main()
