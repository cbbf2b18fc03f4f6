"""The canonical text of a tree. Parsing it gives the same tree again."""

from collections.abc import Iterator
from decimal import Decimal

from airshot.script import tree
from airshot.script.runtime.numbers import INT_MAX, single

_CHOICE, _OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _NEGATION, _ATOM = range(9)
_STRENGTH = {
    "?:": _CHOICE,
    "or": _OR,
    "and": _AND,
    "not": _NOT,
    **dict.fromkeys(("<", "<=", ">", ">=", "==", "!=", "in"), _COMPARISON),
    **dict.fromkeys("+-", _SUM),
    **dict.fromkeys("*/%", _PRODUCT),
    "neg": _NEGATION,
}


def print_script(script: tree.Script, comments: bool = True) -> str:
    printer = _Printer(comments)
    lines = [line for each in script.declarations for line in printer.declaration(each)]
    return "".join(f"{line}\n" for line in (lines + script.tail if comments else lines))


def print_expression(expression: tree.Expression) -> str:
    match expression:
        case tree.Literal("f32" | "f64" as kind, value):
            digits = print_number(float(value), kind)
            point = ".0" if digits.lstrip("-").isdigit() else ""
            return digits + point + ("f" if kind == "f32" else "")
        case tree.Literal("bool", value):
            return "yes" if value else "no"
        case tree.Literal("text", value):
            return f'"{value}"'
        case tree.Literal(kind, value):
            return "none" if kind == "none" else str(value)
        case tree.Name(name):
            return name
        case tree.Index(name, index):
            return f"{name}[{print_expression(index)}]"
        case tree.Call(name, arguments):
            return f"{name}({', '.join(map(print_expression, arguments))})"
        case tree.Aggregate(name, variable, members, where, by):
            return f"{name}({_ranging(variable, members, where)}{_clause('by', by)})"
    assert isinstance(expression, tree.Operation)
    return _operation(expression.operator, expression.operands)


def print_number(value: float, kind: str = "f64") -> str:
    """The fewest digits that read back as the same value of that type."""
    digits = repr(value)
    if kind == "f32":
        tries = (f"{value:.{count}g}" for count in range(1, 10))
        digits = next(text for text in tries if single(float(text)) == single(value))
    number = Decimal(digits).normalize()
    return format(number, "f" if -6 <= number.adjusted() < 21 else "e")


def _operation(operator: str, operands: list[tree.Expression]) -> str:
    strength = _STRENGTH[operator]
    if operator == "neg":
        return "-" + _operand(operands[0], strength)
    if operator == "not":
        return "not " + _operand(operands[0], strength, also=_COMPARISON)
    if operator == "?:":
        condition, then = (_operand(operand, _OR) for operand in operands[:2])
        return f"{condition} ? {then} : {print_expression(operands[2])}"
    also = _AND if operator == "or" else None
    left = _operand(operands[0], strength + (strength == _COMPARISON), also)
    return f"{left} {operator} {_operand(operands[1], strength + 1, also)}"


def _operand(operand: tree.Expression, least: int, also: int | None = None) -> str:
    """Brackets whatever binds more weakly than `least`, and `also` for the reader's sake."""
    strength = _STRENGTH[operand.operator] if isinstance(operand, tree.Operation) else _ATOM
    text = print_expression(operand)
    return f"({text})" if strength < least or strength == also else text


def _ranging(variable: tree.Name, members: tree.Expression, where: tree.Expression | None) -> str:
    return f"{variable.name} in {print_expression(members)}{_clause('where', where)}"


def _clause(word: str, expression: tree.Expression | None) -> str:
    return f" {word} {print_expression(expression)}" if expression else ""


def _simple(statement: tree.Statement) -> str:
    """A statement of one line, or nothing for one with a block."""
    match statement:
        case tree.Assign(target, value, operator):
            return f"{print_expression(target)} {operator}= {print_expression(value)}"
        case tree.Do(call):
            return print_expression(call)
        case tree.Jump(word, result):
            return f"{word} {print_expression(result)}" if result else word
    return ""


def print_heading(declaration: tree.Declaration) -> str:
    opening = f"{declaration.kind} {declaration.name}"
    match declaration:
        case tree.Value(kind, name, type, value, lifetime, index):
            life = f"{lifetime.name} " if lifetime else ""
            cells = f"[{index.name}]" if index else ""
            return f"{kind} {life}{name}{cells} {type.name} = {_declared(value, type.name)}"
        case tree.Timer(index=tree.Name(name)):
            return f"{opening}[{name}]"
        case tree.Curve(argument=argument, body=body):
            shown = _table(body) if isinstance(body, tree.Table) else print_expression(body)
            return f"{opening}{_arguments([argument])} = {shown}"
        case tree.Routine(arguments=arguments):
            return f"{opening}{_arguments(arguments)}:"
    return opening


def _declared(value: tree.Expression, type: str) -> str:
    if isinstance(value, tree.Literal) and value.type == "f64" and type in ("f32", "f64"):
        return _bare(float(value.value))
    return print_expression(value)


def _bare(value: float) -> str:
    """A declared number has no point unless it would not read back as an int."""
    digits = print_number(value)
    is_beyond_int = digits == "-0" or (digits.lstrip("-").isdigit() and abs(value) > INT_MAX)
    return f"{digits}.0" if is_beyond_int else digits


def _table(table: tree.Table) -> str:
    leading = len(table.ys) - len(table.xs)
    pairs = [f"{_bare(x)}: {_bare(y)}" for x, y in zip(table.xs, table.ys[leading:], strict=True)]
    return f"{table.shape} {', '.join([*map(_bare, table.ys[:leading]), *pairs])}"


def _arguments(arguments: list[tree.Argument]) -> str:
    listed = ", ".join(f"{argument.name} {argument.type.name}" for argument in arguments)
    return listed and f"({listed})"


class _Printer:
    def __init__(self, comments: bool) -> None:
        self._comments = comments

    def declaration(self, declaration: tree.Declaration) -> Iterator[str]:
        yield from self._line(declaration, print_heading(declaration), "")
        if isinstance(declaration, tree.Routine):
            yield from self._block(declaration.body, "  ")

    def _block(self, body: list[tree.Statement], indent: str) -> Iterator[str]:
        for statement in body:
            match statement:
                case tree.If(arms):
                    for arm in arms:
                        yield from self._arm(arm, "if" if arm is arms[0] else "elif", indent)
                case tree.For(variable, members, where, inner):
                    heading = f"for {_ranging(variable, members, where)}:"
                    yield from self._line(statement, heading, indent)
                    yield from self._block(inner, indent + "  ")
                case _:
                    yield from self._line(statement, _simple(statement), indent)

    def _arm(self, arm: tree.Arm, word: str, indent: str) -> Iterator[str]:
        heading = f"{word} {print_expression(arm.condition)}:" if arm.condition else "else:"
        first = arm.body[0]
        has_comment = self._comments and (first.comments or first.trail)
        if len(arm.body) == 1 and not has_comment and (simple := _simple(first)):
            yield from self._line(arm, f"{heading} {simple}", indent)
        else:
            yield from self._line(arm, heading, indent)
            yield from self._block(arm.body, indent + "  ")

    def _line(self, line: tree.Line, code: str, indent: str) -> Iterator[str]:
        if self._comments:
            yield from (comment and indent + comment for comment in line.comments)
        yield f"{indent}{code} {line.trail}" if self._comments and line.trail else indent + code
