"""Translated texts, with players' names put into them safely."""

import unicodedata

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

translate = QCoreApplication.translate

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def fill(template: str, **facts: object) -> str:
    """Fills {placeholders} in one pass, so that a name such as %1 or {0} stays as typed."""
    return template.format(**{key: isolated(str(fact)) for key, fact in facts.items()})


def isolated(text: str) -> str:
    """Keeps a right-to-left name from turning the sentence round it."""
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        return _ISOLATE + text + _END_ISOLATE
    return text


def spoken(text: str) -> str:
    """The text without the marks that only steer its display."""
    return text.replace(_ISOLATE, "").replace(_END_ISOLATE, "")


def sentences(*texts: str) -> str:
    """Joins texts for a screen reader, with a stop after each."""
    return " ".join(spoken(text if text[-1] in ".!?" else f"{text}.") for text in texts if text)


def announce(source: QWidget, text: str, *, interrupt: bool = False) -> None:
    # Its many enums are made on import, and the set-up opens with nothing to announce.
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if text and QAccessible.isActive():
        event = QAccessibleAnnouncementEvent(source, spoken(text))
        if interrupt:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
