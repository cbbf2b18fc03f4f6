"""Checks the body of a slot, following its calls into procs, and makes a term of it."""

from airshot.script import tree
from airshot.script.catalog import MATHS
from airshot.script.diagnostics import Place
from airshot.script.expressions import Expressions
from airshot.script.layers import Layered
from airshot.script.scope import Scope, an
from airshot.script.terms import FAULTY, NOTHING, Term, Variable, read


class Statements:
    """`settled` gives the type of each local that starts as none, by its first assignment."""

    def __init__(self, scope: Scope, settled: dict[Place, str]) -> None:
        self.scope = scope
        self.expressions = Expressions(scope)
        self.settled = settled
        self.slot_arguments = scope.frame.given
        self.begun_as_none: dict[Place, Variable] = {}
        self.procs_called: set[str] = set()
        self.sets_result = False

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
        value = self.expressions.value(assign.value)
        if isinstance(assign.target, tree.Name) and self._is_local(name):
            target = read(self._local(assign.target, value.type))
            if target.type == "none":
                return NOTHING
        else:
            target = self.expressions.value(assign.target)
            if target is not FAULTY and not self._is_writable(name, target):
                return scope.fault(assign.at, f"{name!r} is read-only")
        value = self.expressions.fit(value, target.type, name, assign.value.at)
        self.sets_result |= target.op == "variable" and target.detail is scope.result
        if target.op == "entry" and scope.query:
            self.expressions.skip(f"setting {name}", assign.at)
            return NOTHING
        return Term("assign", parts=(target, value))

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
        entry = scope.catalog.find("call", call.name)
        if entry and entry.kind == "action":
            action = self.expressions.entry(entry, call.arguments, call.at)
            if scope.query:
                return NOTHING
            scope.frame.is_reachable &= not entry.ends
            return Term("do", parts=(action,), detail=call.at)
        if entry or call.name in MATHS or scope.meaning(call.name) == "curve":
            return scope.fault(call.at, f"{call.name} only gives a value; assign or test it")
        actions = [each.name for each in scope.catalog.entries if each.kind == "action"]
        choices = actions + scope.declared_names("proc")
        return self.expressions.misused(call.name, call.at, "action", choices)

    def _proc(self, source: Layered, call: tree.Call) -> Term:
        scope, proc = self.scope, source.declaration
        assert isinstance(proc, tree.Routine)
        self.procs_called.add(proc.name)
        if scope.is_inside(source):
            return scope.fault(call.at, f"the proc {call.name} would call itself")
        wanted = [(argument.name, argument.type.name) for argument in proc.arguments]
        values = self.expressions.arguments(call.name, wanted, call.arguments, call.at)
        variables = [Variable(type) for _, type in wanted]
        with scope.inside(source, dict(self.slot_arguments)):
            for argument, variable in zip(proc.arguments, variables, strict=True):
                # It may hide an argument of the slot, since it cannot know who will call it.
                if argument.name not in self.slot_arguments:
                    scope.claim(argument)
                scope.frame.given[argument.name] = variable
            body = Term("proc", parts=(self.block(proc.body),))
        return Term("let", parts=(*values, body), detail=variables)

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
        if scope.in_loop:
            return scope.fault(loop.at, "one 'for' cannot run inside another; use an aggregate")
        members = self.expressions.members(loop.members)
        before, was_reachable = set(frame.assigned), frame.is_reachable
        scope.in_loop = frame.in_own_loop = True
        with scope.ranging(loop.variable) as variable:
            parts = (members, self.expressions.where(loop.where), self.block(loop.body))
        scope.in_loop = frame.in_own_loop = False
        frame.assigned, frame.is_reachable = before, was_reachable
        return Term("for", parts=parts, detail=variable)

    def _jump(self, jump: tree.Jump) -> Term:
        scope = self.scope
        term = Term(jump.word)
        if jump.word == "break" and not scope.frame.in_own_loop:
            return scope.fault(jump.at, "'break' must stand inside a 'for'")
        if jump.value:
            source = scope.frame.source.declaration
            if not scope.result or source.kind == "proc":
                what = an("proc" if source.kind == "proc" else "event")
                return scope.fault(jump.value.at, f"{source.name} is {what}, and returns no value")
            self.sets_result = True
            value = self.expressions.typed(jump.value, scope.result.type, f"{source.name}'s result")
            term = Term("block", parts=(Term("assign", parts=(read(scope.result), value)), term))
        scope.frame.is_reachable = False
        return term
