"""The small things that fly about. Each points to -z."""

from itertools import product

from airshot.client.art.mesh import DARK, SHELL, STEEL, TEAM, TEAM_LIGHT, Mesh, Paint
from airshot.client.art.weapons import paints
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


def chunk() -> Mesh:
    """Rubble, about a metre across."""
    mesh = Mesh()
    mesh.slab(TEAM, 0.3, [(-0.5, -0.2), (-0.35, 0.3), (0.3, 0.36), (0.5, -0.05), (0.2, -0.34)])
    return mesh
