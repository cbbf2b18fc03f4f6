"""Merging scripts, where a later declaration replaces an earlier one of the same name."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from airshot.script import tree
from airshot.script.catalog import Catalog
from airshot.script.diagnostics import Report


@dataclass
class Layered:
    """A declaration in force. A body sees only the names that its own layer knew, so that a name
    declared further up can never capture one of its locals."""

    declaration: tree.Declaration
    layer: int
    known_since: int


@dataclass
class Merged:
    """By `(space, name)`, in order. The space is `slot`, `use`, or `name` for all the rest."""

    top: int
    in_force: dict[tuple[str, str], Layered] = field(default_factory=dict)

    def of_kind(self, kind: str) -> list[Layered]:
        return [each for each in self.in_force.values() if each.declaration.kind == kind]

    def declarations(self, kind: str = "") -> list[tree.Declaration]:
        chosen = self.of_kind(kind) if kind else self.in_force.values()
        return [each.declaration for each in chosen]


def merge(layers: Sequence[Sequence[tree.Declaration]], catalog: Catalog, report: Report) -> Merged:
    """Lowest layer first. The params that objects in use supply lie under them all."""
    objects = {each.name for layer in layers for each in layer if each.kind == "use"}
    supplied = [
        tree.Value("param", entry.name, tree.Name(entry.type), _literal(entry.type, entry.value))
        for entry in catalog.supplied(objects)
    ]
    merged = Merged(top=len(layers))
    for number, layer in enumerate([supplied, *layers]):
        for new in layer:
            key = (new.kind if new.kind in ("slot", "use") else "name", new.name)
            old = merged.in_force.get(key)
            if old is None:
                merged.in_force[key] = Layered(new, number, number)
            elif old.layer == number:
                line = old.declaration.at.line
                report.error(new.at, f"{new.name!r} is already declared on line {line}")
            elif _shape(old.declaration) != _shape(new):
                was = _shape(old.declaration)
                report.error(new.at, f"{new.name!r} is inherited as a {was}, and must stay one")
            else:
                merged.in_force[key] = Layered(new, number, old.known_since)
    return merged


def _literal(type: str, value: float) -> tree.Literal:
    return tree.Literal("f64" if type == "f32" else type, value)


def _shape(declaration: tree.Declaration) -> str:
    if not isinstance(declaration, tree.Value):
        return declaration.kind
    index = f" for each {declaration.index.name}" if declaration.index else ""
    return f"{declaration.kind} of type {declaration.type.name}{index}"
