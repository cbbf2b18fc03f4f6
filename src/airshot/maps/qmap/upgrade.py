"""Rewriting the text of an older map as the present version, with every line in its place."""

import re

from airshot.core.errors import InputError
from airshot.core.vec import sub
from airshot.maps.qmap.brush import SLOPED_SHAPES, Brush
from airshot.maps.qmap.document import VERSION, Box
from airshot.maps.qmap.generated import placed, shell_thickness
from airshot.maps.qmap.line import Line
from airshot.maps.qmap.materials import KEYWORDS, NUMBERS

_VERSION_LINE = re.compile(r"[^\S\n]*version(?![^\s#])", re.IGNORECASE)
# Only what really is a note: "# stairs to the roof" stays the comment that it was meant as.
_OLD_NOTE = re.compile(
    r"# (setting \s*[^\s#][^#]{0,79}(#|\s*$)|stairs (\s*[-+.\de]+\s){6}\s*[xz]\s)"
)
_THIN = 0.1251
_BREAKABLE = {
    NUMBERS[name]: NUMBERS[f"breakable{name}"] for name in ("brick", "cobblestone", "glass")
}


def upgrade(lines: list[str], file: str) -> int:
    """Changes `lines`, and returns the version that they had."""
    places = [place for place, text in enumerate(lines) if _VERSION_LINE.match(text)]
    version = 1
    for place in places:
        version = Line(lines[place], file, place + 1).whole("the number", 1, 2**31 - 1)
    if version < 2:
        lines[:] = [text[2:] if _OLD_NOTE.match(text) else text for text in lines]
    if version < 6:
        _separate_breakables(lines, file)
    if version < VERSION:
        for place in places:
            lines[place] = _with_word(lines[place], 1, str(VERSION))
        if not places:
            lines[len(lines) - (lines[-1] == "") :] = [f"version {VERSION}", ""]
    return version


def _separate_breakables(lines: list[str], file: str) -> None:
    """Until version 6 all glass broke, as did brick and cobblestone that was thin."""
    group: Box | None = None
    for place, text in enumerate(lines):
        line = Line(text, file, place + 1)
        try:
            if NUMBERS.get(line.keyword) in _BREAKABLE:
                material, word, thin = NUMBERS[line.keyword], 0, _is_thin(line.box())
            elif line.keyword in (*SLOPED_SHAPES, "cut"):
                material, word, thin = _material(line), 1, False
            elif line.keyword == "group":
                is_room = line.word("") == "room"
                material, word = _material(line), 2
                line.word("")
                group = line.box()
                thin = is_room and shell_thickness(group) <= _THIN
            elif line.keyword == "part" and group:
                material, word = _material(line), 1
                part = Brush(material, *line.box(), [], 0)
                thin = not line.has_more() and _is_thin(placed(part, group))
            else:
                continue
        except InputError:
            continue  # the parser meets it next, and names the first fault of the file
        if material in _BREAKABLE and (thin or material == NUMBERS["glass"]):
            new = _BREAKABLE[material]
            lines[place] = _with_word(text, word, str(new) if word else KEYWORDS[new])


def _material(line: Line) -> int:
    return line.whole("", 0, len(KEYWORDS) - 1)


def _is_thin(box: Box) -> bool:
    return min(sub(box[1], box[0])) <= _THIN


def _with_word(text: str, place: int, word: str) -> str:
    return re.sub(rf"^(\s*(?:\S+\s+){{{place}}})[^\s#]+", rf"\g<1>{word}", text)
