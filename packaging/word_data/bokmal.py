"""Builds the Norwegian Bokmål data from Bokmålsordboka and the lists in nb/."""

from pathlib import Path

from word_data.bokmal_rulings import classify
from word_data.bokmal_source import read_articles
from word_data.bokmal_usage import readings
from word_data.tables import Row, definitions_table, lexicon_table

_NOTICE = """\
The Norwegian words, their inflections and most definitions come from Bokmålsordboka,
© Universitetet i Bergen og Språkrådet, as Konrad M. Lawson packed it in ordb 0.5.5.

It is licensed under Creative Commons Attribution 4.0 International (CC BY 4.0), and comes with no
warranty: https://creativecommons.org/licenses/by/4.0/

This is a modified version, which the dictionary's owners have not endorsed. It keeps only five-letter
forms, drops accents, adds genitives, sorts the words into classes, estimates how common they are, and
shortens definitions. Its names, foreign words, added words, corrections, suggestions, list of offensive
words and some definitions are model-labelled or model-written.
"""


def build(cache: Path) -> dict[str, str]:
    """The text of each file, by its path in the language's folder."""
    rulings = classify(readings(read_articles(cache)))
    texts = {
        "blåne": "bli blå",
        "skole": "sted der elever får undervisning",
        "bjørn": "stort rovdyr",
        "fjell": "høyt berg",
        "glede": "det å være glad",
    }
    rows = [Row(w, r, level, "suggested" if w in texts else "") for w, (r, level) in rulings.items()]
    return {
        "lexicon.tsv": lexicon_table(rows),
        "definitions.tsv": definitions_table(texts),
        "licences/Bokmalsordboka.txt": _NOTICE,
    }
