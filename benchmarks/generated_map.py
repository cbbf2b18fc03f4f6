"""Maps of any size: copies of one district of 600 brushes, so that a run is the same on each.

A district is 30 plots of 12 m, each a floor with 19 brushes on or over it.
"""

from collections.abc import Callable, Iterator
from itertools import islice, product
from math import ceil, sqrt
from random import Random

from airshot.maps.qmap.materials import FAMILY_OF, KEYWORDS, NUMBERS

_PLOT = 12
_BRUSHES_A_PLOT = 20
_COLUMNS, _ROWS = 6, 5
DISTRICT_BRUSHES = _COLUMNS * _ROWS * _BRUSHES_A_PLOT
# Free spots, from a district's corner, which a second's run does not take over its edge.
CENTRAL = list(product((2 * _PLOT, 3 * _PLOT, 4 * _PLOT), (2 * _PLOT, 3 * _PLOT)))
_SPAWNS = 32
_SHAPES = {"box": 55, "wedge": 20, "corner": 8, "tetra": 7, "cut": 10}


def _of(*families: str) -> list[str]:
    return [word for word in KEYWORDS if FAMILY_OF[word] in families]


_PLAIN = _of("brick", "concrete", "tile", "stone", "general", "nature", "industrial")
_MATERIALS = (
    (70, _PLAIN),
    (10, [*_of("breakable"), "breakableglass", "breakablebrick"]),
    (7, _of("see-through")),
    (5, [*_of("liquid"), "water"]),
    (8, ["ice", "rubber", "mud", "asphalt", "clip", "glow", "trim", "crumbleplatform"]),
)

Maker = Callable[[Random, str], str]


def mixed(chance: Random, box: str) -> str:
    """All five shapes, and some 300 materials."""
    weights, groups = zip(*_MATERIALS, strict=True)
    material = chance.choice(chance.choices(groups, weights)[0])
    (shape,) = chance.choices(list(_SHAPES), list(_SHAPES.values()))
    if shape == "box":
        return f"{material} {box}"
    how = _chamfers(chance, chance.randint(1, 6)) if shape == "cut" else chance.randrange(24)
    return f"{shape} {NUMBERS[material]} {how} {box}"


def six_plane_cut(chance: Random, box: str) -> str:
    return f"cut {NUMBERS[chance.choice(_PLAIN)]} {_chamfers(chance, 6)} {box}"


def map_text(brushes: int, make: Maker) -> str:
    corners = districts(brushes)
    every = (line for corner in corners for line in _district(*corner, make))
    lines = ["version 13", *islice(every, brushes)]
    for x, z in corners[:: ceil(len(corners) / _SPAWNS)]:
        lines.append(f"spawn any {x + CENTRAL[0][0]} 0 {z + CENTRAL[0][1]} 0")
    return "\n".join([*lines, ""])


def districts(brushes: int) -> list[tuple[int, int]]:
    """The x and z of each one's corner."""
    count = ceil(brushes / DISTRICT_BRUSHES)
    side = ceil(sqrt(count))
    places = [(n % side - side // 2, n // side - side // 2) for n in range(count)]
    return [(column * _COLUMNS * _PLOT, row * _ROWS * _PLOT) for column, row in places]


def _district(west: int, north: int, make: Maker) -> Iterator[str]:
    chance = Random(1)
    for column, row in product(range(_COLUMNS), range(_ROWS)):
        x, z = west + column * _PLOT, north + row * _PLOT
        yield f"{chance.choice(_PLAIN)} {x - 1} -1 {z - 1} {x + _PLOT - 1} 0 {z + _PLOT - 1}"
        for _ in range(_BRUSHES_A_PLOT - 1):
            rise = 0 if chance.random() < 0.4 else chance.uniform(2, 12)
            low = (x + chance.uniform(1, 8), rise, z + chance.uniform(1, 8))
            size = [chance.uniform(0.4, 3) for _ in range(3)]
            if chance.random() < 0.2:
                size[chance.choice((0, 2))] = 0.1  # a pane
            high = [start + length for start, length in zip(low, size, strict=True)]
            yield make(chance, " ".join(f"{number:.3f}" for number in (*low, *high)))


def _chamfers(chance: Random, count: int) -> str:
    """Planes that each take a different corner off, deep enough to cross their neighbours."""
    words = [str(count)]
    for signs in chance.sample(list(product((-1, 1), repeat=3)), count):
        normal = [sign * chance.uniform(0.5, 1) for sign in signs]
        reach = sum(normal) / 2 + sum(map(abs, normal)) * chance.uniform(0.12, 0.25)
        words += [f"{number:.6f}" for number in (*normal, reach)]
    return " ".join(words)
