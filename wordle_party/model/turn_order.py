"""Whose turn it is on one screen. It follows from the public view, so it needs no saving."""

from wordle_party.protocol.boards import Status
from wordle_party.protocol.views import Event, Phase, View

_ENDS_A_TURN = (Event.MARKED, Event.SOLVED, Event.RAN_OUT)


def whose_turn(view: View) -> int | None:
    """The guesser who plays next, or None while the host is needed or no round runs."""
    if view.phase is not Phase.GUESSING or needs_correction(view):
        return None
    playing = [progress.seat for progress in view.progress if not progress.status.stopped]
    last, reopened = view.host, []
    for news in view.news:
        if news.event is Event.REOPENED:
            reopened.append(news.seat)
        elif news.event in _ENDS_A_TURN:
            # A board that was opened again plays out of turn, and the order then goes on.
            if news.seat in reopened:
                reopened.remove(news.seat)
            else:
                last = news.seat
    in_order = sorted(playing, key=lambda seat: (seat - last - 1) % len(view.settings.seats))
    return next(seat for seat in reopened + in_order if seat in playing)


def needs_correction(view: View) -> bool:
    return any(progress.status is Status.MISMARKED for progress in view.progress)
