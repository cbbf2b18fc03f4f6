"""The weapons that are held in one hand. `close_up` adds what only the holder can see."""

from airshot.client.art.mesh import DARK, SHELL, STEEL, Mesh, Paint

_EDGE = Paint((0.8, 0.84, 0.9), glow=0.06)


def knife(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    mesh.slab(DARK, 0.015, [(-0.06, 0.02), (0.08, 0.022), (0.085, -0.024), (-0.06, -0.02)])
    mesh.slab(coat, 0.018, [(-0.082, 0.05), (-0.06, 0.042), (-0.06, -0.046), (-0.086, -0.062)])
    edge = [
        (-0.08, 0.026),
        (-0.29, 0.03),
        (-0.39, 0.018),
        (-0.3, -0.03),
        (-0.2, -0.04),
        (-0.08, -0.03),
    ]
    mesh.slab(_EDGE, 0.003, edge)
    mesh.slab(
        STEEL,
        0.006,
        [(-0.08, 0.03), (-0.27, 0.034), (-0.33, 0.016), (-0.24, -0.008), (-0.08, -0.01)],
    )
    mesh.slab(coat, 0.017, [(0.075, 0.026), (0.1, 0.02), (0.108, -0.02), (0.08, -0.032)])
    if close_up:
        mesh.box(light, 0.0068, (-0.25, -0.1), (0.006, 0.013))
        for tooth in range(4):
            z = -0.1 - tooth * 0.022
            mesh.slab(STEEL, 0.004, [(z, 0.028), (z - 0.002, 0.044), (z - 0.02, 0.028)])


def syringe(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    sides = 12 if close_up else 6
    mesh.tube(
        SHELL, 0.0, [(0.07, 0.024), (-0.06, 0.024), (-0.065, 0.036), (-0.085, 0.036)], 0, sides
    )
    mesh.tube(Paint(light.color, glow=0.4), 0.0, [(-0.08, 0.03), (-0.21, 0.03)], sides=sides)
    mesh.tube(SHELL, 0.0, [(-0.205, 0.036), (-0.23, 0.036), (-0.255, 0.012)], sides=sides)
    mesh.tube(_EDGE, 0.0, [(-0.25, 0.005), (-0.35, 0.004), (-0.37, 0.001)], sides=4)
    mesh.tube(STEEL, 0.0, [(0.12, 0.009), (0.07, 0.009)], sides=4)
    mesh.tube(coat, 0.0, [(0.132, 0.032), (0.12, 0.032)], sides=sides)
    mesh.slab(STEEL, 0.014, [(-0.072, 0.058), (-0.058, 0.058), (-0.058, -0.058), (-0.072, -0.058)])
    if close_up:
        mesh.tube(coat, 0.0, [(-0.25, 0.014), (-0.275, 0.01)], sides=sides)
        for mark in range(4):
            z = -0.105 - mark * 0.025
            mesh.tube(DARK, 0.0, [(z, 0.0305), (z - 0.003, 0.0305)], sides=sides)
        for y in (-0.031, 0.031):
            mesh.box(STEEL, 0.007, (-0.21, -0.08), (y - 0.004, y + 0.004))


def locator(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    """A screen that faces its holder, and a dish that faces away."""
    mesh.tube(DARK, 0.0, [(0.08, 0.02), (-0.08, 0.022)], sides=6)
    mesh.slab(SHELL, 0.075, [(-0.075, -0.02), (-0.075, 0.13), (-0.115, 0.13), (-0.15, -0.02)])
    mesh.tube(coat, 0.06, [(-0.12, 0.02), (-0.19, 0.03), (-0.24, 0.085)], sides=10)
    mesh.tube(
        light, 0.06, [(-0.24, 0.008), (-0.32, 0.008), (-0.33, 0.016), (-0.35, 0.004)], sides=4
    )
    mesh.limb(STEEL, (-0.055, 0.12, -0.1), (-0.06, 0.21, -0.11), (0.007, 0.004), 4)
    if close_up:
        mesh.ball(light, (-0.06, 0.215, -0.11), 0.01)
        mesh.tube(DARK, 0.068, [(-0.069, 0.055), (-0.08, 0.06)], sides=16)
        for radius in (0.024, 0.047):
            mesh.hoop(light, (0.0, 0.068, -0.068), radius, 0.0016, 16)
        mesh.limb(light, (0.0, 0.068, -0.068), (0.03, 0.104, -0.068), (0.002, 0.002), 4)
        mesh.ball(light, (-0.02, 0.096, -0.068), 0.005)
        for side in (-1, 1):
            mesh.box(coat, 0.006, (-0.12, -0.07), (0.0, 0.11), side * 0.075)
