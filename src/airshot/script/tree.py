"""A script as it was written, with its comments and positions. Positions never affect equality."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from airshot.script.diagnostics import Place

AGGREGATES = ("count", "any", "first", "random", "best", "names", "least", "sum")
NAMED = ("param", "state", "timer", "proc", "curve")  # the declarations that share one namespace
RANKING = ("best", "least", "sum")  # the aggregates that have a `by`


@dataclass
class Piece:
    at: Place = field(default=Place(), compare=False, repr=False, kw_only=True)


class Expression(Piece):
    def parts(self) -> list["Expression"]:
        return []


@dataclass
class Literal(Expression):
    """`type` is int, f32, f64, bool, text or none."""

    type: str
    value: int | float | str = 0


@dataclass
class Name(Expression):
    name: str


@dataclass
class Operation(Expression):
    """`operator` is a binary one's spelling, `neg`, `not`, `in` or `?:`."""

    operator: str
    operands: list[Expression]

    def parts(self) -> list[Expression]:
        return self.operands


@dataclass
class Call(Expression):
    name: str
    arguments: list[Expression]

    def parts(self) -> list[Expression]:
        return self.arguments


@dataclass
class Index(Expression):
    name: str
    index: Expression

    def parts(self) -> list[Expression]:
        return [self.index]


@dataclass
class Aggregate(Expression):
    name: str
    variable: Name
    members: Expression
    where: Expression | None = None
    by: Expression | None = None

    def parts(self) -> list[Expression]:
        return [part for part in (self.members, self.where, self.by) if part]


@dataclass
class Line(Piece):
    """`comments` are the whole lines above it, a blank one as "", and `trail` ends its line."""

    comments: list[str] = field(default_factory=list, kw_only=True)
    trail: str = field(default="", kw_only=True)


class Statement(Line):
    pass


@dataclass
class Assign(Statement):
    target: Name | Index
    value: Expression
    operator: str = ""  # the + of +=


@dataclass
class Do(Statement):
    call: Call


@dataclass
class Jump(Statement):
    """`word` is pass, break, continue or return. Only return may have a value."""

    word: str
    value: Expression | None = None


@dataclass
class Arm(Line):
    """`else` has no condition."""

    condition: Expression | None
    body: list[Statement]


@dataclass
class If(Statement):
    """Its comments are on its arms."""

    arms: list[Arm]


@dataclass
class For(Statement):
    variable: Name
    members: Expression
    where: Expression | None
    body: list[Statement]


@dataclass
class Declaration(Line):
    """`kind` is its first word. `logic`, `base` and `use` hold only a name."""

    kind: str
    name: str


@dataclass
class Value(Declaration):
    """A param or a state. Only a state has a lifetime, and may have an index."""

    type: Name
    value: Literal | Name
    lifetime: Name | None = None
    index: Name | None = None


@dataclass
class Timer(Declaration):
    index: Name | None = None


@dataclass
class Argument(Piece):
    name: str
    type: Name


@dataclass
class Table(Piece):
    """`shape` is steps or points. Steps have one more y than x: the one that comes first."""

    shape: str
    xs: list[float]
    ys: list[float]


@dataclass
class Curve(Declaration):
    argument: Argument
    body: Expression | Table


@dataclass
class Routine(Declaration):
    """A proc or a slot. A timer's slot is named `timer NAME`."""

    arguments: list[Argument]
    body: list[Statement]


@dataclass
class Script:
    declarations: list[Declaration]
    tail: list[str] = field(default_factory=list)  # the comments after the last declaration


def pieces_of(piece: Piece) -> Iterator[Piece]:
    """Itself and all that it holds, but for the words that name types."""
    yield piece
    for name, value in vars(piece).items():
        if name not in ("type", "lifetime") and (name != "index" or isinstance(piece, Index)):
            for each in value if isinstance(value, list) else [value]:
                if isinstance(each, Piece):
                    yield from pieces_of(each)


def replace_expressions(
    within: Piece, is_meant: Callable[[Expression], bool], new: Expression
) -> list[Place]:
    """Gives the places of those replaced. The call of a statement is no expression."""
    places = []

    def chosen(old: object) -> object:
        if not isinstance(old, Expression) or not is_meant(old):
            return old
        places.append(old.at)
        return new

    for piece in pieces_of(within):
        for name, old in [] if isinstance(piece, Do) else list(vars(piece).items()):
            setattr(piece, name, list(map(chosen, old)) if isinstance(old, list) else chosen(old))
    return places
