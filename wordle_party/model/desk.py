"""The host's desk: the secret, every board, and corrections."""

from wordle_party.model.scenes import Scene
from wordle_party.protocol.actions import Correct, OpenDesk
from wordle_party.protocol.boards import Status
from wordle_party.protocol.chairs import Chair
from wordle_party.protocol.views import Mistake


class Desk(Scene):
    def __init__(self, host: Chair) -> None:
        super().__init__(host)
        host.submit(OpenDesk(round=self.view.round, seat=self.view.host))

    @property
    def due(self) -> Mistake | None:
        """The correction that the round waits for."""
        mismarked = (board.seat for board in self.view.boards if board.status is Status.MISMARKED)
        return next((self.view.first_mistake(seat) for seat in mismarked), None)

    def correct(self, mistake: Mistake) -> None:
        view = self.view
        if mistake not in view.mistakes:  # A phone has played on since the desk was drawn.
            self.changed.emit()
            return
        self._chair.submit(
            Correct(
                round=view.round,
                seat=view.host,
                guesser=mistake.guesser,
                row=mistake.row,
                tiles=mistake.tiles,
            )
        )
        self.changed.emit()
