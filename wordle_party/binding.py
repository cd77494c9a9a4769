"""Loads PySide without the work that it does at every start and that the game seldom needs."""

import builtins
import importlib
import sys
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any

_SIGNATURES = "shibokensupport.signature"
_SELDOM_USED = ("parser", "layout", "errorhandler", "lib.enum_sig", "lib.pyi_generator")
"""They explain wrong calls and write .pyi files. PySide embeds them as source, so no bytecode is cached."""
_TESTED_RELEASE = (6, 12)
"""Any other loads them as usual: its C++ may reach into a module, and abort on finding a stand-in."""


def load_pyside() -> None:
    """Call it before anything else imports PySide."""
    plain_import = builtins.__import__

    def watching_import(name: str, *arguments: Any, **options: Any) -> ModuleType:
        # They cannot be found until PySide itself asks for their package.
        if name == _SIGNATURES and sys.modules["shiboken6"].__version_info__[:2] == _TESTED_RELEASE:
            builtins.__import__ = plain_import
            for part in _SELDOM_USED:
                with suppress(ModuleNotFoundError):
                    _postpone(f"{_SIGNATURES}.{part}")
        return plain_import(name, *arguments, **options)

    builtins.__import__ = watching_import
    try:
        importlib.import_module("PySide6.QtCore")
    finally:
        # This also drops PySide's own hook, which reads every module's source for the sake of __feature__.
        builtins.__import__ = plain_import


def _postpone(name: str) -> None:
    """Loads the module when it is first used. LazyLoader would do so as soon as PySide renames it."""
    if name in sys.modules or not (spec := find_spec(name)) or not (loader := spec.loader):
        return

    @cache
    def loaded() -> ModuleType:
        module = module_from_spec(spec)
        loader.exec_module(module)
        return module

    stand_in = module_from_spec(ModuleSpec(name, loader=None))
    vars(stand_in)["__getattr__"] = lambda attribute: getattr(loaded(), attribute)
    sys.modules[name] = stand_in
