"""A builder for maps written as programs. What it builds is .qmap text, read like any other."""

from collections.abc import Sequence
from copy import copy
from itertools import combinations, pairwise, product
from typing import Literal, Self

from airshot.core.angles import DEGREE, TURN, cos, sin, yaw_of
from airshot.core.vec import ZERO, Vec, add, along, cross, dot, highest, lowest, scale, sub, unit
from airshot.maps.classes import coordinates
from airshot.maps.fields import TEAMS
from airshot.maps.machine_classes import WITH_MODELS
from airshot.maps.qmap.document import VERSION
from airshot.maps.qmap.materials import NUMBERS
from airshot.world.polytope import polygon_bounds

Axis = Literal["x", "y", "z"]
Span = tuple[float, float]
Flat = tuple[float, float]  # the two coordinates other than an axis, in x, y, z order
Block = tuple[Span, Span, Span]

_MOST_PLANES = 6
_SQUARE = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class Kit:
    """Materials go by their keywords. Places are in metres, with +y up."""

    def __init__(self) -> None:
        self._lines = [f"version {VERSION}"]
        self._origin = ZERO
        self._quarters = 0

    def at(self, x: float, y: float, z: float, quarters: int = 0) -> Self:
        """A kit that adds to the same map, from there. A quarter turn takes its -z to our -x."""
        twin = copy(self)
        twin._origin, twin._quarters = self._placed((x, y, z)), (self._quarters + quarters) % 4
        return twin

    def turned(self) -> Self:
        """Half a turn around the y axis."""
        return self.at(0, 0, 0, 2)

    def text(self) -> str:
        return "\n".join(self._lines) + "\n"

    def line(self, *words: str | float) -> None:
        """Any statement, as given: it is not turned."""
        self._lines.append(" ".join([w if isinstance(w, str) else f"{w:.8g}" for w in words]))

    def box(self, keyword: str, x: Span, y: Span, z: Span, *more: str) -> None:
        """A box of a material, or a zone or a ladder."""
        first, second = self._corners(x, y, z)
        self.line(keyword, *first, *second, *more)

    def stairs(self, material: str, x: Span, y: Span, z: Span, axis: Axis) -> None:
        """Climbs along `axis`, from the first end of its span to the second."""
        foot, head = x if axis == "x" else z
        east, _, south = self._turned(_point(axis, head - foot, (0.0, 0.0)))
        direction = (0 if east else 2) + (east + south < 0)
        self.box(f"group stairs {NUMBERS[material]} {direction}", x, y, z)

    def ramp(self, material: str, x: Span, y: Span, z: Span, axis: Axis) -> None:
        """Climbs as stairs do."""
        (foot, head), across = (x, z) if axis == "x" else (z, x)
        side = [(foot, y[0]), (head, y[0]), (head, y[1])]
        if axis == "x":
            self.prism(material, "z", across, side)
        else:
            self.prism(material, "x", across, [corner[::-1] for corner in side])

    def carved(self, material: str, x: Span, y: Span, z: Span, *holes: Block) -> None:
        """A box with boxes taken out of it: a wall with doors, a house, ground with pits."""
        blocks = [_ordered((x, y, z))]
        for hole in holes:
            blocks = [rest for block in blocks for rest in _less(block, _ordered(hole))]
        for block in blocks:
            self.box(material, *block)

    def path(self, *waypoints: Vec) -> None:
        for waypoint in waypoints:
            self.line("path", *self._placed(waypoint))

    def spawn(self, team: str, feet: Vec, facing: Flat) -> None:
        ahead = self._turned((facing[0] - feet[0], 0.0, facing[1] - feet[2]))
        yaw = round(yaw_of(ahead) / DEGREE)
        if team in TEAMS[2:]:
            self.entity("spawn", feet, team=team, yaw=yaw)
        else:
            self.line("spawn", team, *self._placed(feet), yaw)

    def entity(self, kind: str, feet: Vec, **fields: str | float) -> None:
        pairs = [f"{key}={value}" for key, value in fields.items()]
        self.line("entity", kind, f"at={coordinates(self._placed(feet))}", *pairs)

    def machine(self, kind: str, x: Span, y: Span, z: Span, **fields: str | float | Vec) -> None:
        """A door, a lift, a trigger or the like in that box. Its places and ways are turned too."""
        if kind == "teleporter":
            fields["yaw"] = (float(str(fields.get("yaw", 0))) + 90 * self._quarters) % 360
        pairs = []
        for key, value in fields.items():
            if isinstance(value, tuple):
                value = coordinates(self._placed(value) if key == "to" else self._turned(value))
            pairs.append(f'{key}="{value}"' if key == "message" else f"{key}={value}")
        self.line("entity", kind, f"box={coordinates(*self._corners(x, y, z))}", *pairs)

    def zone(self, name: str, x: Span, y: Span, z: Span) -> None:
        self.line("entity zone", f"name={name}", f"box={coordinates(*self._corners(x, y, z))}")

    def light(self, position: Vec, radius: float, intensity: float) -> None:
        self.line("light", *self._placed(position), radius, intensity)

    def prism(self, material: str, axis: Axis, span: Span, outline: Sequence[Flat]) -> None:
        """A convex outline, drawn out along an axis."""
        first, second = ([_point(axis, end, corner) for corner in outline] for end in span)
        self.loft(material, first, second)

    def loft(self, material: str, first: list[Vec], second: list[Vec]) -> None:
        """The convex solid between two polygons, joined corner to corner."""
        sides = [[first[n - 1], first[n], second[n]] for n in range(len(first))]
        inside = scale(add(add(first[0], first[2]), add(second[1], second[-1])), 0.25)
        planes = []
        for a, b, c, *_ in (first, second, *sides):
            normal = unit(cross(sub(b, a), sub(c, a)))
            planes.append((normal if dot(normal, sub(inside, a)) < 0 else scale(normal, -1.0), a))
        self._cut(material, *polygon_bounds(first + second), planes)

    def beam(self, material: str, start: Vec, end: Vec, width: float, depth: float = 0.0) -> None:
        """A bar that is not upright. It is square unless it has a `depth`."""
        across = unit(cross(sub(end, start), (0.0, 1.0, 0.0)))
        up = scale(unit(cross(across, sub(end, start))), (depth or width) / 2)
        section = [along(scale(up, b), across, a * width / 2) for a, b in _SQUARE]
        self.loft(material, [add(start, c) for c in section], [add(end, c) for c in section])

    def solid(self, material: str, corners: list[Vec]) -> None:
        """The convex hull of a few corners, with at most six slanted faces."""
        planes: dict[Vec, tuple[Vec, Vec]] = {}
        for a, b, c in combinations(corners, 3):
            normal = unit(cross(sub(b, a), sub(c, a)))
            for way in (normal, scale(normal, -1.0)):
                if any(way) and all(dot(way, sub(corner, a)) < 1e-6 for corner in corners):
                    planes[round(way[0], 5), round(way[1], 5), round(way[2], 5)] = (way, a)
        self._cut(material, *polygon_bounds(corners), list(planes.values()))

    def lathe(
        self, material: str, at: Flat, profile: Sequence[Flat], sides: int = 8, spin: float = 0.0
    ) -> None:
        """A column, a dome or a spire, from (radius, y) pairs going up. Radii reach the flats.

        One of up to six sides can be spun, in degrees.
        """
        angles = [TURN * n / sides + spin * DEGREE for n in range(sides)]
        spokes = [(cos(angle), 0.0, sin(angle)) for angle in angles]
        for (radius, y), (next_radius, top) in pairwise(profile):
            middle, reach = (at[0], y, at[1]), max(radius, next_radius)
            if sides % 4 or spin:  # a corner may then point along an axis
                reach /= cos(TURN / sides / 2)
            lean = (0.0, (radius - next_radius) / (top - y), 0.0)
            planes = [(unit(add(spoke, lean)), along(middle, spoke, radius)) for spoke in spokes]
            if sum(_is_slanted(normal) for normal, _ in planes) <= _MOST_PLANES:
                low, high = add(middle, (-reach, 0.0, -reach)), (at[0] + reach, top, at[1] + reach)
                self._cut(material, low, high, planes)
                continue
            for x, z in product((-reach, reach), repeat=2):
                corner = (at[0] + x, top, at[1] + z)
                quarter = [p for p in planes if min(p[0][0] * x, p[0][2] * z) > -1e-6]
                self._cut(material, lowest(middle, corner), highest(middle, corner), quarter)

    def hoop(
        self, material: str, middle: Vec, axle: Vec, radii: Span, width: float, sides: int
    ) -> None:
        """A ring around `axle`, which must not lie along z. Radii reach the flats."""
        axle = unit(axle)
        across = unit(cross(axle, (0.0, 0.0, 1.0)))
        onward = cross(axle, across)
        section = [(radii[0], -0.5), (radii[1], -0.5), (radii[1], 0.5), (radii[0], 0.5)]
        joints = []
        for joint in range(sides + 1):
            angle = TURN * (joint + 0.5) / sides
            spoke = along(scale(across, cos(angle)), onward, sin(angle))
            spoke = scale(spoke, 1.0 / cos(TURN / sides / 2))
            joints.append([along(along(middle, spoke, r), axle, width * up) for r, up in section])
        for first, second in pairwise(joints):
            self.loft(material, first, second)

    def arch(self, material: str, axis: Axis, depth: Span, gap: Span, y: Span, rise: float) -> None:
        """The wall over a gap that is walked through along `axis`: a pointed arch from `y[0]`."""
        middle, half = (gap[0] + gap[1]) / 2, (gap[1] - gap[0]) / 2
        curve = [(-1.0, 0.0), (-0.7, 0.6), (0.0, 1.0), (0.7, 0.6), (1.0, 0.0)]
        edge = [(middle + across * half, y[0] + up * rise) for across, up in curve]
        for left, right in pairwise(edge):
            outline = [left, right, (right[0], y[1]), (left[0], y[1])]
            self.prism(material, axis, depth, [p[::-1] if axis == "x" else p for p in outline])

    def _placed(self, point: Vec) -> Vec:
        return add(self._origin, self._turned(point))

    def _turned(self, direction: Vec) -> Vec:
        x, y, z = direction
        return ((x, y, z), (z, y, -x), (-x, y, -z), (-z, y, x))[self._quarters]

    def _corners(self, x: Span, y: Span, z: Span) -> tuple[Vec, Vec]:
        return self._placed((x[0], y[0], z[0])), self._placed((x[1], y[1], z[1]))

    def _cut(self, material: str, low: Vec, high: Vec, planes: list[tuple[Vec, Vec]]) -> None:
        """A box less what lies beyond each plane, given as its normal and a point on it."""
        low, high = polygon_bounds([self._placed(low), self._placed(high)])
        size = sub(high, low)
        numbers: list[float] = []
        for normal, point in planes:
            if _is_slanted(normal):
                x, y, z = normal = self._turned(normal)
                offset = dot(normal, sub(self._placed(point), low))
                numbers += (x * size[0], y * size[1], z * size[2], offset)
        shape = ("cut", NUMBERS[material], len(numbers) // 4) if numbers else (material,)
        self.line(*shape, *numbers, *low, *high)


class Sketch(Kit):
    """Leaves out the brushes: a quick way to learn what else a map has."""

    def __init__(self) -> None:
        super().__init__()
        self.line("box 0 0 0 0 0 0")

    def box(self, keyword: str, x: Span, y: Span, z: Span, *more: str) -> None:
        if keyword not in NUMBERS or keyword == "checkpointgate":
            super().box(keyword, x, y, z, *more)

    def machine(self, kind: str, x: Span, y: Span, z: Span, **fields: str | float | Vec) -> None:
        if kind in WITH_MODELS:
            fields.setdefault("material", "metal")
        super().machine(kind, x, y, z, **fields)

    def _skip(self, *_: object, **__: object) -> None:
        pass

    stairs = carved = prism = loft = beam = solid = lathe = hoop = _skip


def _point(axis: Axis, place: float, flat: Flat) -> Vec:
    a, b = flat
    return (place, a, b) if axis == "x" else (a, place, b) if axis == "y" else (a, b, place)


def _ordered(block: Block) -> Block:
    x, y, z = ((min(span), max(span)) for span in block)
    return x, y, z


def _less(block: Block, hole: Block) -> list[Block]:
    if any(own[1] <= gap[0] or gap[1] <= own[0] for own, gap in zip(block, hole, strict=True)):
        return [block]
    pieces, left = [], list(block)
    for axis in (0, 2, 1):  # walls stay whole from floor to roof
        (low, high), (start, end) = left[axis], hole[axis]
        for span in ((low, start), (end, high)):
            if span[0] < span[1]:
                left[axis] = span
                pieces.append((left[0], left[1], left[2]))
        left[axis] = (max(low, start), min(high, end))
    return pieces


def _is_slanted(normal: Vec) -> bool:
    return max(normal) < 1.0 - 1e-9 and min(normal) > -1.0 + 1e-9
