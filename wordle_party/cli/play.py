"""`wordle-party`: opens the game."""

import argparse
from collections.abc import Sequence

from wordle_party import __version__
from wordle_party.protocol.errors import BadSettings
from wordle_party.protocol.settings import MAX_SECONDS, MIN_SECONDS, Marking, Seat, Settings, check_limit
from wordle_party.words.language import languages


def main(arguments: Sequence[str]) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    marking = Marking(options.marking)
    settings = None
    if options.players is not None:
        try:
            seats = tuple(map(Seat.parse, options.players.split(",")))
            settings = Settings(
                seats, options.words, fast=options.fast, seconds=options.seconds, marking=marking
            )
        except BadSettings as refusal:
            parser.error(f"argument --players: {refusal}")

    from wordle_party import app
    from wordle_party.model.line_up import LineUp
    from wordle_party.model.preferences import Choices

    line_up = LineUp(language=options.words, fast=options.fast, seconds=options.seconds, marking=marking)
    return app.run(line_up, Choices(underline=options.underline), settings)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordle-party",
        description="A party word game for 2 to 12 players or teams round one computer.",
        epilog="To settle a dispute over a word, see: wordle-party check --help",
        # An abbreviation that works today would break when a later flag begins alike.
        allow_abbrev=False,
    )
    parser.add_argument(
        "--players",
        metavar="SEATS",
        help='skip the set-up and start with these seats, such as "Ann,Bo,Cy+Di": '
        "the first hosts, and + joins a team",
    )
    parser.add_argument("--words", choices=list(languages()), default="en", help="the word language")
    parser.add_argument(
        "--fast", action="store_true", help="end each round at the first solve; most points wins"
    )
    parser.add_argument(
        "--seconds",
        type=_seconds,
        metavar="N",
        help=f"limit each guess to N seconds, {MIN_SECONDS} to {MAX_SECONDS}",
    )
    parser.add_argument(
        "--marking",
        choices=[marking.value for marking in Marking],
        default=Marking.APP.value,
        help="who places the tiles (default: app)",
    )
    parser.add_argument("--underline", action="store_true", help="underline greens, for colour-blind players")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _seconds(text: str) -> int:
    try:
        seconds = int(text)
        check_limit(seconds)
    except (ValueError, BadSettings):
        raise argparse.ArgumentTypeError(
            f"a time limit is a whole number of seconds, {MIN_SECONDS} to {MAX_SECONDS}"
        ) from None
    return seconds
