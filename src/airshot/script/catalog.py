"""What a language offers its scripts. The core knows numbers, bools and text; the rest is here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from airshot.script.tree import AGGREGATES

NUMBERS = ("int", "f32", "f64")  # narrowest first
REALS = ("f32", "f64")

# The functions of every catalog, with their arguments and help.
MATHS = {
    "min": ("a, b", "The lesser number."),
    "max": ("a, b", "The greater number."),
    "clamp": ("x, low, high", "x, kept from low to high."),
    "abs": ("x", "An f32 or f64 without its sign."),
    "sqrt": ("x", "The square root of an f32 or f64."),
    "exp": ("x", "e to the power of an f32 or f64."),
    "int": ("x", "x without its fraction, kept within an int's range."),
    "f32": ("x", "x as an f32."),
    "f64": ("x", "x as an f64."),
}

NEWER_MATHS = {
    "div": ("a, b", "One int divided by another, without the fraction; 0 if b is 0."),
    "floor": ("x", "The greatest int that is not above x."),
    "ceil": ("x", "The least int that is not below x."),
    "round": ("x", "The nearest int. A half goes away from zero."),
    "pow": ("x, y", "x to the power of y, as an f32 or f64."),
}
_NEWER_WORDS = ("least", "sum", "inherited", "continue")
# What an entry counts for against the budget, unless it has a weight.
_STEPS = {"action": 16, "set": 16, "function": 6, "wording": 12, "conversion": 6, "array": 4}
_OBJECT_STEPS = 300  # an object's action may go through every player
_PLACE_STEPS = 16

# Kinds that are written alike share their names: `freeze` is a constant, `freeze(p, 2)` an action.
_FORMS = {
    "constant": "value",
    "field": "value",
    "function": "call",
    "action": "call",
    "event": "slot",
    "query": "slot",
}


@dataclass(frozen=True)
class Entry:
    """One name in a catalog.

    `kind` is constant, field, array, function, action, set, event, query, object or param. The
    kind `wording`, named after a type, is how values of that type read in text. A
    `conversion`, named after a type, lets it stand where the entry's own type is wanted.

    An argument of type `label` is a string literal, which joins the entry's `needs`. One of type
    `a|b` takes either, and the node gets one more operand: the type given, as text.
    """

    kind: str
    name: str
    takes: str  # as in `p player, points int`; a last argument of type text takes any parts
    type: str  # of its value or result; empty for none
    help: str
    value: float = 0  # of a constant, or a param's default
    result: str = ""  # the name under which a query's result can be assigned
    writable: bool = False
    ends: bool = False  # the slot stops after this action
    sieves: bool = False  # its node can sift a whole set, and only an action changes its answer
    fixed: bool = False  # its value is settled before any slot runs
    reads: tuple[str, ...] = ()  # the params that it depends on
    weight: int = 0  # steps of about 5 ns against the tick's budget; 0 is usual for its kind
    draws: bool = False  # it takes from the match's chance
    in_queries: bool = False  # an action that takes effect there too
    idle_in: tuple[str, ...] = ()  # the slots in which this action can do nothing
    undone_after: tuple[str, ...] = ()  # the slots after which a spawn undoes this action
    ignores_none: bool = False  # as its first argument, or as the value written to it
    owner: str = ""  # the object that must be in use
    needs: str = ""  # what naming it demands of the surroundings, such as a map's hill
    brings: str = ""  # an object that naming it puts to use, with no `use` line
    stocks: bool = False  # it can hand out weapons that no life begins with
    since: int = 1  # the first version of the language that has it
    passive: bool = False  # a slot that changes nothing, and so may be run any number of times
    within: str = ""  # the passive slot that alone may call this action
    unit: str = ""  # of a param, with the range that makes sense
    low: float = 0
    high: float = 0

    @property
    def form(self) -> str:
        return _FORMS.get(self.kind, self.kind)

    @property
    def is_step(self) -> bool:
        """Whether its object stands still without it. The help is where that is declared."""
        return self.help.startswith("Call it each tick.")

    @property
    def steps(self) -> int:
        if self.weight or (self.kind == "action" and self.owner):
            return self.weight or _OBJECT_STEPS
        is_place = self.type == "place" and self.kind != "conversion"
        return max(_STEPS.get(self.kind, 2), _PLACE_STEPS * is_place)

    @cached_property
    def arguments(self) -> list[tuple[str, str]]:
        words = self.takes.replace(",", " ").split()
        return list(zip(words[::2], words[1::2], strict=True))


@dataclass(frozen=True)
class Catalog:
    """One version of a language."""

    entries: tuple[Entry, ...]
    member: str = ""  # the type that a bare `none` reads as, and that can have a timer each
    cells: Mapping[str, int] = field(default_factory=dict)  # types that index state, and fill sets
    storable: tuple[str, ...] = ()  # the types that state can have, beside bool and the numbers
    nullable: tuple[str, ...] = ()  # the types that `none` fits
    lifetimes: tuple[str, ...] = ()  # of state
    withheld: Mapping[str, str] = field(default_factory=dict)  # reserved names, each with why
    version: int = 1
    older: "Catalog | None" = None

    def at(self, version: int) -> "Catalog":
        return self.older.at(version) if self.older and version < self.version else self

    @cached_property
    def maths(self) -> dict[str, tuple[str, str]]:
        return MATHS | NEWER_MATHS if self.version > 1 else MATHS

    @cached_property
    def aggregates(self) -> list[str]:
        return [name for name in AGGREGATES if self.version > 1 or name not in _NEWER_WORDS]

    def find(self, form: str, name: str) -> Entry | None:
        return self._by_form.get((form, name))

    def names(self, *forms: str) -> list[str]:
        return [entry.name for entry in self.entries if entry.form in forms]

    def supplied(self, objects: Iterable[str]) -> list[Entry]:
        """The params that come with these objects."""
        return [entry for entry in self.entries if entry.kind == "param" and entry.owner in objects]

    def value_named(self, name: str) -> Entry | None:
        """What is written with no round brackets."""
        found = (self.find(form, name) for form in ("value", "array", "set"))
        return next(
            (each for each in found if each and not (each.kind == "set" and each.takes)), None
        )

    def leaves_free(self, kind: str, name: str) -> bool:
        """Whether a script can declare it. From version 2, calls and values do not collide."""
        if name not in self.reserved or (kind == "param" and self.find(kind, name)):
            return True
        is_newer = self.older and name not in self.older.reserved
        is_value = self.value_named(name)
        return bool(is_newer) and not is_value and kind not in ("proc", "curve")

    @cached_property
    def reserved(self) -> set[str]:
        """The names that the language has taken."""
        # A later slot's arguments are in the way only of a file that writes it.
        slots = [entry for entry in self.entries if entry.form == "slot" and entry.since == 1]
        return {
            *self.names("value", "array", "call", "set"),
            *(name for slot in slots for name, _ in slot.arguments),
            *(slot.result for slot in slots),
            *self.withheld,
            *self.lifetimes,
            *self.maths,
            *self.aggregates,
            *(_NEWER_WORDS if self.version > 1 else ()),
            "steps",
            "points",
        }

    @cached_property
    def _by_form(self) -> dict[tuple[str, str], Entry]:
        return {(entry.form, entry.name): entry for entry in self.entries}
