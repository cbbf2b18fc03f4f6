"""Well-typed random logic, and a plain evaluator that shares only the parser with the engine."""

import math
import operator
from fractions import Fraction

import numpy as np

from airshot.script import tree
from airshot.script.runtime.powers import exponential

DECLARATIONS = """\
param seven int = 7
param tenth f32 = 0.1
state match anInt int = 3
state match aSingle f32 = 1.5
state match aDouble f64 = -2.25
state match aBool bool = no
state match aPlayer player = none
state match ints[player] int = 1
state match foes[player] player = none
state match singles[team] f32 = 0.5
curve stair(x f32) = steps 5, -1: 2, 3: 0.1
curve slope(x f32) = points -2: 8, 2: 0, 4: 1
curve twice(x f64) = x + x * tenth
"""
_STATES = {"int": "anInt", "f32": "aSingle", "f64": "aDouble", "bool": "aBool", "player": "aPlayer"}
_LEAVES = {
    "int": ["0", "1", "-3", "seven", "2147483647", "-2147483647", "16777217", "65536"],
    "f32": ["0.0f", "-0.0f", "0.1f", "3.0f", "tenth", "1e38f", "1e-40f", "-2.5f"],
    "f64": ["0.0", "0.1", "-7.5", "1e300", "3e9"],
    "bool": ["yes", "no"],
    "player": ["first(z in playing where no)", "aPlayer"],
    "team": ["A", "B"],
}
_FORMS = {
    "int": "({int} + {int});({int} - {int});({int} * {int});({int} % {int});(-{int});int({f64});"
    "int({f32});min({int}, {int});max({int}, {int});clamp({int}, {int}, {int});ints[{player}];"
    "score[{player}];aliveCount({team})",
    "f32": "({f32} + {int});({f32} - {f32});({f32} * {f32});({int} / {f32});(-{f32});abs({f32});"
    "sqrt({f32});f32({f64});min({f32}, {f32});clamp({f32}, {int}, {f32});singles[{team}];"
    "stair({f32});slope({int})",
    "f64": "({f64} + {f32});({int} - {f64});({f64} * {f64});({f64} / {f64});sqrt({f64});"
    "exp({f64});max({f64}, {int});f64({int});twice({f32})",
    "bool": "({int} < {int});({f32} <= {int});({f64} > {f32});({f32} >= {f32});({f64} == {f64});"
    "({f32} != {f32});({player} == {player});({team} != {team});({bool} == {bool});(not {bool});"
    "({bool} and {bool});({bool} or {bool});alive({player});inZone({player}, hill);"
    "({player} in team({team}))",
    "player": "({bool} ? none : {player})",
    "team": "team({player});other({team})",
}
_AGGREGATES = {"int": ["count"], "bool": ["any"], "player": ["first", "best"]}
_NEWER_FORMS = {
    "int": "div({int}, {int});floor({f64});ceil({f32});round({f64});abs({int})",
    "bool": "({team} in sides)",
    "player": "foes[{player}]",
}
_NEWER_AGGREGATES = {"int": ["sum"], "player": ["least"]}
_NEWER_STATEMENTS = [
    "anInt += {int}",
    "ints[{player}] *= {int}",
    "aDouble /= {f64}",
    "singles[{team}] -= {f32}",
    "aSingle = {f64}",
    "foes[{player}] = {player}",
]


class Author:
    def __init__(self, random, version=1):
        self.is_newer = version > 1
        self.random = random
        self.names = {type: [name] for type, name in _STATES.items()} | {"team": []}
        self.in_aggregate = False

    def logic(self):
        self.names["int"].append("given")
        helper = self.block(1, 2, in_loop=True, may_break=False)
        self.names["int"][-1] = "local"
        slot = self.block(1, 3, calls=True)
        return f"{DECLARATIONS}proc helper(given int):\n{helper}slot tick:\n  local = 2\n{slot}"

    def value(self, type, depth=3):
        choose = self.random.choice
        if depth == 0 or self.random.random() < 0.15:
            leaves = [leaf for leaf in _LEAVES[type] if "(" not in leaf or not self.in_aggregate]
            return choose(leaves + self.names[type] * 4)
        if type in _AGGREGATES and not self.in_aggregate and self.random.random() < 0.3:
            newer = _NEWER_AGGREGATES.get(type, []) * self.is_newer
            return self.aggregate(choose(_AGGREGATES[type] + newer))
        forms = [*_FORMS[type].split(";"), f"({{bool}} ? {{{type}}} : {{{type}}})"]
        if self.is_newer and type in _NEWER_FORMS:
            forms += _NEWER_FORMS[type].split(";")
        form = choose(forms)
        return form.format_map(_Filler(lambda part: self.value(part, depth - 1)))

    def ranging(self, name):
        members = self.random.choice(["everyone", "playing", "team(A)", "team(B)"])
        sieve = self.random.choice(["", f"inZone({name}, hill) and "])
        self.names["player"].append(name)
        return f"{name} in {members} where {sieve}{self.value('bool', 1)}"

    def aggregate(self, name):
        self.in_aggregate = True
        text = self.ranging("z")
        if name in tree.RANKING:
            text += f" by {self.value('int' if name == 'sum' else 'f32', 1)}"
        self.names["player"].pop()
        self.in_aggregate = False
        return f"{name}({text})"

    def block(self, indent, depth, **where):
        lines = [self.statement(indent, depth, **where) for _ in range(self.random.randint(1, 5))]
        return "".join("  " * indent + line for line in lines)

    def statement(self, indent, depth, in_loop=False, may_break=False, calls=False):
        where = {"in_loop": in_loop, "may_break": may_break, "calls": calls}
        roll = self.random.random()
        if depth and roll < 0.2:
            arms = ["if {}:", *self.random.choice([[], ["else:"], ["elif {}:"] * 2 + ["else:"]])]
            bodies = (self.block(indent + 1, depth - 2 + (depth == 1), **where) for _ in arms)
            arms = [f"{arm.format(self.value('bool'))}\n{next(bodies)}" for arm in arms]
            return ("  " * indent).join(arms)
        if (
            self.is_newer
            and depth
            and 0.35 < roll < 0.45
            and not in_loop
            and not self.names["team"]
        ):
            self.names["team"].append("side")
            text = "for side in sides:\n" + self.block(indent + 1, 1, may_break=True)
            self.names["team"].pop()
            return text
        if depth and roll < 0.35 and not in_loop:
            self.in_aggregate = True  # one in a loop would pass the cost limit
            text = f"for {self.ranging('q')}:\n"
            text += self.block(indent + 1, 0, in_loop=True, may_break=True)
            self.names["player"].pop()
            self.in_aggregate = False
            return text
        forms = [f"{name} = {{{type}}}" for type, name in _STATES.items()]
        forms += ["ints[{player}] = {int}", "singles[{team}] = {f32}", "aDouble = {int}"]
        forms += ["addScore({player}, {int})", "if {bool}: return"]
        forms += ["if {bool}: break"] * may_break + ["helper({int})", "local = {int}"] * calls
        forms += (_NEWER_STATEMENTS + ["if {bool}: continue"] * may_break) * self.is_newer
        fill = _Filler(lambda part: self.value(part, 2 if in_loop else 3))
        return self.random.choice(forms).format_map(fill) + "\n"


class _Filler(dict):
    def __init__(self, make):
        self.make = make

    def __missing__(self, type):
        return self.make(type)


def _wrap(value):
    return (value + 2**31) % 2**32 - 2**31


def _alike(*values):
    """Python's int is the language's, and numpy's floats are its f32 and f64."""
    for kind in (np.float64, np.float32):
        if any(type(value) is kind for value in values):
            return [kind(value) for value in values]
    return values


def _integer(x):
    return 0 if math.isnan(x) else int(max(-(2.0**31), min(float(x), 2.0**31 - 1)))


_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": lambda a, b: int(math.fmod(a, b)) if b else 0,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "neg": operator.neg,
    "not": operator.not_,
}
_MATHS = {
    "min": min,
    "max": max,
    "clamp": lambda x, low, high: min(x, high) if x >= low else low,
    "abs": lambda x: _wrap(abs(x)) if type(x) is int else abs(x),
    "sqrt": np.sqrt,
    "exp": lambda x: np.float64(exponential(float(x))),
    "int": _integer,
    "f32": np.float32,
    "f64": np.float64,
    "div": lambda a, b: _wrap(math.trunc(Fraction(a, b))) if b else 0,
    "floor": lambda x: _integer(np.floor(x)),
    "ceil": lambda x: _integer(np.ceil(x)),
    "round": lambda x: _integer(np.trunc(x) + np.trunc(2 * np.modf(x)[0])),
}
_TYPES = {"int": int, "f32": np.float32, "f64": np.float64, "bool": bool, "none": lambda _: None}


class Evaluator:
    """Walks the tree. Players are numbers, teams "A" and "B", and none is None.

    `teams` has the players, and `sides` the teams, in the order that loops take them.
    """

    def __init__(self, script, teams, sides, alive, on_hill):
        self.sides = sides
        self.declared = {each.name: each for each in script.declarations}
        self.values = {"A": "A", "B": "B", "hill": "hill", "score": dict.fromkeys(teams, 0)}
        for each in script.declarations:
            if isinstance(each, tree.Value):
                value = _TYPES.get(each.type.name, _TYPES["none"])(each.value.value)
                cells = each.index and (teams if each.index.name == "player" else "AB")
                self.values[each.name] = dict.fromkeys(cells, value) if cells else value
        self.teams = teams
        self.functions = {
            "team": teams.get,
            "other": lambda team: "B" if team == "A" else "A",
            "alive": lambda player: player in alive,
            "inZone": lambda player, _: player in on_hill,
            "aliveCount": lambda team: sum(teams[player] == team for player in alive),
        }

    def tick(self):
        with np.errstate(all="ignore"):
            self.run(self.declared["tick"].body)

    def run(self, body):
        for statement in body:
            if jump := self.step(statement):
                return jump
        return None

    def step(self, statement):
        match statement:
            case tree.Jump(word) if word != "pass":
                return word
            case tree.Assign(target, value, sign) if sign:
                return self.step(tree.Assign(target, tree.Operation(sign, [target, value])))
            case tree.Assign(tree.Name(name), value):
                kind = {"aDouble": np.float64, "aSingle": np.float32}.get(name, lambda same: same)
                self.values[name] = kind(self.value(value))
            case tree.Assign(tree.Index(name, index), value):
                if (cell := self.value(index)) is not None:
                    self.values[name][cell] = self.value(value)
            case tree.Do(tree.Call("addScore", [player, points])):
                if (player := self.value(player)) is not None:
                    scores = self.values["score"]
                    scores[player] = _wrap(scores[player] + self.value(points))
            case tree.Do(tree.Call(name, [argument])):
                self.values["given"] = self.value(argument)
                self.run(self.declared[name].body)
            case tree.If(arms):
                for arm in arms:
                    if not arm.condition or self.value(arm.condition):
                        return self.run(arm.body)
            case tree.For():
                for _ in self.passing(statement):
                    if (jump := self.run(statement.body)) in ("break", "return"):
                        return None if jump == "break" else jump
        return None

    def members(self, members):
        if isinstance(members, tree.Name):
            return self.sides if members.name == "sides" else list(self.teams)
        wanted = self.value(members.arguments[0])
        return [player for player, team in self.teams.items() if team == wanted]

    def passing(self, ranging):
        for player in self.members(ranging.members):
            self.values[ranging.variable.name] = player
            if not ranging.where or self.value(ranging.where):
                yield player

    def value(self, expression):
        match expression:
            case tree.Literal(kind, value):
                return _TYPES[kind](value)
            case tree.Name(name):
                return self.values[name]
            case tree.Index(name, index):
                nothing = {"singles": np.float32(0), "foes": None}.get(name, 0)
                return self.values[name].get(self.value(index), nothing)
            case tree.Operation("?:", [condition, then, otherwise]):
                return self.value(then if self.value(condition) else otherwise)
            case tree.Operation("and" | "or" as word, operands):
                return (all if word == "and" else any)(self.value(each) for each in operands)
            case tree.Operation("in", [player, members]):
                return self.value(player) in self.members(members)
            case tree.Operation(sign, operands):
                result = _OPERATORS[sign](*_alike(*map(self.value, operands)))
                return _wrap(result) if type(result) is int else result
            case tree.Call(name, [argument]) if name in self.declared:
                return self.curve(self.declared[name], self.value(argument))
            case tree.Call(name, arguments):
                return (_MATHS | self.functions)[name](*_alike(*map(self.value, arguments)))
            case tree.Aggregate("best" | "least" as name):
                rated = [(self.value(expression.by), player) for player in self.passing(expression)]
                pick = max if name == "best" else min
                return pick(rated, key=lambda pair: pair[0], default=(0, None))[1]
            case tree.Aggregate("sum"):
                return _wrap(sum(self.value(expression.by) for _ in self.passing(expression)))
        players = list(self.passing(expression))
        results = {"count": len(players), "any": bool(players), "first": next(iter(players), None)}
        return results[expression.name]

    def curve(self, curve, x):
        x = self.values["x"] = _TYPES[curve.argument.type.name](x)
        if not isinstance(table := curve.body, tree.Table):
            return self.value(curve.body)
        if table.shape == "steps":
            return np.float32(table.ys[sum(edge < x for edge in table.xs)])
        return np.float32(np.interp(x, table.xs, table.ys))
