"""Reads our own lists of corrections, which are model-labelled."""

from pathlib import Path

from word_data.debian import SourceError

_LISTS = Path(__file__).parent


def read_words(code: str, name: str) -> dict[str, str]:
    """Items such as `algae:alga` or `jeans`, as a word and what it is about."""
    words: dict[str, str] = {}
    for line in _lines(code, name):
        for item in line.split():
            word, _, about = item.partition(":")
            words[word] = about
    return words


def read_texts(code: str, name: str) -> dict[str, str]:
    """Lines of a word and then its text."""
    texts: dict[str, str] = {}
    for line in _lines(code, name):
        word, _, text = line.partition(" ")
        if word in texts:
            raise SourceError(f"{code}/{name}.txt has {word} twice")
        texts[word] = text
    return texts


def _lines(code: str, name: str) -> list[str]:
    lines = (_LISTS / code / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
