"""A part of a screen that is made afresh whenever other seats have played."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from wordle_party import wording
from wordle_party.model.clock import Countdown
from wordle_party.model.scenes import Scene
from wordle_party.protocol.views import Progress, View
from wordle_party.text import sentences
from wordle_party.ui.speech import announce
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.layouts import Pane, discard, down

_REST_MS = 500


class Live(Pane):
    def __init__(
        self, theme: Theme, scene: Scene, make: Callable[[Theme, View], QWidget], *, speaks: bool = True
    ) -> None:
        self._content = make(theme, scene.view)
        self._layout = down(theme, self._content)
        super().__init__(theme, self._layout)
        self._scene, self._make, self._speaks = scene, make, speaks
        self._shown = scene.view
        self._resting = Countdown(self)
        self._resting.ran_out.connect(self._renew)
        self._resting.slept.connect(self._renew)
        scene.news_came.connect(self._renew)

    def _renew(self) -> None:
        view, before = self._scene.view, self._shown
        if self._resting.running or (view.news, view.progress) == (before.news, before.progress):
            return
        self._shown = view
        own = view.seat
        if own is not None and _others(view) == _others(before):
            return
        # Twelve phones can play faster than a table can be drawn.
        self._resting.start(_REST_MS)
        old, self._content = self._content, self._make(self.theme, view)
        self._layout.add(self._content)
        self._content.show()
        if (focused := self.focusWidget()) and focused.hasFocus():
            self._keep_focus(old, focused)
        discard(old)
        if self._speaks:
            fresh = view.news[len(before.news) :]
            announce(self, sentences(*(wording.news(item, view) for item in fresh if item.seat != own)))

    def _keep_focus(self, old: QWidget, focused: QWidget) -> None:
        """One who is reading stays at the same place."""
        place = old.findChildren(type(focused)).index(focused)
        if alike := self._content.findChildren(type(focused)):
            alike[min(place, len(alike) - 1)].setFocus()


def _others(view: View) -> list[Progress]:
    return [progress for progress in view.progress if progress.seat != view.seat]
