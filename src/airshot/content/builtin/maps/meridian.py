"""Meridian: an observatory on a sea rock, late in the day.

The hill is a dial in a sunken court, under an armillary sphere that every grapple can reach. Each
side has a yard behind a hall, and three ways forward: a tunnel to the court, the terraces to the
dial's bridges, and the roofs, which a sundial's great ramp joins to the other side's terrace.

One half is described, the west and the north. The other is the same, half a turn around.
"""

from itertools import pairwise, product

from airshot.core.angles import DEGREE, view_direction
from airshot.core.rng import Rng
from airshot.core.vec import scale
from airshot.maps.kit import Flat, Kit, Span

COURT, TERRACE, ROOF, SUMMIT = 0.0, 4.0, 9.0, 13.0
SEA, LID = -9.0, 42.0
SLAB = 0.5
RAIL = 1.1

WALL, PLASTER, ROCK = "largesandstoneashlar", "stucco", "graniterock"
# Each level has a floor of its own, so that a glance tells how high a player stands.
COURT_PAVING, PAVING, DECK = "largeflagstonepaving", "largetravertinetile", "wideplanks"
STEPS = "limestoneashlar"
BRASS, BRONZE, LEAVES = "brass", "metal", "hedge"
WEST_TINT, EAST_TINT = "bluepooltile", "quarrytile"
PALETTE = (
    "base 0.1 0.1 0.08 accent 0.5 0.3 0.07 metal 0.1 0.075 0.055 glow 1 0.7 0.3 sky 0.27 0.47 0.82"
)

ROTUNDA = (-22.0, -24.5)
# Bearing in degrees, distance, how many peaks, and the height of the tallest.
ISLANDS = [(5, 640, 8, 95), (115, 560, 5, 55), (-80, 600, 6, 70), (-160, 230, 3, 26)]
SHORE = [(-44.0, 20.0), (-44.0, -20.0), (-32.0, -34.0), (32.0, -34.0), (44.0, -20.0)]


def build(kit: Kit) -> None:
    kit.line("title Meridian")
    kit.line("setting An observatory on a sea rock, late in the day")
    kit.line("for koth")
    arena = "ffa vs power 1v1 koth gungame infection oddball freezetag ctf"
    kit.line("modes", arena, "dm midair qctf qrace")
    kit.line("sun 0.45 0.47 0.76")
    kit.line("palette", PALETTE)
    kit.line("void", SEA)
    _dial(kit)
    _horizon(kit)
    _routes(kit)
    for half, teams, tint, far_tint in (
        (kit, "aceg", WEST_TINT, EAST_TINT),
        (kit.turned(), "bdfh", EAST_TINT, WEST_TINT),
    ):
        _court(half, tint)
        _terraces(half)
        _yard(half, tint)
        _pavilion(half, far_tint)
        _hall(half, tint)
        _rotunda(half, tint)
        _gnomon(half, far_tint)
        _edge(half)
        _spawns(half, teams[0])
        _further_spawns(half, teams[1:])
        _things(half, teams[0])


def _dial(kit: Kit) -> None:
    """The hill, and the sphere above it."""
    kit.box(COURT_PAVING, (-30, 30), (COURT - 1, COURT), (-34, 34))
    kit.lathe(WALL, (0, 0), [(7.4, COURT), (7.4, TERRACE - SLAB)], 16)
    kit.lathe("marble", (0, 0), [(8, TERRACE - SLAB), (8, TERRACE)], 16)
    kit.lathe("slatetile", (0, 0), [(4.5, TERRACE - 0.2), (4.5, TERRACE)], 16)
    kit.lathe(BRASS, (0, 0), [(1.2, TERRACE - 0.1), (1.2, TERRACE)])
    kit.box("hill", (-4.2, 4.2), (TERRACE, TERRACE + 3.5), (-4.2, 4.2))
    kit.entity("flag", (0, TERRACE, 0), team="neutral")
    kit.zone("dial", (-8, 8), (TERRACE, TERRACE + 4), (-8, 8))
    kit.zone("court", (-22, 22), (COURT, COURT + 2), (-15, 15))
    sun = (0.0, 16.0, 0.0)
    kit.hoop(BRONZE, sun, (0, 1, 0), (6.1, 7.3), 0.7, 16)
    kit.hoop(BRONZE, sun, (1, 0, 0), (5.7, 6.3), 0.6, 16)
    for lean in (-0.6, 0.6):
        kit.hoop(BRASS, sun, (0, 0.8, lean), (5.2, 5.8), 0.8, 12)
    kit.lathe("glow", (0, 0), [(0.6, 14.6), (1.4, 15.4), (1.4, 16.6), (0.6, 17.4)])
    kit.box(BRONZE, (-0.15, 0.15), (10.2, 21.8), (-0.15, 0.15))
    kit.light((0, 8, 0), 14, 0.6)
    kit.box("clip", (-46, 46), (LID, LID + 2), (-36, 36))


def _routes(kit: Kit) -> None:
    for name, x, floor, z in (
        ("west-tunnel", -26, COURT, 0),
        ("east-tunnel", 26, COURT, 0),
        ("east-yard", 41, TERRACE, 0),
        ("north-bridge", 0, TERRACE, -11),
        ("north-tunnel", 14.25, COURT, -21),
        ("south-bridge", 0, TERRACE, 11),
        ("south-tunnel", -14.25, COURT, 21),
    ):
        kit.zone(name, (x - 2, x + 2), (floor, floor + 3), (z - 2, z + 2))
    yard = (-41.0, TERRACE, 0.0)
    across = "west-tunnel,dial,east-tunnel,east-yard"
    kit.entity("route", yard, name="across", yaw=-90, via=across, timeout=30)
    around = "west-tunnel,north-tunnel,north-bridge,south-bridge,south-tunnel,dial"
    kit.entity("route", yard, name="around", yaw=-90, via=around, timeout=60, weapons=1)


def _court(kit: Kit, tint: str) -> None:
    for z in (-4.7, 4.7):
        kit.lathe(PLASTER, (-4.7, z), [(0.95, TERRACE + 1.5), (0.45, 15.65)], 4)
        kit.lathe(tint, (-4.7, z), [(0.95, TERRACE), (0.95, TERRACE + 1.5)], 4)
    kit.stairs(STEPS, (-16, -8), (COURT, TERRACE), (-2.25, 2.25), "x")
    kit.box(WALL, (-8, -7), (COURT, TERRACE - SLAB), (-2.25, 2.25))
    cheek = [(-15, COURT), (-7, COURT), (-7, TERRACE + 0.9), (-9, TERRACE + 0.9), (-15, 1.9)]
    for side in (-1, 1):
        kit.prism(PLASTER, "z", (2.25 * side, 2.75 * side), cheek)
    kit.box("marble", (-2, 2), (TERRACE - SLAB, TERRACE), (-15, -7.5))
    kit.box("glow", (-0.08, 0.08), (TERRACE - 0.05, TERRACE), (-28, -1.2))
    kit.light((0, 2.5, -11), 8, 0.5)
    kit.arch(WALL, "x", (-1, 1), (-15, -7.3), (COURT + 2, TERRACE - SLAB), 1.3)
    # Stairs to the corner where hall and rotunda meet.
    kit.stairs(STEPS, (-10, -18), (COURT, TERRACE), (-15, -11.5), "x")
    _terrace(kit, _oblong((-22, -18), (-15, -11.5)))
    kit.box(tint, (-17, -11), (COURT - 0.1, COURT), (6, 12))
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


def _yard(kit: Kit, tint: str) -> None:
    """The domed tower that marks a side from anywhere on the map, and the pergolas beside it."""
    at = (-48.5, 0.0)
    kit.lathe(WALL, at, [(6, SEA), (6, 12)])
    kit.lathe(PLASTER, at, [(6.5, 12), (6.5, 13)])
    kit.lathe(PLASTER, at, [(5.4, 13), (5.4, 17)])
    kit.lathe("glow", at, [(5.2, 17), (5.2, 17.4)])
    kit.lathe(tint, at, [(5.7, 17.4), (5.5, 19.8), (4.2, 22.2), (2.2, 23.8), (0.4, 24.5)], 16)
    kit.lathe(BRASS, at, [(0.4, 24.5), (0, 29)], 4)
    _niche(kit, tint, (-42.6, -42.5), 0, (TERRACE + 1, 11), 1.5)
    _niche(kit, BRONZE, (-43.2, -43.1), 0, (13.8, 16.4), 0.7)
    for side in (-1, 1):
        kit.box(PLASTER, (-35, -30), (TERRACE, TERRACE + RAIL), (2.5 * side, 3.1 * side))
        for post in (7 * side, 16 * side):
            kit.box(PLASTER, (-44, -43.4), (TERRACE, ROOF - 0.4), (post - 0.3, post + 0.3))
        kit.box(DECK, (-44, -43.4), (ROOF - 0.4, ROOF), (6 * side, 17 * side))
        for z in (8.5 * side, 11.5 * side, 14.5 * side):
            kit.box(DECK, (-44, -30), (ROOF - 0.35, ROOF - 0.05), (z - 0.15, z + 0.15))


def _pavilion(kit: Kit, tint: str) -> None:
    """Shelter on the way from a yard to the quay and the gnomon."""
    x, z, eaves = 34.8, -23.0, TERRACE + 4
    for dx, dz in product((-1.8, 1.8), repeat=2):
        kit.lathe(PLASTER, (x + dx, z + dz), [(0.35, TERRACE), (0.35, eaves)], 4)
    kit.lathe(PLASTER, (x, z), [(2.9, eaves), (2.2, eaves + 0.6)], 4)
    kit.lathe(tint, (x, z), [(2.1, eaves + 0.6), (1.7, eaves + 2), (0, eaves + 3.2)])
    kit.lathe("glow", (x, z), [(0.5, eaves - 0.2), (0.5, eaves)])
    kit.light((x, eaves - 1, z), 7, 0.6)


def _hall(kit: Kit, tint: str) -> None:
    """An arcade on the court. Its piers hide the yard's doors, and its roof overlooks the hill."""
    storey, dado = (TERRACE, ROOF - SLAB), TERRACE + 1.1
    kit.box(PLASTER, (-30, -22), (storey[1], ROOF), (-15, 15))
    kit.box(DECK, (-29.4, -22.6), (ROOF - 0.1, ROOF), (-15, 15))
    kit.box(tint, (-26.4, -25.6), (TERRACE - 0.1, TERRACE), (-14, 14))
    for x, piers in (
        ((-30, -29), [(-15, -8), (-4.5, 4.5), (8, 15)]),
        ((-23, -22), [(-15, -14), (-9, -2.5), (2.5, 9), (14, 15)]),
    ):
        for pier in piers:
            kit.box(tint, x, (TERRACE, dado), pier)
            kit.box(PLASTER, x, (dado, storey[1]), pier)
        for (_, start), (end, _) in pairwise(piers):
            kit.arch(tint, "x", x, (start, end), (TERRACE + 2.5, storey[1]), 1.5)
    _niche(kit, "glow", (-30, -29.9), 0, (dado + 0.6, 7.8), 0.5)
    kit.box("glow", (-26.15, -25.85), (storey[1], storey[1] + 0.05), (-13, 13))
    for side in (-1, 1):
        for face in ((-23, -22.9), (-22.1, -22)):
            _niche(kit, tint, face, 5.75 * side, (dado + 0.6, 7.9), 0.8)
        kit.light((-26, 7.2, 8 * side), 12, 0.6)
    for z in ((-15, -9), (-3, 3), (9, 15)):
        kit.box(PLASTER, (-22.6, -22), (ROOF, ROOF + RAIL), z)
    gable = [(ROOF, -8), (ROOF + 1.8, -8), (ROOF + 3.4, 0), (ROOF + 1.8, 8), (ROOF, 8)]
    kit.prism(PLASTER, "x", (-30, -29.4), gable)
    for skin in ((-30, -29.9), (-29.5, -29.4)):
        _niche(kit, tint, skin, 0, (ROOF + 0.6, ROOF + 2.6), 0.8)
    kit.stairs(STEPS, (-30, -26), (TERRACE, ROOF), (25, 15), "z")
    kit.box("ladder", (-30.5, -30), (TERRACE, ROOF + 1), (-10.6, -9.4), "auto")


def _rotunda(kit: Kit, tint: str) -> None:
    """A ring of columns with a walk on top, between the hall's roof and the gnomon's bridge."""
    x, z = ROTUNDA
    kit.hoop(DECK, (x, ROOF - SLAB / 2, z), (0, 1, 0), (3.4, 7), SLAB, 8)
    kit.lathe(tint, ROTUNDA, [(3.4, TERRACE - 0.1), (3.4, TERRACE)])
    for east, south in ((5.6, 2.3), (2.3, 5.6)):
        for dx, dz in ((east, south), (east, -south), (-east, south), (-east, -south)):
            kit.lathe(PLASTER, (x + dx, z + dz), [(0.5, TERRACE), (0.5, ROOF - SLAB)])
    kit.lathe(PLASTER, ROTUNDA, [(0.9, TERRACE), (0.6, 17)], 4)
    kit.lathe("glow", ROTUNDA, [(0.5, 17), (0.5, 18)], 4)
    kit.lathe(tint, ROTUNDA, [(1.3, 18), (0, 20)], 4)
    kit.prism(
        DECK, "y", (ROOF - SLAB, ROOF), [(-27, -15), (-24.9, -17.5), (-21, -17.5), (-22.6, -15)]
    )


def _gnomon(kit: Kit, tint: str) -> None:
    """A sundial's blade, with a ramp along it to the highest floor and a gate under that."""
    walk, blade, gate = (-27.0, -22.0), (-28.0, -27.0), (-2.0, 2.0)
    both, under = (blade[0], walk[1]), SUMMIT - SLAB
    _ramp(kit, (22, 3.5), (TERRACE, SUMMIT), walk)
    kit.box(DECK, (-3.5, 3.5), (under, SUMMIT), both)
    for pier in ((-3.5, gate[0]), (gate[1], 3.5)):
        kit.box(PLASTER, pier, (TERRACE, under), both)
    kit.arch(PLASTER, "z", both, gate, (TERRACE + 3.5, under), 2.2)
    kit.light((0, 7, -25), 8, 0.6)
    kit.prism(tint, "z", blade, [(3.5, TERRACE), (26, TERRACE), (3.5, 22)])
    kit.prism(tint, "z", blade, [(-3.5, SUMMIT), (3.5, SUMMIT), (3.5, 22), (-3.5, 27.6)])
    kit.prism(
        BRASS, "z", (-28.1, -26.9), [(26, TERRACE), (26.6, TERRACE), (-3.5, 28.1), (-3.5, 27.6)]
    )
    kit.box(PLASTER, (-3.5, -0.5), (SUMMIT, SUMMIT + RAIL), (-22.5, -22))
    kit.box("ladder", (2.2, 3.3), (TERRACE, SUMMIT + 1), (-22, -21.5), "auto")
    bridge = [(-15, ROOF - SLAB), (-3.5, under), (-3.5, SUMMIT), (-15, ROOF)]
    kit.prism(DECK, "z", (-26.5, -22.5), bridge)
    for hour in range(7):
        x, y = 19.0 - 3.4 * hour, 9.3 + 2.72 * hour
        mark = [(x + 0.3, y - 0.24), (x - 0.3, y + 0.24), (x - 1.4, y - 1.75)]
        kit.prism(PLASTER, "z", (blade[1] - 0.05, blade[1]), mark)
    # A buttress, so that the terrace is no shooting gallery from end to end.
    kit.prism(PLASTER, "x", (8, 9), [(TERRACE, -22), (9.5, -22), (7, -18.6), (TERRACE, -18.6)])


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
    kit.box("deepocean", (-1500, 1500), (SEA - 1, SEA), (-1500, 1500))
    chance = Rng(7)
    for bearing, away, peaks, tallest in ISLANDS:
        for peak in range(peaks):
            height = tallest * (1 - 0.9 * abs((peak + 0.5) / peaks - 0.5)) * chance.between(0.6, 1)
            radius = height * chance.between(1.5, 2.4) * away / 600
            angle = bearing * DEGREE + peak * tallest / 700
            x, _, z = scale(view_direction(angle, 0), away * chance.between(0.9, 1.1))
            kit.lathe("far", (x, z), [(radius, SEA), (radius * 0.12, height)], 5 + peak % 2)


def _spawns(kit: Kit, team: str) -> None:
    # All equally far from the hill, or the one farthest from its holders would always be chosen.
    for side, (x, z) in product(
        (-1, 1), ((-41.3, 4.5), (-40.8, 7.6), (-40.1, 10.7), (-39.2, 13.8))
    ):
        kit.spawn(team, (x, TERRACE, z * side), (-30, 6.25 * side))
    for feet in ((-19.0, COURT, 5.0), (-11.0, COURT, 5.0)):
        kit.spawn(f"1v1-{team}", feet, (0, 12))
    for feet, facing in (
        ((-36, TERRACE, -7), (-26, -6)),
        ((-39, TERRACE, 17), (-30, 6)),
        ((-27, TERRACE, 11), (-26, 0)),
        ((-27, TERRACE, -2), (-26, -15)),
        ((-33, TERRACE, -26), (-22, -24)),
        ((-14, TERRACE, -31), (-8, -18)),
        ((-7, TERRACE, -24.5), (0, -12)),
        ((14, COURT, -31.5), (14, -15)),
        ((5, TERRACE, -19.5), (-10, -17)),
        ((29, TERRACE, -31), (14, -31)),
        ((-19.5, COURT, 13), (-5, 12)),
        ((-19.5, COURT, -8.5), (-16, 0)),
        ((-27, ROOF, 4), (-24, -12)),
        ((-22, ROOF, -29.5), (-12, -24)),
        ((2.5, SUMMIT, -25), (-12, -24)),
    ):
        kit.spawn("any", feet, facing)


def _further_spawns(kit: Kit, teams: str) -> None:
    """On the quay, in the rotunda and on the far terrace: each about as far from the hill."""
    for team, (x, y, z), facing in zip(
        teams,
        ((14.25, COURT, -32.8), (-30, TERRACE, -29), (14, TERRACE, 29.2)),
        ((14.25, -15), (-33, -10), (7, 15)),
        strict=True,
    ):
        for dx, dz in product((-0.9, 0.9), (0, 1.8)):
            kit.spawn(team, (x + dx, y, z + dz), facing)


def _things(kit: Kit, team: str) -> None:
    kit.entity("flag", (-26, TERRACE, 0), team=team)
    kit.entity("item", (-26, COURT, 0), gives="armour", amount=50, respawn=25)
    kit.entity("item", (0, SUMMIT, -25), gives="health", amount=50)
    kit.entity("item", (14.25, COURT, -21.5), gives="health")
    kit.entity("item", (-19.5, TERRACE, -24.5), gives="health")
    kit.zone("hall", (-30, -22), (TERRACE, ROOF - SLAB), (-15, 15))
    kit.zone("summit", (-3.5, 3.5), (SUMMIT, SUMMIT + 3), (-27, -22))


def _terrace(kit: Kit, outline: list[Flat]) -> None:
    kit.prism(WALL, "y", (COURT, TERRACE - SLAB), outline)
    kit.prism(PAVING, "y", (TERRACE - SLAB, TERRACE), outline)


def _ramp(kit: Kit, x: Span, y: Span, z: Span) -> None:
    """Climbs from the first x to the second."""
    kit.prism(STEPS, "z", z, [(x[0], y[0]), (x[1], y[0]), (x[1], y[1])])


def _niche(kit: Kit, material: str, x: Span, z: float, y: Span, half_width: float) -> None:
    """A pointed panel, set flush into a wall so that nobody catches on it."""
    left, right, shoulder = z - half_width, z + half_width, y[1] - 0.8 * half_width
    outline = [(y[0], left), (shoulder, left), (y[1], z), (shoulder, right), (y[0], right)]
    kit.prism(material, "x", x, outline)


def _planter(kit: Kit, at: Flat, floor: float) -> None:
    """A cypress in a tub."""
    kit.lathe(PLASTER, at, [(1.3, floor), (1.3, floor + 0.9)])
    kit.lathe(LEAVES, at, [(0.6, floor + 0.9), (1.1, floor + 2.4), (0, floor + 7.5)], 6)


def _oblong(x: Span, z: Span) -> list[Flat]:
    return [(x[0], z[0]), (x[1], z[0]), (x[1], z[1]), (x[0], z[1])]


def _seaward(corner: Flat, metres: float) -> Flat:
    x, z = corner
    return (x + metres * (1 if x > 0 else -1), z + metres * (1 if z > 0 else -1))
