"""The Secret Word board."""

from wordle_party import wording
from wordle_party.model.choosing import Choosing
from wordle_party.protocol.errors import GameError
from wordle_party.protocol.verdicts import Reason
from wordle_party.text import fill, translate
from wordle_party.ui.screens.typing_page import TypingPage
from wordle_party.ui.speech import announce
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.buttons import Button, Switch
from wordle_party.ui.widgets.labels import Label, Line
from wordle_party.ui.widgets.layouts import SPRING, Card, Pane, across, down
from wordle_party.ui.widgets.score_table import ScoreTable

_SPELLINGS = 3


class SecretWordScreen(TypingPage):
    def __init__(self, theme: Theme, choosing: Choosing) -> None:
        super().__init__(theme, choosing.draft, choosing.referee.language)
        self._choosing = choosing
        view = choosing.view
        self.viewers = (view.host,)
        name = view.name(view.host)
        self.entry.setAccessibleName(fill(translate("Secret", "Secret word, {name}"), name=name))
        title = Line(
            theme,
            fill(translate("Secret", "Pick the secret word, {name}"), name=name),
            size=20,
            bold=True,
            centred=True,
        )
        tiles = Pane(theme, across(theme, self.entry), height=76)
        board = down(
            theme,
            title,
            SPRING,
            tiles,
            Pane(theme, down(theme, self.message), height=26),
            SPRING,
            self.alphabet,
            gap=2,
            margin=12,
        )
        top = across(theme, (Card(theme, board), 5), (self._referee_card(), 3), gap=12)
        self.setLayout(down(theme, (top, 1), ScoreTable(theme, view), gap=10))
        self.edited()

    def arrive(self) -> None:
        super().arrive()
        self.entry.setFocus()

    def enter(self) -> None:
        verdict = self._choosing.verdict
        if verdict and not verdict.legal_secret:
            self.refuse(translate("Secret", "Pick another word, or use this as a house word."))
        else:
            self._choose(house_word=False)

    def edited(self) -> None:
        super().edited()
        self.message.put("")
        self._hardness.hide()
        verdict, referee = self._choosing.verdict, self._choosing.referee
        refused = verdict is not None and not verdict.legal_secret
        self._use.setVisible(not refused)
        self._house.setVisible(refused)
        misspelt = verdict is not None and verdict.reason is Reason.UNKNOWN and not self._hidden
        spellings = referee.spellings(verdict.word) if verdict and misspelt else ()
        for index, button in enumerate(self._spelling_buttons):
            button.relabel(spellings[index] if index < len(spellings) else "")
            button.setVisible(index < len(spellings))
        if verdict is None:
            self._verdict.put(translate("Secret", "Five letters, from the dictionary"), "ink")
            self._detail.put(
                translate("Secret", "No plurals, names, abbreviations or words of another language.")
            )
            return
        said, reason = self._verdict.text(), wording.secret_ruling(verdict, hidden=self._hidden)
        self._verdict.put(reason, "error" if refused else "ink")
        source = wording.source(verdict)
        meaning = "" if refused or self._hidden else referee.define(verdict.word)
        offer = translate("Secret", "Did you mean:") if spellings else ""
        self._detail.put("\n".join(filter(None, (meaning, source, offer))))
        if reason != said:
            announce(self, reason)

    @property
    def _hidden(self) -> bool:
        return self._choosing.draft.hidden

    def _referee_card(self) -> Card:
        theme = self.theme
        self._verdict = Label(theme, size=16, bold=True)
        self._detail = Label(theme, size=13, ink="soft_ink")
        self._hardness = Label(theme, size=13, bold=True, ink="accent")
        self._choosing.weigher.weighed.connect(self._show_hardness)
        self._spelling_buttons = [
            Button(theme, "", self._take_spelling, small=True) for _ in range(_SPELLINGS)
        ]
        self._use = Button(theme, translate("Secret", "Use this word"), self.enter, primary=True)
        self._house = Button(theme, translate("Secret", "Use it as a house word"), self._choose_house_word)
        self._house.setAccessibleDescription(
            translate("Secret", "The table is told, and may void the round.")
        )
        hide = Switch(theme, translate("Secret", "Hide the letters"), self._hidden, self._hide)
        suggest = Button(theme, translate("Secret", "Suggest a word"), self._suggest, small=True)
        return Card(
            theme,
            down(
                theme,
                self._verdict,
                self._detail,
                self._hardness,
                across(theme, *self._spelling_buttons, gap=0),
                SPRING,
                hide,
                suggest,
                self._use,
                self._house,
                gap=3,
                margin=12,
            ),
        )

    def _show_hardness(self, points: float) -> None:
        self._hardness.show()
        self._hardness.tell(wording.hardness(points))

    def _hide(self, hidden: bool) -> None:
        self.draft.hide(hidden)
        # A screen reader would speak the keys that are typed on the switch.
        self.entry.setFocus()

    def _suggest(self) -> None:
        self._choosing.suggest()
        self.entry.setFocus()

    def _take_spelling(self) -> None:
        if isinstance(button := self.sender(), Button):
            self.entry.setFocus()
            self.entry.type(button.label)

    def _choose_house_word(self) -> None:
        self._choose(house_word=True)

    def _choose(self, *, house_word: bool) -> None:
        try:
            self._choosing.choose(house_word=house_word)
        except GameError as refusal:
            self.refuse(refusal.say(translate))
