"""Icefall: a surf course of four stages, between four towers in a polar sea.

Each stage drops from the top of one tower to the door at the foot of the next, which leads to its
top. The first is a trough that needs no skill, the second has one ramp at a time, the third has
spines, and the last ends in a leap. Glass along the ramps' upper edges stops a beginner who holds
the key too long from going over. No gap can be jumped at a run.
"""

from collections.abc import Sequence

from airshot.core.angles import TURN, view_direction
from airshot.core.rng import Rng
from airshot.core.vec import scale, sub
from airshot.maps.course import Leg
from airshot.maps.kit import Flat, Kit

SEA, DOOR, TOP = 0.0, 8.0, 92.0
SIDE = 290.0  # from tower to tower
TOWER = 14.0  # half of its width
# A ramp's face: how far it reaches out for each metre that it drops, which makes 55 degrees.
RUN, FACE = 0.7, 17.0
FIN = 4.0

STONE, FLOOR, BERG, FRAME = "largegraniteblocks", "largeslatetile", "windpackedsnow", "gunmetal"
SIGN, GLASS, BAND = "glow", "glass", "whiteconcrete"
TINTS = ("bluepooltile", "greensubwaytile", "hextileterracotta", "moroccanzellige")
PALETTE = (
    "base 0.5 0.6 0.7 accent 0.1 0.3 0.5 metal 0.05 0.06 0.08 glow 1 0.2 0.02 sky 0.16 0.36 0.7"
)


def build(kit: Kit) -> None:
    kit.line("title Icefall")
    kit.line("setting Four towers in a polar sea")
    kit.line("for surf")
    kit.line("modes surf")
    kit.line("sun 0.35 0.75 0.56")
    kit.line("palette", PALETTE)
    kit.line("void", SEA)
    half = SIDE / 2
    corners = ((-half, half), (-half, -half), (half, -half), (half, half))
    for number, stage in enumerate((_troughs, _slalom, _spines, _leap)):
        leg = Leg(kit, corners[number], -90 * number)
        _tower(leg, number)
        stage(leg, TINTS[number])
        _door(leg, number)
    _sea(kit)


def _troughs(leg: Leg, tint: str) -> None:
    for profile in (
        [(TOWER, 93), (58, 78), (78, 76)],
        [(96, 68), (136, 56), (160, 54)],
        [(182, 46), (220, 36), (246, 35)],
    ):
        for side in (-1, 1):
            _ramp(leg, tint, side * FACE * RUN, -side, profile)


def _slalom(leg: Leg, tint: str) -> None:
    _ramp(leg, tint, -3.5, 1, [(TOWER, 91), (58, 76), (78, 74)])
    _ramp(leg, tint, 3, -1, [(96, 68), (136, 56), (160, 54)])
    _ramp(leg, tint, -3.5, 1, [(182, 47), (220, 36), (246, 35)])


def _spines(leg: Leg, tint: str) -> None:
    for right, profile in (
        (-3, [(TOWER, 90), (56, 75), (72, 74)]),
        (3, [(91, 68), (118, 60), (134, 59)]),
        (-3.5, [(156, 52), (180, 45), (194, 44)]),
        (3, [(218, 37), (238, 32), (252, 32)]),
    ):
        for side in (-1, 1):
            _ramp(leg, tint, right, side, profile)


def _leap(leg: Leg, tint: str) -> None:
    _ramp(leg, tint, 4, -1, [(TOWER, 91), (56, 72), (76, 69)])
    dive = [(96, 64), (136, 42), (154, 35), (170, 32), (186, 32), (200, 35), (212, 40)]
    _ramp(leg, tint, -4, 1, dive)
    axle = sub(leg.at(0, 0, 1), leg.at(0, 0, 0))
    leg.kit.hoop(SIGN, leg.at(0, 38, 234), axle, (21, 22.4), 1.2, 16)


def _ramp(leg: Leg, tint: str, edge: float, facing: int, profile: Sequence[Flat]) -> None:
    """The profile is of its upper edge, which lies `edge` to the right."""
    bands = ((SIGN, 0.0, 0.5), (tint, 0.5, 6.0), (BAND, 6.0, 7.5), (tint, 7.5, FACE - 0.6))
    for material, upper, lower in (*bands, (SIGN, FACE - 0.6, FACE)):
        back = edge - facing * 0.2
        face = [(edge + facing * RUN * drop, -drop) for drop in (upper, lower)]
        leg.rail(material, [(back, -upper), *face, (back, -lower)], profile)
    leg.rail(GLASS, [(back, 0), (edge, 0), (edge, FIN), (back, FIN)], profile)
    for ahead, y in (profile[0], profile[-1]):
        inward = 4 if ahead == profile[0][0] else -4
        leg.lathe(FRAME, edge + facing * 1.5, ahead + inward, [(1.4, SEA), (0.8, y - FACE + 2)], 4)


def _tower(leg: Leg, number: int) -> None:
    """Its top, where a stage begins."""
    across, tint = (-TOWER, TOWER), TINTS[number]
    leg.box(STONE, across, (SEA, TOP - 6), across)
    leg.box(tint, across, (TOP - 6, TOP - 1), across)
    leg.box(FLOOR, across, (TOP - 1, TOP), across)
    for side in (-1, 1):
        leg.box(tint, (side * (TOWER - 0.6), side * TOWER), (TOP, TOP + 1.4), across)
        leg.box(tint, (side * 4.5, side * TOWER), (TOP, TOP + 1.4), (TOWER - 0.6, TOWER))
        for ahead in (-TOWER + 1.5, TOWER - 1.5):
            leg.lathe(STONE, side * (TOWER - 1.5), ahead, [(1.2, TOP), (0.9, TOP + 12)], 4)
    leg.box(tint, across, (TOP, TOP + 1.4), (-TOWER, 0.6 - TOWER))
    leg.lathe(tint, 0, 0, [(TOWER + 1, TOP + 12), (5, TOP + 18), (1.5, TOP + 30)], 4)
    leg.lathe(SIGN, 0, 0, [(0.5, TOP + 30), (2.2, TOP + 33), (0, TOP + 39)], 4)
    leg.kit.light(leg.at(0, TOP + 8, 2), 30, 1.2)
    for ahead in (5, 8, 11):
        leg.chevron(SIGN, 0, TOP, ahead)
    if number == 0:
        leg.starting_line(3.5, TOP, -2)
        leg.chequers(6, TOP, (0, 3), 1.5)
    else:
        # Arrivals come out above the floor, so that nobody walks back in by mistake.
        leg.box("teleporter", (-3, 3), (TOP + 3.4, TOP + 6.6), (-7, -6.5), _link(leg, number))
        leg.checkpoint(6, (TOP, TOP + 8), -1, 10)


def _door(leg: Leg, number: int) -> None:
    """At the foot of the next tower. The last is the finish."""
    wall, lintel = SIDE - TOWER, DOOR + 46
    leg.box(FLOOR, (-TOWER, TOWER), (SEA, DOOR), (wall - 16, wall))
    leg.box(SIGN, (-TOWER, TOWER), (lintel, lintel + 1), (wall - 1, wall))
    for side in (-1, 1):
        leg.box(SIGN, (side * (TOWER - 1), side * TOWER), (DOOR, lintel), (wall - 1, wall))
    door = ((1 - TOWER, TOWER - 1), (DOOR, lintel), (wall - 0.5, wall))
    if number < len(TINTS) - 1:
        leg.box("teleporter", *door, f"tp {number + 1} 2 walk")
        return
    leg.box("gold", *door)
    leg.chequers(TOWER, DOOR, (wall - 16, wall), 4)
    leg.checkpoint(TOWER, (DOOR, lintel), wall - 8, 16)


def _link(leg: Leg, number: int) -> str:
    x, _, z = sub(leg.at(0, 0, 1), leg.at(0, 0, 0))
    return f"tp {number} {(0 if x > 0 else 1) if x else (4 if z > 0 else 5)} walk"


def _sea(kit: Kit) -> None:
    kit.box("deepocean", (-2500, 2500), (SEA - 1, SEA), (-2500, 2500))
    kit.lathe(BERG, (0, 0), [(75, SEA), (44, 50), (20, 105), (2, 150)], 5)
    for at, peak in (((45, 30), 80), ((-40, 40), 62), ((-25, -48), 92), ((42, -42), 50)):
        kit.lathe("glacierice", at, [(34, SEA), (16, peak * 0.6), (1, peak)], 6)
    chance, bergs = Rng(5), 22
    for berg in range(bergs):
        x, _, z = scale(view_direction(TURN * berg / bergs, 0), chance.between(420, 900))
        height = chance.between(30, 120)
        kit.lathe("far", (x, z), [(height * 1.1, SEA), (height * 0.2, height)], 5 + berg % 2)
