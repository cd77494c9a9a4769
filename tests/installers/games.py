"""What every installed game must do. It goes by the words on the screen, however they are read."""

from dataclasses import dataclass

from tests.desktop.test_whole_game import GUARD, SHIELD_GUARD, enter

BEYOND_THE_LEXICON = ("bogon", "xterm")


@dataclass(frozen=True)
class Tongue:
    code: str
    secrets: tuple[str, str]
    shield: str
    solved: str
    result: str
    end: str

    @property
    def flags(self):
        return ["--players", "Ann,Bo", "--words", self.code, "--ui-language", self.code]


ENGLISH = Tongue("en", ("train", "house"), "Pass to", "You solved it", "1 point", "share the win")
# Tesseract reads these as English, so they have no ø or å.
BOKMAL = Tongue("nb", ("fjell", "skole"), "Send til", "Du klarte det", "1 poeng", "deler seieren")


def first_round(desktop, tongue):
    """Ends at the second round's shield, where a game can be left and resumed."""
    _round(desktop, tongue, "Ann", "Bo", tongue.secrets[0])
    desktop.wait_for(f"{tongue.shield} Bo")


def last_round(desktop, tongue):
    _round(desktop, tongue, "Bo", "Ann", tongue.secrets[1])
    desktop.wait_for(tongue.end)


def short_game(desktop, game, tongue):
    first_round(desktop, tongue)
    last_round(desktop, tongue)
    close(desktop, game)


def close(desktop, game):
    desktop.press("alt+F4")
    assert game.wait(30) == 0
    assert "Traceback" not in desktop.log.read_text()


def _round(desktop, tongue, host, guesser, secret):
    for name in host, guesser:
        go_past(desktop, f"{tongue.shield} {name}")
        desktop.type(f"{secret}\n")
    go_past(desktop, tongue.solved, GUARD)
    desktop.wait_for(tongue.result)
    enter(desktop, SHIELD_GUARD)


def go_past(desktop, words, guard=SHIELD_GUARD):
    desktop.wait_for(words)
    enter(desktop, guard)
    desktop.wait(lambda screen: words not in screen, f"{words!r} to go")


def check_referee(run):
    """`run` gives arguments to the installed command, and returns what it prints."""
    assert "GEESE is the plural of GOOSE" in run("check", "geese")
    assert '"word": "BLÅST", "secret": true' in run("check", "--json", "--words", "nb", "blåst")
    # Only a spell checker can know a word that the lexicon lacks.
    assert "spell checker" in run("check", *BEYOND_THE_LEXICON)


def saved_files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.glob("*/*.jsonl")}


def check_licences(folder):
    for name in "Wordle-Party", "LGPL-3.0", "Qt", "SCOWL", "Bokmalsordboka", "Nunito", "Python/LICENSE":
        assert (folder / f"{name}.txt").stat().st_size
    assert any((folder / "pyenchant").iterdir())
