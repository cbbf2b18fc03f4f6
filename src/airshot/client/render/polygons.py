"""Faces as arrays of corners and triangles."""

from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from airshot.world.level import Face

Array = NDArray[Any]

_MOST_ALONG = 1500
_MOST_DOTS = 5_000_000


class Polygons:
    """`corners` and `face_of` have a row for each corner. Other arrays have one for each face."""

    def __init__(self, faces: list[Face]) -> None:
        self.faces = faces
        self.normals = np.array([face.normal for face in faces]).reshape(-1, 3)
        numbers = chain.from_iterable(chain.from_iterable(face.corners for face in faces))
        self.corners = np.fromiter(numbers, float).reshape(-1, 3)
        counts = self._counts = np.array([len(face.corners) for face in faces], int)
        self._firsts = np.cumsum(counts) - counts
        self.face_of = np.repeat(np.arange(len(faces)), counts)
        self._triangle_face = np.repeat(np.arange(len(faces)), counts - 2)
        first = self._firsts[self._triangle_face]
        second = first + 1 + places_within(counts - 2)
        self._triangles = np.column_stack([first, second, second + 1])
        self.lows, self.highs = self._bounds(self.corners)

    def triangles(self, chosen: Array) -> Array:
        """The corners of the chosen faces' triangles, shaped (triangle, corner, axis)."""
        corners: Array = self.corners[self.indices(chosen)]
        return corners

    def indices(self, chosen: Array) -> Array:
        indices: Array = self._triangles[chosen[self._triangle_face]]
        return indices.astype("u4")

    def middles(self, chosen: Array) -> Array:
        """For each of the chosen faces' triangles, the middle of its face."""
        faces = self._triangle_face[chosen[self._triangle_face]]
        middles: Array = (self.lows[faces] + self.highs[faces]) / 2
        return middles.astype("f4")

    def _bounds(self, values: Array) -> tuple[Array, Array]:
        return np.minimum.reduceat(values, self._firsts), np.maximum.reduceat(values, self._firsts)


def places_within(counts: Array) -> Array:
    """0, 1, 2 ... afresh for each count."""
    places: Array = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
    return places


def dotted(triangles: Array, density: float) -> Array:
    """Points all over them, `density` to a unit each way. Columns past the third come along."""
    # Each triangle is ruled with lines from one side to another, and each line is dotted.
    apex, left, right = triangles.astype("f4").transpose(1, 0, 2)
    longer = np.maximum(_reach(left - apex), _reach(right - apex))
    triangle, share = _spread(longer * density)
    starts = apex[triangle] + (left - apex)[triangle] * share
    paths = (right - left)[triangle] * share
    line, share = _spread(_reach(paths) * density)
    points: Array = starts[line] + paths[line] * share
    return points


def _reach(paths: Array) -> Array:
    longest: Array = np.abs(paths[:, :3]).max(1)
    return longest


def _spread(lengths: Array) -> tuple[Array, Array]:
    """Even samples along each length: whose each is, and how far along."""
    counts = np.minimum(lengths, _MOST_ALONG).astype(int) + 1
    if counts.sum() > _MOST_DOTS:
        counts = counts * _MOST_DOTS // counts.sum() + 1
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, ((places_within(counts) + 0.5) / counts[owner]).astype("f4")[:, None]


def shelve(sizes: Array) -> tuple[Array, tuple[int, int]]:
    """Packs rectangles in rows, the tallest first. Returns their places, and the size of all."""
    width = max(int(np.sqrt(sizes.prod(1).sum())), int(sizes[:, 0].max(initial=1)))
    order = np.argsort(-sizes[:, 1], kind="stable")
    spots = []
    x, y, top = 0, 0, 1
    for wide, tall in sizes[order].tolist():
        if x + wide > width:
            x, y = 0, top
        spots.append((x, y))
        x, top = x + wide, max(top, y + tall)
    places = np.empty_like(sizes)
    places[order] = np.array(spots).reshape(-1, 2)
    return places, (width, top)
