"""The one owner of the translators."""

from PySide6.QtCore import QCoreApplication, QObject, QTranslator

from wordle_party.datafiles import data_path


class Translators(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._translator = QTranslator(self)

    def use(self, language: str) -> None:
        """English needs a catalogue too, for its plurals."""
        path = data_path("translations", f"wordle_party_{language}.qm")
        if not self._translator.load(str(path)):
            raise FileNotFoundError(f"{path} is missing: compile it with packaging/catalogues.py")
        QCoreApplication.installTranslator(self._translator)
