"""Whose turn it is on one screen. It follows from the public view, so it needs no saving."""

from collections.abc import Collection

from wordle_party.model.scenes import Errand, Purpose
from wordle_party.protocol.boards import Status
from wordle_party.protocol.settings import Marking, Seat
from wordle_party.protocol.views import Event, Phase, Progress, View

_ENDS_A_TURN = (Event.MARKED, Event.SOLVED, Event.RAN_OUT)


def next_errand(view: View, here: Collection[int]) -> Errand | None:
    """Which of the seats that play at this screen is wanted, if any is."""
    if view.host in here:
        if view.phase is Phase.CHOOSING:
            return Errand(view.host, Purpose.SECRET)
        if needs_correction(view):
            return Errand(view.host, Purpose.DESK)
        for progress in view.progress:
            if progress.status is Status.WAITING and progress.seat not in here:
                return Errand(view.host, Purpose.REVIEW, progress.seat)
    guesser = whose_turn(view, here)
    if guesser is None or _race_waits_for_computer(view, here, guesser):
        return None
    return Errand(guesser, Purpose.TURN)


def _race_waits_for_computer(view: View, here: Collection[int], guesser: int) -> bool:
    """In a race, a computer that needs this screen for its tiles must not lose its place."""
    if not (view.settings.fast and view.settings.marking is Marking.HOST and view.host in here):
        return False
    return any(seat.computer for seat in _before(view, guesser))


def whose_turn(view: View, here: Collection[int]) -> int | None:
    if view.phase is not Phase.GUESSING:
        return None
    playing = [
        it.seat for it in view.progress if it.seat in here and it.status in (Status.GUESSING, Status.WAITING)
    ]
    last, reopened = view.host, []
    for news in view.news:
        if news.event is Event.REOPENED:
            reopened.append(news.seat)
        elif news.event in _ENDS_A_TURN and news.seat in here:
            # A board that was opened again plays out of turn, and the order then goes on.
            if news.seat in reopened:
                reopened.remove(news.seat)
            else:
                last = news.seat
    in_order = sorted(playing, key=lambda seat: (seat - last - 1) % len(view.settings.seats))
    return next((seat for seat in reopened + in_order if seat in playing), None)


def needs_correction(view: View) -> bool:
    return any(progress.status is Status.MISMARKED for progress in view.progress)


def computers_pace(view: View) -> tuple[bool, bool]:
    """A computer keeps its place in the order, but nobody waits for it.

    Its pause begins once the people before it have played, and it plays after the computers before it.
    """
    before = _before(view, view.seat)
    return all(seat.computer for seat in before), not before


def _before(view: View, guesser: int | None) -> list[Seat]:
    """The guessers who, taking turns, would play before this one's next row."""

    def place(progress: Progress) -> tuple[int, int]:
        return len(progress.counts), (progress.seat - view.host) % len(view.settings.seats)

    own = next(place(progress) for progress in view.progress if progress.seat == guesser)
    return [view.settings.seats[it.seat] for it in view.progress if not it.status.stopped and place(it) < own]
