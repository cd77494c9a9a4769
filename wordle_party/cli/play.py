"""`wordle-party`: opens the game."""

import argparse
import gc
import sys
from collections.abc import Sequence

from wordle_party import __version__, no_window
from wordle_party.datafiles import interface_languages
from wordle_party.protocol.errors import BadSettings
from wordle_party.protocol.launch import Launch
from wordle_party.protocol.settings import MAX_SECONDS, MIN_SECONDS, Marking, Seat, Settings, check_limit
from wordle_party.words.language import languages


def main(arguments: Sequence[str]) -> int:
    launch = Launch(**vars(_parser().parse_args(arguments))) if arguments else Launch()
    # Loading Qt makes much that lives for ever, and no garbage. The app turns collection on again.
    gc.disable()

    try:
        from wordle_party import app
    except ImportError as error:
        sys.exit(no_window.explain(str(error)))

    return app.run(launch)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordle-party",
        description="A party word game for 2 to 12 players or teams round one computer.",
        epilog="To settle a dispute over a word, see: wordle-party check --help",
        # An abbreviation that works today would break when a later flag begins alike.
        allow_abbrev=False,
    )
    beginning = parser.add_mutually_exclusive_group()
    beginning.add_argument("--resume", action="store_true", help="continue the latest unfinished game")
    beginning.add_argument(
        "--players",
        dest="seats",
        type=_seats,
        metavar="SEATS",
        help='skip the set-up and start with these seats, such as "Ann,Bo,Cy+Di": '
        "the first hosts, and + joins a team",
    )
    parser.add_argument(
        "--words", choices=list(languages()), help="the word language (default: the interface's)"
    )
    parser.add_argument(
        "--fast", action="store_const", const=True, help="end each round at the first solve; most points wins"
    )
    parser.add_argument(
        "--seconds",
        type=_seconds,
        metavar="N",
        help=f"limit each guess to N seconds, {MIN_SECONDS} to {MAX_SECONDS}",
    )
    parser.add_argument(
        "--marking", type=_marking, metavar="{app,host}", help="who places the tiles (default: app)"
    )
    parser.add_argument(
        "--underline", action="store_const", const=True, help="underline greens, for colour-blind players"
    )
    parser.add_argument(
        "--ui-language",
        choices=list(interface_languages()),
        help="the language of the interface (default: the system's)",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _seats(text: str) -> tuple[Seat, ...]:
    try:
        return Settings(tuple(map(Seat.parse, text.split(",")))).seats
    except BadSettings as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def _marking(text: str) -> Marking:
    try:
        return Marking(text)
    except ValueError:
        raise argparse.ArgumentTypeError("invalid choice: the tiles are placed by app or host") from None


def _seconds(text: str) -> int:
    try:
        seconds = int(text)
        check_limit(seconds)
    except (ValueError, BadSettings):
        raise argparse.ArgumentTypeError(
            f"a time limit is a whole number of seconds, {MIN_SECONDS} to {MAX_SECONDS}"
        ) from None
    return seconds
