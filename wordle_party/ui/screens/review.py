"""The host's review of a waiting guess. It sits on the player board, so it never shows the secret."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from wordle_party import wording
from wordle_party.model.turn import Turn
from wordle_party.protocol.boards import Count, Waiting
from wordle_party.protocol.errors import GameError
from wordle_party.protocol.tiles import LETTERS, Tile
from wordle_party.text import fill, sentences, translate
from wordle_party.ui.speech import announce
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Button, hint
from wordle_party.ui.widgets.entry import typed_character
from wordle_party.ui.widgets.labels import Label, Line
from wordle_party.ui.widgets.layouts import SPRING, Box, Pane, across, down


class Review(Pane):
    refused = Signal(str)

    def __init__(self, theme: Theme, turn: Turn, waiting: Waiting) -> None:
        layout = down(theme, gap=4)
        super().__init__(theme, layout)
        self._turn, self._verdict, self._stands = turn, waiting.verdict, waiting.stands
        self._heard = list(turn.placing.said)
        view, verdict = turn.view, waiting.verdict
        calling = (
            translate("Review", "{name}, your call")
            if turn.part.as_host
            else translate("Review", "Waiting for {name}")
        )
        call = fill(calling, name=view.name(view.host))
        reason = wording.ruling(verdict)
        source = wording.source(verdict)
        meaning = turn.referee.define(verdict.word)
        layout.add(
            Line(theme, call, size=20, bold=True, ink="accent"),
            Label(theme, reason, size=16, bold=True, ink="ink" if verdict.legal_guess else "error"),
            Label(theme, "\n".join(filter(None, (meaning, source))), size=13, ink="soft_ink"),
        )
        self.told = f"{call}. {reason}."
        if waiting.stands:
            layout.add(Label(theme, translate("Review", "The guess stands."), size=14, bold=True))

        self._challenge = Button(theme, translate("Review", "Challenge"), turn.challenge)
        self._stand = Button(theme, translate("Review", "Let it stand"), self._let_stand)
        self._take_back = Button(theme, translate("Review", "Take it back"), turn.take_back, small=True)
        self.primary = (
            None if turn.part.as_host is None else self._stand if turn.placing_tiles else self._challenge
        )
        if self.primary is None:
            layout.add(SPRING, self._take_back)
            return
        self.primary.make_primary(True)
        if not turn.part.guesser:
            self._take_back.hide()
        if turn.placing_tiles:
            self._challenge.make_small()
            layout.add(
                SPRING,
                self._letter_by_letter(),
                SPRING,
                self._stand,
                across(theme, self._challenge, self._take_back, gap=0),
            )
            self._challenge.setVisible(not waiting.stands)
            turn.placing.changed.connect(self._placed)
            self._show_placing()
            keys = (f"{button.label}: {button.accessibleDescription()}" for button in self._tiles.values())
            self.told = sentences(self.told, *(keys if turn.board.row == 0 else ()), self._asking.text())
        else:
            free = translate(
                "Review", "A challenged guess is erased, and the row is played again at no cost."
            )
            layout.add(
                SPRING,
                Label(theme, free, size=13, ink="soft_ink"),
                self._challenge,
                self._stand,
                self._take_back,
            )

    def take_key(self, event: QKeyEvent) -> bool:
        if not self._turn.placing_tiles or event.isAutoRepeat():
            return False
        placing, character = self._turn.placing, typed_character(event).upper()
        if event.key() == Qt.Key.Key_Backspace:
            placing.undo()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            placing.move_to(placing.cursor + (1 if event.key() == Qt.Key.Key_Right else -1))
        elif character and (tile := next((tile for tile in Tile if character in _keys(tile)), None)):
            placing.say(tile)
        else:
            return False
        return True

    def _letter_by_letter(self) -> Box:
        theme = self.theme
        self._asking = Label(theme, size=16, bold=True)
        self._said = Label(theme, size=13, ink="soft_ink")
        self._tiles = {
            tile: Button(theme, wording.tile_name(tile).capitalize(), self._say, small=True) for tile in Tile
        }
        columns = []
        for tile, button in self._tiles.items():
            key = fill(translate("Review", "key {key}"), key=_keys(tile)[0])
            hint(button, key)
            columns.append(
                down(theme, button, Line(theme, key, size=12, ink="soft_ink", centred=True), gap=0)
            )
        return down(
            theme,
            self._asking,
            across(theme, *columns, gap=0),
            Pane(theme, down(theme, self._said, SPRING), height=56),
            gap=4,
        )

    def _say(self) -> None:
        self._turn.placing.say(next(tile for tile, button in self._tiles.items() if button is self.sender()))

    def _placed(self) -> None:
        self._show_placing()
        placing = self._turn.placing
        placed = [place for place in range(LETTERS) if placing.said[place] is not self._heard[place]]
        self._heard = list(placing.said)
        word = self._verdict.word
        changes = (wording.spelt_out(word[place], [placing.said[place]]) for place in placed)
        announce(self, sentences(*changes, self._asking.text()))

    def _show_placing(self) -> None:
        placing, word = self._turn.placing, self._verdict.word
        if placing.cursor < LETTERS:
            asking = translate("Review", "Letter {number} is {letter}. Which tile?")
            self._asking.put(fill(asking, number=placing.cursor + 1, letter=word[placing.cursor]))
        else:
            count = Count(placing.tiles.count(Tile.GREEN), placing.tiles.count(Tile.YELLOW))
            self._asking.put(wording.counted(count))
        begun = placing.begun
        if self._stands:
            self._stand.relabel(
                translate("Review", "Place the tiles")
                if any(tile is not Tile.NONE for tile in placing.tiles)
                else translate("Review", "No tiles at all")
            )
        untouched = translate(
            "Review", "Or click the letters on the board. One that you pass over gets no tile."
        )
        self._said.put(wording.spelt_out(word, placing.said) if begun else untouched)
        # Once tiles are showing, taking the guess back would be a free look.
        self._take_back.setEnabled(not begun)

    def _let_stand(self) -> None:
        try:
            self._turn.let_stand()
        except GameError as refusal:
            self.refused.emit(refusal.say(translate))


def _keys(tile: Tile) -> str:
    """The keys that say a tile: a letter of its name, and others that work in any language."""
    match tile:
        case Tile.GREEN:
            return translate("Review", "G", "the key for green") + "1"
        case Tile.YELLOW:
            return translate("Review", "Y", "the key for yellow") + "2"
        case Tile.NONE:
            return translate("Review", "N", "the key for no tile") + "3 -"
