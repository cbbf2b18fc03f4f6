"""Meridian: an observatory on a sea rock, late in the day.

The hill is a dial in a sunken court, under an armillary sphere that every grapple can reach. Each
side has a yard behind a hall, and three ways forward: a tunnel to the court, the terraces to the
dial's bridges, and the roofs, which a sundial's great ramp joins to the other side's terrace.

One half is described, the west and the north. The other is the same, half a turn around.
"""

from itertools import pairwise

from airshot.maps.kit import Flat, Kit, Span

COURT, TERRACE, ROOF, SUMMIT = 0.0, 4.0, 9.0, 13.0
SEA, LID = -9.0, 42.0
SLAB = 0.5
RAIL = 1.1

WALL, PLASTER, ROCK = "largesandstoneashlar", "stucco", "graniterock"
PAVING, COURT_PAVING, STEPS = "largetravertinetile", "largeflagstonepaving", "limestoneashlar"
BRASS, BRONZE, LEAVES = "brass", "metal", "hedge"
WEST_TINT, EAST_TINT = "bluepooltile", "paintedredbrick"

ROTUNDA = (-22.0, -24.5)
SHORE = [(-44.0, 20.0), (-44.0, -20.0), (-32.0, -34.0), (32.0, -34.0), (44.0, -20.0)]


def build() -> str:
    kit = Kit()
    kit.line("title Meridian")
    kit.line("setting An observatory on a sea rock, late in the day")
    kit.line("for koth")
    kit.line("modes ffa vs 1v1 koth")
    kit.line("sun 0.5 0.55 0.67")
    kit.line("palette base 0.3 0.26 0.24 accent 0.7 0.46 0.12 metal 0.1 0.075 0.055",
             "glow 1 0.78 0.42 sky 0.27 0.47 0.82")  # fmt: skip
    kit.line("void", SEA)
    _dial(kit)
    _horizon(kit)
    for half, team, tint, far_tint in (
        (kit, "a", WEST_TINT, EAST_TINT),
        (kit.turned(), "b", EAST_TINT, WEST_TINT),
    ):
        _court(half, tint)
        _terraces(half)
        _yard(half, tint)
        _hall(half, tint)
        _rotunda(half, tint)
        _gnomon(half, far_tint)
        _edge(half)
        _spawns(half, team)
    return kit.text()


def _dial(kit: Kit) -> None:
    """The hill, and the sphere above it."""
    kit.box(COURT_PAVING, (-30, 30), (COURT - 1, COURT), (-34, 34))
    kit.lathe(WALL, (0, 0), [(7.4, COURT), (7.4, TERRACE - SLAB)], 16)
    kit.lathe("marble", (0, 0), [(8, TERRACE - SLAB), (8, TERRACE)], 16)
    kit.lathe("slatetile", (0, 0), [(4.5, TERRACE - 0.2), (4.5, TERRACE)], 16)
    kit.lathe(BRASS, (0, 0), [(1.2, TERRACE - 0.1), (1.2, TERRACE)])
    kit.box("hill", (-4.5, 4.5), (TERRACE, TERRACE + 3.5), (-4.5, 4.5))
    sun = (0.0, 16.0, 0.0)
    kit.hoop(BRONZE, sun, (0, 1, 0), (6.1, 7.3), 0.7, 16)
    kit.hoop(BRASS, sun, (1, 0, 0), (5.6, 6.3), 0.6, 16)
    kit.hoop(BRASS, sun, (0, 0.77, 0.64), (5.0, 5.7), 0.9, 16)
    kit.lathe("glow", (0, 0), [(0.6, 14.6), (1.4, 15.4), (1.4, 16.6), (0.6, 17.4)])
    kit.box(BRONZE, (-0.15, 0.15), (10.2, 21.8), (-0.15, 0.15))
    kit.light((0, 8, 0), 14, 0.6)
    kit.box("clip", (-46, 46), (LID, LID + 2), (-36, 36))


def _court(kit: Kit, tint: str) -> None:
    for z in (-4.7, 4.7):
        kit.lathe(PLASTER, (-4.7, z), [(0.95, TERRACE + 1.5), (0.45, 15.65)], 4)
        kit.lathe(tint, (-4.7, z), [(0.95, TERRACE), (0.95, TERRACE + 1.5)], 4)
    kit.stairs(STEPS, (-16, -8), (COURT, TERRACE), (-2.25, 2.25), "x")
    kit.box(WALL, (-8, -7), (COURT, TERRACE - SLAB), (-2.25, 2.25))
    kit.box("marble", (-2, 2), (TERRACE - SLAB, TERRACE), (-15, -7.5))
    kit.box("glow", (-0.08, 0.08), (TERRACE - 0.05, TERRACE), (-28, -1.2))
    kit.light((0, 2.5, -11), 8, 0.5)
    # Stairs to the corner where hall and rotunda meet.
    kit.stairs(STEPS, (-10, -18), (COURT, TERRACE), (-15, -11.5), "x")
    _terrace(kit, _oblong((-22, -18), (-15, -11.5)))
    # A pool, with a stele to duel around.
    kit.box(tint, (-18, -10), (COURT - 0.1, COURT), (6, 12))
    kit.lathe(PLASTER, (-14, 9), [(0.9, COURT), (0.7, 5.2)], 4)
    kit.lathe(BRASS, (-14, 9), [(0.7, 5.2), (0, 6.4)], 4)
    _planter(kit, (-14, -7), COURT)
    for x in ((-9, -4.5), (4.5, 10), (15, 22)):
        kit.box(PLASTER, x, (TERRACE, TERRACE + RAIL), (-15.6, -15))


def _terraces(kit: Kit) -> None:
    """The middle level, and the two tunnels under it."""
    _terrace(kit, [(-44, -15), (-44, -20), (-32, -34), (2.5, -34), (2.5, -15)])
    _terrace(kit, [(26, -15), (26, -34), (32, -34), (44, -20), (44, -15)])
    for x, z in (
        ((2.5, 12), (-28, -15)),
        ((16.5, 26), (-28, -15)),
        ((-44, -22), (-15, -2.5)),
        ((-44, -22), (2.5, 15)),
        ((-44, -39), (-2.5, 2.5)),
    ):
        _terrace(kit, _oblong(x, z))
    under = TERRACE - SLAB
    kit.box(PAVING, (-30, -22), (under, TERRACE), (-2.5, 2.5))
    kit.box("glow", (-29, -23), (under, under + 0.05), (-0.15, 0.15))
    kit.light((-26, 2.6, 0), 9, 0.9)
    _ramp(kit, (-30, -39), (COURT, TERRACE), (-2.5, 2.5))
    kit.box(PAVING, (12, 16.5), (under, TERRACE), (-28, -15))
    kit.box("glow", (14.1, 14.4), (under, under + 0.05), (-27, -16))
    kit.light((14.25, 2.6, -21.5), 11, 0.9)
    _ramp(kit, (10.5, 2.5), (COURT, TERRACE), (-34, -28))
    _ramp(kit, (18, 26), (COURT, TERRACE), (-34, -28))
    _planter(kit, (-9, -30), TERRACE)
    _planter(kit, (-37, -18), TERRACE)
    _planter(kit, (35, -22), TERRACE)


def _yard(kit: Kit, tint: str) -> None:
    """The domed tower that marks a side from anywhere on the map."""
    at = (-50.0, 0.0)
    kit.lathe(WALL, at, [(6, SEA), (6, 12)])
    kit.lathe(PLASTER, at, [(6.5, 12), (6.5, 13)])
    kit.lathe(PLASTER, at, [(5.4, 13), (5.4, 17)])
    kit.lathe("glow", at, [(5.2, 17), (5.2, 17.4)])
    kit.lathe(tint, at, [(5.7, 17.4), (5.5, 19.8), (4.2, 22.2), (2.2, 23.8), (0.4, 24.5)], 16)
    kit.lathe(BRASS, at, [(0.4, 24.5), (0, 29)], 4)
    kit.box(tint, (-44.1, -44), (TERRACE, 11), (-1.6, 1.6))
    for z in ((-3.1, -2.5), (2.5, 3.1)):
        kit.box(PLASTER, (-36, -30), (TERRACE, TERRACE + RAIL), z)


def _hall(kit: Kit, tint: str) -> None:
    """An arcade on the court. Its back wall hides the yard, and its roof overlooks the hill."""
    storey = (TERRACE, ROOF - SLAB)
    kit.box(PAVING, (-30, -22), (ROOF - SLAB, ROOF), (-15, 15))
    kit.box(tint, (-29, -23), (TERRACE - 0.1, TERRACE), (-1.5, 1.5))
    for z in ((-15, -8), (-4.5, 4.5), (8, 15)):
        kit.box(PLASTER, (-30, -29), storey, z)
        kit.box(tint, (-30, -29), (TERRACE, TERRACE + 1.2), z)
    for door in ((-8, -4.5), (4.5, 8)):
        kit.arch(PLASTER, "x", (-30, -29), door, (TERRACE + 2.6, storey[1]), 1.3)
    piers = [(-15.0, -14.5), (-10.0, -8.0), (-3.5, -2.25), (2.25, 3.5), (8.0, 10.0), (14.5, 15.0)]
    for pier in piers:
        kit.box(tint, (-23, -22), storey, pier)
    for (_, start), (end, _) in pairwise(piers):
        kit.arch(tint, "x", (-23, -22), (start, end), (TERRACE + 2.5, storey[1]), 1.5)
    kit.box("glow", (-26.15, -25.85), (storey[1], storey[1] + 0.05), (-13, 13))
    for middle in (-8, 8):
        kit.light((-26, 7.2, middle), 12, 0.8)
    for z in ((-15, -9), (-3, 3), (9, 15)):
        kit.box(PLASTER, (-22.6, -22), (ROOF, ROOF + RAIL), z)
    kit.box(PLASTER, (-30, -29.4), (ROOF, ROOF + 2.2), (-8, 8))
    kit.stairs(STEPS, (-30, -26), (TERRACE, ROOF), (25, 15), "z")
    kit.box("ladder", (-30.5, -30), (TERRACE, ROOF + 1), (-12.1, -10.9), "auto")


def _rotunda(kit: Kit, tint: str) -> None:
    """A ring of columns with a walk on top, between the hall's roof and the gnomon's bridge."""
    x, z = ROTUNDA
    kit.hoop(PAVING, (x, ROOF - SLAB / 2, z), (0, 1, 0), (3.4, 7), SLAB, 8)
    kit.lathe(tint, ROTUNDA, [(3.4, TERRACE - 0.1), (3.4, TERRACE)])
    for east, south in ((5.6, 2.3), (2.3, 5.6)):
        for dx, dz in ((east, south), (east, -south), (-east, south), (-east, -south)):
            kit.lathe(PLASTER, (x + dx, z + dz), [(0.5, TERRACE), (0.5, ROOF - SLAB)])
    kit.lathe(PLASTER, ROTUNDA, [(0.9, TERRACE), (0.6, 17)], 4)
    kit.lathe("glow", ROTUNDA, [(0.5, 17), (0.5, 18)], 4)
    kit.lathe(tint, ROTUNDA, [(1.3, 18), (0, 20)], 4)
    kit.prism(
        PAVING, "y", (ROOF - SLAB, ROOF), [(-27, -15), (-24.9, -17.5), (-21, -17.5), (-22.6, -15)]
    )


def _gnomon(kit: Kit, tint: str) -> None:
    """A sundial's blade, with a ramp along it to the highest floor and a gate under that."""
    walk, blade, gate = (-27.0, -22.0), (-28.0, -27.0), (-2.0, 2.0)
    both, under = (blade[0], walk[1]), SUMMIT - SLAB
    _ramp(kit, (22, 3.5), (TERRACE, SUMMIT), walk)
    kit.box(PAVING, (-3.5, 3.5), (under, SUMMIT), both)
    for x in ((-3.5, gate[0]), (gate[1], 3.5)):
        kit.box(PLASTER, x, (TERRACE, under), both)
    kit.arch(PLASTER, "z", both, gate, (TERRACE + 3.5, under), 2.2)
    kit.light((0, 7, -25), 8, 0.6)
    kit.prism(tint, "z", blade, [(3.5, TERRACE), (26, TERRACE), (3.5, 22)])
    kit.prism(tint, "z", blade, [(-3.5, SUMMIT), (3.5, SUMMIT), (3.5, 22), (-3.5, 27.6)])
    kit.prism(
        BRASS, "z", (-28.1, -26.9), [(26, TERRACE), (26.6, TERRACE), (-3.5, 28.1), (-3.5, 27.6)]
    )
    kit.box(PLASTER, (-2, 2), (SUMMIT, SUMMIT + RAIL), (-22.6, -22))
    kit.box("ladder", (2.2, 3.3), (TERRACE, SUMMIT + 1), (-22, -21.5), "auto")
    bridge = [(-15, ROOF - SLAB), (-3.5, under), (-3.5, SUMMIT), (-15, ROOF)]
    kit.prism(PAVING, "z", (-26.5, -22.5), bridge)


def _edge(kit: Kit) -> None:
    """The sea wall, the cliff under it and the clip above it."""
    top = TERRACE + RAIL
    for start, end in pairwise(SHORE):
        strip = [start, end, _seaward(end, 1), _seaward(start, 1)]
        kit.prism("clip", "y", (COURT, LID), strip)
        if start[1] != end[1]:
            kit.prism(WALL, "y", (COURT, top), strip)
        foot = [start, end, _seaward(end, 6), _seaward(start, 6)]
        kit.loft(ROCK, [(x, SEA, z) for x, z in foot], [(x, COURT, z) for x, z in strip])
    quay = [(-33.0, top), (2.5, top), (10.5, RAIL), (18, RAIL), (26, top), (33, top)]
    for left, right in pairwise(quay):
        kit.prism(WALL, "z", (-35, -34), [left, right, (right[0], COURT), (left[0], COURT)])


def _horizon(kit: Kit) -> None:
    kit.box("deepocean", (-900, 900), (SEA - 1, SEA), (-900, 900))
    for x, z, radius, height in (
        (-260, -330, 120, 62),
        (-120, -400, 150, 95),
        (60, -430, 110, 48),
        (380, -120, 90, 55),
        (440, 10, 120, 36),
        (150, 190, 22, 30),
        (185, 175, 13, 16),
        (-330, 260, 140, 70),
        (-430, 130, 90, 40),
    ):
        shoulder = (radius * 0.45, height * 0.55)
        kit.lathe("far", (x, z), [(radius, SEA), shoulder, (radius * 0.08, height)], 5)


def _spawns(kit: Kit, team: str) -> None:
    for z in (-1, 1):
        kit.spawn(team, (-41.5, TERRACE, 4.5 * z), (-30, 6.25 * z))
        kit.spawn(team, (-41.5, TERRACE, 9.5 * z), (-30, 6.25 * z))
        kit.spawn(team, (-37.5, TERRACE, 12 * z), (-30, 6.25 * z))
        kit.spawn(team, (-41.5, TERRACE, 14 * z), (-30, 6.25 * z))
    for feet in ((-19.0, COURT, 5.0), (-11.0, COURT, 5.0)):
        kit.spawn(f"1v1-{team}", feet, (0, 12))
    for feet, facing in (
        ((-41, TERRACE, -7), (-30, -6)),
        ((-39, TERRACE, 18), (-30, 6)),
        ((-27, TERRACE, 11), (-26, 0)),
        ((-27, TERRACE, -2), (-26, -15)),
        ((-33, TERRACE, -26), (-22, -24)),
        ((-14, TERRACE, -31), (-8, -18)),
        ((-7, TERRACE, -24.5), (0, -12)),
        ((14, COURT, -31.5), (14, -15)),
        ((9, TERRACE, -19), (-10, -17)),
        ((30, TERRACE, -30), (20, -19)),
        ((-19.5, COURT, 13), (-5, 12)),
        ((-19.5, COURT, -8.5), (-16, 0)),
        ((-27, ROOF, 4), (-24, -12)),
        ((-22, ROOF, -29.5), (-12, -24)),
    ):
        kit.spawn("any", feet, facing)


def _terrace(kit: Kit, outline: list[Flat]) -> None:
    kit.prism(WALL, "y", (COURT, TERRACE - SLAB), outline)
    kit.prism(PAVING, "y", (TERRACE - SLAB, TERRACE), outline)


def _ramp(kit: Kit, x: Span, y: Span, z: Span) -> None:
    """Climbs from the first x to the second."""
    kit.prism(STEPS, "z", z, [(x[0], y[0]), (x[1], y[0]), (x[1], y[1])])


def _planter(kit: Kit, at: Flat, floor: float) -> None:
    """A cypress in a tub."""
    kit.lathe(PLASTER, at, [(1.3, floor), (1.3, floor + 0.9)])
    kit.lathe(LEAVES, at, [(0.6, floor + 0.9), (1.1, floor + 2.4), (0, floor + 7.5)], 6)


def _oblong(x: Span, z: Span) -> list[Flat]:
    return [(x[0], z[0]), (x[1], z[0]), (x[1], z[1]), (x[0], z[1])]


def _seaward(corner: Flat, metres: float) -> Flat:
    x, z = corner
    return (x + metres * (1 if x > 0 else -1), z + metres * (1 if z > 0 else -1))
