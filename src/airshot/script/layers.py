"""Merging scripts, where a later declaration replaces an earlier one of the same name.

Each layer has its own view of the names. So a name that it cannot see, whether declared further up
or kept private further down, never collides with one of its own, and never captures one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from airshot.script import tree
from airshot.script.catalog import Catalog, Entry
from airshot.script.diagnostics import Report


@dataclass(eq=False)
class Layer:
    declarations: Sequence[tree.Declaration]
    version: int
    over: Sequence["Layer"] = ()  # every layer whose names it inherits
    public: frozenset[str] = frozenset()  # the names that it shows to an older version
    names: dict[str, str] = field(default_factory=dict)  # those in its sight, each with its key


@dataclass(eq=False)
class Layered:
    """A declaration in force. Its key is its name, with a mark where another has that already."""

    declaration: tree.Declaration
    layer: Layer
    key: str
    replaced: "Layered | None" = None


@dataclass
class Merged:
    """By `(space, key)`, in order. The space is `slot`, `use`, or `name` for all the rest."""

    top: Layer
    in_force: dict[tuple[str, str], Layered] = field(default_factory=dict)

    def of_kind(self, kind: str) -> list[Layered]:
        return [each for each in self.in_force.values() if each.declaration.kind == kind]

    def named(self, name: str, layer: Layer) -> Layered | None:
        return self.in_force.get(("name", layer.names.get(name, "")))

    def in_sight(self, layer: Layer, *kinds: str) -> list[Layered]:
        found = (self.in_force["name", key] for key in layer.names.values())
        return [each for each in found if each.declaration.kind in kinds]


def supplied(owner: str, catalog: Catalog) -> Layer:
    """The params that come with an object."""
    entries = catalog.supplied([owner])
    public = frozenset(entry.name for entry in entries if entry.since < catalog.version)
    return Layer([_declared(entry) for entry in entries], catalog.version, public=public)


def merge(layers: Sequence[Layer], catalog: Catalog, report: Report) -> Merged:
    """Lowest layer first."""
    merged = Merged(layers[-1])
    for layer in layers:
        public = {name for lower in layer.over for name in lower.public}
        layer.names = {
            name: key
            for lower in layer.over
            for name, key in lower.names.items()
            if lower.version <= layer.version or name in public
        }
        # A timer's slot may stand above the timer.
        for new in sorted(layer.declarations, key=lambda each: each.kind == "slot"):
            _add(merged, layer, new, catalog, report)
    return merged


def _add(
    merged: Merged, layer: Layer, new: tree.Declaration, catalog: Catalog, report: Report
) -> None:
    space = new.kind if new.kind in ("slot", "use") else "name"
    key = new.name
    if space == "name":
        key = layer.names.get(key) or _new_key(merged, layer, new, catalog)
        layer.names[new.name] = key
    elif timer := new.name.partition(" ")[2]:
        key = f"timer {layer.names.get(timer, '?' + timer)}"
    old = merged.in_force.get((space, key))
    if old and old.layer is layer:
        report.error(new.at, f"{new.name!r} is already declared on line {old.declaration.at.line}")
    elif old and _shape(old.declaration) != _shape(new):
        was = _shape(old.declaration)
        report.error(new.at, f"{new.name!r} is inherited as a {was}, and must stay one")
    else:
        merged.in_force[space, key] = Layered(new, layer, key, old)


def _new_key(merged: Merged, layer: Layer, new: tree.Declaration, catalog: Catalog) -> str:
    """The host finds its own params by their bare names, so those keys are kept for them."""
    if new.kind == "param" and catalog.at(layer.version).find("param", new.name):
        return new.name
    key = new.name
    while ("name", key) in merged.in_force or catalog.find("param", key):
        key += "'"
    return key


def _declared(param: Entry) -> tree.Value:
    value = tree.Literal("f64" if param.type == "f32" else param.type, param.value)
    return tree.Value("param", param.name, tree.Name(param.type), value)


def _shape(declaration: tree.Declaration) -> str:
    shape = declaration.kind
    if isinstance(declaration, tree.Value):
        shape += f" of type {declaration.type.name}"
    if isinstance(declaration, tree.Value | tree.Timer) and declaration.index:
        shape += f" for each {declaration.index.name}"
    return shape
