"""Rime: two forts across a frozen river.

Each flag stands in a keep with three doors, behind a wall with two gates and open ends. The stone
bridge between them carries the hill, the neutral flag and the middle of the track. A footbridge on
each flank and the river bed under all three are the other ways across.

The west is described. The east is exactly the same, half a turn around.
"""

from itertools import product

from airshot.core.rng import Rng
from airshot.core.vec import Vec
from airshot.maps import props
from airshot.maps.kit import Block, Kit

RIVER, WALK, LID = -3.5, 5.0, 40.0
SNOW, STONE, PAVING, PLANKS = "snow", "largecastlestone", "largecobbledsetts", "wideplanks"
STRATA = ("slate", "gneiss", SNOW)
PALETTE = (
    "base 0.55 0.6 0.7 accent 0.1 0.06 0.035 metal 0.2 0.2 0.22 glow 1 0.6 0.25 sky 0.3 0.42 0.72"
)
TRACK: list[Vec] = [(-37, 0, 12), (-19, 0, 12), (-19, 0, 0)]


def build(kit: Kit) -> None:
    kit.line("title Rime")
    kit.line("setting Two forts across a frozen river")
    kit.line("for ctf")
    kit.line("modes ctf npayload oddball freezetag koth vs power qctf")
    kit.line("sun 0.2 0.55 0.81")
    kit.line("palette", PALETTE)
    props.enclose(kit, (-59, 59), (RIVER, LID), (-32, 32))
    props.land(kit, (-60, 60), (-34, 34))
    props.hills(kit, Rng(5), 330, 150)
    _middle(kit)
    for half, team, tint in ((kit, "a", "bluepooltile"), (kit.turned(), "b", "quarrytile")):
        _bank(half, Rng(2))
        _bridges(half, tint)
        _wall(half, tint)
        _keep(half.at(-46, 0, -2), tint, team)
        for z, quarters in ((23.5, 0), (-23.5, 2)):
            props.shelter(half.at(-45, 0, z, quarters), "largelogcabin", tint, team)
        _items(half)
    kit.path(*TRACK)
    kit.turned().path(*reversed(TRACK))


def _middle(kit: Kit) -> None:
    kit.box("glacierice", (-7, 7), (RIVER - 1, RIVER), (-34, 34))
    kit.lathe(STONE, (0, 0), [(2.2, RIVER), (2.2, -2), (6.5, -0.5)])
    kit.lathe(PAVING, (0, 0), [(7, -0.5), (7, 0)])
    kit.lathe("slatetile", (0, 0), [(4.4, -0.1), (4.4, 0)], 16)
    kit.box("hill", (-4, 4), (0, 3.5), (-4, 4))
    kit.entity("flag", (0, 0, 0), team="neutral")
    kit.zone("bridge", (-7, 7), (0, 4), (-7, 7))
    kit.zone("river", (-7, 7), (RIVER, -0.5), (-28, 28))
    kit.lathe("metal", (0, 0), [(0.5, 13.4), (1.7, 14.6), (1.9, 15.2)])
    kit.lathe("glow", (0, 0), [(1.5, 15.2), (1.1, 16.6), (0, 18.6)], 6)


def _bank(kit: Kit, chance: Rng) -> None:
    slips: list[Block] = [((-15, -7), (RIVER, 0), z) for z in ((-12, -7), (15, 20))]
    kit.carved("slate", (-60, -7), (RIVER - 1, -0.6), (-34, 34), *slips)
    kit.carved(SNOW, (-60, -7), (-0.6, 0), (-34, 34), *slips)
    for _, rise, width in slips:
        kit.ramp(SNOW, (-7, -15), rise, width, "x")
    z: float
    kit.box(PAVING, (-53, -30), (-0.3, 0), (-19, 19))
    kit.box(PAVING, (-30, -16), (-0.3, 0), (9, 15))
    kit.box(PAVING, (-22, -16), (-0.3, 0), (-3, 9))
    kit.box(PAVING, (-16, -7), (-0.3, 0), (-3, 3))
    props.rails(kit, [*TRACK, (0, 0, 0)])
    rim = [(0, -32), (-59, -32), (-59, 32), (0, 32)]
    props.cliff(kit.at(0, RIVER, 0), chance, STRATA, rim, (15, 24))
    for x, z, height in ((-20, -15, 12), (-12, -25, 9), (-20, 24, 13), (-11, 8, 9), (-24, -3, 8)):
        _pine(kit.at(x, 0, z), height)
    for x, y, z, size in (
        (-15, 0, -4.8, 1.5),
        (-17, 0, -20, 1.9),
        (-24, 0, 18, 1.3),
        (-3, RIVER, 14, 1.6),
    ):
        props.crag(kit.at(x, y, z), chance, STRATA[1:], size, size * 1.7)
    props.crates(kit.at(-24.5, 0, 6.5, 1))
    props.crates(kit.at(-35, 0, -16))
    props.crates(kit.at(-35, 0, 17, 2))


def _bridges(kit: Kit, tint: str) -> None:
    kit.box(PAVING, (-7, -6), (-0.5, 0), (-3, 3))
    for z in (-4.1, 4.1):  # ribs that carry the beacon
        kit.lathe(STONE, (-4.1, z), [(0.8, 0), (0.7, 8)], 4)
        kit.lathe(tint, (-4.1, z), [(0.9, 8), (0.9, 8.6)], 4)
        kit.beam(STONE, (-4.1, 8.3, z), (-0.41, 13.8, z / 10), 0.8)
    kit.box(STONE, (-2, 2), (0, 1.1), (-7, -6.4))
    kit.box(PLANKS, (-8, 8), (-0.3, 0), (-23, -19.5))
    for x, z in product((-6.5, 0, 6.5), (-23.1, -19.4)):
        kit.box("treebark", (x - 0.2, x + 0.2), (RIVER, 1.3), (z - 0.2, z + 0.2))
    kit.box(PLANKS, (-6.5, 6.5), (0.8, 1.1), (-23.2, -23))


def _wall(kit: Kit, tint: str) -> None:
    z: float
    x, gates = (-31, -28), ((9, 15), (-13, -8))
    kit.carved(STONE, x, (0, WALK), (-18, 18), *[(x, (0, WALK), gate) for gate in gates])
    for gate in gates:
        kit.arch(tint, "x", x, gate, (2.8, WALK), 1.5)
    kit.box(PLANKS, (-31, -28.6), (WALK - 0.1, WALK), (-18, 18))
    for z in range(-16, 16, 3):
        kit.box(STONE, (-28.6, -28), (WALK, WALK + 1.2), (z, z + 1.8))
        kit.box(SNOW, (-28.65, -27.95), (WALK + 1.2, WALK + 1.35), (z - 0.05, z + 1.85))
    kit.stairs(STONE, (-34, -31), (0, WALK), (-6, 3), "z")
    kit.box(STONE, (-34, -31), (0, WALK), (3, 6))
    kit.box("ladder", (-28, -27.5), (0, WALK + 1), (1.9, 2.9), "auto")
    for z in (-4, 5.5):
        _banner(kit.at(-28, 1.2, z), tint, 3.2)
    for z in (-19.5, 19.5):
        _turret(kit.at(-29.5, 0, z), tint, 2.6, 10)


def _keep(kit: Kit, tint: str, team: str) -> None:
    x, z, top = (-7, 7), (-8, 8), 8.0
    holes: list[Block] = [
        ((-6, 6), (0, top), (-7, 7)),
        ((6, 7), (0, top), (-2.5, 2.5)),
        ((-1, 3), (0, 3.6), z),
    ]
    kit.carved(STONE, x, (0, top), z, *holes)
    kit.arch(tint, "x", (6, 7), (-2.5, 2.5), (3, top), 2)
    kit.carved(STONE, (-7.4, 7.4), (top, top + 0.8), (-8.4, 8.4), ((-4, 1), (0, 20), (-2.5, 2.5)))
    kit.carved(
        SNOW, (-7.4, 7.4), (top + 0.8, top + 1), (-8.4, 8.4), ((-4, 1), (0, 20), (-2.5, 2.5))
    )
    kit.lathe("marble", (-2, 0), [(3, 0), (2.4, 0.4)])
    kit.lathe(tint, (-2, 0), [(1.8, 0.3), (1.8, 0.4)])
    kit.box(tint, (1, 7), (-0.1, 0), (-1.2, 1.2))
    kit.entity("flag", (-2, 0.4, 0), team=team)
    kit.zone(f"keep-{team}", (-6, 6), (0, top), (-7, 7))
    _banner(kit.at(-6, 2, 0), tint, 5)
    for side in (-1, 1):
        _turret(kit.at(7, 0, 8 * side), tint, 1.5, 12)
        _banner(kit.at(7, 2.5, 4.6 * side), tint, 4.5)
        kit.lathe("metal", (-4.5, 4.5 * side), [(0.25, 0), (0.25, 1.2), (0.7, 1.7)], 6)
        kit.lathe("glow", (-4.5, 4.5 * side), [(0.55, 1.7), (0, 2.8)], 5)
        kit.light((0, 4, 4 * side), 12, 0.7)
    _turret(kit.at(-9.6, 0, 0), tint, 3.4, 21)


def _items(kit: Kit) -> None:
    kit.entity("item", (-3.5, RIVER, -14), gives="armour", amount=50, respawn=25)
    kit.entity("item", (-32.5, WALK, 4.5), gives="health", amount=50)
    kit.entity("item", (-23, 0, -24), gives="health")
    kit.entity("item", (-13, 0, 24), gives="health")


def _turret(kit: Kit, tint: str, radius: float, height: float) -> None:
    kit.lathe(STONE, (0, 0), [(radius, 0), (radius, height - 1.6)])
    kit.lathe("glow", (0, 0), [(radius - 0.3, height - 1.6), (radius - 0.3, height - 1.2)])
    kit.lathe(STONE, (0, 0), [(radius + 0.3, height - 1.2), (radius + 0.3, height)])
    kit.lathe(tint, (0, 0), [(radius + 0.7, height), (0, height + 2.4 * radius)], 6)


def _banner(kit: Kit, tint: str, drop: float) -> None:
    """Set flush into a wall that faces +x."""
    kit.prism(tint, "x", (-0.1, 0), [(0, 0), (0.7, 0.8), (drop, 0.8), (drop, -0.8), (0.7, -0.8)])


def _pine(kit: Kit, height: float) -> None:
    kit.lathe("pinebark", (0, 0), [(0.4, 0), (0.3, 3)], 5)
    for tier in range(3):
        foot, radius = 2.6 + (height - 2.6) * tier / 3.8, height * (0.22 - 0.05 * tier)
        rise, spin = (height - 2.6) / 2.1, 10.0 + 25 * tier
        kit.lathe(
            "pineboughs", (0, 0), [(radius, foot), (radius * 0.7, foot + rise * 0.3)], 6, spin
        )
        kit.lathe(SNOW, (0, 0), [(radius * 0.7, foot + rise * 0.3), (0, foot + rise)], 6, spin)
