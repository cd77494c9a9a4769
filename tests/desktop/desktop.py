"""Drives any program from outside: real keys by xdotool, and a screen reader's view over AT-SPI.

with Desktop() as desktop:
    desktop.launch(["wordle-party", "--players", "Ann,Bo"])
    desktop.wait_for("Pass to Ann")
"""

import json
import select
import shutil
import subprocess
from pathlib import Path

from tests.desktop.screen import Node, Screen, Stop
from tests.desktop.session import PATIENCE, Session, wait_until

_SYSTEM_PYTHON = "/usr/bin/python3"
_TOOLS = ("Xvfb", "xdotool", "openbox", "dbus-daemon", _SYSTEM_PYTHON)


def missing_tools():
    missing = [tool for tool in _TOOLS if not shutil.which(tool)]
    return missing or ["pyatspi"] * subprocess.run([_SYSTEM_PYTHON, "-c", "import pyatspi"]).returncode


class Desktop(Session):
    def launch(self, command, **options):
        """Returns the process once its window has the focus. Every launch shares the same home folder."""
        process = self.start(command, **options)

        def focused(screen):
            assert process.poll() is None, f"{command} ended:\n{self.log.read_text()}"
            return screen.focus

        self.wait(focused, "a window with the focus")
        return process

    def type(self, text):
        """A newline is Enter. Left alone, xdotool would send Linefeed for it."""
        self.run("xdotool", "type", "--delay", "20", "--", text.replace("\n", "\r"))

    def press(self, *keys):
        """Keys by their X names, as in "Return" and "ctrl+d"."""
        self.run("xdotool", "key", "--delay", "20", *keys)

    def read(self):
        return self.wait(lambda _: True, "a steady screen")

    def glance(self):
        """One reading, which may be half of two pages, or None if a widget went while it was read."""
        reply = self._ask("look")
        return Screen([Node(**node) for node in reply["nodes"]]) if "nodes" in reply else None

    @property
    def announcements(self):
        """All that has been announced, oldest first."""
        return self._ask()["announcements"]

    def listen_closely(self):
        """Starts to gather `events` and `stops`, which slows a test that reads the screen a lot."""
        self._ask("listen")

    @property
    def events(self):
        """The kind and the new text of every change to a text, a name or a description, oldest first."""
        return self._ask()["events"]

    @property
    def stops(self):
        """The name and the role of all that has taken the focus, oldest first. Far quicker than read()."""
        return [Stop(*stop) for stop in self._ask()["stops"]]

    def wait(self, condition, what):
        """Returns the first screen of which `condition` holds, and that a second reading agrees with."""
        seen = [None]

        def settled():
            seen.append(screen := self.glance())
            return screen and condition(screen) and screen == seen[-2] and screen

        return wait_until(
            settled,
            lambda: f"Waited in vain for {what}. The screen:\n{seen[-1]}\n{self.log.read_text()}",
            pause=0.01,
        )

    def wait_for(self, words):
        return self.wait(lambda screen: words in screen, repr(words))

    def wait_for_focus(self, beginning):
        return self.wait(
            lambda screen: screen.focus and screen.focus.name.startswith(beginning),
            f"the focus on {beginning!r}",
        )

    def wait_to_hear(self, words, since=0):
        """`since` is how many announcements to pass over."""
        return wait_until(
            lambda: next((said for said in self.announcements[since:] if words in said), None),
            lambda: f"{words!r} is not among {self.announcements[since:]}",
        )

    def _open(self):
        super()._open()
        self.start_window_manager()
        self._start_reader()

    def _start_reader(self):
        self.environment["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        # Its first call makes the session bus start the accessibility bus.
        self._reader = self.start(
            # A copy, since the session's user may have no way into the checkout.
            [_SYSTEM_PYTHON, shutil.copy(Path(__file__).with_name("reader.py"), self.folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._reply()

    def _ask(self, request=""):
        print(request, file=self._reader.stdin, flush=True)
        return self._reply()

    def _reply(self):
        ready, _, _ = select.select([self._reader.stdout], [], [], PATIENCE)
        line = ready and self._reader.stdout.readline()
        assert line, f"The screen reader does not answer:\n{self.log.read_text()}"
        return json.loads(line)
