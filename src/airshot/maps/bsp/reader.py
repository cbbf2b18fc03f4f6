"""A BSP29 file as a `Level`: its static world, without the parts that move."""

from collections import Counter
from dataclasses import replace
from functools import cache, partial
from hashlib import sha256
from pathlib import PurePath

from airshot.core.errors import InputError
from airshot.core.vec import ZERO, raised
from airshot.maps.bsp import looks, units
from airshot.maps.bsp.cells import Cell, Cutter, Placed
from airshot.maps.bsp.entities import read_entities, readable
from airshot.maps.bsp.lumps import LAVA, SLIME, Bsp, Polygon
from airshot.maps.bsp.places import Places
from airshot.maps.bsp.scenery import Batch, build_scenery
from airshot.maps.bsp.shell import exposed, merged, sky_panes
from airshot.world.convex import Convex
from airshot.world.entity import Entity
from airshot.world.level import DEADLY, Level, MapFacts, Rooms, Volume
from airshot.world.material import STOPS_PLAYERS
from airshot.world.polytope import Polytope
from airshot.world.probe import Probe
from airshot.world.ray import Ray

_FALL = (0.0, -256 * units.UNIT, 0.0)
_MISSING = -1  # the last texture stands for any that the file lacks


def read_bsp(data: bytes, file: str) -> Level:
    bsp = Bsp(data, file)
    everything = read_entities(bsp.entity_text, file)
    entities = [everything[0], *(entity for entity in everything[1:] if entity.in_deathmatch)]
    places = Places(bsp, entities)
    spawns = places.spawns()
    world, walls = Placed(bsp.models[0], ZERO), places.walls()

    brushes = _Brushes(bsp)
    leaves = brushes.add_solid(world)
    for wall in walls:
        brushes.add_solid(wall)
    for illusion in places.illusions():
        brushes.add_drawn(illusion)
    materials = brushes.materials.all
    rooms = [cell.shape.to_convex(1, 0) for cell in brushes.cutter.rooms(world, walls)]

    volumes = [Volume(DEADLY)]
    pools = [cell.shape.to_convex(DEADLY, 0) for cell in leaves if cell.contents in (LAVA, SLIME)]
    triggers = merged(pools, [0]) + places.triggers(volumes)

    title = readable(entities[0].text("message"))
    facts = MapFacts(PurePath(file).stem, title, sha256(data).hexdigest(), warnings=places.warnings)
    level = Level(
        facts,
        materials,
        merged(brushes.solids, [2 * each.stops + each.holds_hook for each in materials]),
        volumes,
        triggers,
        spawns,
        [],
        cache(partial(build_scenery, brushes.batches, materials, entities)),
        rooms=Rooms(units.PLAYER, merged(rooms, [0])),
    )
    _drop_buried_spawns(level, file)
    level.entities.extend(_settled(level, thing) for thing in places.things)
    return level


class _Brushes:
    """Gathers the solids, faces and materials of the models that stay where they are."""

    def __init__(self, bsp: Bsp) -> None:
        self.cutter = Cutter(bsp)
        self.materials = looks.Materials(bsp.textures)
        self.solids: list[Convex] = []
        self.batches: list[Batch] = []
        self._bsp = bsp
        textures = dict(enumerate(bsp.textures))
        self._drawn = {at for at in textures if looks.is_drawn(textures[at])}
        self._skies = {at for at in textures if looks.is_sky(textures[at])}
        self._hard = {at for at in self._drawn if not looks.is_liquid(textures[at])}

    def add_drawn(self, placed: Placed) -> list[Polygon]:
        first, count = placed.model.first_face, placed.model.face_count
        self.cutter.spend(10 * count)
        faces = self._bsp.faces[first : first + count]
        materials = {
            texture: self.materials.index(texture, placed.opacity, texture in self._skies)
            for texture in sorted({face.texture for face in faces} & self._drawn)
        }
        self.batches.append((faces, placed.origin, materials))
        return faces

    def add_solid(self, placed: Placed) -> list[Cell]:
        """Returns all of its leaves, the open ones too."""
        faces = [face for face in self.add_drawn(placed) if face.texture in self._hard]
        leaves = self.cutter.leaves(placed)
        pieces = exposed(leaves, faces, self._skies, placed.origin, self.cutter)
        uses = Counter(piece.texture for piece in pieces if piece.texture >= 0)
        usual = max(uses, key=uses.__getitem__, default=_MISSING)
        for piece in pieces:
            if piece.is_sky():
                self._add_sky(piece.trimmed())
            else:
                texture = piece.texture if piece.texture >= 0 else usual
                self._add(piece.trimmed(), self.materials.index(texture, placed.opacity, False))
        for pane in sky_panes(pieces, placed.origin, self.cutter):
            self._add_sky(pane)
        return leaves

    def _add_sky(self, shape: Polytope) -> None:
        self._add(shape, self.materials.index(min(self._skies, default=_MISSING), 1.0, True))

    def _add(self, shape: Polytope, material: int) -> None:
        self.solids.append(shape.to_convex(self.materials.all[material].stops, material))


def _settled(level: Level, thing: Entity) -> Entity:
    """Quake lets its items and flags fall to the floor as a map starts."""
    ray = Ray(level)
    if thing.kind == "spawn" or not ray.cast(raised(thing.feet, 0.2), _FALL, STOPS_PLAYERS):
        return thing
    return replace(thing, feet=ray.end)


def _drop_buried_spawns(level: Level, file: str) -> None:
    probe = Probe(level, units.PLAYER)
    free = [spawn for spawn in level.spawns if probe.nearest_fit(spawn.feet)]
    if not free:
        raise InputError("has no spawn at which a player fits", file)
    if buried := len(level.spawns) - len(free):
        level.facts.warnings.append(f"{buried} of its spawns are inside walls, and are left out")
    level.spawns[:] = free
