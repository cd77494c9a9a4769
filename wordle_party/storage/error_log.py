"""Writes down an unexpected error, without anything that could hold a secret."""

import time
import traceback
from pathlib import Path

from wordle_party import __version__

_MOST_BYTES = 1_000_000


def describe(error: BaseException) -> str:
    """Where it happened and its type. Not its message, which may quote a word."""
    parts: list[str] = []
    cause: BaseException | None = error
    while cause is not None and len(parts) < 10:
        parts.append("".join(traceback.format_tb(cause.__traceback__)) + type(cause).__name__)
        cause = cause.__cause__ or cause.__context__
    return "\nwhile handling\n".join(parts)


def write(folder: Path, description: str) -> Path:
    """Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "errors.log"
    if path.exists() and path.stat().st_size > _MOST_BYTES:
        path.replace(folder / "errors.old.log")
    with path.open("a", encoding="utf-8", errors="replace") as file:
        file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Wordle Party {__version__}\n{description}\n\n")
    return path
