"""The one place where the parts are put together."""

import gc
import random
import signal
import sys
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from wordle_party import __version__, no_window
from wordle_party.datafiles import data_path
from wordle_party.model.evening import Evening, Home
from wordle_party.model.notices import Notices
from wordle_party.protocol.launch import Launch
from wordle_party.safety_net import SafetyNet
from wordle_party.storage.folders import Folders
from wordle_party.storage.memory import Memory
from wordle_party.ui.translators import Translators
from wordle_party.ui.window import Window

if TYPE_CHECKING:
    from wordle_party.protocol.records import Shelf


def run(launch: Launch) -> int:
    # Qt's loop would hold back Ctrl+C in the terminal until the next event.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with no_window.explaining_failure():
        application = QApplication(["wordle-party", "-style", "Fusion"])
    prepare(application)
    folders = Folders.of_user()
    window = open_window(launch, folders, random.Random())
    sys.excepthook = SafetyNet(window.evening, folders.log).catch
    window.painted.connect(partial(QTimer.singleShot, 0, _set_icon), Qt.ConnectionType.SingleShotConnection)
    window.show()
    gc.freeze()
    gc.enable()
    return application.exec()


def prepare(application: QApplication) -> None:
    application.setApplicationName("Wordle Party")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("wordle-party")
    # A blinking cursor would wake the program twice a second while it waits.
    application.setCursorFlashTime(0)


def open_window(launch: Launch, folders: Folders, rng: random.Random) -> Window:
    notices = Notices()
    memory = Memory(folders, notices.add)
    home = Home(
        memory.recall(),
        memory.remember,
        partial(_open_shelf, folders, notices),
        folders.has_unfinished,
        notices,
    )
    evening = Evening(launch, home, rng)
    translators = Translators(evening)
    translators.use(evening.preferences.language)
    evening.begin(launch)
    window = Window(evening, translators, launch.phones)
    if launch.phones and not (launch.resume and window.phone_corner):
        window.open_phones()
    elif not (launch.seats or launch.computers or launch.resume) and folders.was_interrupted():
        window.offer_unfinished()
    return window


def _set_icon() -> None:
    # Reading it makes Qt look through all its image plugins, so it waits for the first frame.
    from PySide6.QtGui import QIcon

    QApplication.setWindowIcon(QIcon(str(data_path("resources", "icons", "wordle-party.png"))))


def _open_shelf(folders: Folders, notices: Notices) -> "Shelf":
    # It brings the engine with it, and the set-up opens sooner without.
    from wordle_party.storage.shelf import DiskShelf

    return DiskShelf(folders, notices.add)
