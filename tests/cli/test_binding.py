"""The quick way to load PySide leans on its insides."""

import subprocess
import sys

import pytest

_START = """
import builtins
from wordle_party.binding import load_pyside

plain_import = builtins.__import__
load_pyside()
from PySide6.QtCore import QObject, QSize
assert builtins.__import__ is plain_import
"""


def run(line):
    return subprocess.run([sys.executable, "-c", _START + line], capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("QObject().setObjectName(1)", "TypeError"),
        ("QObject().setObjectName()", "TypeError"),
        ("QSize(1, 2, 3)", "TypeError"),
        ("QObject(colour=1)", "AttributeError"),
    ],
)
def test_a_wrong_call_still_raises(line, error):
    done = run(line)
    assert done.returncode == 1
    assert f"\n{error}: " in done.stderr


def test_the_postponed_modules_load_to_explain_it():
    assert "Supported signatures" in run("QObject().setObjectName(1)").stderr
