"""What a screen reader is told without being asked."""

from PySide6.QtWidgets import QWidget

from wordle_party.text import spoken


def announce(source: QWidget, text: str, *, interrupt: bool = False) -> None:
    # Its many enums are made on import, and the set-up opens with nothing to announce.
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if text and QAccessible.isActive():
        event = QAccessibleAnnouncementEvent(source, spoken(text))
        if interrupt:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
