"""A game round one screen: which scene it shows, and the shields in between."""

import random

from PySide6.QtCore import QObject, QTimer, Signal

from wordle_party.model.choosing import Choosing
from wordle_party.model.computer import Computer
from wordle_party.model.desk import Desk
from wordle_party.model.draft import Draft
from wordle_party.model.pad import Pad
from wordle_party.model.placing import Placing
from wordle_party.model.scenes import Errand, Purpose, Result, Scene, Shield, Watching, Winner
from wordle_party.model.thinker import Thinker
from wordle_party.model.turn import Part, Stage, Turn
from wordle_party.model.turn_order import computers_pace, next_errand
from wordle_party.protocol import actions
from wordle_party.protocol.chairs import Chairs
from wordle_party.protocol.views import Phase, View
from wordle_party.words.referee import referee_for


class HotSeat(QObject):
    scene_changed = Signal()

    def __init__(
        self, chairs: Chairs, thinker: Thinker, rng: random.Random, *, resumed: bool = False
    ) -> None:
        super().__init__()
        self.chairs, self._thinker, self._rng = chairs, thinker, rng
        self._public = chairs(None)
        self.referee = referee_for(self.view.settings.language)
        self._pads: dict[int, Pad] = {}
        self._pads_round = self.view.round
        self._unfinished_look: int | None = None
        """The guesser who hid a marked row, and has not moved on from it."""
        self._held = False
        self._on_phones: frozenset[int] | None = None
        self._computers = [
            Computer(chairs(index), seat.computer, thinker, computers_pace, rng.getrandbits(32), self)
            for index, seat in enumerate(self.view.settings.seats)
            if seat.computer
        ]
        thinker.kept_warm = bool(self._computers)
        # A change is followed once its own event is over, so that no action is made inside another.
        self._changed = QTimer(self, singleShot=True)
        self._changed.timeout.connect(self._follow)
        self._public.watch(self._changed.start)
        self.scene = Scene(self._public)
        self._show(self._public_scene(paused=True) if resumed and self.alone else self._next_scene())

    @property
    def view(self) -> View:
        """The public view."""
        return self._public.view()

    @property
    def here(self) -> list[int]:
        """The seats that play at this screen."""
        view = self.view
        return [
            seat
            for seat in view.present
            if not (view.settings.seats[seat].computer or seat in (self._on_phones or ()))
        ]

    @property
    def alone(self) -> bool:
        """One person has nobody to hide from, and so needs no shields."""
        return len(self.here) == 1 and self._on_phones is None

    @property
    def over(self) -> bool:
        return self.view.over

    def seconds_left(self, seat: int) -> int | None:
        scene = self.scene
        return (
            scene.clock.seconds
            if isinstance(scene, Turn) and scene.seat == seat and scene.clock.running
            else None
        )

    def go_on(self) -> None:
        """Moves to whatever the game needs next."""
        self._unfinished_look = None
        self._show(self._public_scene(paused=False) if self._held else self._next_scene())

    def hide(self) -> None:
        """Puts the shield before a private screen, which stops its clock."""
        scene, view = self.scene, self.view
        if scene.view.seat is None:
            return
        paused = self.alone or not isinstance(scene, Desk)
        if isinstance(scene, Turn) and scene.stage is Stage.MARKED:
            paused = view.phase is Phase.GUESSING and not scene.hand_over.running and scene.part.guesser
            self._unfinished_look = scene.seat if paused else None
        self._show(self._public_scene(paused=paused))

    def seat_on_phones(self, seats: frozenset[int] | None) -> None:
        """These seats play elsewhere. None means that phones are off."""
        before, self._on_phones = self._on_phones, seats
        called = self.scene.errand.seat if isinstance(self.scene, Shield) else self.scene.viewer
        # The host's part in a review may have come or gone too.
        moved = (before or frozenset()) ^ (seats or frozenset())
        if (before is None) != (seats is None) or (called is not None and moved & {called, self.view.host}):
            self.go_on()
        self._changed.start()

    def hold(self) -> None:
        """Stops the game while something else has the window."""
        self._held = True
        self.hide()
        self._changed.start()

    def release(self) -> None:
        if not self._held:
            return
        self._held = False
        if self.alone and isinstance(self.scene, Shield | Watching):
            self._show(self._next_scene())
        self._changed.start()

    def call_host_to_desk(self) -> None:
        if (
            self.view.phase is Phase.GUESSING
            and self.view.host in self.here
            and not isinstance(self.scene, Desk)
        ):
            self._unfinished_look = None
            errand = Errand(self.view.host, Purpose.DESK)
            self._show(
                Desk(self.chairs(errand.seat)) if self.alone else Shield(self._public, errand, paused=False)
            )

    def set_limit(self, seconds: int | None) -> None:
        self._act(actions.SetLimit(round=self.view.round, seat=self.view.host, seconds=seconds))

    def give_up(self, guesser: int) -> None:
        view = self.view
        row = next(len(progress.counts) for progress in view.progress if progress.seat == guesser)
        self._act(actions.GiveUp(round=view.round, seat=guesser, guesser=guesser, row=row))
        self._pads.pop(guesser, None)

    def leave(self, seat: int) -> None:
        self._act(actions.Leave(round=self.view.round, seat=seat))

    def next_round(self) -> None:
        self._act(actions.NextRound(round=self.view.round))

    def void_round(self) -> None:
        self._act(actions.VoidRound(round=self.view.round))

    def end_early(self) -> None:
        self._act(actions.EndGame(round=self.view.round))

    def _act(self, action: actions.Action) -> None:
        self.hide()
        self.chairs(action.seat).submit(action)
        self.go_on()

    def _follow(self) -> None:
        """The game has changed, perhaps by a seat that is not at this screen."""
        scene = self.scene
        paused = self._held or (isinstance(scene, Shield) and scene.paused)
        for computer in self._computers:
            if paused:
                computer.hold()
            else:
                computer.follow()
        if scene.outdated(self._errand()):
            self.go_on()
        else:
            scene.follow()

    def _scene_done(self) -> None:
        scene = self.scene
        if isinstance(scene, Shield):
            self._show(self._private_scene(scene.errand))
        elif isinstance(scene, Result):
            self.next_round()
        elif (
            (errand := next_errand(self.view, self.here))
            and errand.purpose is Purpose.REVIEW
            and errand.seat == scene.viewer
        ):
            self._show(self._private_scene(errand))  # The host has the screen already.
        else:
            self.go_on()

    def _errand(self) -> Errand | None:
        if self._unfinished_look is not None and self.view.phase is Phase.GUESSING:
            return Errand(self._unfinished_look, Purpose.TURN)
        return next_errand(self.view, self.here)

    def _next_scene(self) -> Scene:
        if self.alone and self.view.phase in (Phase.CHOOSING, Phase.GUESSING):
            errand = self._errand()
            return self._private_scene(errand) if errand else self._watching(self.here[0])
        return self._public_scene(paused=False)

    def _public_scene(self, *, paused: bool) -> Scene:
        if self.view.phase is Phase.OVER:
            return Winner(self._public)
        if self.view.phase is Phase.RESULT:
            return Result(self._public)
        errand = self._errand()
        if errand is None and self.alone:
            errand = Errand(self.here[0], Purpose.WATCH)
        return Shield(self._public, errand, paused=paused) if errand else Watching(self._public)

    def _private_scene(self, errand: Errand) -> Scene:
        seat, chair, host = errand.seat, self.chairs(errand.seat), self.view.host
        if errand.purpose is Purpose.WATCH:
            return self._watching(seat)
        if errand.purpose is Purpose.DESK:
            return Desk(chair)
        if errand.purpose is Purpose.SECRET:
            return Choosing(chair, self.referee, self._pad(seat).draft, self._thinker, self._rng)
        marked, self._unfinished_look = self._unfinished_look == seat, None
        guesser = seat if errand.guesser is None else errand.guesser
        part = Part(guesser == seat, self.chairs(host).submit if host in self.here else None, self._is_next)
        turn = Turn(guesser, self.chairs(guesser), part, self.referee, self._pad(guesser), marked=marked)
        turn.interrupted.connect(self.hide)
        turn.overstayed.connect(self._raise_shield)
        return turn

    def _raise_shield(self) -> None:
        self._show(self._public_scene(paused=self.alone))

    def _watching(self, seat: int) -> Watching:
        return Watching(self.chairs(seat), hidden=self._pad(seat).draft.hidden)

    def _is_next(self, seat: int) -> bool:
        return next_errand(self.view, self.here) == Errand(seat, Purpose.TURN)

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
        self._changed.start()
        self.scene_changed.emit()
