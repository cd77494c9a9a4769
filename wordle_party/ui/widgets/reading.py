"""Lets the keyboard walk through lines that can only be read."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


def readable(lines: Sequence[QWidget]) -> None:
    """Makes the lines one stop for Tab, within which Up and Down move."""
    if lines:
        lines[0].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        _Reader(lines)


class _Reader(QObject):
    def __init__(self, lines: Sequence[QWidget]) -> None:
        super().__init__(lines[0])
        self._lines = lines
        for line in lines:
            line.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        shown: list[QObject] = [line for line in self._lines if line.isVisible()]
        if (step := _STEPS.get(event.key())) and watched in shown:
            target = shown[min(max(shown.index(watched) + step, 0), len(shown) - 1)]
            assert isinstance(target, QWidget)
            target.setFocus(Qt.FocusReason.TabFocusReason)
            return True
        return False
