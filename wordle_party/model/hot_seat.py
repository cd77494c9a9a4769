"""A game round one screen: which scene it shows, and the shields in between."""

import random

from PySide6.QtCore import QObject, Signal

from wordle_party.model.choosing import Choosing
from wordle_party.model.desk import Desk
from wordle_party.model.draft import Draft
from wordle_party.model.pad import Pad
from wordle_party.model.placing import Placing
from wordle_party.model.scenes import Errand, Purpose, Result, Scene, Shield, Winner
from wordle_party.model.turn import Stage, Turn
from wordle_party.model.turn_order import whose_turn
from wordle_party.protocol import actions
from wordle_party.protocol.chairs import Chairs
from wordle_party.protocol.views import Phase, View
from wordle_party.words.referee import Referee


class HotSeat(QObject):
    scene_changed = Signal()

    def __init__(self, chairs: Chairs, referee: Referee, rng: random.Random) -> None:
        super().__init__()
        self.referee = referee
        self._chairs = chairs
        self._public = chairs(None)
        self._rng = rng
        self._pads: dict[int, Pad] = {}
        self._pads_round = self.view.round
        self._unfinished_look: int | None = None
        """The guesser who hid a marked row, and has not moved on from it."""
        self.scene = Scene(self._public)
        self.go_on()

    @property
    def view(self) -> View:
        """The public view."""
        return self._public.view()

    @property
    def over(self) -> bool:
        return self.view.phase is Phase.OVER

    @property
    def private(self) -> bool:
        return isinstance(self.scene, Choosing | Turn | Desk)

    def go_on(self) -> None:
        """Moves to whatever the game needs next."""
        self._unfinished_look = None
        self._show(self._public_scene(paused=False))

    def hide(self) -> None:
        """Puts the shield before a private screen, which stops its clock."""
        if not self.private:
            return
        scene, view = self.scene, self.view
        if isinstance(scene, Turn) and scene.stage is Stage.MARKED:
            may_look_again = view.phase is Phase.GUESSING and not scene.hand_over.running
            self._unfinished_look = scene.seat if may_look_again else None
            self._show(self._public_scene(paused=may_look_again))
        else:
            self._show(self._public_scene(paused=not isinstance(scene, Desk)))

    def call_host_to_desk(self) -> None:
        if self.view.phase is Phase.GUESSING and not isinstance(self.scene, Desk):
            self._unfinished_look = None
            self._show(Shield(self._public, Errand(self.view.host, Purpose.DESK), paused=False))

    def set_limit(self, seconds: int | None) -> None:
        self._act(actions.SetLimit(round=self.view.round, seat=self.view.host, seconds=seconds))

    def give_up(self, guesser: int) -> None:
        view = self.view
        row = next(len(progress.counts) for progress in view.progress if progress.seat == guesser)
        self._pads.pop(guesser, None)
        self._act(actions.GiveUp(round=view.round, seat=guesser, guesser=guesser, row=row))

    def leave(self, seat: int) -> None:
        self._act(actions.Leave(round=self.view.round, seat=seat))

    def void_round(self) -> None:
        self._act(actions.VoidRound(round=self.view.round))

    def end_early(self) -> None:
        self._act(actions.EndGame(round=self.view.round))

    def _act(self, action: actions.Action) -> None:
        self.hide()
        self._chairs(action.seat).submit(action)
        self.go_on()

    def _scene_done(self) -> None:
        if isinstance(self.scene, Shield):
            self._show(self._private_scene(self.scene.errand))
        elif isinstance(self.scene, Result):
            self._act(actions.NextRound(round=self.view.round))
        else:
            self.go_on()

    def _public_scene(self, *, paused: bool) -> Scene:
        view = self.view
        if view.phase is Phase.OVER:
            return Winner(self._public)
        if view.phase is Phase.RESULT:
            return Result(self._public)
        guesser = whose_turn(view) if self._unfinished_look is None else self._unfinished_look
        if guesser is not None:
            return Shield(self._public, Errand(guesser, Purpose.TURN), paused=paused)
        purpose = Purpose.SECRET if view.phase is Phase.CHOOSING else Purpose.DESK
        return Shield(self._public, Errand(view.host, purpose), paused=paused)

    def _private_scene(self, errand: Errand) -> Scene:
        seat, chair = errand.seat, self._chairs(errand.seat)
        if errand.purpose is Purpose.DESK:
            return Desk(chair)
        if errand.purpose is Purpose.SECRET:
            return Choosing(chair, self.referee, self._pad(seat).draft, self._rng)
        marked, self._unfinished_look = self._unfinished_look == seat, None
        turn = Turn(seat, chair, self._chairs(self.view.host), self.referee, self._pad(seat), marked=marked)
        turn.interrupted.connect(self.hide)
        return turn

    def _pad(self, seat: int) -> Pad:
        if self._pads_round != self.view.round:
            self._pads, self._pads_round = {}, self.view.round
        if seat not in self._pads:
            self._pads[seat] = Pad(Draft(self.referee.language), Placing())
        return self._pads[seat]

    def _show(self, scene: Scene) -> None:
        old, self.scene = self.scene, scene
        old.close()
        # It may be in the middle of its own signal, so Qt ends it, not Python.
        old.setParent(self)
        old.blockSignals(True)
        old.deleteLater()
        scene.done.connect(self._scene_done)
        self.scene_changed.emit()
