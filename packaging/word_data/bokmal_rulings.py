"""Sorts Bokmål words into the classes of the rules."""

import re
from collections.abc import Mapping, Sequence

from word_data.bokmal_source import plain
from word_data.bokmal_usage import Reading, level
from word_data.tables import Ruling

EVERYDAY, KNOWN, RARE, NO_WORD = 35, 55, 70, 80
_PLAYABLE = re.compile("[a-zæøå]{5}")
_BARRED = {"ABBR": "abbreviation", "SYM": "abbreviation", "PROPN": "proper", "PFX": "affix", "SFX": "affix"}


def classify(readings: Mapping[str, Sequence[Reading]]) -> dict[str, tuple[Ruling, int]]:
    out = {}
    for word, found in readings.items():
        if _PLAYABLE.fullmatch(word):
            best = found[0]
            lv = level(max(r.uses for r in found))
            if best.form.kind in _BARRED:
                out[word] = Ruling(_BARRED[best.form.kind]), NO_WORD
            elif any(r.form.is_plural_noun for r in found) and not any(r.form.is_headword for r in found):
                out[word] = (
                    Ruling("plural", about=plain(next(r for r in found if r.form.is_plural_noun).form.lemma)),
                    lv,
                )
            else:
                out[word] = Ruling(caution="rare" if lv > KNOWN else ""), lv
    return out
