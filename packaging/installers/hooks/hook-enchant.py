"""Takes Hunspell and two dictionaries from pyenchant's Windows wheel. Other systems have their own enchant.

The stock hook takes all 92 MB, with an OpenSSL that then displaces Python's.
"""

from importlib.metadata import distribution
from pathlib import Path

_LIBRARIES = "enchant gcc_s_seh glib gmodule hunspell iconv intl pcre2-8 stdc++ winpthread"
_PATTERNS = (
    *(f"bin/lib{name}-*.dll" for name in _LIBRARIES.split()),
    "lib/enchant-2/enchant_hunspell.dll",
    "share/enchant/hunspell/en_US.*",
    "share/enchant/hunspell/en_GB.*",
)
_SITE = Path(str(distribution("pyenchant").locate_file("")))

datas = [
    (str(path), str(path.parent.relative_to(_SITE)))
    for pattern in _PATTERNS
    for path in (_SITE / "enchant" / "data" / "mingw64").glob(pattern)
]
