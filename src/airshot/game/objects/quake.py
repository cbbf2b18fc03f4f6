"""The object `quake`, which is all text: the keys and objects that the Quake modes share."""

from typing import ClassVar, final

from airshot.game.logic.referee import BoundObject
from airshot.script.catalog import Entry


@final
class Quake(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "quake",
        "",
        "",
        "Lays the keys of [the Quake modes](built-in-modes.md#the-quake-modes) under the file's "
        "own, and brings `countdown` and `stands`.",
        since=2,
    )
