"""The models of a map's doors, lifts and the like, and whether its machines' names meet."""

from dataclasses import replace

from airshot.core.errors import InputError, unknown
from airshot.core.vec import add, boxes_overlap, length, sub
from airshot.maps.machine_classes import MACHINE_CLASSES, WITH_MODELS
from airshot.maps.qmap.behaviour import FRAILTIES, volume_of
from airshot.maps.qmap.brush import Brush
from airshot.maps.qmap.document import Document
from airshot.maps.qmap.line import shortened
from airshot.maps.qmap.materials import KEYWORDS, NUMBERS, stops_of
from airshot.maps.qmap.parser import warn
from airshot.maps.qmap.parts import Parts
from airshot.world.convex import Convex, box
from airshot.world.index import Index
from airshot.world.model import Model
from airshot.world.polytope import polygon_bounds

_SLACK = (0.001, 0.001, 0.001)  # metres; a brush's numbers are rounded to 32 bits
_MOST_NESTED = 16


def take_models(
    document: Document, brushes: list[Brush], file: str
) -> tuple[list[Brush], dict[int, list[Brush]]]:
    """The brushes that stay in the level, and those of each entity that has a model."""
    models: dict[int, list[Brush]] = {}
    takers: list[Convex] = []
    for place, entity in enumerate(document.entities):
        if entity.kind not in WITH_MODELS:
            continue
        models[place], word, line = [], entity.text("material"), document.entity_lines[place]
        if not word:
            takers.append(box(sub(entity.low, _SLACK), add(entity.high, _SLACK), 1, place))
        elif word not in NUMBERS:
            cause = unknown("material", shortened(word), NUMBERS)
            raise InputError(f"entity {entity.kind}: {cause}", file, line)
        elif not _can_move(word):
            cause = f"its material must be solid and unbreakable, which {word} is not"
            raise InputError(f"entity {entity.kind}: {cause}", file, line)
        else:
            models[place].append(Brush(NUMBERS[word], entity.low, entity.high, [], line))
    index = Index(takers)
    staying: list[Brush] = []
    for brush in brushes:
        taker = _taker_of(brush, index, file) if takers else None
        (staying if taker is None else models[taker]).append(brush)
    for place, own in models.items():
        if not own:
            cause = "needs material=NAME, or a solid brush that lies wholly inside its box"
            kind = document.entities[place].kind
            raise InputError(f"entity {kind}: {cause}", file, document.entity_lines[place])
    return staying, models


def give_models(
    document: Document, models: dict[int, list[Brush]], parts: Parts, tags: dict[int, int]
) -> None:
    for place, own in models.items():
        shapes = [parts.solid_of(brush, tags[brush.material]) for brush in own]
        low, high = polygon_bounds([corner for one in own for corner in (one.low, one.high)])
        model = Model(low, high, [shape for shape in shapes if shape is not None])
        document.entities[place] = replace(document.entities[place], model=model)


def check_names(document: Document, file: str) -> None:
    """A name that nothing bears is most often misspelt."""
    corners, machines = set[str](), set[str]()
    for entity in document.entities:
        if entity.kind in MACHINE_CLASSES and entity.text("name"):
            (corners if entity.kind == "corner" else machines).add(entity.text("name"))
    items = {entity.text("name") for entity in document.entities if entity.kind == "item"}
    known = {"target": machines, "killtarget": machines | items, "path": corners, "next": corners}
    for entity, line in zip(document.entities, document.entity_lines, strict=True):
        for key, names in known.items():
            name = str(entity.values.get(key, ""))
            if name and name not in names:
                what = "corner" if names is corners else "machine"
                warn(document, f"entity {entity.kind}: no {what} is named {name!r}", file, line)


def _taker_of(brush: Brush, takers: Index, file: str) -> int | None:
    """The entity with the smallest box that holds it."""
    near: list[Convex] = []
    takers.gather(brush.low, brush.low, 1, near)
    if len(near) > _MOST_NESTED:
        cause = f"more than {_MOST_NESTED} boxes that take brushes overlap at this one"
        raise InputError(cause, file, brush.line)
    holders = [one for one in near if boxes_overlap(brush.high, brush.low, one.low, one.high)]
    if not holders or not _can_move(KEYWORDS[brush.material]):
        return None
    return min(holders, key=lambda one: length(sub(one.high, one.low))).tag


def _can_move(material: str) -> bool:
    return bool(stops_of(material)) and material not in FRAILTIES and not volume_of(material)
