"""Gables: a small walled town, to hide in.

Lanes ring a market square. The church, the inn and the barn can be entered, each by two doors or
more, and the garden has hedges to crouch behind. No lane is a dead end, and the roofs are too steep
to stand on.
"""

from itertools import product

from airshot.core.rng import Rng
from airshot.maps import props
from airshot.maps.kit import Block, Kit, Span

EDGE, STOREY, LID = 30.0, 3.2, 34.0
STONE, PLANKS, COBBLES = "largerandomashlar", "wideplanks", "largecobbles"
WALLS = ("stucco", "pinkbrick", "londonstock", "creambrick", "stucco", "whitewashedbrick", "brick")
ROOFS = ("terracotta", "slatetile", "quarrytile", "roofshingles", "terracotta")
PALETTE = (
    "base 0.22 0.38 0.1 accent 0.07 0.04 0.025 metal 0.03 0.05 0.08 "
    "glow 1 0.72 0.35 sky 0.3 0.52 0.86"
)
# The shut houses: where each stands, its quarter turns, and its storeys. All are 7 m square.
HOUSES = [
    *((-12.5, -13.5, 2, 3), (-12.5, -2.5, 3, 2), (-23, -2.5, 0, 2), (13.5, -13, 1, 2)),
    *((24, -22, 2, 3), (-3, 14, 0, 2), (4, 14, 0, 3), (0, 26.5, 1, 2), (-12.5, 8, 3, 2)),
]


def build(kit: Kit) -> None:
    chance = Rng(8)
    kit.line("title Gables")
    kit.line("setting A small walled town on market day")
    kit.line("for hide")
    kit.line("modes hide tag infection ffa gungame")
    kit.line("sun -0.35 0.8 0.5")
    kit.line("palette", PALETTE)
    kit.box(COBBLES, (-EDGE - 2, EDGE + 2), (-1, 0), (-EDGE - 2, EDGE + 2))
    props.enclose(kit, (-EDGE, EDGE), (0, LID), (-EDGE, EDGE))
    props.land(kit, (-EDGE, EDGE), (-EDGE, EDGE))
    props.hills(kit, chance, 340, 110)
    for quarters in range(4):
        _town_wall(kit.at(0, 0, 0, quarters), chance)
    for number, (x, z, quarters, storeys) in enumerate(HOUSES):
        _house(kit.at(x, 0, z, quarters), number, storeys)
    _square(kit, chance)
    _church(kit.at(0, 0, -19))
    _inn(kit.at(19, 0, 0))
    _barn(kit.at(-19, 0, 21))
    _garden(kit.at(19.5, 0, 20), chance)
    _churchyard(kit.at(-22, 0, -20), chance)
    _spawns(kit)


def _town_wall(kit: Kit, chance: Rng) -> None:
    """The north side: a wall, a shut gate, a tower, and roofs beyond."""
    kit.box(STONE, (-EDGE, EDGE), (0, 6), (-EDGE - 2, -EDGE))
    for x in range(-28, 28, 3):
        kit.box(STONE, (x, x + 1.8), (6, 7), (-EDGE - 0.7, -EDGE))
    gate = [(9.0, 0.0), (13, 0), (13, 3.2), (11, 4.6), (9, 3.2)]
    kit.prism("railwaysleepers", "z", (-EDGE - 0.2, -EDGE), gate)
    for x in (-20, -6, 20):
        ivy = [(x - 2.0, 0.0), (x + 2, 0), (x + 1, 3.4), (x - 0.5, 4.8), (x - 1.6, 3)]
        kit.prism("ferns", "z", (-EDGE - 0.1, -EDGE), ivy)
    kit.lathe(STONE, (-EDGE - 1, -EDGE - 1), [(3, 0), (3, 11)])
    kit.lathe("terracotta", (-EDGE - 1, -EDGE - 1), [(3.7, 11), (0, 18)], 6)
    for x in (-14, 17):
        props.tree(kit.at(x, 0, -EDGE - 6), chance, "hedge", chance.between(12, 15))


def _house(kit: Kit, number: int, storeys: int) -> None:
    """Half-timbered above a stone ground floor, with its door and its gable to -z."""
    wall, top, side = WALLS[number % len(WALLS)], storeys * STOREY, (-3.5, 3.5)
    kit.box(wall, side, (0, top), side)
    kit.box(STONE, side, (0, 1), side)
    props.roof(kit.at(0, top, 0, 1), ROOFS[number % len(ROOFS)], wall, 7, 7, 4.4)
    kit.box("brick", (1.2, 2.1), (top, top + 4.4), (1, 1.9))
    kit.box("railwaysleepers", (-0.65, 0.65), (0, 2.4), (-3.52, -3.4))
    for storey in range(1, storeys + 1):
        kit.box("trim", (-3.56, 3.56), (storey * STOREY - 0.25, storey * STOREY), (-3.56, 3.56))
    for quarters in range(4):
        face = kit.at(0, 0, 0, quarters)
        face.box("trim", (-3.56, -3.3), (1, top), (-3.56, -3.3))
        for storey, x in product(range(storeys), (-1.9, 1.9)):
            _window(face.at(x, storey * STOREY + 1.2, -3.5), (number + storey + quarters) % 3 == 0)
        if quarters % 2 == 0:
            _window(face.at(0, top + 0.7, -3.5), False)


def _window(kit: Kit, is_lit: bool) -> None:
    """In a wall that faces -z."""
    kit.box("glow" if is_lit else "metal", (-0.55, 0.55), (0, 1.3), (0, 0.15))
    kit.box("trim", (-0.04, 0.04), (0, 1.3), (-0.03, 0))
    kit.box("trim", (-0.7, 0.7), (-0.14, 0), (-0.12, 0))


def _hall(kit: Kit, name: str, wall: str, half: Span, top: float, *doors: Block) -> None:
    """A building to enter, which is a zone too."""
    x, z = half
    inside: Block = ((0.5 - x, x - 0.5), (0, top), (0.5 - z, z - 0.5))
    kit.carved(wall, (-x, x), (0, top), (-z, z), inside, *doors)
    kit.carved(STONE, (-x, x), (0, 1), (-z, z), inside, *doors)
    kit.box(PLANKS, inside[0], (-0.1, 0), inside[2])
    kit.zone(name, *inside)
    for along in (-0.5, 0.5):
        at = (x * along, 0.0) if x > z else (0.0, z * along)
        kit.lathe("glow", at, [(0.2, top - 1.2), (0.45, top - 0.8)], 4)
        kit.lathe("trim", at, [(0.04, top - 0.8), (0.04, top)], 4)
        kit.light((at[0], top - 2, at[1]), 11, 0.9)


def _church(kit: Kit) -> None:
    doors: list[Block] = [((-1.5, 1.5), (0, 3.8), (0, 7)), ((-5, 5), (0, 3), (-5, -2.5))]
    _hall(kit, "church", "largelimestoneashlar", (5, 7), 7, *doors)
    props.roof(kit.at(0, 7, 0, 1), "slatetile", "largelimestoneashlar", 14, 10, 6)
    for side, z in product((-1, 1), (0.0, 3.5)):
        pane = [(2.5, z - 0.7), (5, z - 0.7), (6, z), (5, z + 0.7), (2.5, z + 0.7)]
        for x in (4.5, 4.9):
            kit.prism("glow", "x", (x * side, (x + 0.1) * side), pane)
        kit.box("wood", (1.5 * side, 4.5 * side), (0, 1.1), (z, z + 0.9))
    kit.box("marble", (-1.5, 1.5), (0, 1.3), (-5, -4))
    tower = kit.at(0, 0, 8.5)
    for x in (-2.5, 1.5):
        tower.box("largelimestoneashlar", (x, x + 1), (0, 3), (-1.5, 2.5))
    tower.arch("largelimestoneashlar", "z", (-1.5, 2.5), (-2.5, 2.5), (2.6, 5), 1.8)
    tower.box("largelimestoneashlar", (-2.5, 2.5), (5, 17), (-2.5, 2.5))
    tower.lathe("slatetile", (0, 0), [(3, 17), (1.9, 18.6), (0, 28)], 4)
    for quarters in range(4):
        face = tower.at(0, 14, 0, quarters)
        dial = [
            (-0.6, -1.4),
            (0.6, -1.4),
            (1.4, -0.6),
            (1.4, 0.6),
            (0.6, 1.4),
            (-0.6, 1.4),
            (-1.4, 0.6),
            (-1.4, -0.6),
        ]
        face.prism("glow", "z", (-2.5, -2.4), dial)
        face.box("trim", (-0.07, 0.07), (0, 1.15), (-2.56, -2.5))
        face.box("trim", (0, 0.8), (-0.07, 0.07), (-2.56, -2.5))


def _inn(kit: Kit) -> None:
    doors: list[Block] = [
        ((-6, -5), (0, 2.8), (-1, 1.5)),
        ((5, 6), (0, 2.8), (2, 4.5)),
        ((-3, -0.5), (0, 2.8), (-6, -5)),
    ]
    _hall(kit, "inn", "stucco", (6, 6), 7, *doors)
    props.roof(kit.at(0, 7, 0), "terracotta", "stucco", 12, 12, 6.8)
    kit.box(PLANKS, (1, 5.5), (2.9, 3.2), (-5.5, 5.5))
    kit.box("wood", (1, 1.2), (3.2, 4.3), (-5.5, 2.5))
    kit.stairs(PLANKS, (-4, 1), (0, 3.2), (3.3, 5.5), "x")
    kit.box("wood", (1.5, 2.4), (0, 1.2), (-3.5, 1))
    kit.light((3.5, 2.2, 0), 7, 0.6)
    for x, z in ((4.7, -4.7), (-4.6, -3), (-6.8, 4)):
        props.barrel(kit.at(x, 0, z), "wood")
    for quarters in range(4):
        face = kit.at(0, 0, 0, quarters)
        face.box("trim", (-6.06, 6.06), (3.1, 3.35), (-6.06, -6))
        for x in (-5.9, -2, 2, 5.9):
            face.box("trim", (x - 0.14, x + 0.14), (3.35, 7), (-6.06, -6))
        for x in (-4, 0, 4):
            _window(face.at(x, 4.5, -6), True)
        for x in ((2, 4.4), (-3.5, 3.5), (-3.5, 0, 3.5), (-3.5, -0.5))[quarters]:
            _window(face.at(x, 1.3, -6), True)


def _barn(kit: Kit) -> None:
    doors: list[Block] = [((-7, 7), (0, 3.6), (-1.5, 1.5)), ((-4, -1.5), (0, 2.8), (-5, -4))]
    _hall(kit, "barn", "largelogcabin", (7, 5), 5.5, *doors)
    props.roof(kit.at(0, 5.5, 0), "thatch", PLANKS, 14, 10, 5.6)
    for x, z, high in (
        (-3, 3, 2.1),
        (-1, 3, 1.05),
        (3, -2.6, 2.1),
        (3.5, 2.4, 1.05),
        (9.5, 4, 2.1),
    ):
        kit.box("hay", (x - 1, x + 1), (0, high), (z - 0.7, z + 0.7))
    props.crates(kit.at(-2, 0, -6.2))


def _square(kit: Kit, chance: Rng) -> None:
    kit.box("largeflagstonepaving", (-8, 11), (-0.2, 0), (-7, 9))
    kit.zone("square", (-8, 11), (0, 5), (-7, 9))
    kit.lathe("limestoneashlar", (1.5, 1), [(2.6, 0), (2.6, 0.5)])
    kit.lathe("bluepooltile", (1.5, 1), [(2.2, 0.4), (2.2, 0.5)])
    kit.lathe("marble", (1.5, 1), [(0.6, 0.5), (0.35, 2.4), (1.3, 2.9)], 6)
    kit.lathe("bronze", (1.5, 1), [(0.4, 2.9), (0, 5)], 6)
    for x, z, quarters, cloth in (
        (-4.5, 5, 0, "quarrytile"),
        (7.5, -3.5, 1, "bluepooltile"),
        (7, 6.5, 0, "batteredyellowpaint"),
    ):
        stall = kit.at(x, 0, z, quarters)
        stall.box("wood", (-1.6, 1.6), (0, 1.1), (-0.6, 0.6))
        for post in (-1.55, 1.55):
            stall.box("trim", (post - 0.06, post + 0.06), (1.1, 2.6), (-0.06, 0.06))
        stall.prism(cloth, "x", (-1.9, 1.9), [(2.5, -1.2), (3.9, 0), (2.5, 1.2)])
    props.tree(kit.at(-5.5, 0, -4.5), chance, "autumnleaves", 9)
    for x, z in ((-8, 1.8), (10, -7.5), (9, 19), (-8, 20), (27, -10), (-27, 4)):
        props.lamp(kit.at(x, 0, z))
    for x, z, quarters in ((21, -11, 0), (10, -24, 1), (-20, 6, 1), (6, 22, 0)):
        props.crates(kit.at(x, 0, z, quarters))


def _garden(kit: Kit, chance: Rng) -> None:
    x, z = (-7.5, 7.5), (-7.5, 7.0)
    kit.box("grass", x, (-0.2, 0), z)
    kit.zone("garden", x, (0, 4), z)
    gaps: list[Block] = [((-8, -6), (0, 3), (-1, 1.5)), ((2, 4.5), (0, 3), (-8, 8))]
    kit.carved("hedge", x, (0, 2.4), z, ((-6.7, 6.7), (0, 3), (-6.7, 6.2)), *gaps)
    kit.box("hedge", (-4, -3.2), (0, 2.4), (-4, 3.5))
    kit.box("hedge", (0, 6.7), (0, 2.4), (-3.8, -3))
    kit.box("hedge", (-3.2, 1), (0, 2.4), (2.7, 3.5))
    props.tree(kit.at(2.5, 0, 0), chance, "coral", 8)


def _churchyard(kit: Kit, chance: Rng) -> None:
    kit.box("grass", (-8, 5), (-0.2, 0), (-10, 9))
    kit.zone("churchyard", (-8, 5), (0, 4), (-10, 9))
    for x, z in product((-5, -1.5, 2), (1.5, 5.5)):
        stone = [(x - 0.6, 0.0), (x + 0.6, 0), (x + 0.6, 1.3), (x, 1.7), (x - 0.6, 1.3)]
        kit.prism("gneiss", "z", (z, z + 0.35), stone)
    kit.box("marble", (-3, 1), (0, 2.8), (-6, -3))
    props.roof(kit.at(-1, 2.8, -4.5), "slatetile", "marble", 4, 3, 1.8)
    props.tree(kit.at(7, 0, -4), chance, "pineboughs", 11)


def _spawns(kit: Kit) -> None:
    for x, z, facing in (
        *((-2, -2, (-3, 9)), (0, -20, (0, 0)), (17, -1, (0, 0)), (-20, 21, (0, 21))),
        *((24, 24, (22, 14)), (-27, -21, (-10, -21)), (15, -26, (15, -17)), (27.5, -14, (27.5, 0))),
        *((27.5, 9, (10, 9)), (9.5, 27, (9.5, 10)), (-8, 27, (-8, 10)), (-27.5, 13, (-10, 13.5))),
        *((-18, -8.5, (0, -8)), (-8, -27.5, (8, -27.5)), (0, 20, (9, 20)), (-18, 3, (0, 3))),
    ):
        kit.spawn("any", (x, 0, z), facing)
    for step in (-3, -1, 1, 3):
        kit.spawn("a", (-28, 0, 9.5 + step), (0, 11.5))
        kit.spawn("b", (28, 0, -3 + step), (28, -20))
