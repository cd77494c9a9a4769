"""Which screen shows which scene. It is loaded with the first game, so that the set-up opens sooner."""

from collections.abc import Callable

from wordle_party import wording
from wordle_party.model.choosing import Choosing
from wordle_party.model.desk import Desk
from wordle_party.model.evening import Evening
from wordle_party.model.hot_seat import HotSeat
from wordle_party.model.scenes import Result, Shield, Watching
from wordle_party.model.turn import Turn
from wordle_party.protocol.views import Phase
from wordle_party.text import fill, translate
from wordle_party.ui.bar import GameState
from wordle_party.ui.page import Page
from wordle_party.ui.screens.desk import DeskScreen
from wordle_party.ui.screens.player_board import PlayerBoardScreen
from wordle_party.ui.screens.round_result import RoundResultScreen
from wordle_party.ui.screens.secret_word import SecretWordScreen
from wordle_party.ui.screens.shield import ShieldScreen
from wordle_party.ui.screens.watching import WatchingScreen
from wordle_party.ui.screens.winner import WinnerScreen
from wordle_party.ui.sheets.sheet import Sheet
from wordle_party.ui.theme import Theme


def screen_for(
    theme: Theme, game: HotSeat, evening: Evening, open_sheet: Callable[[Sheet], None], *, watched: bool
) -> Page:
    match scene := game.scene:
        case Shield():
            return ShieldScreen(theme, scene, game, watched=watched)
        case Choosing():
            return SecretWordScreen(theme, scene)
        case Turn():
            return PlayerBoardScreen(theme, scene, evening.preferences)
        case Desk():
            return DeskScreen(theme, scene)
        case Watching():
            return WatchingScreen(theme, scene)
        case Result():
            return RoundResultScreen(theme, game, evening.thinker, open_sheet)
        case _:
            return WinnerScreen(theme, scene.view, evening)


def state_of(game: HotSeat) -> GameState:
    view = game.view
    if view.over:
        return GameState(wording.game_state(view))
    hosts = fill(translate("Bar", "{name} hosts"), name=view.name(view.host))
    return GameState(
        wording.game_state(view),
        hosts,
        running=True,
        desk=view.phase is Phase.GUESSING and view.host in game.here,
    )
