"""The one owner of the translators."""

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTranslator

from wordle_party.datafiles import data_path, interface_languages
from wordle_party.protocol.phrases import QT_TRANSLATE_NOOP

# Translators put their own language's name for itself here.
_OWN_NAME = QT_TRANSLATE_NOOP("Language", "English")


class Translators(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._translator = QTranslator(self)
        self._language = ""

    def use(self, language: str) -> bool:
        """Says whether that was a change. English needs a catalogue too, for its plurals."""
        if language == self._language:
            return False
        _load(self._translator, language)
        if not self._language:
            QCoreApplication.installTranslator(self._translator)
        QLocale.setDefault(QLocale(language))
        self._language = language
        return True


def language_names() -> dict[str, str]:
    translator = QTranslator()
    names = {}
    for language in interface_languages():
        _load(translator, language)
        names[language] = translator.translate(*_OWN_NAME) or _OWN_NAME.text
    return names


def _load(translator: QTranslator, language: str) -> None:
    path = data_path("translations", f"wordle_party_{language}.qm")
    if not translator.load(str(path)):
        raise FileNotFoundError(f"{path} is missing: compile it with packaging/catalogues.py")
