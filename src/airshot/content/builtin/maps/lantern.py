"""Lantern: a temple court at dusk, for duels.

A pagoda stands in the middle, and a terrace in each corner. Every gap is wide and high enough for
a player of twice the size, and there is something to grapple from everywhere.

One quarter is described, the north. The others are the same, a quarter turn around each.
"""

from itertools import product

from airshot.core.rng import Rng
from airshot.maps import props
from airshot.maps.kit import Kit

EDGE, TERRACE, WALL_TOP, LID = 25.0, 3.0, 8.0, 34.0
LACQUER, TILES, PLASTER, STONE = "accent", "slatetile", "stucco", "largegraniteblocks"
PLANKS, BLOSSOM = "wideplanks", "coral"
PALETTE = (
    "base 0.03 0.07 0.03 accent 0.5 0.04 0.02 metal 0.03 0.03 0.035 "
    "glow 1 0.62 0.26 sky 0.4 0.34 0.66"
)


def build(kit: Kit) -> None:
    kit.line("title Lantern")
    kit.line("setting A temple court at dusk")
    kit.line("for duel")
    kit.line("modes duel 1v1 winner tourney gungame vs ffa ra dm")
    kit.line("sun -0.7 0.5 0.5")
    kit.line("palette", PALETTE)
    kit.box("ripplesand", (-EDGE - 1, EDGE + 1), (-1, 0), (-EDGE - 1, EDGE + 1))
    props.enclose(kit, (-EDGE, EDGE), (0, LID), (-EDGE, EDGE))
    props.land(kit, (-EDGE, EDGE), (-EDGE, EDGE))
    props.hills(kit, Rng(9), 300, 130)
    _pagoda(kit)
    for quarters, team, corner_team in zip(range(4), "cadb", "egfh", strict=True):
        side = kit.at(0, 0, 0, quarters)
        _side(side)
        _terrace(side, Rng(4))
        _spawns(side, team, corner_team)


def _pagoda(kit: Kit) -> None:
    middle = (0, 0)
    kit.lathe(STONE, middle, [(7.5, 0), (6, 0.5)], 4)
    kit.box(PLANKS, (-5.5, 5.5), (0.4, 0.5), (-5.5, 5.5))
    kit.lathe("bronze", middle, [(1.9, 0.5), (1.9, 1.2), (1.6, 1.5), (1.6, 4.6), (0.8, 6)])
    for x, z in product((-4.6, 4.6), repeat=2):
        kit.lathe(LACQUER, (x, z), [(0.45, 0.5), (0.45, 6)])
    for storey, (eaves, half) in enumerate(((6.6, 5.0), (11.6, 3.7), (16.2, 2.6))):
        kit.lathe(LACQUER, middle, [(half, eaves - 0.6), (half + 0.9, eaves)], 4)
        slopes = [(half + 2.4, eaves), (half + 0.4, eaves + 0.7), (half - 1.3, eaves + 1.9)]
        kit.lathe(TILES, middle, slopes, 4)
        if storey < 2:
            kit.lathe(PLASTER, middle, [(half - 1.4, eaves + 1.9), (half - 1.4, eaves + 4.4)], 4)
        for quarters in range(4):
            face = kit.at(0, eaves, 0, quarters)
            _lantern(face.at(half + 1.9, -1.3, half + 1.9))
            if storey < 2:
                face.box("glow", (-0.9, 0.9), (2.4, 3.8), (1.4 - half, 1.5 - half))
    kit.lathe("gold", middle, [(1.3, 18.1), (0.25, 19), (0.5, 20.5), (0, 24)], 4)
    kit.zone("pagoda", (-6, 6), (0, 6), (-6, 6))


def _side(kit: Kit) -> None:
    x: float
    north = (-EDGE - 1, -EDGE)
    kit.box(STONE, (-EDGE - 1, EDGE), (0, TERRACE + 1), north)
    kit.box(PLASTER, (-EDGE - 1, EDGE), (TERRACE + 1, WALL_TOP), north)
    props.roof(kit.at(0, WALL_TOP, -EDGE - 1), TILES, LACQUER, 2 * EDGE + 2, 2.4, 1.4)
    for x in range(-20, 25, 5):
        kit.box(LACQUER, (x - 0.25, x + 0.25), (TERRACE + 1, WALL_TOP), (-EDGE - 0.2, -EDGE))
    for x in (-12.5, -2.5, 2.5, 12.5):
        kit.box("glow", (x - 0.7, x + 0.7), (5.2, 6.8), (-EDGE - 0.1, -EDGE))
    kit.box("largeflagstonepaving", (-2.5, 2.5), (-0.2, 0), (-EDGE, -7.5))
    kit.box("largeflagstonepaving", (-12, 12), (-0.2, 0), (-EDGE, -20))
    kit.box("mosscarpet", (-14, -3.5), (-0.1, 0), (-19, -10))
    kit.light((0, 4.5, -3.6), 9, 0.8)
    kit.light((0, 4, -22), 10, 0.5)
    # A gate, with a screen wall beside it that keeps neighbours' spawns apart.
    for x in (-3.2, 3.2):
        kit.lathe(LACQUER, (x, -15), [(0.42, 0), (0.34, 7.6)])
    kit.box(LACQUER, (-4.3, 4.3), (5.8, 6.3), (-15.2, -14.8))
    kit.prism("metal", "z", (-15.5, -14.5), [(-4.8, 7.6), (4.8, 7.6), (5.5, 8.4), (-5.5, 8.4)])
    kit.box(PLASTER, (6.5, 12.5), (0.9, 4), (-15.3, -14.7))
    kit.box(STONE, (6.5, 12.5), (0, 0.9), (-15.3, -14.7))
    props.roof(kit.at(9.5, 4, -15), TILES, LACQUER, 6, 0.8, 0.45)
    props.crag(kit.at(-8.5, 0, -15), Rng(6), ("gneiss", "lichenrock"), 2, 4)
    props.tree(kit.at(4, 0, -32), Rng(1), "pineboughs", 17)
    kit.entity("item", (-5.5, 0, -11), gives="health")


def _terrace(kit: Kit, chance: Rng) -> None:
    """In the north-east corner, with steps along one wall and a ramp along the other."""
    near = EDGE - 9
    kit.box(STONE, (near, EDGE), (0, TERRACE), (-EDGE, -near))
    kit.box(PLANKS, (near + 0.5, EDGE), (TERRACE - 0.1, TERRACE), (-EDGE, -near - 0.5))
    kit.stairs("graniteblocks", (near - 6, near), (0, TERRACE), (-EDGE, -EDGE + 4.5), "x")
    kit.ramp(PLANKS, (EDGE - 4.5, EDGE), (0, TERRACE), (7 - near, -near), "z")
    post = kit.at(near + 0.9, TERRACE, -near - 0.9)
    post.lathe(STONE, (0, 0), [(0.7, 0), (0.35, 0.5), (0.35, 1.3), (0.6, 1.6)], 4)
    post.lathe("glow", (0, 0), [(0.4, 1.6), (0.4, 2.2)], 4)
    post.lathe(TILES, (0, 0), [(0.85, 2.2), (0, 3)], 4)
    props.tree(kit.at(EDGE - 1.5, TERRACE, 1.5 - EDGE), chance, BLOSSOM, 12)


def _lantern(kit: Kit) -> None:
    kit.lathe("glow", (0, 0), [(0.2, 0), (0.38, 0.4), (0.2, 0.9)], 4)
    kit.box("trim", (-0.04, 0.04), (0.9, 1.3), (-0.04, 0.04))


def _spawns(kit: Kit, team: str, corner_team: str) -> None:
    for x in (-1.3, 1.3):
        kit.spawn(team, (x, 0, -22.5), (x, 0))
    for x, z in ((19, -22.5), (22.5, -19)):
        kit.spawn(corner_team, (x, TERRACE, z), (x - 10, z + 10))
    kit.spawn("any", (0, 0, -22.5), (0, 0))
    kit.spawn("any", (21, TERRACE, -21), (0, -21))
    kit.spawn("any", (9.5, 0, -17.5), (0, -17.5))
