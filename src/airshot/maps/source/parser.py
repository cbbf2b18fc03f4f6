"""The text of a .map file: entities, each with its keys and its brushes' sides."""

import re
from typing import Final, final

from airshot.core.errors import InputError
from airshot.core.vec import Vec

MOST_ENTITIES: Final = 16384
MOST_BRUSHES: Final = 65536
MOST_SIDES: Final = 128  # of one brush
MOST_KEYS: Final = 262144
# A brush costs the square of its sides to cut. This is twice what the most brushes cost as boxes.
_MOST_WORK: Final = 5_000_000

_NUMBER: Final = r"[-+]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+(?![^\s()\]}/])"
# Editors have been known to write these for a texture that they could not align.
_LOOSE: Final = rf"[ \t]*+(?:{_NUMBER}|[-+]?(?i:nan(?:\(ind\))?|inf))"
_POINT: Final = rf"\(\s*+({_NUMBER})\s++({_NUMBER})\s++({_NUMBER})\s*+\)\s*+"
_AXIS: Final = rf"[ \t]*+\[(?:{_LOOSE}){{4}}[ \t]*+\]"
_NAME: Final = r'("[^"\n]*+"|[^\s"]++)'
_ALIGNMENT: Final = rf"({_AXIS}{_AXIS}(?:{_LOOSE}){{3}}|(?:{_LOOSE}){{5}})"
_FLAGS: Final = rf"((?:[ \t]*+{_NUMBER}){{0,3}}+)"

_SIDE: Final = re.compile(_POINT * 3 + _NAME + _ALIGNMENT + _FLAGS, re.ASCII)
_POINTS: Final = re.compile(_POINT * 3, re.ASCII)
_GAP: Final = re.compile(r"(?:[\x00-\x20]++|(?://|;)[^\n]*+|/\*(?s:.*?)\*/)*+")
# A brush as editors write it, with a side to a line.
_PLAIN_BRUSH: Final = re.compile(r"\{(?:\s*+(?:\((?:[^\n}/]++|/(?!\*))*+|//[^\n]*+)\n)*+\s*+\}")
# A backslash before the last quote of a line is the end of a Windows path, and no escape.
_PAIR: Final = re.compile(r'"([^"\n]*+)"[ \t]*+"((?:[^"\n\\]++|\\"(?=[^"\n]*+")|\\)*+)"')
_WORD: Final = re.compile(r"[^\x00-\x20]{1,24}")
_QUAKE_3: Final = re.compile(r"(?i:patchDef|brushDef|terrainDef)\w{0,2}")


@final
class Side:
    """Three points, clockwise as seen from outside, in Quake's space.

    `alignment` is the texture's numbers, still as text: a server never needs them. `flags` are the
    contents that the Quake 2 form adds.
    """

    def __init__(
        self, first: Vec, second: Vec, third: Vec, texture: str, alignment: str, flags: int
    ) -> None:
        self.first: Final = first
        self.second: Final = second
        self.third: Final = third
        self.texture: Final = texture
        self.alignment: Final = alignment
        self.flags: Final = flags


@final
class Outline:
    """A brush as the file gives it, which may enclose nothing."""

    def __init__(self, line: int) -> None:
        self.line: Final = line
        self.sides: Final[list[Side]] = []


@final
class Block:
    """An entity."""

    def __init__(self, line: int) -> None:
        self.line: Final = line
        self.values: Final[dict[str, str]] = {}
        self.outlines: Final[list[Outline]] = []


def parse(text: str, file: str, skims: bool = False) -> list[Block]:
    """With `skims`, brushes may be passed over unread."""
    return _Parser(text, file, skims).blocks()


@final
class _Parser:
    def __init__(self, text: str, file: str, skims: bool) -> None:
        self._skims: Final = skims
        self._text: Final = text
        self._file: Final = file
        self._at = 0
        self._counted_to = 0
        self._lines = 1
        self._keys = 0
        self._brushes = 0
        self._work = 0

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        while sign := self._next():
            if sign != "{":
                raise self._unexpected("'{' to start an entity")
            if len(blocks) == MOST_ENTITIES:
                raise self._fault(f"has more than the limit of {MOST_ENTITIES} entities")
            blocks.append(self._block())
        return blocks

    def _block(self) -> Block:
        block = Block(self._line())
        self._at += 1
        while (sign := self._next()) != "}":
            if sign == "{":
                plain = _PLAIN_BRUSH.match(self._text, self._at) if self._skims else None
                if plain is None:
                    block.outlines.append(self._outline())
                else:
                    self._at = plain.end()
            elif sign == '"':
                self._pair(block)
            else:
                raise self._unexpected(
                    f"a quoted key, a brush or '}}' in the entity that starts on line {block.line}"
                )
        self._at += 1
        return block

    def _pair(self, block: Block) -> None:
        match = _PAIR.match(self._text, self._at)
        if match is None:
            raise self._fault('a key and its value must be on one line, as "key" "value"')
        self._keys += 1
        if self._keys > MOST_KEYS:
            raise self._fault(f"has more than the limit of {MOST_KEYS} keys")
        block.values[match[1].strip().lower()] = match[2].replace('\\"', '"')
        self._at = match.end()

    def _outline(self) -> Outline:
        self._brushes += 1
        if self._brushes > MOST_BRUSHES:
            raise self._fault(f"has more than the limit of {MOST_BRUSHES} brushes")
        outline = Outline(self._line())
        self._at += 1
        while (sign := self._next()) == "(":
            if len(outline.sides) == MOST_SIDES:
                raise self._fault(f"this brush has more than the limit of {MOST_SIDES} sides")
            outline.sides.append(self._side())
        if sign != "}":
            if form := _QUAKE_3.match(self._text, self._at):
                cause = f"{form[0]} belongs to Quake 3's format; save as Standard or Valve 220"
                raise self._fault(cause)
            raise self._unexpected(
                f"a side or '}}' in the brush that starts on line {outline.line}"
            )
        self._work += len(outline.sides) ** 2
        if self._work > _MOST_WORK:
            cause = f"the squares of its brushes' side counts add up to over {_MOST_WORK}"
            raise self._fault(f"is too intricate: {cause}")
        self._at += 1
        return outline

    def _side(self) -> Side:
        match = _SIDE.match(self._text, self._at)
        if match is None:
            if _POINTS.match(self._text, self._at) is None:
                raise self._fault("a side must start with three points, each as ( x y z )")
            raise self._fault(
                "a side's points must be followed by a texture's name, and then by 5 numbers"
                " or by [ x y z shift ] [ x y z shift ] and 3 numbers"
            )
        self._at = match.end()
        words = match.groups()
        flags = words[11].split()
        return Side(
            (float(words[0]), float(words[1]), float(words[2])),
            (float(words[3]), float(words[4]), float(words[5])),
            (float(words[6]), float(words[7]), float(words[8])),
            words[9].strip('"').lower(),
            words[10],
            int(flags[0][:10]) if len(flags) == 3 and flags[0].isdigit() else 0,
        )

    def _next(self) -> str:
        """The next character that is no space or comment, or nothing at the end."""
        gap = _GAP.match(self._text, self._at)
        self._at = gap.end() if gap else self._at
        return self._text[self._at : self._at + 1]

    def _line(self) -> int:
        self._lines += self._text.count("\n", self._counted_to, self._at)
        self._counted_to = self._at
        return self._lines

    def _unexpected(self, wanted: str) -> InputError:
        word = _WORD.match(self._text, self._at)
        found = ascii(word[0]) if word else "the end of the file"
        return self._fault(f"expected {wanted}, but found {found}")

    def _fault(self, cause: str) -> InputError:
        return InputError(cause, self._file, self._line())
