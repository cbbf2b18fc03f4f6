"""The solids worth keeping: a thin shell round the open space, in as few pieces as comes easily.

A solid leaf may reach to the edge of the map. Every ray and sweep pays for each box that it
crosses, so leaves are trimmed to where they meet open space.
"""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, cross, dot, highest, lowest, sub, unit
from airshot.maps.bsp.cells import Cell, Cutter
from airshot.maps.bsp.lumps import SKY, Polygon
from airshot.world.convex import Convex, box
from airshot.world.index import Index
from airshot.world.polytope import Polytope, cuboid

# Metres. Shapes this near each other touch.
_TOUCH: Final = 1e-3
_NEAR: Final[Vec] = (_TOUCH, _TOUCH, _TOUCH)
# Metres of solid kept behind a surface.
_THICKNESS: Final[Vec] = (0.25, 0.25, 0.25)
# Metres that a pane of sky stands out: more than rounding, and far less than a sweep's skin.
_PANE_LEAD: Final = 1e-4
_FAR: Final = 1e30
# Box sides closer than one part in this many of a metre are level with each other.
_GRID: Final = 1e6


@final
class Piece:
    """A solid leaf, the box of the part that can be touched, and its most prominent texture."""

    def __init__(self, cell: Cell) -> None:
        self.cell: Final = cell
        self.low = (_FAR, _FAR, _FAR)
        self.high = (-_FAR, -_FAR, -_FAR)
        self.texture = -1
        self.texture_area = _TOUCH
        self.skies: Final[list[Polygon]] = []  # the sky faces on it

    def is_sky(self) -> bool:
        """Some compilers fill the sky's leaves with plain solid."""
        return self.cell.contents == SKY or (self.texture < 0 and len(self.skies) > 0)

    def trimmed(self) -> Polytope:
        low, high = sub(self.low, _THICKNESS), add(self.high, _THICKNESS)
        shape = self.cell.shape
        for x, y, z in ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)):
            shape = shape.cut((x, y, z), dot((x, y, z), high)) or shape
            shape = shape.cut((-x, -y, -z), -dot((x, y, z), low)) or shape
        return shape


def exposed(
    cells: list[Cell], faces: list[Polygon], skies: set[int], origin: Vec, cutter: Cutter
) -> list[Piece]:
    """The solid cells that share some area with an open one. `faces` give them their textures."""
    pieces = [Piece(cell) for cell in cells if not cell.is_open]
    index = Index([box(piece.cell.low, piece.cell.high, 1, at) for at, piece in enumerate(pieces)])
    for cell in cells:
        if cell.is_open:
            for near in _near(index, cell.low, cell.high, cutter):
                piece = pieces[near.tag]
                low, high = highest(cell.low, near.low), lowest(cell.high, near.high)
                if _is_area(sub(high, low)) and _touch(cell.shape, piece.cell.shape, cutter):
                    piece.low, piece.high = lowest(piece.low, low), highest(piece.high, high)
    for face in faces:
        face_low, face_high = _bounds(face.corners, origin)
        for near in _near(index, face_low, face_high, cutter):
            piece = pieces[near.tag]
            x, y, z = sub(lowest(face_high, near.high), highest(face_low, near.low))
            area = x * y + y * z + z * x
            if face.texture in skies:
                if area > _TOUCH:
                    piece.skies.append(face)
            elif area > piece.texture_area:
                piece.texture, piece.texture_area = face.texture, area
    return [piece for piece in pieces if piece.low[0] < _FAR]


def sky_panes(pieces: list[Piece], origin: Vec, cutter: Cutter) -> list[Polytope]:
    """A sheet over each sky face of a piece that is wall elsewhere, to meet the hook first."""
    if any(piece.cell.contents == SKY for piece in pieces):
        return []  # the compiler kept the sky apart
    faces = {face: None for piece in pieces if not piece.is_sky() for face in piece.skies}
    panes: list[Polytope] = []
    for face in faces:
        cutter.spend(len(face.corners) * len(face.corners))
        low, high = _bounds(face.corners, origin)
        pane = cuboid(sub(low, _NEAR), add(high, _NEAR))
        corners = [add(corner, origin) for corner in face.corners]
        pane = pane.cut(face.normal, dot(face.normal, corners[0]) + _PANE_LEAD) or pane
        for at, corner in enumerate(corners):
            outward = unit(cross(sub(corner, corners[at - 1]), face.normal))
            pane = pane.cut(outward, dot(outward, corner)) or pane
        back = sub(ZERO, face.normal)
        panes.append(pane.cut(back, dot(back, corners[0]) + _TOUCH) or pane)
    return panes


def merged(shapes: list[Convex], kinds: list[int]) -> list[Convex]:
    """Joins plain boxes that make a box together, if `kinds` has one number for both their tags."""
    boxes = [shape for shape in shapes if len(shape.planes) == 0]
    for axis in (0, 2, 1, 0, 2):
        rows: dict[tuple[int, int, int, int, int], list[Convex]] = {}
        for shape in boxes:
            _, low_a, low_b = _from_axis(shape.low, axis)
            _, high_a, high_b = _from_axis(shape.high, axis)
            key = (kinds[shape.tag], _snap(low_a), _snap(low_b), _snap(high_a), _snap(high_b))
            rows.setdefault(key, []).append(shape)
        boxes = [shape for row in rows.values() for shape in _joined(row, axis)]
    return boxes + [shape for shape in shapes if len(shape.planes) > 0]


def _joined(row: list[Convex], axis: i64) -> list[Convex]:
    joined: list[Convex] = []
    for start, at in sorted([(_from_axis(shape.low, axis)[0], at) for at, shape in enumerate(row)]):
        shape = row[at]
        if joined and _snap(start) <= _snap(_from_axis(joined[-1].high, axis)[0]):
            last = joined.pop()
            low, high = lowest(last.low, shape.low), highest(last.high, shape.high)
            longer = last if _girth(last) >= _girth(shape) else shape
            shape = box(low, high, longer.mask, longer.tag)
        joined.append(shape)
    return joined


def _girth(shape: Convex) -> float:
    return dot(sub(shape.high, shape.low), (1.0, 1.0, 1.0))


def _from_axis(point: Vec, axis: i64) -> Vec:
    x, y, z = point
    return (x, y, z) if axis == 0 else (y, z, x) if axis == 1 else (z, x, y)


def _snap(metres: float) -> int:
    return round(metres * _GRID)


def _near(index: Index, low: Vec, high: Vec, cutter: Cutter) -> list[Convex]:
    found: list[Convex] = []
    index.gather(sub(low, _NEAR), add(high, _NEAR), 1, found)
    cutter.spend(1 + len(found) // 4)
    return found


def _is_area(size: Vec) -> bool:
    return int(size[0] > _TOUCH) + int(size[1] > _TOUCH) + int(size[2] > _TOUCH) >= 2


def _touch(a: Polytope, b: Polytope, cutter: Cutter) -> bool:
    cutter.spend(a.side_count * b.side_count // 32)
    # The boxes have settled the other sides.
    return not a.has_slant_before(b, _TOUCH) and not b.has_slant_before(a, _TOUCH)


def _bounds(corners: list[Vec], origin: Vec) -> tuple[Vec, Vec]:
    low, high = (_FAR, _FAR, _FAR), (-_FAR, -_FAR, -_FAR)
    for corner in corners:
        low, high = lowest(low, corner), highest(high, corner)
    return add(low, origin), add(high, origin)
