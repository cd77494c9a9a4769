"""The one place where the parts are put together."""

import gc
import random
import signal
import sys
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from wordle_party import __version__
from wordle_party.datafiles import data_path
from wordle_party.model.evening import Evening
from wordle_party.model.line_up import LineUp
from wordle_party.model.preferences import Preferences
from wordle_party.protocol.choices import Choices
from wordle_party.protocol.launch import Launch
from wordle_party.protocol.settings import Marking, Settings
from wordle_party.ui.theme import SMALLEST
from wordle_party.ui.window import Window

if TYPE_CHECKING:
    from wordle_party.model.hot_seat import HotSeat


def run(launch: Launch) -> int:
    # Qt's loop would hold back Ctrl+C in the terminal until the next event.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication([sys.argv[0], "-style", "Fusion"])
    prepare(application)
    window = open_window(launch, random.Random())
    window.show()
    gc.freeze()
    gc.enable()
    return application.exec()


def prepare(application: QApplication) -> None:
    application.setApplicationName("Wordle Party")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("wordle-party")
    application.setWindowIcon(QIcon(str(data_path("resources", "icons", "wordle-party.png"))))
    # A blinking cursor would wake the program twice a second while it waits.
    application.setCursorFlashTime(0)


def open_window(launch: Launch, rng: random.Random) -> Window:
    choices = Choices(language=launch.ui_language, underline=launch.underline)
    line_up = LineUp(
        language=launch.words,
        fast=bool(launch.fast),
        seconds=launch.seconds,
        marking=launch.marking or Marking.APP,
    )
    evening = Evening(partial(_open_game, rng), Preferences(choices), line_up, rng)
    if launch.seats:
        evening.play(
            Settings(launch.seats, evening.word_language, line_up.fast, line_up.seconds, line_up.marking)
        )
    window = Window(evening)
    room = window.screen().availableSize() * 0.9
    window.resize((SMALLEST * 1.25).boundedTo(room).expandedTo(SMALLEST))
    return window


def _open_game(rng: random.Random, settings: Settings) -> "HotSeat":
    # The set-up opens sooner without these.
    from wordle_party.model.hot_seat import HotSeat
    from wordle_party.table import Table
    from wordle_party.words.referee import referee_for

    referee = referee_for(settings.language)
    return HotSeat(Table(settings, referee.judge).chair, referee, rng)
