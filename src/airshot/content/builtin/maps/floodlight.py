"""Floodlight: a stadium on the evening of a match.

The pitch is an octagon whose every edge is banked, so that the ball rolls back from the glass and
a player can always get behind it. Girders under the lid give the grapple a hold.

The west half is described. The east is the same, half a turn around.
"""

from itertools import pairwise, product

from airshot.core.rng import Rng
from airshot.core.vec import Vec
from airshot.maps import props
from airshot.maps.kit import Flat, Kit

LENGTH, WIDTH, CORNER = 34.0, 22.0, 9.0  # from the middle to the glass; what a corner cuts off
MOUTH, BAR, NET = 6.0, 5.0, 5.0  # a goal's half width, height and depth
BANK, BANK_TOP, LID = 3.0, 2.0, 20.0
WHITE, STEEL = "whiteconcrete", "galvanizedsteel"
PALETTE = (
    "base 0.03 0.04 0.08 accent 0.85 0.85 0.8 metal 0.03 0.035 0.05 "
    "glow 1 0.97 0.9 sky 0.16 0.24 0.55"
)


def build(kit: Kit) -> None:
    kit.line("title Floodlight")
    kit.line("setting A stadium on the evening of a match")
    kit.line("for ball")
    kit.line("modes ball")
    kit.line("sun 0.15 0.8 0.58")
    kit.line("palette", PALETTE)
    kit.box("darkconcrete", (-64, 64), (-1, 0), (-52, 52))
    kit.box("clip", (-LENGTH - 2, LENGTH + 2), (LID, LID + 2), (-WIDTH - 2, WIDTH + 2))
    kit.hoop("trim", (0, 0, 0), (0, 1, 0), (5.8, 6.05), 0.04, 24)
    kit.lathe("trim", (0, 0), [(0.4, 0), (0.4, 0.02)])
    kit.box("trim", (-0.12, 0.12), (0, 0.02), (BANK - WIDTH, WIDTH - BANK))
    props.land(kit, (-64, 64), (-52, 52))
    props.hills(kit, Rng(2), 380, 120)
    for half, team, tint in ((kit, "a", "bluedsteel"), (kit.turned(), "b", "tintedredconcrete")):
        _pitch(half, team)
        _boards(half, tint)
        _goal(half, tint)
        _stands(half, tint)


def _pitch(kit: Kit, team: str) -> None:
    for stripe in range(8):
        turf = "grass" if (stripe + (team == "a")) % 2 else "hedge"
        kit.box(turf, (-4.25 * stripe, -4.25 * (stripe + 1)), (-0.2, 0), (-WIDTH, WIDTH))
    area = ((-LENGTH, -22), (0, 0.02), (-10, 10))
    kit.carved("trim", *area, ((0.25 - LENGTH, -22.25), (0, 1), (-9.75, 9.75)))
    for x, z in (
        (-18, 0),
        (-17, 6),
        (-17, -6),
        (-14, 11.5),
        (-14, -11.5),
        (-26, 4),
        (-26, -4),
        (-29, 0),
    ):
        kit.spawn(team, (x, 0, z), (0, 0))


def _boards(kit: Kit, tint: str) -> None:
    inset = BANK * 0.4142  # keeps the bank as wide round a corner
    for side in (-1, 1):
        wall = [
            (0.0, WIDTH),
            (CORNER - LENGTH, WIDTH),
            (-LENGTH, WIDTH - CORNER),
            (-LENGTH, MOUTH + BANK),
        ]
        foot = [
            (0.0, WIDTH - BANK),
            (CORNER - LENGTH + inset, WIDTH - BANK),
            (BANK - LENGTH, WIDTH - CORNER - inset),
            (BANK - LENGTH, MOUTH + BANK),
        ]
        ribs = [
            [_at(edge, 0, side), _at(edge, BANK_TOP, side), _at(toe, 0, side)]
            for edge, toe in zip(wall, foot, strict=True)
        ]
        for first, second in pairwise(ribs):
            kit.solid(tint, first + second)
        kit.solid(tint, [*ribs[-1], _at((-LENGTH, MOUTH), 0, side)])
        for start, end in pairwise([*wall[:-1], (-LENGTH, MOUTH)]):
            ends = [(x, z * side) for x, z in (start, end)]
            strip = [
                *ends,
                *[(x - 1 if x else x, z + side * (abs(z) > MOUTH)) for x, z in ends[::-1]],
            ]
            kit.prism("metal", "y", (0, 3), strip)
            kit.prism("glow", "y", (3, 3.15), strip)
            kit.prism("ghostglass", "y", (3.15, LID), strip)
    for x in (-6, -18):
        kit.box(STEEL, (x - 0.4, x + 0.4), (LID, LID + 1), (-46, 46))
        kit.box(STEEL, (x - 0.3, x + 0.3), (LID - 0.05, LID), (-WIDTH, WIDTH))
        for side in (-1, 1):
            kit.beam(STEEL, (x, LID + 0.5, 44 * side), (x, LID + 7, 0), 0.5)
            kit.box(STEEL, (x - 0.4, x + 0.4), (0, LID), (43.6 * side, 44.4 * side))
    for x, z in product((-8, -24), (-10, 10)):
        kit.light((x, 14, z), 34, 0.55)


def _goal(kit: Kit, tint: str) -> None:
    back, mouth = -LENGTH - NET, (-MOUTH, MOUTH)
    inside = ((back, -LENGTH), (0, BAR), mouth)
    kit.box("site", (back, -LENGTH - 0.5), (0, BAR), mouth)
    kit.box(tint, (back, -LENGTH), (-0.2, 0), mouth)
    kit.carved(
        "chainlinkmesh",
        (back - 0.2, -LENGTH - 1),
        (0, BAR + 0.2),
        (-MOUTH - 0.2, MOUTH + 0.2),
        inside,
    )
    kit.carved("clip", (back - 1, -LENGTH - 1), (0, BAR + 1), (-MOUTH - 1, MOUTH + 1), inside)
    kit.carved("glow", (-LENGTH - 1, -LENGTH), (0, BAR + 0.4), (-MOUTH - 0.4, MOUTH + 0.4), inside)
    kit.box("ghostglass", (-LENGTH - 1, -LENGTH), (BAR + 0.4, LID), mouth)
    kit.light((back + 2.5, 4, 0), 10, 0.8)


def _stands(kit: Kit, tint: str) -> None:
    for stand, length in (
        (kit.at(-17, 0, -WIDTH - 4), 32),
        (kit.at(-17, 0, WIDTH + 4, 2), 32),
        (kit.at(-LENGTH - 8, 0, 0, 1), 40),
    ):
        x = (-length / 2, length / 2)
        for row in range(10):
            seats = WHITE if row in (0, 5) else tint
            stand.box(seats, x, (0, 3 + row), (-1.7 * row, -1.7 * (row + 1)))
        stand.box("metal", x, (0, 16), (-18, -17))
        stand.box("glow", x, (14.2, 14.6), (-17.1, -17))
        stand.prism(WHITE, "x", x, [(16, -18), (16.6, -18), (18.3, -6), (18, -6)])
    for z in (-33, 33):
        mast = kit.at(-43, 0, z)
        mast.lathe(STEEL, (0, 0), [(1, 0), (0.4, 28)], 6)
        mast.box("metal", (-0.5, 0.3), (28, 33), (-3.6, 3.6))
        for y, across in product((28.4, 30.7), (-3.2, -1, 1.2)):
            mast.box("glow", (0.3, 0.6), (y, y + 1.9), (across, across + 2))


def _at(place: Flat, y: float, side: int) -> Vec:
    return (place[0], y, place[1] * side)
