"""Loads PySide without the parts that cost every start and that the game never uses."""

import builtins
import importlib


def load_pyside() -> None:
    """Call it before anything else imports PySide."""
    plain_import = builtins.__import__
    importlib.import_module("PySide6.QtCore")
    # For `from __feature__ import ...`, PySide hooks every import and reads each module's source.
    builtins.__import__ = plain_import
