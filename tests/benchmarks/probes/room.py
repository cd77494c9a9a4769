"""The real program with phones on loopback. It prints its link, and starts the game when told to."""

import sys

from PySide6.QtCore import QSocketNotifier

from wordle_party import app, cli

if __name__ == "__main__":
    open_window = app.open_window

    def open_and_tell(*given):
        window = open_window(*given)
        print(window.phone_corner.phones.link, flush=True)
        told = QSocketNotifier(0, QSocketNotifier.Type.Read, window)
        told.activated.connect(lambda: (told.setEnabled(False), window.page.enter()))
        return window

    app.open_window = open_and_tell
    cli.main(["--phones", "127.0.0.1:0", "--seconds", "90", "--ui-language", "en", "--players", sys.argv[1]])
