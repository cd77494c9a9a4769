"""The ways in which the game says no."""

from wordle_party.protocol.phrases import Phrase, Translate, in_english


class GameError(Exception):
    """An error whose cause a player can read. It never holds a secret or a guess."""

    def __init__(self, phrase: Phrase, **facts: object) -> None:
        super().__init__(phrase.say(**facts))
        self.phrase = phrase
        self.facts = facts

    def say(self, translate: Translate = in_english) -> str:
        facts = {
            key: fact.say(translate) if isinstance(fact, GameError) else fact
            for key, fact in self.facts.items()
        }
        return self.phrase.say(translate, **facts)


class BadSettings(GameError):
    """No game can start with these seats or options."""


class Malformed(GameError):
    """The action would make no sense in any game."""


class Illegal(GameError):
    """The rules do not allow the action now."""
