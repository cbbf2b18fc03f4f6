"""Caldera: a race round a lake of lava, and up the temple in the middle of it.

Each leg asks for one thing more: jumps on the causeway and the basalt columns, dashes on the
aqueduct, the grapple over the chasm. The chevrons show a way that anyone can take. Quicker ones lie
over the needles inside the first corner, the roof of the hall, and the face of the temple.
"""

from itertools import pairwise

from airshot.core.angles import TURN, view_direction
from airshot.core.rng import Rng
from airshot.core.vec import scale
from airshot.maps.course import Leg
from airshot.maps.kit import Flat, Kit, Span

LAVA, BED = 0.0, -2.0
SLAB = 0.7
HALF = 80.0  # from the temple to each side of the lap

PAVING, WALL, DARK = "largetravertinetile", "largetemplestone", "blackbasaltblocks"
CRAG, RED, GOLD = "cooledmagma", "redsandstone", "gold"
# All that glows blue shows the way. All that glows orange kills.
SIGN = "glow"
PALETTE = (
    "base 0.08 0.05 0.05 accent 0.5 0.12 0.05 metal 0.09 0.07 0.06 glow 0.05 0.75 1 "
    "sky 0.3 0.24 0.42"
)


def build(kit: Kit) -> None:
    kit.line("title Caldera")
    kit.line("setting A temple in the crater of a volcano")
    kit.line("for race")
    kit.line("modes race")
    kit.line("sun -0.35 0.75 0.6")
    kit.line("palette", PALETTE)
    kit.line("void", BED)
    west = Leg(kit, (-HALF, HALF), 0)
    _causeway(west)
    _columns(west)
    _aqueduct(Leg(kit, (-HALF, -HALF), -90))
    _chasm(Leg(kit, (HALF, -HALF), 180))
    _hall(Leg(kit, (HALF, HALF), 90))
    _temple(Leg(kit, (0, HALF), 0))
    _crater(kit)


def _causeway(leg: Leg) -> None:
    _pier(leg, (-11, 11), 8, (-8, 22), (12, 18))
    leg.starting_line(7, 8, 0)
    leg.chequers(7.5, 8, (3, 6), 1.5)
    leg.box(WALL, (-11, 11), (8, 12), (-8, -7))
    for side in (-1, 1):
        _obelisk(leg, 9.5 * side, 8, 4.5, 11)
    for y, ahead in ((8, (22, 40)), (8, (43, 58)), (8.6, (61.5, 76))):
        _pier(leg, (-4.5, 4.5), y, ahead, (ahead[0] + 5, ahead[1] - 3))
    _pier(leg, (-8, 8), 8.6, (80, 101), (85, 97))
    _gate(leg, 8.6, 91)


def _columns(leg: Leg) -> None:
    """Round the first corner, or across it."""
    way = [(0, 107), (-2, 116.5), (0, 126), (-1, 135.5), (1, 145), (6, 153), (14, 158), (23, 160)]
    turns = (-10, 10, -5, 10, 30, 60, 80, 90, 90)
    for step, ((right, ahead), turn) in enumerate(zip([*way, (32.5, 160)], turns, strict=True)):
        y = 9.0 + 0.55 * step
        _column(leg, right, y, ahead, 3.3)
        leg.chevron(SIGN, right, y, ahead, turn)
    for step, (right, ahead) in enumerate(((9, 125), (18, 133.5), (27, 142), (36, 149))):
        _column(leg, right, 10.4 + 0.9 * step, ahead, 1.9, GOLD)


def _aqueduct(leg: Leg) -> None:
    _pier(leg, (-8, 8), 14, (38.5, 58), (43,))
    _gate(leg, 14, 50)
    for y, ahead in ((14, (58, 76)), (13.7, (84, 102)), (13.4, (111, 129))):
        _deck(leg, (-4.5, 4.5), y, ahead)
        middle = (ahead[0] + ahead[1]) / 2
        for pier in ((ahead[0], middle - 5), (middle + 5, ahead[1])):
            leg.box(RED, (-4, 4), (BED, y - SLAB), pier)
        west, east = (leg.on_plan(0, middle + reach)[0] for reach in (-5, 5))
        leg.kit.arch(RED, "z", (-HALF - 4, -HALF + 4), (west, east), (6, y - SLAB), 5)
        # Three chevrons together ask for a dash.
        for before in (2, 3.4, 4.8):
            leg.chevron(SIGN, 0, y, ahead[1] - before)
    _pier(leg, (-5, 5), 13, (138.5, 148), (144,))


def _chasm(leg: Leg) -> None:
    """Under two lanterns that hold a grapple. Those without one go round by the stacks."""
    _pier(leg, (-12, 12), 13, (-12, 18), (13,))
    leg.chevron(SIGN, 4, 13, -1, -45)
    _gate(leg, 13, 7)
    _tower(leg, -12, -12, 13)
    _pier(leg, (-9, 9), 15, (48, 68), (56, 64))
    _pier(leg, (-9, 9), 18, (98, 126), (106,))
    for ahead, y in ((52, 27), (102, 30)):
        _lantern(leg, y, ahead)
    for y, ahead, rise in ((13, 18, 0.4), (15, 68, 0.6)):
        for step, (right, on) in enumerate(((-12, 3), (-18, 9), (-21, 16), (-17, 22), (-11, 27))):
            _column(leg, right, y + rise * (step + 0.5), ahead + on, 2.3)
    _gate(leg, 18, 117)
    leg.rail(PAVING, _oblong((-5, 5), (-SLAB, 0)), [(126, 18), (148, 10)])
    leg.rail(WALL, _oblong((-4.5, 4.5), (-4, -SLAB)), [(126, 18), (148, 10)])


def _hall(leg: Leg) -> None:
    """A slalom between walls, unless you can get onto its roof."""
    y, eaves = 10.0, 17.0
    _pier(leg, (-12, 12), y, (-12, 92), (7,))
    _gate(leg, y, 12)
    _tower(leg, -12, -12, y)
    leg.chevron(SIGN, 4, y, 1, -45)
    leg.box(RED, (-12, 12), (eaves, eaves + 1), (16, 62))
    leg.box(GOLD, (-1, 1), (eaves + 0.9, eaves + 1), (16, 62))
    for side in (-1, 1):
        leg.box(WALL, (10 * side, 11 * side), (y, y + 1.4), (17, 61))
        for ahead in range(17, 62, 11):
            leg.lathe(WALL, 10.5 * side, ahead, [(0.9, y), (0.9, eaves)])
    for ahead, side in ((24, 1), (39, -1), (54, 1)):
        leg.box(RED, (-2 * side, 10 * side), (y, eaves), (ahead - 0.6, ahead + 0.6))
        leg.box(SIGN, (-2 * side, -2.3 * side), (y, eaves), (ahead - 0.6, ahead + 0.6))
        leg.chevron(SIGN, -1.5 * side, y, ahead - 6.5, -40 * side)
        leg.chevron(SIGN, -6 * side, y, ahead)
        leg.kit.light(leg.at(-3 * side, y + 4.5, ahead - 5), 20, 1.1)
    leg.chevron(SIGN, -2, y, 66, 15)
    leg.chevron(SIGN, 2, y, 76, 55)


def _temple(leg: Leg) -> None:
    """Three terraces. The ramps go back and forth, and a grapple goes straight up."""
    _pier(leg, (-8, 8), 10, (12, 20), ())
    _gate(leg, 10, 15)
    _pier(leg, (-4.5, 4.5), 10, (20, 30), (26,))
    _pier(leg, (-4.5, 4.5), 10, (34, 46), (41,))
    terraces = [(34.0, 10.0), (25.0, 16.0), (16.0, 22.0), (8.0, 28.0)]
    for half, y in terraces:
        leg.box(WALL, (-half, half), (BED, y - 1.6), (HALF - half, HALF + half))
        leg.box(RED, (-half, half), (y - 1.6, y - SLAB), (HALF - half, HALF + half))
        leg.box(PAVING, (-half, half), (y - SLAB, y), (HALF - half, HALF + half))
    for side, ((_, y), (half, top)) in zip((1, -1, 1), pairwise(terraces), strict=True):
        foot, head, front = (half - 19) * side, (half - 5) * side, HALF - half
        slope = [(foot, y), (half * side, y), (half * side, top), (head, top)]
        leg.rail(RED, slope, [(front - 4.5, 0), (front, 0)])
        leg.chevron(SIGN, foot - 3 * side, y, front - 2.5, 90 * side)
        leg.chevron(SIGN, (half - 2.5) * side, top, front - 1.5, -35 * side)
    for right in (-30, 30):
        for ahead in (HALF - 30, HALF + 30):
            _obelisk(leg, right, 10, ahead, 13)
    leg.chequers(5, 28, (HALF - 5, HALF + 5), 2.5)
    leg.checkpoint(5, (28, 36), HALF, 10)
    for right in (-6, 6):
        for ahead in (HALF - 6, HALF + 6):
            leg.lathe(GOLD, right, ahead, [(0.6, 28), (0.6, 37)])
    leg.lathe(RED, 0, HALF, [(8, 37), (7, 38.2), (2, 41)], 4)
    leg.lathe(SIGN, 0, HALF, [(0.6, 41), (3, 46), (0, 56)], 4)


def _crater(kit: Kit) -> None:
    kit.box("lava", (-260, 260), (BED, LAVA), (-260, 260))
    chance, peaks = Rng(3), 30
    for peak in range(peaks):
        x, _, z = scale(view_direction(TURN * peak / peaks, 0), chance.between(195, 215))
        height, radius = chance.between(48, 85), chance.between(40, 50)
        shoulder = (radius * 0.55, height * chance.between(0.5, 0.7))
        kit.lathe(CRAG, (x, z), [(radius, BED), shoulder, (radius * 0.12, height)], 5 + peak % 2)


def _pier(leg: Leg, right: Span, y: float, ahead: Span, chevrons: tuple[float, ...]) -> None:
    _deck(leg, right, y, ahead)
    inner = (right[0] + 0.5, right[1] - 0.5)
    leg.box(WALL, inner, (y - 3, y - SLAB), ahead)
    leg.box(DARK, inner, (BED, y - 3), ahead)
    for place in chevrons:
        leg.chevron(SIGN, 0, y, place)


def _deck(leg: Leg, right: Span, y: float, ahead: Span) -> None:
    """Its red border shows where a gap begins, which paving seen edge on would not."""
    leg.box(RED, right, (y - SLAB, y), ahead)
    leg.box(PAVING, (right[0] + 0.6, right[1] - 0.6), (y - 0.3, y), (ahead[0] + 1, ahead[1] - 1))


def _column(
    leg: Leg, right: float, y: float, ahead: float, radius: float, top: str = PAVING
) -> None:
    leg.lathe(DARK, right, ahead, [(radius, BED), (radius, y - 0.4)], 6)
    leg.lathe(top, right, ahead, [(radius, y - 0.4), (radius, y)], 6)


def _gate(leg: Leg, y: float, ahead: float) -> None:
    top, depth = y + 9, (ahead - 0.7, ahead + 0.7)
    leg.checkpoint(6.6, (y, top), ahead)
    for side in (-1, 1):
        leg.box(RED, (6.9 * side, 8 * side), (y, top), depth)
        leg.box(SIGN, (6.6 * side, 6.9 * side), (y, top), depth)
    leg.box(SIGN, (-6.9, 6.9), (top - 0.3, top), depth)
    lintel = [(-8.5, 0), (8.5, 0), (10, 1.6), (-10, 1.6)]
    leg.rail(RED, lintel, [(ahead - 1, top), (ahead + 1, top)])


def _lantern(leg: Leg, y: float, ahead: float) -> None:
    beam = y + 9
    for side in (-1, 1):
        leg.lathe(WALL, 12 * side, ahead + 4, [(2.2, BED), (1.3, beam)], 4)
    leg.box(RED, (-15, 15), (beam, beam + 2), (ahead - 1, ahead + 5.5))
    leg.lathe(GOLD, 0, ahead, [(2.8, y + 2), (0.2, y + 3.5), (0.2, beam)])
    leg.lathe(SIGN, 0, ahead, [(1.2, y - 2.5), (2.4, y - 1), (2.4, y + 2)])


def _obelisk(leg: Leg, right: float, y: float, ahead: float, height: float) -> None:
    leg.lathe(DARK, right, ahead, [(1.1, y), (0.7, y + height)], 4)
    leg.lathe(GOLD, right, ahead, [(0.7, y + height), (0, y + height + 1.6)], 4)


def _tower(leg: Leg, right: float, ahead: float, y: float) -> None:
    """Marks a corner from the far end of the leg before it."""
    leg.lathe(WALL, right, ahead, [(6, BED), (4.5, y + 20)])
    leg.lathe(RED, right, ahead, [(5.5, y + 20), (5.5, y + 22)])
    leg.lathe(GOLD, right, ahead, [(4.5, y + 22), (3.2, y + 26), (0, y + 31)])


def _oblong(right: Span, up: Span) -> list[Flat]:
    return [(right[0], up[0]), (right[1], up[0]), (right[1], up[1]), (right[0], up[1])]
