"""What the bar's buttons open. Each sheet is imported when it is first wanted, for a quick start."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from wordle_party.text import translate
from wordle_party.ui.sheets.sheet import Sheet
from wordle_party.ui.speech import announce

if TYPE_CHECKING:
    from wordle_party.ui.window import Window


class Doors(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._theme, self._evening = window, window.theme, window.evening

    def desk(self) -> None:
        if game := self._evening.game:
            if isinstance(self._window.page, Sheet):
                self._window.show_scene()
            game.call_host_to_desk()

    def menu(self) -> None:
        from wordle_party.ui.sheets.menu import MenuSheet

        evening = self._evening
        if game := evening.game:
            set_aside = evening.back_to_set_up if evening.shelf.saved else None
            self._switch(MenuSheet, lambda: MenuSheet(self._theme, game, set_aside))

    def phones(self) -> None:
        self._window.open_phones()

    def history(self) -> None:
        from wordle_party.ui.sheets.history import HistorySheet

        self._switch(HistorySheet, lambda: HistorySheet(self._theme, self._evening))

    def underline(self) -> None:
        self._window.dresser.switch_underline()
        on, off = translate("Bar", "Underline on"), translate("Bar", "Underline off")
        announce(self._window, on if self._theme.underline else off)

    def settings(self) -> None:
        from wordle_party.ui.sheets.settings import SettingsSheet

        evening = self._evening
        self._switch(SettingsSheet, lambda: SettingsSheet(self._theme, evening.preferences, evening.seats))

    def help(self) -> None:
        from wordle_party.ui.sheets.help import HelpSheet

        self._switch(HelpSheet, lambda: HelpSheet(self._theme))

    def _switch(self, kind: type[Sheet], make: Callable[[], Sheet]) -> None:
        """The key that opens a sheet also closes it."""
        if isinstance(self._window.page, kind):
            self._window.page.escape()
        else:
            self._window.open_sheet(make())
