"""Switchback: a mine in a red canyon, in the afternoon.

The track climbs three shelves in an S: the railhead, the mill and the pithead. Each has a capture
zone, and the first two a checkpoint beside it. An adit through each ridge is the short way up for
those who leave the cart.
"""

from itertools import pairwise, product

from airshot.core.rng import Rng
from airshot.core.vec import Vec, distance
from airshot.maps import props
from airshot.maps.kit import Block, Kit

RAILHEAD, MILL, PITHEAD, LID = 0.0, 4.0, 8.0, 44.0
EARTH, ROCK, TIMBER, PLANKS = "hardpan", "jasper", "railwaysleepers", "wideplanks"
STRATA = (ROCK, "riverbankclay", "badlands")
ATTACK, DEFENCE = "powdercoatyellow", "powdercoatgreen"
PALETTE = (
    "base 0.6 0.25 0.02 accent 0.1 0.055 0.03 metal 0.06 0.2 0.19 glow 1 0.75 0.4 sky 0.2 0.45 0.85"
)

TRACK: list[Vec] = [
    (-26, RAILHEAD, 38),
    (26, RAILHEAD, 38),
    (26, RAILHEAD, 28),
    (26, MILL, 12),
    (26, MILL, 0),
    (-26, MILL, 0),
    (-26, MILL, -10),
    (-26, PITHEAD, -26),
    (-26, PITHEAD, -38),
    (12, PITHEAD, -38),
]
POINTS: list[Vec] = [(14, RAILHEAD, 38), (-8, MILL, 0), (12, PITHEAD, -38)]
# Each stage's shelters: where they stand, and their quarter turns.
SHELTERS = {
    "att0": (-38, RAILHEAD, 40, 3),
    "def0": (-38, MILL, 4, 3),
    "att1": (38, RAILHEAD, 42, 1),
    "def1": (-38, PITHEAD, -42, 3),
    "att2": (38, MILL, -4, 1),
    "def2": (46, PITHEAD, -40, 1),
}


def build(kit: Kit) -> None:
    chance = Rng(11)
    kit.line("title Switchback")
    kit.line("setting A mine in a red canyon, in the afternoon")
    kit.line("for payload")
    kit.line("modes payload points")
    kit.line("sun -0.62 0.74 0.26")
    kit.line("palette", PALETTE)
    _canyon(kit, chance)
    _ridge(kit.at(0, RAILHEAD, 19), chance, -1)
    _ridge(kit.at(0, MILL, -19), chance, 1)
    _railhead(kit, chance)
    _mill(kit.at(0, MILL, 0), chance)
    _pithead(kit.at(0, PITHEAD, -38), chance)
    _objectives(kit)


def _objectives(kit: Kit) -> None:
    kit.path(*TRACK)
    props.rails(kit, TRACK)
    legs = [distance(*leg) for leg in pairwise(TRACK)]
    for leg, point in ((0, POINTS[0]), (4, POINTS[1])):
        kit.line("cartcheck", (sum(legs[:leg]) + distance(TRACK[leg], point)) / sum(legs))
    for point in POINTS:
        zone = kit.at(*point)
        zone.box("point", (-4.5, 4.5), (0, 3.5), (-4.5, 4.5))
        zone.box("hazard", (-4.5, 4.5), (-0.08, 0), (-4.5, 4.5))
        zone.box("precastconcrete", (-4, 4), (-0.04, 0), (-4, 4))
    for team, (x, y, z, quarters) in SHELTERS.items():
        props.shelter(kit.at(x, y, z, quarters), PLANKS, ATTACK if "att" in team else DEFENCE, team)
    for z in (-3, -1, 1, 3):
        kit.spawn("a", (-32, RAILHEAD, 40 + z), (0, 38))
        kit.spawn("b", (39, PITHEAD, -40 + z), (0, -38))


def _canyon(kit: Kit, chance: Rng) -> None:
    kit.box(EARTH, (-48, 56), (-2, RAILHEAD), (-56, 56))
    for floor, south in ((MILL, 12), (PITHEAD, -26)):
        kit.box(ROCK, (-48, 56), (floor - 4, floor - 0.5), (-56, south))
        kit.box(EARTH, (-48, 56), (floor - 0.5, floor), (-56, south))
    rim = [(-46, 54), (46, 54), (46, -19), (54, -27), (54, -54), (-46, -54), (-46, 54)]
    props.cliff(kit, chance, STRATA, rim, (19, 27))
    props.land(kit, (-48, 56), (-56, 56))
    props.enclose(kit, (-46, 54), (0, LID), (-54, 54))
    kit.prism("clip", "y", (0, LID), [(46, 54), (46, -19), (54, -27), (54, 54)])
    for x, z in ((-90, 60), (100, -10), (20, -110), (-110, -50), (40, 120)):
        props.crag(kit.at(x, 0, z), chance, STRATA, chance.between(16, 24), chance.between(52, 70))


def _ridge(kit: Kit, chance: Rng, side: int) -> None:
    """Runs from one wall of the canyon, on that side, and leaves an incline at the other end."""
    x: float
    end, adit = -14 * side, (-2.5, 2.5)
    wall = 54 if side > 0 else -46
    hole: Block = (adit, (0, 8), (-7, 7))
    kit.carved(ROCK, (wall, end), (0, 11), (-7, 4), hole)
    kit.ramp("gravel", adit, (0, 4), (5, -7), "z")
    for x in range(wall, end, -6 * side):
        if abs(x) > 7:
            for z, radius in ((2.5, 3.8), (-4.5, 3.2)):
                props.crag(kit.at(x, 0, z), chance, STRATA, radius, chance.between(13, 21))
    props.crag(kit.at(0, 10, -1.5), chance, STRATA[1:], 4.6, 7)
    props.crag(kit.at(end, 0, -1.5), chance, STRATA, 5.2, 23)
    for z, floor in ((4, 0.3), (-1.5, 2.2), (-7, 4)):
        for x in (-2.9, 2.3):
            kit.box(TIMBER, (x, x + 0.6), (0, floor + 4), (z - 0.3, z + 0.3))
        kit.box(TIMBER, (-3.4, 3.4), (floor + 3.6, 8.2), (z - 0.35, z + 0.35))
        kit.box("glow", (-0.4, 0.4), (floor + 3.4, floor + 3.6), (z - 0.2, z + 0.2))
    kit.light((0, 5, 1), 9, 0.9)
    kit.light((0, 6.5, -4), 8, 0.7)
    kit.ramp(EARTH, (end, -47 * side), (0, 4), (9, -7), "z")
    # A flume crosses the incline: something to swing from.
    kit.box(PLANKS, (end, -45 * side), (13, 14), (-2.5, -0.5))
    for x in (-21 * side, -33 * side):
        kit.box(TIMBER, (x - 0.35, x + 0.35), (0, 13), (-1.85, -1.15))
        for lean in (-3, 3):
            kit.beam(TIMBER, (x, 9.5, -1.5), (x + lean, 13.2, -1.5), 0.35)
    props.crag(kit.at(-38 * side, 0, 3), chance, STRATA[:2], 2, 4.5)


def _railhead(kit: Kit, chance: Rng) -> None:
    for x, height, paint in ((-20, 7, "metal"), (-10, 8.5, "bonedrywood"), (0, 6.5, "bluedsteel")):
        _store(kit.at(x, 0, 47), paint, height)
    _water_tower(kit.at(15, 0, 46))
    _store(kit.at(-16, 0, 28.5, 2), "largelogcabin", 6)
    for x, z, quarters in ((-6, 34, 0), (7, 41.5, 2), (19, 32, 1), (31, 35, 0), (-24, 33, 1)):
        props.crates(kit.at(x, 0, z, quarters))
    for x, z in ((8, 28.5), (27, 47), (-33, 29)):
        _cactus(kit.at(x, 0, z))
    props.crag(kit.at(8, 0, 32.5), chance, STRATA[:2], 1.7, 2.8)


def _mill(kit: Kit, chance: Rng) -> None:
    """The track runs through it, between two galleries."""
    x, z, eaves = (-18, 2), (-9, 9), 8.0
    holes: list[Block] = [
        ((-17.6, 1.6), (0, eaves), (-8.6, 8.6)),
        (x, (0, 5), (-3.5, 3.5)),
        ((-5, -1), (0, 3), z),
        ((-14, -8), (4.6, 6.8), z),
    ]
    kit.carved("largedrystonewall", x, (0, 1.5), z, *holes)
    kit.carved("metal", x, (1.5, eaves), z, *holes)
    props.roof(kit.at(-8, eaves, 0), "corrugated", "metal", 20, 18, 4.5)
    for side in (-1, 1):
        kit.box(PLANKS, (-17.6, -11), (3.2, 3.5), (5.6 * side, 8.6 * side))
        kit.stairs(PLANKS, (-5, -11), (0, 3.5), (5.6 * side, 8.6 * side), "x")
        for post in (-18.1, 1.7):
            kit.box(TIMBER, (post, post + 0.4), (0, 5), (3.2 * side, 3.8 * side))
    for post in (-18.1, 1.7):
        kit.box("hazard", (post, post + 0.4), (4.7, 5.4), (-3.9, 3.9))
    for beam in (-14, -8, -2):
        kit.box(TIMBER, (beam - 0.25, beam + 0.25), (7.3, eaves), z)
        kit.box("glow", (beam - 0.15, beam + 0.15), (7.2, 7.3), (-2, 2))
        kit.light((beam, 5.8, 0), 14, 0.7)
    for at in ((9, -7.5), (15.5, -7.5)):
        kit.lathe("rust", at, [(2.6, 0), (2.6, 7), (0.6, 8.6)])
    kit.lathe("largebrick", (-21, 8), [(1.4, 0), (0.8, 24)], 6)
    for px, pz, quarters in ((11, 4.5, 0), (21, -5, 1), (31, 6, 0), (-22, -5.5, 0), (-30, 4, 1)):
        props.crates(kit.at(px, 0, pz, quarters))
    props.crag(kit.at(-33, 0, -6), chance, STRATA[:2], 1.8, 3)
    _cactus(kit.at(29, 0, -9))


def _pithead(kit: Kit, chance: Rng) -> None:
    """The headframe over the end of the track shows above both ridges."""
    x: float
    z: float
    for x, z in product((-1, 1), repeat=2):
        kit.beam("metal", (12 + 5.5 * x, -0.3, 5.5 * z), (12 + 2 * x, 22, 2 * z), 0.7)
        kit.beam("metal", (12 + 4.4 * x, 7, 4.4 * z), (12 - 3.2 * x, 14.5, 3.2 * z), 0.3)
    for y, reach in ((7, 4.7), (14.5, 3.5)):
        frame = ((12 - reach, 12 + reach), (y - 0.25, y + 0.25), (-reach, reach))
        kit.carved(
            "metal", *frame, ((12.5 - reach, 11.5 + reach), (0, 30), (0.5 - reach, reach - 0.5))
        )
    kit.box(PLANKS, (9, 15), (22, 22.4), (-3, 3))
    wheel = kit.at(12, 25, 0, 1)
    wheel.hoop("gunmetal", (0, 0, 0), (1, 0, 0), (2.2, 2.7), 0.5, 12)
    for rise in (-1, 1):
        wheel.beam("gunmetal", (0, -1.7 * rise, -1.7), (0, 1.7 * rise, 1.7), 0.25)
    kit.beam("gunmetal", (14, 26.8, 0), (29, 6, 0), 0.14)
    kit.box("largebrick", (25, 33), (0, 6), (-5, 4))
    for z in (-3.4, 1.0):
        kit.box("glow", (25, 25.1), (2.4, 4.6), (z, z + 1.4))
    props.roof(kit.at(29, 6, -0.5), "corrugated", "largebrick", 8, 9, 2.6)
    _store(kit.at(-10, 0, -9, 2), "bonedrywood", 7)
    _water_tower(kit.at(-19, 0, 6))
    for x, z, quarters in ((-3, -4, 0), (19.5, 4, 1), (17, -8, 0), (-21, -5, 2), (-9, 5, 0)):
        props.crates(kit.at(x, 0, z, quarters))
    props.crag(kit.at(-32, 0, 8), chance, STRATA[:2], 1.6, 2.6)
    _cactus(kit.at(3, 0, -10))


def _store(kit: Kit, paint: str, height: float) -> None:
    """A false front with a porch, facing -z."""
    kit.box(PLANKS, (-4.2, 4.2), (0, 4.5), (-1.6, 4))
    props.roof(kit.at(0, 4.5, 1.4, 1), "corrugated", PLANKS, 5.2, 8.4, 1.4)
    front = [(-4.4, 0.0), (4.4, 0), (4.4, height - 1), (0, height), (-4.4, height - 1)]
    kit.prism(paint, "z", (-2, -1.6), front)
    kit.box(TIMBER, (-0.7, 0.7), (0, 2.5), (-2, -1.9))
    for x in (-2.6, 2.6):
        kit.box("trim", (x - 0.95, x + 0.95), (1, 2.6), (-2.03, -2))
        kit.box("glow", (x - 0.8, x + 0.8), (1.15, 2.45), (-2.05, -1.8))
        kit.box(TIMBER, (x * 1.55 - 0.12, x * 1.55 + 0.12), (0, 3.2), (-4.2, -3.96))
    kit.box("trim", (-2.6, 2.6), (height - 2.5, height - 1.5), (-2.1, -2))
    kit.prism("corrugated", "x", (-4.4, 4.4), [(3.1, -4.4), (3.3, -4.4), (3.9, -2), (3.7, -2)])
    props.barrel(kit.at(3.2, 0, -2.8), "wood")


def _water_tower(kit: Kit) -> None:
    for x, z in product((-1.9, 1.9), repeat=2):
        kit.box(TIMBER, (x - 0.25, x + 0.25), (0, 8), (z - 0.25, z + 0.25))
        kit.beam(TIMBER, (x, 3.5, z), (-z, 7.8, x), 0.22)
    kit.lathe(PLANKS, (0, 0), [(3.3, 8), (3.3, 8.3)])
    kit.lathe("largecratewood", (0, 0), [(2.7, 8.3), (2.7, 13)])
    kit.lathe("rust", (0, 0), [(3.1, 13), (0, 15)])


def _cactus(kit: Kit) -> None:
    kit.lathe("cactus", (0, 0), [(0.35, 0), (0.35, 4.4), (0.15, 4.7)], 6)
    for x, y in ((-0.95, 2.1), (0.95, 2.7)):
        kit.box("cactus", (0, x), (y, y + 0.4), (-0.2, 0.2))
        kit.lathe("cactus", (x, 0), [(0.24, y), (0.2, y + 1.5)], 6)
