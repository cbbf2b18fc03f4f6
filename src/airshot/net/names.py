"""Other people's text, made safe to show."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST_NAME = 20
_NAMELESS = "Player"
# Unicode files these under letters, marks and symbols, but they draw nothing.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc"
    "\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters, and digits, that pass for Latin letters.
_LOOK_ALIKES = str.maketrans(
    "\u0430\u0432\u0441\u0435\u043d\u0456\u0458\u043a\u043c\u043e\u0440\u0455\u0442\u0445\u0443"
    "\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c5\u03c701i|",
    "abcehljkmopstxyabezhlkmnoptyxolll",
)


def plain(text: str) -> str:
    """One line, with no control or invisible characters."""
    spaced = " ".join(text.split())
    return "".join(filter(str.isprintable, _BLANKS.sub("", spaced)))


def safe_name(wanted: str, taken: Iterable[str]) -> str:
    """A plain, short name that passes for none of those `taken`."""
    name = plain(plain(unicodedata.normalize("NFKC", wanted)))[:LONGEST_NAME].strip()
    name = name if _outline(name) else _NAMELESS
    outlines = {_outline(other) for other in taken}
    candidate, number = name, 1
    while _outline(candidate) in outlines:
        number += 1
        candidate = f"{name[: LONGEST_NAME - 3].rstrip()} {number}"
    return candidate


def _outline(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOK_ALIKES)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Me", "Zs"))
