"""What the window has while phones are on: their server, and the public table's window."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from wordle_party.model.evening import Evening
from wordle_party.phones.phones import Phones
from wordle_party.phones.room import Phone
from wordle_party.protocol.errors import GameError
from wordle_party.protocol.phrases import QT_TRANSLATE_NOOP
from wordle_party.ui.public_window import PublicWindow

ASKS = QT_TRANSLATE_NOOP("Phones", "A phone asks to join {name}. Press F4 to answer.")


class PhoneCorner(QObject):
    def __init__(self, window: QWidget, evening: Evening, address: str, port: int | None) -> None:
        """Raises GameError if phones cannot be served."""
        super().__init__()
        self.phones = Phones(evening, address, port, self)
        self.setParent(window)
        self._window, self._evening = window, evening
        self._asking: dict[Phone, GameError] = {}
        self.public = PublicWindow(evening, self.phones)
        self.phones.doorman.asked.connect(self._note_request)
        self.phones.changed.connect(self._drop_answered)
        self._place_public_table()

    @property
    def shares_display(self) -> bool:
        return self.public.isVisible() and self.public.screen() is self._window.screen()

    def show_public_table(self) -> None:
        self.public.show()
        self.public.raise_()
        self.public.activateWindow()

    def close(self) -> None:
        self.phones.stop()
        self.public.close()
        self.public.deleteLater()
        self.deleteLater()

    def _place_public_table(self) -> None:
        """It fills a second display if there is one, and otherwise opens behind the game's window."""
        self.public.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        if others := [screen for screen in QGuiApplication.screens() if screen is not self._window.screen()]:
            self.public.setGeometry(others[0].geometry())
            self.public.showFullScreen()
        else:
            self.public.show()
            QTimer.singleShot(0, self._raise_window)

    def _raise_window(self) -> None:
        self._window.activateWindow()

    def _note_request(self, asker: Phone) -> None:
        if self._evening.game:
            self._asking[asker] = GameError(ASKS, name=asker.asks_for)
            self._evening.notices.add(self._asking[asker])

    def _drop_answered(self) -> None:
        for asker in self._asking.keys() - self.phones.doorman.requests:
            self._evening.notices.withdraw(self._asking.pop(asker))
