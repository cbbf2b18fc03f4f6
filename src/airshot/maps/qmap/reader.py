"""From a .qmap document to a level."""

from dataclasses import replace
from functools import cache, partial
from itertools import chain
from math import floor
from pathlib import PurePath
from typing import Final

from airshot.core.errors import InputError
from airshot.maps.classes import spawns_of, zones_of
from airshot.maps.qmap.brush import Brush
from airshot.maps.qmap.document import Document
from airshot.maps.qmap.faces import visible_faces
from airshot.maps.qmap.generated import generated_brushes
from airshot.maps.qmap.line import MAX_COORDINATE
from airshot.maps.qmap.looks import material_of
from airshot.maps.qmap.models import check_names, give_models, take_models
from airshot.maps.qmap.parser import MAX_BRUSHES, parse, too_many_brushes
from airshot.maps.qmap.parts import Parts
from airshot.maps.qmap.pools import pool_brushes
from airshot.maps.qmap.trimmings import mists, trimmings
from airshot.world.fixtures import add_fixtures
from airshot.world.level import VOID_BELOW_BOUNDS, Level, MapFacts, Scenery, Zone
from airshot.world.material import STOPS_PLAYERS, Material

# The format bounds how much brushes may pile up, as squares of this size that they touch.
_SQUARE: Final = 4.0
_MAX_SQUARES: Final = 16 * 2**20


def read_qmap(text: str, file: str) -> Level:
    document = parse(text, file)
    brushes, models = take_models(document, _all_brushes(document, file), file)
    check_names(document, file)
    spawns = document.spawns + spawns_of(document.entities)
    if not brushes or not spawns:
        cause = f"a map needs at least one {'spawn' if brushes else 'brush'}"
        raise InputError("; ".join([cause, *document.warnings[:1]]), file)
    drawn = brushes + pool_brushes(document.entities)
    numbers = sorted({brush.material for brush in chain(drawn, *models.values())})
    tags = {number: tag for tag, number in enumerate(numbers)}
    materials = [material_of(number, document.palette) for number in numbers]
    _check_piling(brushes, [materials[tags[brush.material]].stops for brush in brushes], file)

    parts = Parts(document, materials, file)
    bottom: float | None = None
    for brush in brushes:
        tag = tags[brush.material]
        parts.add(brush, tag)
        if materials[tag].stops & STOPS_PLAYERS and materials[tag].name != "clip":
            bottom = brush.low[1] if bottom is None else min(bottom, brush.low[1])
    give_models(document, models, parts, tags)
    add_fixtures(document.entities, parts.volumes, parts.triggers)
    void = document.void
    if void is None and bottom is not None:
        void = bottom - VOID_BELOW_BOUNDS
    return Level(
        _facts(document, file),
        materials,
        parts.solids,
        parts.volumes,
        parts.triggers,
        spawns,
        [Zone(kind, low, high) for kind, (low, high) in document.zones]
        + zones_of(document.entities),
        cache(partial(_scenery, document, drawn, models, tags, materials)),
        void,
        pieces=parts.pieces,
        entities=document.entities,
        routes=document.routes,
        track=document.path,
        track_checks=document.cart_checks,
    )


def _all_brushes(document: Document, file: str) -> list[Brush]:
    brushes = list(document.brushes)
    for brush in generated_brushes(document):
        if len(brushes) == MAX_BRUSHES:
            raise too_many_brushes(file, brush.line)
        if max(-min(brush.low), max(brush.high)) > MAX_COORDINATE:
            cause = f"this reaches beyond the limit of {MAX_COORDINATE:g} m from the origin"
            raise InputError(cause, file, brush.line)
        brushes.append(brush)
    return brushes


def _check_piling(brushes: list[Brush], stops: list[int], file: str) -> None:
    squares = 0
    for brush, collides in zip(brushes, stops, strict=True):
        if collides:
            along_x = floor(brush.high[0] / _SQUARE) - floor(brush.low[0] / _SQUARE) + 1
            along_z = floor(brush.high[2] / _SQUARE) - floor(brush.low[2] / _SQUARE) + 1
            squares += along_x * along_z
            if squares > _MAX_SQUARES:
                cause = f"the solid brushes together cover over {_MAX_SQUARES} squares of 4 by 4 m"
                raise InputError(cause, file, brush.line)


def _facts(document: Document, file: str) -> MapFacts:
    return MapFacts(
        name=PurePath(file).stem,
        title=document.title,
        digest=document.digest,
        made_for=document.made_for,
        modes=document.modes,
        hold_fire=document.hold_fire,
        warnings=document.warnings,
    )


def _scenery(
    document: Document,
    brushes: list[Brush],
    models: dict[int, list[Brush]],
    tags: dict[int, int],
    materials: list[Material],
) -> Scenery:
    faces = visible_faces(brushes, tags, materials)
    faces += trimmings(faces, materials)
    for place, own in models.items():
        faces += [replace(face, entity=place) for face in visible_faces(own, tags, materials)]
    inside = mists(brushes, tags, materials)
    return Scenery(faces, document.lights, document.sun, document.palette.sky, inside)
