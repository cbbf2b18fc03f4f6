"""What lies about a map. A box stands on its origin, and what spins is built about its middle."""

from itertools import pairwise
from math import cos, sin, tau

from airshot.client.art.emblems import AMMO_SIGNS, CROSS, QUAD_SIGN, RUNE_SIGNS, Sign, star_strokes
from airshot.client.art.mesh import DARK, TEAM, TEAM_LIGHT, Mesh, Paint
from airshot.client.stage.batch import upright
from airshot.client.stage.styles import AMMO_COLORS
from airshot.core.angles import QUARTER_TURN
from airshot.core.vec import ZERO, Vec

# Each glows a little, so that a dark corner does not hide it.
_FRAME = Paint((0.07, 0.07, 0.08), glow=0.06)
_ENAMEL = Paint((0.62, 0.6, 0.54), glow=0.05)
_RED = Paint((0.9, 0.02, 0.015), glow=0.4)
_BRASS = Paint((0.75, 0.45, 0.1), glow=0.08)
_METAL = Paint((0.5, 0.54, 0.6), glow=0.06)
_LEATHER = Paint((0.26, 0.13, 0.05), glow=0.07)
_PLATE = Paint((0.6, 0.6, 0.6), tinted=1.0, glow=0.06)
_NEON = Paint((1.0, 1.0, 1.0), tinted=1.0, glow=0.45)


def health(is_large: bool) -> Mesh:
    coat = _ENAMEL if is_large else Paint((0.3, 0.26, 0.15), glow=0.05)
    half, high = (0.38, 0.44) if is_large else (0.3, 0.34)
    mesh = _crate(coat, half, high, CROSS, _RED)
    mesh.put(_sign(CROSS, _RED, half * 1.3, 0.012), upright((0, high, 0), 1).rolled(QUARTER_TURN))
    return mesh


def megahealth() -> Mesh:
    light = Paint((0.25, 0.6, 1.0), glow=0.9)
    mesh = _crate(Paint((0.03, 0.07, 0.3), glow=0.12), 0.4, 0.76, CROSS, Paint((1, 1, 1), glow=0.7))
    for y in (0.09, 0.65):
        mesh.box(light, 0.408, (-0.408, 0.408), (y, y + 0.025))
    mesh.put(_sign(CROSS, light, 0.54, 0.03), upright((0, 0.76, 0), 1).rolled(QUARTER_TURN))
    return mesh


def ammo(kind: int, is_large: bool) -> Mesh:
    """A crate in its kind's colour, out of which the rounds stand."""
    red, green, blue = (part**2.2 for part in AMMO_COLORS[kind])
    coat = Paint((red * 0.2 + 0.01, green * 0.2 + 0.01, blue * 0.2 + 0.01), glow=0.07)
    light = Paint((red, green, blue), glow=0.5)
    half, high = (0.38, 0.48) if is_large else (0.27, 0.38)
    mesh, one = _crate(coat, half, high, AMMO_SIGNS[kind], light), _round(kind, light)
    rows = (-0.2, 0.0, 0.2) if is_large else (-0.1, 0.1)
    for x in rows:
        for z in rows[:: len(rows) - 1]:
            mesh.put(one, upright((x, high, z), 1.0))
    return mesh


def armour() -> Mesh:
    """A cuirass, in the instance's colour."""
    mesh = Mesh()
    chest = [(-0.3, 0.22, -0.15, 0.14), (0.08, 0.34, -0.24, 0.19), (0.32, 0.28, -0.13, 0.15)]
    mesh.stack(_PLATE, chest)
    mesh.stack(_FRAME, [(-0.37, 0.235, -0.165, 0.155), (-0.27, 0.24, -0.175, 0.16)])
    mesh.stack(_PLATE, [(-0.5, 0.29, -0.2, 0.19), (-0.37, 0.22, -0.15, 0.14)])
    mesh.stack(_FRAME, [(0.3, 0.17, -0.135, 0.14), (0.4, 0.15, -0.11, 0.15)])
    mesh.stack(
        _METAL, [(-0.2, 0.02, -0.19, 0.17), (0.08, 0.1, -0.265, 0.21), (0.2, 0.05, -0.2, 0.19)]
    )
    mesh.box(_BRASS, 0.05, (-0.185, 0.0), (-0.365, -0.275))
    for side in (-1, 1):
        shoulder = [(0.12, 0.13, -0.18, 0.18), (0.28, 0.14, -0.17, 0.17), (0.39, 0.06, -0.09, 0.09)]
        mesh.stack(_PLATE, shoulder, side * 0.38)
        mesh.stack(_METAL, [(0.08, 0.135, -0.185, 0.185), (0.13, 0.14, -0.19, 0.19)], side * 0.38)
    return mesh


def quad() -> Mesh:
    mesh = _sign(QUAD_SIGN, _NEON, 1.05, 0.08)
    mesh.ball(TEAM_LIGHT, ZERO, 0.09, 6)
    return mesh


def pentagram() -> Mesh:
    mesh = Mesh()
    mesh.hoop(_BRASS, ZERO, 0.48, 0.045, 15)
    for (x, y), (to_x, to_y) in star_strokes(0.47):
        mesh.limb(_NEON, (x, y, 0.0), (to_x, to_y, 0.0), (0.036, 0.036), 4)
    return mesh


def ring() -> Mesh:
    mesh = Mesh()
    rim = [(sin(tau * step / 14) * 0.24, cos(tau * step / 14) * 0.24) for step in range(15)]
    gold = Paint((1.0, 0.6, 0.1), glow=0.2)
    for (z, y), (to_z, to_y) in pairwise(rim):
        mesh.plate(
            gold, 0.06, [(z, y), (to_z, to_y), (to_z * 1.22, to_y * 1.22), (z * 1.22, y * 1.22)]
        )
    for tip in (0.25, 0.47):
        mesh.limb(Paint((0.7, 0.3, 1.0), glow=0.7), (0, 0.36, 0), (0, tip, 0), (0.11, 0.04), 6)
    return mesh


def suit() -> Mesh:
    mesh = Mesh()
    body = [(-0.2, 0.17, -0.11, 0.11), (0.2, 0.23, -0.15, 0.13), (0.32, 0.15, -0.1, 0.1)]
    mesh.stack(_PLATE, body)
    mesh.ball(_PLATE, (0.0, 0.46, 0.0), 0.18)
    mesh.tube(Paint((1.0, 0.8, 0.2), glow=0.6), 0.47, [(-0.1, 0.13), (-0.185, 0.1)])
    mesh.stack(_FRAME, [(-0.14, 0.19, -0.125, 0.125), (-0.07, 0.195, -0.13, 0.125)])
    for side in (-1, 1):
        wrist, ankle = (side * 0.36, -0.13, -0.04), (side * 0.14, -0.6, 0.0)
        mesh.limb(_PLATE, (side * 0.22, 0.24, 0.0), wrist, (0.085, 0.065))
        mesh.limb(_FRAME, wrist, (side * 0.39, -0.25, -0.06), (0.075, 0.05))
        mesh.limb(_PLATE, (side * 0.09, -0.16, 0.0), ankle, (0.1, 0.075))
        mesh.stack(_FRAME, [(-0.72, 0.08, -0.17, 0.09), (-0.57, 0.08, -0.08, 0.08)], side * 0.14)
        mesh.limb(_METAL, (side * 0.09, -0.1, 0.2), (side * 0.09, 0.3, 0.2), (0.08, 0.08))
    return mesh


def backpack() -> Mesh:
    mesh, canvas = Mesh(), Paint((0.2, 0.2, 0.08), glow=0.07)
    sack = [(-0.3, 0.2, -0.11, 0.11), (-0.2, 0.26, -0.16, 0.14), (0.22, 0.23, -0.14, 0.13)]
    mesh.stack(_LEATHER, sack)
    mesh.stack(
        canvas, [(0.06, 0.25, -0.18, 0.1), (0.24, 0.245, -0.165, 0.14), (0.29, 0.18, -0.1, 0.1)]
    )
    mesh.limb(canvas, (-0.3, 0.35, 0.0), (0.3, 0.35, 0.0), (0.085, 0.085), 8)
    for side in (-1, 1):
        mesh.box(_FRAME, 0.022, (-0.188, 0.18), (-0.2, 0.27), side * 0.11)
        mesh.box(_BRASS, 0.034, (-0.198, -0.1), (-0.02, 0.05), side * 0.11)
        mesh.stack(canvas, [(-0.24, 0.05, -0.08, 0.08), (0.0, 0.055, -0.09, 0.09)], side * 0.28)
    return mesh


def rune(kind: int) -> Mesh:
    """A tablet whose sign shines in the instance's colour."""
    mesh = Mesh()
    tablet = [(0.0, 0.46), (0.32, 0.25), (0.32, -0.25), (0.0, -0.46), (-0.32, -0.25), (-0.32, 0.25)]
    mesh.slab(TEAM, 0.04, tablet)
    mesh.slab(DARK, 0.07, [(z * 0.9, y * 0.9) for z, y in tablet])
    mesh.put(_sign(RUNE_SIGNS[kind], _NEON, 0.48, 0.085), upright(ZERO, 1.0))
    return mesh


def _crate(coat: Paint, half: float, high: float, sign: Sign, ink: Paint) -> Mesh:
    """With a frame, and the sign on each of its four sides."""
    mesh, post = Mesh(), half - 0.025
    mesh.box(coat, half, (-half, half), (0.0, high))
    mesh.box(_FRAME, half + 0.02, (-half - 0.02, half + 0.02), (0.0, 0.045))
    mesh.box(_FRAME, half + 0.02, (-half - 0.02, half + 0.02), (high - 0.05, high - 0.01))
    for x in (-post, post):
        for z in (-post, post):
            mesh.box(_FRAME, 0.04, (z - 0.04, z + 0.04), (0.0, high + 0.012), x)
    through = _sign(sign, ink, min(high - 0.14, 0.46), half + 0.012)
    for yaw in (0.0, QUARTER_TURN):
        mesh.put(through, upright((0.0, high * 0.5, 0.0), 1.0).yawed(yaw))
    return mesh


def _sign(sign: Sign, paint: Paint, size: float, half_width: float) -> Mesh:
    mesh = Mesh()
    for outline in sign:
        mesh.plate(paint, half_width, [(z * size, y * size) for z, y in outline])
    return mesh


def _round(kind: int, light: Paint) -> Mesh:
    """A shell, a nail, a rocket or a cell, upright. Each part is (paint, top, two radii)."""
    hull = Paint((0.55, 0.04, 0.02), glow=0.07)
    parts = (
        [(hull, 0.13, 0.06, 0.06), (_BRASS, 0.19, 0.066, 0.07)],
        [(_METAL, 0.12, 0.035, 0.035), (_METAL, 0.3, 0.035, 0.002)],
        [(_METAL, 0.17, 0.07, 0.07), (light, 0.34, 0.075, 0.008)],
        [(light, 0.12, 0.075, 0.075), (_METAL, 0.17, 0.082, 0.04)],
    )[kind]
    mesh = Mesh()
    foot: Vec = ZERO
    for paint, top, below, above in parts:
        mesh.limb(paint, foot, (0.0, top, 0.0), (below, above), 4 if kind == 1 else 6)
        foot = (0.0, top, 0.0)
    return mesh
