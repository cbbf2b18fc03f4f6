"""The small things that fly about. Each points to -z."""

from itertools import product
from math import cos, sin, tau

from airshot.client.art.mesh import DARK, SHELL, STEEL, TEAM, TEAM_LIGHT, Mesh, Paint
from airshot.client.art.ordnance import BRASS, EDGE, IRON
from airshot.client.art.paints import paints
from airshot.core.vec import ZERO, scale


def rocket() -> Mesh:
    mesh = Mesh()
    mesh.tube(STEEL, 0, [(0.25, 0.05), (0.18, 0.075), (-0.12, 0.075)])
    mesh.tube(Paint((1.0, 0.2, 0.03), glow=0.4), 0, [(-0.12, 0.08), (-0.3, 0.015)])
    mesh.box(SHELL, 0.15, (0.12, 0.26), (-0.008, 0.008))
    mesh.box(SHELL, 0.008, (0.12, 0.26), (-0.15, 0.15))
    return mesh


def shard() -> Mesh:
    mesh = Mesh()
    mesh.limb(TEAM, (0, 0, 0.1), (0, 0.03, -0.14), (0.11, 0.02), 3)
    return mesh


def claw() -> Mesh:
    """The grapple's hook, about the point that it holds."""
    mesh = Mesh()
    mesh.tube(TEAM_LIGHT, 0, [(0.3, 0.03), (0.2, 0.07), (0.0, 0.03)], sides=6)
    for x, y in ((0.0, 0.22), (0.19, -0.11), (-0.19, -0.11)):
        mesh.limb(STEEL, (0, 0, 0.22), (x, y, -0.02), (0.05, 0.02), 4)
    return mesh


def grenade() -> Mesh:
    """A rocket's head, lobbed without its motor."""
    mesh = Mesh()
    coat, light = paints("rocket")
    mesh.tube(STEEL, 0, [(0.16, 0.05), (0.1, 0.105), (-0.02, 0.105)])
    mesh.tube(light, 0, [(0.03, 0.11), (-0.01, 0.11)])
    mesh.tube(coat, 0, [(-0.02, 0.108), (-0.12, 0.095), (-0.2, 0.03)])
    return mesh


def mine() -> Mesh:
    """A sticky, lit in its owner's colour."""
    mesh = Mesh()
    mesh.ball(DARK, ZERO, 0.12)
    mesh.hoop(TEAM_LIGHT, ZERO, 0.115, 0.022, 8)
    for x, y, z in product((-0.125, 0.125), repeat=3):
        mesh.limb(paints("sticky")[0], scale((x, y, z), 0.4), (x, y, z), (0.045, 0.008), 4)
    return mesh


def bolt() -> Mesh:
    mesh = Mesh()
    coat, light = paints("crossbow")
    mesh.tube(DARK, 0, [(0.27, 0.008), (-0.2, 0.008)], sides=6)
    mesh.tube(light, 0, [(-0.18, 0.006), (-0.21, 0.022), (-0.3, 0.001)], sides=4)
    for x, y in ((0.0, 0.03), (0.026, -0.012), (-0.026, -0.012)):
        mesh.limb(coat, (x, y, 0.25), (0, 0, 0.13), (0.012, 0.004), 3)
    return mesh


def nail() -> Mesh:
    mesh = Mesh()
    mesh.tube(EDGE, 0, [(0.16, 0.035), (0.14, 0.018), (-0.08, 0.018), (-0.2, 0.002)], sides=4)
    return mesh


def canister() -> Mesh:
    """A grenade that bounces."""
    mesh = Mesh()
    mesh.tube(IRON, 0, [(0.17, 0.05), (0.12, 0.095), (-0.12, 0.095), (-0.17, 0.05)])
    mesh.tube(Paint((1.0, 0.06, 0.02), glow=0.8), 0, [(0.035, 0.1), (-0.035, 0.1)])
    mesh.tube(BRASS, 0, [(0.21, 0.03), (0.16, 0.035)], sides=6)
    return mesh


def grapnel() -> Mesh:
    """The claw of the weapon `hook`, about the end of its shank."""
    mesh = Mesh()
    mesh.tube(BRASS, 0, [(0.02, 0.022), (-0.12, 0.026), (-0.2, 0.003)], sides=6)
    for fluke in range(3):
        x, y = sin(tau * fluke / 3), cos(tau * fluke / 3)
        knuckle = (x * 0.1, y * 0.1, -0.12)
        mesh.limb(IRON, (0, 0, -0.04), knuckle, (0.018, 0.02), 4)
        mesh.limb(EDGE, knuckle, (x * 0.07, y * 0.07, -0.25), (0.02, 0.002), 4)
    return mesh


def links() -> Mesh:
    """A metre of chain. Each link lies across the last."""
    mesh = Mesh()
    for link in range(8):
        span = (link * -0.125 + 0.015, link * -0.125 - 0.14)
        wide, tall = (0.026, 0.007) if link % 2 else (0.007, 0.026)
        mesh.box(EDGE if link % 2 else IRON, wide, span, (-tall, tall))
    return mesh


def chunk() -> Mesh:
    """Rubble, about a metre across."""
    mesh = Mesh()
    mesh.slab(TEAM, 0.3, [(-0.5, -0.2), (-0.35, 0.3), (0.3, 0.36), (0.5, -0.05), (0.2, -0.34)])
    return mesh
