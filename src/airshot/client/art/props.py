"""What modes are played for. Each stands on its origin, but for those that float or roll."""

from itertools import product
from math import cos, pi, sin, sqrt

from airshot.client.art.mesh import DARK, SHELL, STEEL, TEAM, Mesh, Paint
from airshot.client.stage.sightings import CART_SIZE, POLE_HEIGHT
from airshot.core.vec import ZERO, Vec, add, raised, scale, unit

_HAZARD = Paint((1.0, 0.55, 0.02), glow=0.1)
_CHARGE = Paint((0.62, 0.04, 0.025))
_GOLD = Paint((1.0, 0.62, 0.08), glow=0.25)
_FROST = Paint((0.14, 0.45, 0.9), glow=0.05)
_SNOW = Paint((0.5, 0.8, 1.0), glow=0.1)
_PANEL = Paint((0.6, 0.6, 0.6), tinted=1.0, glow=0.35)


def bomb() -> Mesh:
    """It lies flat, lamp up, and is worn with its top to the back."""
    mesh = Mesh()
    for x in (-0.14, 0.0, 0.14):
        mesh.tube(_CHARGE, 0.085, [(0.3, 0.05), (0.27, 0.075), (-0.27, 0.075), (-0.3, 0.05)], x)
    for z in (-0.21, 0.16):
        mesh.box(_HAZARD, 0.222, (z, z + 0.05), (0.0, 0.168))
    mesh.slab(DARK, 0.15, [(-0.13, 0.14), (-0.11, 0.235), (0.11, 0.235), (0.13, 0.14)])
    mesh.box(_PANEL, 0.1, (-0.08, -0.01), (0.2, 0.242))
    for x, z in product((-0.07, 0.0, 0.07), (0.015, 0.06)):
        mesh.box(SHELL, 0.022, (z, z + 0.028), (0.2, 0.245), x)
    mesh.limb(STEEL, (0.13, 0.2, -0.1), (0.15, 0.3, -0.42), (0.014, 0.008), 4)
    mesh.ball(_PANEL, (0.15, 0.3, -0.42), 0.03, 6)
    return mesh


def cart() -> Mesh:
    """A power cell on a wagon, which fills the box that players bump into."""
    mesh, (wide, high, long) = Mesh(), CART_SIZE
    side, end = wide / 2, long / 2
    mesh.box(DARK, side - 0.2, (-end + 0.15, end - 0.15), (0.16, 0.45))
    hull = [(-end + 0.12, 0.38), (-end, 0.62), (-end + 0.08, 0.9), (end - 0.08, 0.9), (end, 0.62)]
    mesh.slab(DARK, side - 0.02, [*hull, (end - 0.12, 0.38)])
    mesh.tube(STEEL, 1.03, [(0.98, 0.22), (0.78, 0.44), (-0.78, 0.44), (-0.98, 0.22)], sides=12)
    mesh.tube(_PANEL, 1.03, [(1.03, 0.15), (-1.03, 0.15)], sides=12)
    for z in (-0.3, 0.18):
        mesh.tube(_PANEL, 1.03, [(z, 0.452), (z + 0.12, 0.452)], sides=12)
    for z in (-0.68, 0.52):
        floors = [(0.85, side - 0.08, z, z + 0.16), (high, side - 0.42, z, z + 0.16)]
        mesh.stack(SHELL, floors)
    for way in (-1, 1):
        mesh.box(_HAZARD, side - 0.15, (way * (end - 0.14), way * end), (0.3, 0.46))
        mesh.box(_PANEL, 0.012, (-0.95, 0.95), (0.62, 0.8), way * (side - 0.015))
        mesh.box(_PANEL, side - 0.35, (way * (end - 0.1), way * end), (0.62, 0.8))
        for z in (-0.72, 0.0, 0.72):
            inner, outer = (way * (side - 0.26), 0.28, z), (way * (side - 0.01), 0.28, z)
            mesh.limb(DARK, inner, outer, (0.29, 0.27), 12)
            mesh.limb(SHELL, inner, (way * side, 0.28, z), (0.13, 0.13), 6)
    return mesh


def ball() -> Mesh:
    """A metre across, about its middle. Its patches show how it rolls."""
    mesh, golden = Mesh(), (1 + sqrt(5)) / 2
    mesh.ball(Paint((0.85, 0.85, 0.82), glow=0.1), ZERO, 0.485, 20)
    for a, b in product((-1, 1), (-golden, golden)):
        for way in map(unit, ((0.0, a, b), (a, b, 0.0), (b, 0.0, a))):
            mesh.limb(DARK, scale(way, 0.4), scale(way, 0.486), (0.19, 0.16), 5)
            mesh.limb(_PANEL, scale(way, 0.4), scale(way, 0.5), (0.08, 0.07), 5)
    return mesh


def pole() -> Mesh:
    mesh = Mesh()
    mesh.limb(STEEL, ZERO, (0.0, POLE_HEIGHT, 0.0), (0.04, 0.03))
    mesh.limb(SHELL, (0.0, 0.7, 0.0), (0.0, 1.1, 0.0), (0.05, 0.05))
    mesh.limb(_GOLD, (0.0, POLE_HEIGHT, 0.0), (0.0, POLE_HEIGHT + 0.25, 0.0), (0.08, 0.005), 4)
    return mesh


def cloth() -> Mesh:
    """One strip of a flag: a metre high about its origin, and a metre long to the back."""
    mesh = Mesh()
    mesh.box(_PANEL, 0.012, (0.0, 1.03), (-0.5, 0.5))
    mesh.box(Paint((1.0, 1.0, 1.0), glow=0.2), 0.016, (0.0, 1.03), (-0.08, 0.08))
    return mesh


def pad() -> Mesh:
    """A metre in radius, and low enough to run over."""
    mesh = Mesh()
    for paint, top, radii in (
        (STEEL, 0.06, (1.0, 0.92)),
        (_PANEL, 0.07, (0.82, 0.8)),
        (DARK, 0.08, (0.7, 0.68)),
        (TEAM, 0.1, (0.3, 0.24)),
    ):
        mesh.limb(paint, ZERO, (0.0, top, 0.0), radii, 12)
    return mesh


def orb() -> Mesh:
    """A light in a cage, about its middle."""
    mesh = Mesh()
    mesh.ball(_PANEL, ZERO, 0.24, 10)
    mesh.hoop(_GOLD, ZERO, 0.33, 0.035, 12)
    for way in (-1, 1):
        mesh.tube(DARK, 0.0, [(way * 0.17, 0.19), (way * 0.27, 0.11), (way * 0.42, 0.01)], sides=6)
    return mesh


def health() -> Mesh:
    mesh = Mesh()
    for paint, deep, arm, reach in ((DARK, 0.07, 0.13, 0.36), (_PANEL, 0.09, 0.09, 0.31)):
        mesh.box(paint, deep, (-arm, arm), (-reach, reach))
        mesh.box(paint, deep, (-reach, reach), (-arm, arm))
    return mesh


def armour() -> Mesh:
    mesh = Mesh()
    shield = [(0.0, 0.4), (0.32, 0.28), (0.28, -0.12), (0.0, -0.42), (-0.28, -0.12), (-0.32, 0.28)]
    for paint, deep, size in ((STEEL, 0.06, 1.0), (_PANEL, 0.09, 0.8), (SHELL, 0.11, 0.3)):
        mesh.slab(paint, deep, [(z * size, y * size) for z, y in shield])
    return mesh


def ice() -> Mesh:
    """Crystals around a figure, which leave its head and colours in sight."""
    mesh = Mesh()
    for spike in range(11):
        tall = (1.45, 0.75, 1.1, 0.55)[spike % 4]
        foot, tip = _around(spike / 11, 0.3), raised(_around(spike / 11, 0.62 - tall * 0.1), tall)
        shoulder = add(scale(foot, 0.25), scale(tip, 0.75))
        mesh.limb(_FROST, foot, shoulder, (0.2, 0.13), 5)
        mesh.limb(_SNOW, shoulder, tip, (0.13, 0.005), 5)
    return mesh


def crown() -> Mesh:
    mesh = Mesh()
    mesh.limb(_PANEL, ZERO, (0.0, 0.08, 0.0), (0.18, 0.2), 10)
    for point in range(5):
        tip = raised(_around(point / 5, 0.25), 0.3)
        mesh.limb(_PANEL, raised(_around(point / 5, 0.14), 0.04), tip, (0.075, 0.008), 4)
    return mesh


def bar() -> Mesh:
    """A glowing bar that spans a metre each way from its middle."""
    mesh = Mesh()
    mesh.box(_PANEL, 1.0, (-1.0, 1.0), (-1.0, 1.0))
    return mesh


def _around(turns: float, radius: float) -> Vec:
    return (cos(turns * 2 * pi) * radius, 0.0, sin(turns * 2 * pi) * radius)
