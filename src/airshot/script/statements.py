"""Checks the body of a slot, following its calls into procs, and makes a term of it."""

from airshot.script import tree
from airshot.script.catalog import REALS
from airshot.script.diagnostics import Place
from airshot.script.expressions import Expressions, is_none
from airshot.script.layers import Layered
from airshot.script.scope import Scope, an
from airshot.script.terms import FAULTY, NOTHING, Term, Variable, read


class Statements:
    """`settled` gives the type of each local that starts as none, by its first assignment."""

    def __init__(self, scope: Scope, settled: dict[Place, str]) -> None:
        self.scope = scope
        self.expressions = Expressions(scope, self._inherited_answer)
        self.settled = settled
        self.begun_as_none: dict[Place, Variable] = {}

    def block(self, body: list[tree.Statement]) -> Term:
        frame = self.scope.frame
        is_news = frame.is_reachable
        terms = []
        for statement in body:
            if is_news and not frame.is_reachable:
                self.scope.report.warn(statement.at, "this statement can never run")
                is_news = False
            with self.scope.deeper():
                terms.append(self._statement(statement))
        return Term("block", parts=tuple(terms))

    def _statement(self, statement: tree.Statement) -> Term:
        match statement:
            case tree.Assign():
                return self._assign(statement)
            case tree.Do(call):
                return self._do(call)
            case tree.If(arms):
                return self._if(arms)
            case tree.For():
                return self._for(statement)
        assert isinstance(statement, tree.Jump)
        return NOTHING if statement.word == "pass" else self._jump(statement)

    def _assign(self, assign: tree.Assign) -> Term:
        scope, name = self.scope, assign.target.name
        if assign.operator:
            return self._update(assign)
        value = self.expressions.value(assign.value)
        if scope.may_hide(name) and scope.slot.since > 1:
            scope.frame.given = {key: one for key, one in scope.frame.given.items() if key != name}
        if isinstance(assign.target, tree.Name) and self._is_local(name):
            target = read(self._local(assign.target, value.type))
            if target.type == "none":
                return NOTHING
        else:
            target = self.expressions.value(assign.target)
            if target is not FAULTY and not self._is_writable(name, target):
                return scope.fault(assign.at, f"{name!r} is read-only")
        is_cut = target.type == "int" and value.type in REALS and name in scope.frame.locals
        if is_cut and scope.version > 1:
            advice = "to hold fractions, begin it with a value such as 0.0"
            return scope.fault(assign.value.at, f"{name} began as an int; {advice}")
        value = self.expressions.fit(value, target.type, name, assign.value.at)
        scope.sets_result |= target.op == "variable" and target.detail is scope.result
        if target.op == "entry" or (target.op == "variable" and target.detail.lifetime):
            scope.forbid_in_passive(assign.at, f"set {name}; only locals")
        if target.op == "entry" and scope.in_query:
            self.expressions.skip(f"setting {name}", assign.at)
            return NOTHING
        is_ignored = target.op == "entry" and target.detail.ignores_none and is_none(value)
        if is_ignored or (target.parts and is_none(target.parts[0])):
            scope.skipped(assign.at, f"with none, setting {name} does nothing")
        return Term("assign", parts=(target, value))

    def _update(self, update: tree.Assign) -> Term:
        scope, target, sign = self.scope, update.target, update.operator
        if scope.version == 1:
            advice = f"write it out, as in x = x {sign} 1"
            return scope.fault(update.at, f"there is no '{sign}=' in logic 1; {advice}")
        total = tree.Operation(sign, [target, update.value], at=update.value.at)
        term = self._assign(tree.Assign(target, total, at=update.at))
        if term.op != "assign" or not term.parts[0].parts:
            return term
        # The index may draw on chance, so it is worked out once.
        (index, *_), cell = term.parts[0].parts, Variable(term.parts[0].parts[0].type)
        place = term.parts[0]._replace(parts=(read(cell), *term.parts[0].parts[1:]))
        value = _with_leftmost(term.parts[1], place)
        return Term("let", parts=(index, term._replace(parts=(place, value))), detail=[cell])

    def _is_local(self, name: str) -> bool:
        is_free = not self.scope.meaning(name) and name not in self.scope.catalog.withheld
        return name in self.scope.frame.locals or (is_free and "." not in name)

    def _is_writable(self, name: str, target: Term) -> bool:
        if target.op == "entry":
            return bool(target.detail.writable)
        return target.op == "variable" and name not in self.scope.frame.given

    def _local(self, name: tree.Name, type: str) -> Variable:
        frame = self.scope.frame
        variable = frame.locals.get(name.name)
        if variable is None:
            variable = frame.locals[name.name] = Variable(type)
            if type == "none":
                variable.type = self.settled.get(name.at, type)
                self.begun_as_none[name.at] = variable
        elif variable.type == "none" and type != FAULTY.type:
            variable.type = type
        frame.assigned.add(name.name)
        return variable

    def _do(self, call: tree.Call) -> Term:
        scope = self.scope
        found = scope.declared(call.name)
        if found and found.declaration.kind == "proc":
            return self._proc(found, call)
        if call.name == "inherited" and scope.version > 1:
            return self._inherited(call)
        entry = scope.catalog.find("call", call.name)
        if entry and entry.kind == "action":
            action = self.expressions.entry(entry, call.arguments, call.at)
            if action.op != "entry":
                return NOTHING
            scope.frame.is_reachable &= not entry.ends
            return Term("do", parts=(action,))
        if entry or call.name in scope.catalog.maths or scope.meaning(call.name) == "curve":
            return scope.fault(call.at, f"{call.name} only gives a value; assign or test it")
        actions = [each.name for each in scope.catalog.entries if each.kind == "action"]
        choices = actions + scope.declared_names("proc")
        return self.expressions.misused(call.name, call.at, "action", choices)

    def _proc(self, source: Layered, call: tree.Call) -> Term:
        scope, proc = self.scope, source.declaration
        assert isinstance(proc, tree.Routine)
        if scope.is_inside(source):
            return scope.fault(call.at, f"the proc {call.name} would call itself")
        wanted = [(argument.name, argument.type.name) for argument in proc.arguments]
        values = self.expressions.arguments(call.name, wanted, call.arguments, call.at)
        variables = [Variable(type) for _, type in wanted]
        return Term("let", parts=(*values, self._written_out(source, variables)), detail=variables)

    def _written_out(self, source: Layered, variables: list[Variable]) -> Term:
        scope, routine = self.scope, source.declaration
        assert isinstance(routine, tree.Routine)
        scope.called.add(source)
        # A slot that an older version lacks has no arguments that its text could know of.
        is_known = scope.slot.since <= source.layer.version
        with scope.inside(source, dict(scope.slot_arguments) if is_known else {}):
            for argument, variable in zip(routine.arguments, variables, strict=True):
                scope.claim(argument)
                scope.frame.given[argument.name] = variable
            return Term("proc", parts=(self.block(routine.body),), version=scope.version)

    def _inherited(self, call: tree.Call) -> Term:
        scope, source = self.scope, self.scope.frame.source
        own, old = source.declaration, source.replaced
        assert isinstance(own, tree.Routine)
        if call.arguments:
            return scope.fault(call.at, "write inherited(); it is given the same arguments")
        if scope.in_query and own.kind == "slot":
            return scope.fault(call.at, "in a query this gives a value; write 'return inherited()'")
        if not old:
            cause = f"there is no inherited proc {own.name} to run"
            return scope.fault(call.at, cause) if own.kind == "proc" else NOTHING
        assert isinstance(old.declaration, tree.Routine)
        types = [each.type.name for each in old.declaration.arguments]
        if types != [each.type.name for each in own.arguments]:
            return scope.fault(call.at, f"the inherited {own.name} takes ({', '.join(types)})")
        return self._written_out(old, [scope.frame.given[each.name] for each in own.arguments])

    def _inherited_answer(self, call: tree.Call) -> Term:
        scope, source = self.scope, self.scope.frame.source
        if not scope.result or source.declaration.kind != "slot":
            return scope.fault(call.at, "inherited() gives a value only in a query's own body")
        if call.arguments:
            return scope.fault(call.at, "write inherited(); it is given the same arguments")
        if not source.replaced:
            return scope.fault(call.at, f"there is no inherited {scope.slot.name} to ask")
        outer = scope.result, scope.sets_result
        scope.result = result = Variable(scope.result.type)
        body = self._written_out(source.replaced, [])
        scope.result, scope.sets_result = outer
        return Term("answer", result.type, body.parts, result, version=body.version)

    def _if(self, arms: list[tree.Arm]) -> Term:
        frame = self.scope.frame
        before, was_reachable = frame.assigned, frame.is_reachable
        parts: list[Term] = []
        outcomes = []
        for arm in arms if arms[-1].condition is None else [*arms, tree.Arm(None, [])]:
            frame.assigned, frame.is_reachable = set(before), was_reachable
            if arm.condition:
                parts.append(self.expressions.where(arm.condition))
            parts.append(self.block(arm.body))
            if frame.is_reachable:
                outcomes.append(frame.assigned)
        frame.assigned = set.intersection(*outcomes) if outcomes else before
        frame.is_reachable = bool(outcomes)
        return Term("if", parts=tuple(parts))

    def _for(self, loop: tree.For) -> Term:
        scope, frame = self.scope, self.scope.frame
        if scope.in_loop and scope.version == 1:
            return scope.fault(loop.at, "one 'for' cannot run inside another; use an aggregate")
        members = self.expressions.members(loop.members)
        before, was_reachable = set(frame.assigned), frame.is_reachable
        outer = scope.in_loop, frame.in_own_loop
        scope.in_loop, frame.in_own_loop = scope.in_loop or scope.version == 1, True
        with scope.ranging(loop.variable, members.type) as variable:
            parts = (members, self.expressions.where(loop.where), self.block(loop.body))
        scope.in_loop, frame.in_own_loop = outer
        frame.assigned, frame.is_reachable = before, was_reachable
        return Term("for", "", parts, variable, loop.at, scope.version)

    def _jump(self, jump: tree.Jump) -> Term:
        scope = self.scope
        term = Term(jump.word)
        if jump.word == "continue" and scope.version == 1:
            return scope.too_old(jump.at, "'continue'")
        if jump.word != "return" and not scope.frame.in_own_loop:
            return scope.fault(jump.at, f"{jump.word!r} must stand inside a 'for'")
        if jump.value:
            source = scope.frame.source.declaration
            if not scope.result or source.kind == "proc":
                what = an("proc" if source.kind == "proc" else "event")
                return scope.fault(jump.value.at, f"{source.name} is {what}, and returns no value")
            scope.sets_result = True
            value = self.expressions.typed(jump.value, scope.result.type, f"{source.name}'s result")
            term = Term("block", parts=(Term("assign", parts=(read(scope.result), value)), term))
        scope.frame.is_reachable = False
        return term


def _with_leftmost(total: Term, place: Term) -> Term:
    """`a[i] + b`, however widened, with `place` for its `a[i]`."""
    if total.op == place.op and total.detail is place.detail:
        return place
    if not total.parts:
        return total
    return total._replace(parts=(_with_leftmost(total.parts[0], place), *total.parts[1:]))
