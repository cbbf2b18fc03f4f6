"""Cuts the sides of a packed polytope with one plane."""

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from airshot.core.vec import Vec, cross, dot, lerp, sub
from airshot.world.packed import ON_PLANE, point_at, with_point


@final
class Knife:
    """One cut under way. `points` are the corners that are left, and the new ones."""

    def __init__(self, old: vec[float], normal: Vec, offset: float) -> None:
        count = len(old) // 3
        heights, numbers = vec[float](capacity=count), vec[i64](capacity=count)
        points, rim = vec[float](capacity=len(old) + 24), vec[i64](capacity=8)
        for number in range(count):
            corner = point_at(old, number)
            height = dot(corner, normal) - offset
            heights, numbers = append(heights, height), append(numbers, len(points) // 3)
            if height <= ON_PLANE:
                points = with_point(points, corner)
        self.points = points
        self._old: Final = old
        self._heights: Final = heights
        self._numbers: Final = numbers  # among `points`, of each old corner that is left
        self._rim = rim

    def trim(self, old_loops: vec[i64], start: i64, end: i64, loops: vec[i64]) -> vec[i64]:
        """Adds what is left of one side's loop, if that is a polygon."""
        heights, numbers, first = self._heights, self._numbers, len(loops)
        before = old_loops[end - 1]
        for at in range(start, end):
            corner = old_loops[at]
            height, height_before = heights[corner], heights[before]
            if min(height, height_before) < -ON_PLANE and max(height, height_before) > ON_PLANE:
                share = height_before / (height_before - height)
                crossing = lerp(point_at(self._old, before), point_at(self._old, corner), share)
                loops = append(loops, self._on_rim(crossing, -1))
            if height <= ON_PLANE:
                loops = append(loops, numbers[corner])
                if height >= -ON_PLANE:
                    self._on_rim(point_at(self._old, corner), numbers[corner])
            before = corner
        if len(loops) < first + 3:
            while len(loops) > first:
                loops, _ = pop(loops)
        return loops

    def wound_rim(self, normal: Vec) -> vec[i64]:
        """The new side's corners in order. All others lie within half a turn of the first."""
        points, rim = self.points, self._rim
        for unsorted in range(2, len(rim)):
            hub, corner, place = point_at(points, rim[0]), rim[unsorted], unsorted
            onward = cross(normal, sub(point_at(points, corner), hub))
            while place > 1 and dot(sub(point_at(points, rim[place - 1]), hub), onward) >= 0.0:
                rim[place] = rim[place - 1]
                place -= 1
            rim[place] = corner
        return rim

    def _on_rim(self, point: Vec, number: i64) -> i64:
        """The rim's corner at that point. If there is none, it is `number`, or for -1 a new one."""
        points = self.points
        for other in self._rim:
            gap = sub(point_at(points, other), point)
            if dot(gap, gap) < ON_PLANE * ON_PLANE:
                return other
        if number < 0:
            number, self.points = len(points) // 3, with_point(points, point)
        self._rim = append(self._rim, number)
        return number
