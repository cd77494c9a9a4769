"""Reads as much of a saved game as is whole."""

import re
from typing import NamedTuple

from wordle_party.protocol.errors import GameError
from wordle_party.storage import damage
from wordle_party.storage.damage import Damage
from wordle_party.storage.game_format import SUMMARY_START, read_action, read_header
from wordle_party.table import Table
from wordle_party.words.language import languages
from wordle_party.words.referee import referee_for

_MOST_LINES = 50_000
"""Ten times a full table's longest game. It keeps the refusal of a padded file quick."""


class Loaded(NamedTuple):
    table: Table
    whole_bytes: int
    """The length of the settings and the actions that were whole."""
    damage: Damage | None


def load(content: bytes) -> Loaded:
    """Raises Damage if not even the settings can be read."""
    damage.check_size(content)
    header, *lines = content.splitlines(keepends=True)[: _MOST_LINES + 2]
    settings = read_header(header)
    if settings.language not in languages():
        raise Damage(damage.NEWER if re.fullmatch("[a-z]{2,3}", settings.language) else damage.GARBAGE)
    table = Table(settings, referee_for(settings.language).judge)
    whole, end, number = len(header), len(content.rstrip()), 0
    for count, line in enumerate(lines):
        if line.startswith(SUMMARY_START) or whole >= end:
            break
        try:
            if count >= _MOST_LINES:
                raise Damage(damage.GARBAGE)
            if line.strip():
                table.replay(read_action(line, number := number + 1))
        except Damage as found:
            return Loaded(table, whole, found)
        except GameError:
            return Loaded(table, whole, Damage(damage.AGAINST_RULES))
        whole += len(line)
    return Loaded(table, whole, None)
