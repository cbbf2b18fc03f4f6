"""A level's faces as arrays: their triangles, their looks, and their places on the light sheet."""

import numpy as np

from airshot.client.render.fields import METRES
from airshot.client.render.polygons import Array, Polygons, shelve
from airshot.client.render.shifts import slots_of
from airshot.core.vec import ZERO
from airshot.world.convex import Convex
from airshot.world.level import Face, Level
from airshot.world.material import Look
from airshot.world.polytope import cuboid

LAYOUT = "position:3f normal:3f uv:2f sheet_uv:2f color:3f detail:3f finish:3f"
LIVELY_LAYOUT = "margins:4f sheen:4f drift:2f piece:1f slot:1f"

_ALWAYS = ("liquid", "cracks", "sky")  # world.glsl knows the first two by their places
_NO_RIM = 1e4
_FINEST_TEXEL = 0.4  # metres
_SHEET_TEXELS = 150_000  # what a large level's faces share, margins aside
_LONGEST_SIDE = 250  # texels
_BACKDROP_SIDE = 2
# Texels around a face: one that the blur spoils, and one for filtering.
_MARGIN = 2
_PLAY_BEYOND_SPAWNS = 60.0  # metres


class Surfaces(Polygons):
    """Arrays named in the plural have a row for each face."""

    def __init__(self, level: Level, faces: list[Face]) -> None:
        own_looks = list({face.look: None for face in faces if face.look})
        looks = [material.look for material in level.materials] + own_looks
        materials = np.array(
            [looks.index(f.look, len(level.materials)) if f.look else f.material for f in faces],
            int,
        )
        pieces = np.array([face.piece for face in faces], int)
        slots = slots_of(level, faces)
        are_lasting = (pieces < 0) & (slots == 0)
        are_lively = np.array([_is_lively(look) for look in looks], bool)[materials] | ~are_lasting
        are_drawn = np.array([look.opacity > 0 for look in looks], bool)[materials]
        # The lively come first, so that their further figures need no rows for the rest.
        order = np.concatenate([np.flatnonzero(are_drawn & (are_lively == it)) for it in (1, 0)])
        super().__init__([faces[place] for place in order.tolist()])
        materials, self.slots, self.are_lasting = materials[order], slots[order], are_lasting[order]
        self.pieces, self.are_lively = pieces[order], are_lively[order]
        used = {looks[material].pattern for material in np.unique(materials)}
        self.patterns = [*_ALWAYS, *sorted(used.difference(_ALWAYS))]
        figures = np.array([self._figures(look) for look in looks], "f4").reshape(-1, 18)[materials]
        self._looks, self._sheens, self._flows, rest = np.hsplit(figures, [9, 13, 16])
        self._sizes, self._rims = rest.T
        self.are_sky = self._looks[:, 6] == self._layer("sky")
        self.are_clear = (self._looks[:, 8] < 1) & ~self.are_sky
        self.are_solid = ~(self.are_sky | (self._sheens[:, 3] > 0) | self.are_clear)
        self.low, self.high = self._playing_field(level)
        self.are_near = ((self.highs > self.low) & (self.lows < self.high)).all(1)

        self._across, self._upward = _directions(self.normals)
        self._flat = _flattened(
            self.corners, self._across[self.face_of], self._upward[self.face_of]
        )
        self._lay_out_sheet()

    def corners_in_play(self) -> Array:
        corners = self.corners[(self.are_near & self.are_solid)[self.face_of]]
        return np.vstack([np.clip(corners, self.low, self.high), (self.low + self.high) / 2])

    def sheet_places(self) -> Array:
        return self._on_sheet(self.face_of, self._flat)

    def vertices(self) -> bytes:
        face, flat = self.face_of, self._flat
        return self._rows(face, self.corners, self.normals[face], flat, flat).tobytes()

    def remains(self, piece: int, boxes: list[Convex]) -> Array:
        """Triangles of `LAYOUT` for what stands of a wall, painted and lit as the whole wall is."""
        own = np.flatnonzero(self.pieces == piece)
        if not len(own):
            return np.empty((0, 19), "f4")
        sides = cuboid(ZERO, (1.0, 1.0, 1.0)).sides
        shares = np.array([side.corners for side in sides])[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
        ends = np.array([(part.low, part.high) for part in boxes])
        corners = np.where(shares, ends[:, 1:], ends[:, :1]).reshape(-1, 3)
        normals = np.tile(np.repeat([side.normal for side in sides], 6, axis=0), (len(boxes), 1))
        # The edge of a hole has no patch of its own, and borrows the light of the wall's front.
        areas = np.sort(self.highs[own] - self.lows[own])[:, 1:].prod(1)
        face = own[(areas * (1 + 0.5 * normals @ self.normals[own].T)).argmax(1)]
        flat = _flattened(corners, *_directions(normals))
        on_sheet = _flattened(corners, self._across[face], self._upward[face])
        return self._rows(face, corners, normals, flat, on_sheet)

    def lively_vertices(self) -> bytes:
        """Rows of `LIVELY_LAYOUT`, for as many of the first vertices as need them."""
        face = self.face_of[: self._counts[self.are_lively].sum()]
        ways = (self._across[face], self._upward[face])
        drift = np.column_stack([(self._flows[face] * way).sum(1) for way in ways])
        columns = [
            self._margins(face),
            self._sheens[face],
            drift / (self._sizes[face, None] * METRES),
        ]
        return np.hstack(
            [*columns, self.pieces[face, None], self.slots[face, None]], dtype="f4"
        ).tobytes()

    def _rows(
        self, face: Array, corners: Array, normals: Array, flat: Array, on_sheet: Array
    ) -> Array:
        uv = flat / (self._sizes[face, None] * METRES)
        sheet_uv = self._on_sheet(face, on_sheet)
        return np.hstack([corners, normals, uv, sheet_uv, self._looks[face]], dtype="f4")

    def _on_sheet(self, face: Array, flat: Array) -> Array:
        places: Array = (flat / self._texels[face] + self._shifts[face]) / self.sheet_size
        return places

    def _margins(self, face: Array) -> Array:
        """How far each corner is from the first four edges of its face, in widths of its rim."""
        first, count = self._firsts[face, None], self._counts[face, None]
        start, end = (self._flat[first + (np.arange(4) + step) % count] for step in (0, 1))
        edge, spoke = end - start, self._flat[: len(face), None] - start
        area = edge[..., 0] * spoke[..., 1] - edge[..., 1] * spoke[..., 0]
        rim = self._rims[face, None]
        return np.where(rim > 0, area / (np.linalg.norm(edge, axis=2) * rim + 1e-12), _NO_RIM)

    def _figures(self, look: Look) -> tuple[float, ...]:
        return (
            *(*look.color, *look.detail, self._layer(look.pattern), look.glow, look.opacity),
            *(max(look.detail_opacity, look.opacity), look.detail_glow, look.gloss, look.ripple),
            *(*look.flow, look.size, look.rim),
        )

    def _layer(self, pattern: str) -> int:
        return self.patterns.index(pattern) if pattern in self.patterns else -1

    def _playing_field(self, level: Level) -> tuple[Array, Array]:
        """The box that gets shadows: what can be stood on, without a vast floor's far reaches."""
        feet = np.array([spawn.feet for spawn in level.spawns] or [level.low, level.high])
        low = np.maximum(level.low, feet.min(0) - _PLAY_BEYOND_SPAWNS)
        high = np.minimum(level.high, feet.max(0) + _PLAY_BEYOND_SPAWNS)
        return low - 1, np.maximum(low, high) + 1

    def _lay_out_sheet(self) -> None:
        """Texels lie on a grid that all faces of one plane share, so no seam shows between them."""
        low, high = self._bounds(self._flat)
        spans = high - low
        in_play = self.are_near & ~self.are_sky & (spans.max(1) < 4 * (self.high - self.low).max())
        texel = max(_FINEST_TEXEL, np.sqrt(spans[in_play].prod(1).sum() / _SHEET_TEXELS))
        longest = np.where(in_play, _LONGEST_SIDE, _BACKDROP_SIDE)[:, None]
        self._texels = np.maximum(texel, spans / longest)
        start = np.floor(low / self._texels + 0.5) - _MARGIN
        sizes = np.ceil(high / self._texels - 0.5) + _MARGIN - start
        places, self.sheet_size = shelve(sizes.astype(int))
        self._shifts = places - start
        across, upward = self._across * self._texels[:, :1], self._upward * self._texels[:, 1:]
        heights = (self.corners[self._firsts] * self.normals).sum(1, keepdims=True)
        origins = self.normals * heights + across * start[:, :1] + upward * start[:, 1:]
        # A rectangle of the sheet, and the piece of the world that it stands for.
        self.patches = np.hstack([places, sizes, origins, across, upward, start % 3], dtype="f4")


def _directions(normals: Array) -> tuple[Array, Array]:
    """Shaders work out the same two. A wall's second one points up."""
    is_level = np.abs(normals[:, 1:2]) > 0.99
    across = np.cross(np.where(is_level, (0, 0, -1), (0, 1, 0)), normals)
    across /= np.linalg.norm(across, axis=1, keepdims=True)
    return across, np.cross(normals, across)


def _flattened(points: Array, across: Array, upward: Array) -> Array:
    return np.column_stack([(points * way).sum(1) for way in (across, upward)])


def _is_lively(look: Look) -> bool:
    """Whether it needs the dearer shader."""
    extras = (look.opacity < 1, look.detail_glow, look.gloss, look.ripple, look.rim, *look.flow)
    return any(extras) and look.pattern != "sky"
