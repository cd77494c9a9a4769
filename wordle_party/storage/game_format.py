"""A saved game as JSON Lines: its settings, then an action a line, and at the end a summary."""

import base64
import hashlib
import json
from dataclasses import fields
from typing import Any

from wordle_party.protocol import actions
from wordle_party.protocol.errors import BadSettings
from wordle_party.protocol.records import RoundSummary, Summary
from wordle_party.protocol.settings import Marking, Settings
from wordle_party.protocol.tiles import ROWS, Tile
from wordle_party.protocol.verdicts import Caution, Reason, Verdict
from wordle_party.storage.damage import GARBAGE, Damage, check_version, optional, parse, strings, typed
from wordle_party.storage.seats import read_seats, write_seats

FORMAT, VERSION = "wordle-party-game", 1
SUMMARY_START = b'{"summary":'

# The names are part of the format, so they do not follow the classes'.
ACTIONS: dict[str, type[actions.Action]] = {
    "choose-secret": actions.ChooseSecret,
    "open-row": actions.OpenRow,
    "note-clock": actions.NoteClock,
    "guess": actions.Guess,
    "run-out": actions.RunOut,
    "give-up": actions.GiveUp,
    "challenge": actions.Challenge,
    "let-stand": actions.LetStand,
    "take-back": actions.TakeBack,
    "place-tiles": actions.PlaceTiles,
    "correct": actions.Correct,
    "open-desk": actions.OpenDesk,
    "set-limit": actions.SetLimit,
    "leave": actions.Leave,
    "next-round": actions.NextRound,
    "void-round": actions.VoidRound,
    "end-game": actions.EndGame,
}
_NAMES = {kind: name for name, kind in ACTIONS.items()}
_PRIVATE = ("word", "verdict", "tiles")


def header_line(settings: Settings) -> bytes:
    return _line(
        {
            "format": FORMAT,
            "version": VERSION,
            **write_seats(settings.seats),
            "language": settings.language,
            "fast": settings.fast,
            "seconds": settings.seconds,
            "marking": settings.marking,
        }
    )


def read_header(line: bytes) -> Settings:
    header = parse(line)
    check_version(header, FORMAT, VERSION)
    try:
        return Settings(
            read_seats(header),
            typed(header["language"], str),
            typed(header["fast"], bool),
            optional(header["seconds"], int),
            Marking(header["marking"]),
        )
    except (KeyError, ValueError, BadSettings):
        raise Damage(GARBAGE) from None


def action_line(action: actions.Action, number: int) -> bytes:
    """`number` counts the actions from 1."""
    facts = {field.name: _plain(getattr(action, field.name)) for field in fields(action)}
    if private := {name: facts.pop(name) for name in _PRIVATE if name in facts}:
        facts["sealed"] = base64.b64encode(_scrambled(_line(private), number)).decode()
    return _line({"action": _NAMES[type(action)], **facts})


def read_action(line: bytes, number: int) -> actions.Action:
    facts = parse(line)
    try:
        kind = ACTIONS[facts.pop("action")]
        if "sealed" in facts:
            facts |= parse(_scrambled(base64.b64decode(facts.pop("sealed"), validate=True), number))
        return kind(**{name: _fact(name, value) for name, value in facts.items()})
    except (KeyError, TypeError, ValueError):
        raise Damage(GARBAGE) from None


def summary_line(summary: Summary) -> bytes:
    facts = summary._asdict()
    del facts["name"]
    return _line({"summary": facts})


def read_summary(line: bytes, name: str) -> Summary:
    try:
        facts = typed(parse(line)["summary"], dict)
        seats = tuple(map(strings, typed(facts["seats"], list)))
        winners = tuple(typed(seat, int) for seat in facts["winners"])
        rounds = tuple(
            RoundSummary(typed(host, int), typed(secret, str), tuple(rows))
            for host, secret, rows in facts["rounds"]
        )
        summary = Summary(name, typed(facts["ended"], int), seats, winners, rounds)
        if (
            not {*winners, *(it.host for it in rounds)} <= set(range(len(seats)))
            or not 0 <= summary.ended < 2**36
            or any(len(it.rows) != len(seats) or not set(it.rows) <= _ROW_NUMBERS for it in rounds)
        ):
            raise Damage(GARBAGE)
    except (KeyError, TypeError, ValueError):
        raise Damage(GARBAGE) from None
    return summary


_ROW_NUMBERS = {None, *range(1, ROWS + 2)}


def _plain(value: object) -> object:
    match value:
        case Verdict():
            return {field.name: getattr(value, field.name) for field in fields(value)}
        case tuple():
            return "".join(tile.value for tile in value)
        case _:
            return value


def _fact(name: str, value: Any) -> Any:
    match name:
        case "verdict":
            return Verdict(
                typed(value["word"], str),
                None if value["reason"] is None else Reason(value["reason"]),
                None if value["caution"] is None else Caution(value["caution"]),
                typed(value["about"], str),
                typed(value["dictionary"], str),
            )
        case "tiles":
            return tuple(map(Tile, typed(value, str)))
        case "word":
            return typed(value, str)
        case "house_word" | "running":
            return typed(value, bool)
        case "seat" | "seconds":
            return optional(value, int)
        case _:
            return typed(value, int)


def _scrambled(text: bytes, number: int) -> bytes:
    """Its own inverse. It keeps words from a glance, and is no encryption: there is no key."""
    mask = hashlib.shake_128(str(number).encode()).digest(len(text))
    return (int.from_bytes(text) ^ int.from_bytes(mask)).to_bytes(len(text))


def _line(facts: dict[str, Any]) -> bytes:
    return json.dumps(facts, separators=(",", ":")).encode() + b"\n"
