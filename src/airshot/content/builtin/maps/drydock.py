"""Drydock: a shipyard on a clear morning.

Attackers come from the railway in the south, by three lanes: west down the slip, through the
middle, or east among the containers. One site lies under a ship's bow on the floor of the dock, and
the other in the warehouse. Defenders start on the quay, a short run from both.
"""

from itertools import product

from airshot.core.rng import Rng
from airshot.maps import props
from airshot.maps.kit import Block, Kit, Span

DOCK, DECK, LOFT, SEA, LID = -4.0, 3.0, 4.0, -2.0, 36.0
GROUND, BRICK, CLADDING, IRON = "gridscoredslab", "largebrick", "bluedsteel", "gunmetal"
CRANE, GLAZING = "powdercoatyellow", "blacksquaretile"
BLUE, RED, GREEN, GREY = "bluedsteel", "metal", "powdercoatgreen", "galvanizedsteel"
PALETTE = (
    "base 0.1 0.14 0.12 accent 0.75 0.55 0.05 metal 0.42 0.05 0.03 glow 1 0.9 0.7 sky 0.25 0.5 0.9"
)

BASIN: Block = ((-42, -18), (DOCK, 0), (-45, -4))
SLIP: Block = ((-42, -36), (DOCK, 0), (-4, 8))
CULVERT: Block = ((-18, -12), (DOCK, -0.6), (-9, -5))
CULVERT_STAIRS: Block = ((-12, -8), (DOCK, 0), (-9, 3))
# Where each stack stands, whether it lies along z, and its colours from the ground up.
STACKS = [
    (13, 24, 0, [RED, GREY]),
    (24, 24, 0, [GREEN]),
    (9, 13, 1, [BLUE, GREEN]),
    (12, 12, 1, [GREY]),
    (20, 14, 0, [RED]),
    (27, 11, 1, [BLUE, RED, GREY]),
    (30, 13, 1, [GREEN, BLUE]),
    (39, 20, 0, [GREY, RED]),
    (36, 7, 0, [BLUE]),
    (-1, 7, 0, [RED]),
    (7, -3, 1, [GREEN]),
    (-36, 18, 0, [BLUE]),
    (22, -36, 0, [RED, BLUE]),
    (36, -39, 1, [GREEN]),
]


def build(kit: Kit) -> None:
    kit.line("title Drydock")
    kit.line("setting A shipyard on a clear morning")
    kit.line("for bomb")
    kit.line("modes bomb ffa vs power dm midair")
    kit.line("sun 0.55 0.72 0.42")
    kit.line("palette", PALETTE)
    _ground(kit)
    _dock(kit)
    _ship(kit.at(-30, DOCK, -30))
    _warehouse(kit)
    _buildings(kit)
    _yard(kit)
    _spawns(kit)


def _ground(kit: Kit) -> None:
    pits = (BASIN, SLIP, CULVERT, CULVERT_STAIRS)
    kit.carved("weatheredconcrete", (-46, 46), (DOCK - 1, 0), (-46, 46), *pits)
    kit.carved(GROUND, (-46, 46), (-0.4, 0), (-46, 46), *pits)
    for road in (((-4, 4), (-8, 28)), ((-44, 44), (28, 31)), ((32, 38), (0, 28))):
        kit.box("darkconcrete", road[0], (-0.2, 0), road[1])
    for z in range(-6, 28, 4):
        kit.box("trim", (-0.1, 0.1), (0, 0.01), (z, z + 2))
    kit.box("hazard", (-44, 44), (0, 0.9), (-46, -45.4))
    for x in (-44, 44):
        kit.box(BRICK, (x, x * 46 / 44), (0, 5), (-46, 46))
        for z in range(-42, 46, 8):
            kit.box("whiteconcrete", (x, x * 46.2 / 44), (0, 5.6), (z - 0.5, z + 0.5))
    for x, height, wall in ((-30, 9, BRICK), (0, 12, "largelondonstock"), (30, 8, CLADDING)):
        _block(kit.at(x, 0, 50), wall, 30, 12, height)
    props.enclose(kit, (-44, 44), (DOCK, LID), (-45.4, 44))
    kit.box("deepocean", (-1500, 1500), (SEA - 1, SEA), (-1500, -46))
    props.land(kit, (-46, 46), (-46, 46), north=-46)
    props.hills(kit, Rng(3), 420, 70, (0.12, 0.88))
    for x, z in ((-70, -20), (72, 10), (-66, 30)):
        _jib_crane(kit.at(x, 0, z, 1 if x < 0 else 0))
    light = kit.at(40, SEA, -110)
    for band in range(5):
        ring = [(4 - 0.35 * band, 5.0 * band), (3.65 - 0.35 * band, 5.0 * band + 5)]
        light.lathe("tintedredconcrete" if band % 2 else "whiteconcrete", (0, 0), ring, 6)
    light.lathe("glow", (0, 0), [(1.6, 25), (1.6, 27.5)], 6)
    light.lathe(RED, (0, 0), [(2.4, 27.5), (0, 30)], 6)


def _dock(kit: Kit) -> None:
    kit.ramp("ribbedconcrete", SLIP[0], (DOCK, 0), (-4, 8), "z")
    kit.stairs("precastconcrete", CULVERT_STAIRS[0], (DOCK, 0), (-5, 3), "z")
    kit.box("glow", (-17, -13), (-0.6, -0.55), (-7.15, -6.85))
    kit.light((-14, -1.6, -7), 9, 0.9)
    kit.stairs("precastconcrete", (-22, -18), (DOCK, 0), (-22, -30), "z")
    kit.box("precastconcrete", (-22, -18), (DOCK, 0), (-34, -30))
    kit.box("hazard", (-18, -17.4), (-0.1, 0), (-45, -4))
    kit.box("hazard", (-36, -18), (-0.1, 0), (-4, -3.4))
    kit.box("ladder", (-27.6, -26.4), (DOCK, 1), (-4.5, -4), "auto")
    _site(kit.at(-30, DOCK, -11))
    props.crates(kit.at(-36.5, DOCK, -13, 1))
    props.crates(kit.at(-23.5, DOCK, -14))
    props.crates(kit.at(-39.5, DOCK, -28, 1))
    for x in ((-35, -31), (-24, -19)):
        kit.box("precastconcrete", x, (0, 1.1), (-3.2, -2.6))
    _jib_crane(kit.at(-13.5, 0, -22))


def _ship(kit: Kit) -> None:
    """A tug on blocks, with its bow to the south."""
    z: float
    deck = DECK - DOCK
    for z in (-10, -4, 2):
        kit.box("railwaysleepers", (-2.5, 2.5), (0, 1), (z - 3, z + 3))
    for paint, (y0, y1), (beam0, beam1), (stem0, stem1) in (
        (RED, (1, 3.6), (2.8, 4.4), (9.5, 11.5)),
        (IRON, (3.6, deck - 0.6), (4.4, 5), (11.5, 14)),
        ("whiteconcrete", (deck - 0.6, deck), (5, 5), (14, 14.4)),
    ):
        sides = [(beam0, y0), (beam1, y1), (-beam1, y1), (-beam0, y0)]
        kit.prism(paint, "z", (-13, 5), sides)
        kit.solid(paint, [*[(x, y, 5.0) for x, y in sides], (0, y0, stem0), (0, y1, stem1)])
    kit.prism(
        "wideplanks",
        "y",
        (deck - 0.1, deck),
        [(-4.5, -12.5), (4.5, -12.5), (4.5, 5), (0, 13), (-4.5, 5)],
    )
    kit.box("whiteconcrete", (-2.5, 2.5), (deck, deck + 3), (-10, -1))
    kit.box("whiteconcrete", (-2.5, 2.5), (deck + 3, deck + 5.6), (-4.5, -1))
    kit.box(GLAZING, (-2.53, 2.53), (deck + 4, deck + 5), (-4, -0.97))
    for z in (-8.5, -6.5, -4.5, -2.5):
        kit.box(GLAZING, (-2.53, 2.53), (deck + 1.5, deck + 2.1), (z - 0.3, z + 0.3))
    kit.lathe(CRANE, (0, -7.5), [(1.3, deck + 3), (1.2, deck + 7.5)])
    kit.lathe(GLAZING, (0, -7.5), [(1.2, deck + 7.5), (1.2, deck + 8.5)])
    kit.lathe(GREY, (0, 6), [(0.25, deck), (0.1, deck + 11)], 4)
    gangway = [(5.0, deck), (14, -DOCK), (14, -DOCK - 0.3), (5, deck - 0.3)]
    kit.prism("steeldeckplate", "z", (-9, -6), gangway)


def _warehouse(kit: Kit) -> None:
    x, z, eaves = (14, 42), (-28, 0), 9.0
    doors: list[Block] = [
        ((32, 38), (0, 4.5), (-1, 0)),
        ((28, 33), (0, 4.5), (-28, -27)),
        ((14, 15), (0, 4), (-8, -3)),
        ((14, 15), (0, 4), (-25, -21)),
    ]
    inside: Block = ((14.6, 41.4), (0, eaves), (-27.4, -0.6))
    kit.carved(BRICK, x, (0, 3), z, inside, *doors)
    kit.carved(CLADDING, x, (3, eaves), z, inside, *doors)
    for (west, east), (_, top), (north, south) in doors:
        kit.box(
            "hazard", (west - 0.1, east + 0.1), (top - 0.5, top + 0.1), (north - 0.1, south + 0.1)
        )
    kit.box("polishedconcrete", inside[0], (-0.1, 0), inside[2])
    for north in (-28, -21, -14, -7):  # a saw-tooth roof, open to the south
        slab = [
            (eaves, north),
            (eaves + 0.3, north),
            (eaves + 3, north + 5),
            (eaves + 2.7, north + 5),
        ]
        kit.prism("corrugated", "x", x, slab)
        kit.box(IRON, x, (eaves - 0.5, eaves), (north - 0.2, north + 0.2))
        for end in ((14, 14.6), (41.4, 42)):
            kit.prism(
                CLADDING, "x", end, [(eaves, north), (eaves + 2.7, north + 5), (eaves, north + 7)]
            )
    for px, pz in product((21, 35.7), (-21, -7)):
        kit.box(CRANE, (px - 0.3, px + 0.3), (0, eaves - 0.5), (pz - 0.3, pz + 0.3))
        kit.box("glow", (px - 2, px + 2), (eaves - 0.6, eaves - 0.5), (pz - 0.15, pz + 0.15))
        kit.light((px + (2 if px < 28 else -2), 6.5, pz), 16, 0.7)
    kit.box("steeldeckplate", (36, 41.4), (LOFT - 0.3, LOFT), (-27.4, -12))
    kit.box(CRANE, (36, 36.2), (LOFT, LOFT + 1), (-20.7, -15))
    kit.stairs("steeldeckplate", (38.4, 41.4), (0, LOFT), (-4, -12), "z")
    kit.light((39, 2.6, -20), 8, 0.6)
    _site(kit.at(28, 0, -14))
    _container(kit.at(29, 0, -5.5), GREY)
    props.crates(kit.at(21, 0, -13, 1))
    props.crates(kit.at(27, 0, -21))
    props.crates(kit.at(34, 0, -16, 3))


def _buildings(kit: Kit) -> None:
    x: float
    _block(kit.at(0, 0, -31), "largelondonstock", 18, 6, 7)
    _block(kit.at(-1, 0, -15), BRICK, 12, 8, 6)
    kit.lathe(BRICK, (7, -15), [(2, 0), (2, 7), (1.2, 27)], 6)
    kit.lathe("whiteconcrete", (7, -15), [(1.5, 27), (1.5, 28)], 6)
    # The customs house, with a passage from the middle lane to the west one.
    _block(kit.at(-19, 0, 10.5), "largelondonstock", 24, 7, 8)
    _block(kit.at(-19, 0, 22), BRICK, 24, 8, 7)
    for west in (-31, -8):
        kit.arch("whiteconcrete", "x", (west, west + 1), (14, 18), (3.2, 6), 1.2)
    for x, z in ((-5.5, 4), (5.5, 20), (-33, 26), (12, -30), (-12, -38), (42, 28)):
        props.lamp(kit.at(x, 0, z), 5.5)


def _yard(kit: Kit) -> None:
    x: float
    z: float
    for x, z, quarters, paints in STACKS:
        for tier, paint in enumerate(paints):
            _container(kit.at(x, 2.7 * tier, z, quarters), paint)
    for x, z in ((15, 16.5), (-39, 11), (3, 18), (-13, -1), (-26, 2), (11, -23)):
        props.crates(kit.at(x, 0, z))
    for x, z in product((6, 42.5), (9, 17)):
        kit.box(CRANE, (x - 0.5, x + 0.5), (0, 17), (z - 0.5, z + 0.5))
    for z in (9, 17):
        kit.box(CRANE, (2, 44), (17, 18.6), (z - 0.5, z + 0.5))
    for x in (6, 42.5):
        kit.beam(CRANE, (x, 8, 9), (x, 16.5, 17), 0.5)
        kit.beam(CRANE, (x, 8, 17), (x, 16.5, 9), 0.5)
    kit.box("whiteconcrete", (17, 22), (18.6, 20.6), (8, 18))
    for x in (16.5, 22.5):
        kit.box(IRON, (x - 0.06, x + 0.06), (13.7, 18.6), (12.94, 13.06))
    _container(kit.at(19.5, 11, 13), GREEN)
    for rail in (32.3, 33.7):
        kit.box("far", (-44, 44), (0, 0.1), (rail - 0.06, rail + 0.06))
    for x, paint in ((-28, GREEN), (-4.5, RED), (4.5, BLUE), (24, GREY)):
        kit.box(IRON, (x - 4.4, x + 4.4), (0, 1), (31.9, 34.1))
        _container(kit.at(x, 1, 33), paint)


def _spawns(kit: Kit) -> None:
    x: float
    for x, row in product((-6, -2, 2, 6), (0, 3)):
        kit.spawn("a", (x, 0, 38 + row), (x * 4, 32))
        kit.spawn("b", (x, 0, -39 - row), (x * 4, -36))
    for x, y, z in (
        *((-40, 0, 40), (38, 0, 40), (-14, 0, 38), (-33, 0, 4.5), (-41, 0, 24), (23, 0, 19.5)),
        *((41, 0, 12), (-22, 0, 2), (-40, DOCK, -36), (-20, DOCK, -41), (-26.5, DECK, -33)),
        *((0, 0, -23), (18, 0, -17), (39, LOFT, -25), (41, 0, -42), (14, 0, -42), (18, 0, 4)),
    ):
        kit.spawn("any", (x, y, z), (x / 2, z / 2))


def _site(kit: Kit) -> None:
    reach: Span = (-4, 4)
    kit.box("site", reach, (0, 3), reach)
    kit.box("hazard", reach, (-0.08, 0), reach)
    kit.box("darkconcrete", (-3.4, 3.4), (-0.04, 0), (-3.4, 3.4))


def _container(kit: Kit, paint: str) -> None:
    kit.box(paint, (-4, 4), (0, 2.7), (-1.3, 1.3))
    for x in (-4, 3.8):
        kit.box(IRON, (x, x + 0.2), (0, 2.7), (-1.3, 1.3))
        kit.box(paint, (x - 0.02, x + 0.22), (0.2, 2.5), (-1.1, 1.1))
    for side in (-1, 1):
        kit.box("whiteconcrete", (side, 3.2 * side), (1.7, 2.2), (1.2 * side, 1.3 * side))


def _block(kit: Kit, wall: str, length: float, depth: float, height: float) -> None:
    """A shut building with tall windows."""
    x, z = (-length / 2, length / 2), (-depth / 2, depth / 2)
    kit.box(wall, x, (0, height), z)
    for quarters, width, reach in zip(
        range(4), [length, depth] * 2, [depth, length] * 2, strict=True
    ):
        face = kit.at(0, 0, 0, quarters).at(0, 0, -reach / 2)
        skin, whole = (0, 0.15), (-width / 2, width / 2)
        face.box("darkconcrete", whole, (0, 0.9), skin)
        face.box("whiteconcrete", whole, (height - 0.9, height), skin)
        bays = int(width // 3)
        for bay in range(bays):
            middle = 3 * bay - 1.5 * (bays - 1)
            face.box("whiteconcrete", (middle - 0.95, middle + 0.95), (2.2, height - 1.5), skin)
            face.box(GLAZING, (middle - 0.8, middle + 0.8), (2.4, height - 1.7), (0, 0.1))
    props.roof(kit.at(0, height, 0), "slatetile", wall, length, depth, depth / 4)


def _jib_crane(kit: Kit) -> None:
    """Its jib reaches toward -x."""
    kit.lathe(CRANE, (0, 0), [(1.5, 0), (0.8, 14)], 4)
    kit.box("whiteconcrete", (-2, 3.5), (14, 17), (-1.5, 1.5))
    kit.box(GLAZING, (-2.03, -0.5), (15.2, 16.4), (-1.53, 1.53))
    kit.beam(CRANE, (-1, 16.5, 0), (-17, 26, 0), 0.9)
    kit.beam(CRANE, (2, 16.5, 0), (3, 23, 0), 0.5)
    kit.beam(IRON, (3, 23, 0), (-17, 26.2, 0), 0.15)
    kit.box(IRON, (-16.6, -16.45), (17, 25.5), (-0.08, 0.08))
    kit.lathe("hazard", (-16.5, 0), [(0.2, 15.8), (0.5, 17)], 4)
