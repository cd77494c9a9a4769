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

    def click(self, node):
        left, top, width, height = node.rectangle
        self.run("xdotool", "mousemove", str(left + width // 2), str(top + height // 2), "click", "1")

    def read(self):
        """The screen as it stands. It is read until two readings agree, so never half of two pages."""
        replies = [{}]

        def steady():
            replies.append(self._ask("look"))
            return "nodes" in replies[-1] and replies[-1] == replies[-2]

        wait_until(steady, lambda: f"The screen cannot be read, or keeps changing: {replies[-1]}", pause=0)
        return Screen([Node(**node) for node in replies[-1]["nodes"]])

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
        """Returns the first screen of which `condition` holds."""
        return wait_until(
            lambda: condition(screen := self.read()) and screen,
            lambda: f"Waited in vain for {what}. The screen:\n{self.read()}\n{self.log.read_text()}",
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
        self.environment["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        self.start_window_manager()
        # Its first call makes the session bus start the accessibility bus.
        self._reader = self.start(
            [_SYSTEM_PYTHON, Path(__file__).with_name("reader.py")],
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
