"""The quake arsenal: iron, brass and wood. `close_up` adds what only the holder can see."""

from math import cos, sin, tau

from airshot.client.art.mesh import DARK, Mesh, Paint

STEEL = Paint((0.065, 0.075, 0.095))
IRON = Paint((0.12, 0.115, 0.11))
BRASS = Paint((0.42, 0.25, 0.06))
WOOD = Paint((0.16, 0.06, 0.02))
EDGE = Paint((0.66, 0.7, 0.76), glow=0.02)


def axe(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    mesh.tube(WOOD, 0.0, [(0.12, 0.024), (0.08, 0.018), (-0.46, 0.02)], sides=6)
    mesh.slab(IRON, 0.024, [(-0.44, 0.045), (-0.35, 0.045), (-0.35, -0.05), (-0.44, -0.05)])
    mesh.slab(STEEL, 0.012, [(-0.43, -0.04), (-0.36, -0.04), (-0.28, -0.16), (-0.49, -0.16)])
    bit = [(-0.495, -0.15), (-0.27, -0.15), (-0.26, -0.175), (-0.38, -0.205), (-0.505, -0.18)]
    mesh.slab(EDGE, 0.006, bit)
    mesh.limb(IRON, (0.0, 0.04, -0.395), (0.0, 0.13, -0.38), (0.03, 0.004), 4)
    if close_up:
        for z in (-0.075, -0.1, -0.125):
            mesh.tube(DARK, 0.0, [(z, 0.023), (z - 0.017, 0.023)], sides=6)
        for z in (-0.31, -0.445):
            mesh.tube(BRASS, 0.0, [(z, 0.026), (z - 0.025, 0.026)], sides=6)
        mesh.limb(BRASS, (-0.028, 0.0, -0.395), (0.028, 0.0, -0.395), (0.012, 0.012))


def hook(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    """A winch and a short barrel. The claw is loaded into it."""
    mesh.slab(IRON, 0.04, [(-0.2, 0.03), (-0.2, 0.14), (0.02, 0.14), (0.14, 0.08), (0.14, 0.03)])
    mesh.tube(STEEL, 0.1, [(-0.2, 0.04), (-0.4, 0.04), (-0.44, 0.056)], sides=8)
    mesh.limb(DARK, (-0.07, 0.1, -0.1), (0.07, 0.1, -0.1), (0.062, 0.062), 10)
    for side in (-1, 1):
        mesh.limb(coat, (side * 0.07, 0.1, -0.1), (side * 0.085, 0.1, -0.1), (0.085, 0.075), 10)
    if close_up:
        mesh.limb(BRASS, (-0.095, 0.1, -0.1), (0.095, 0.1, -0.1), (0.022, 0.022))
        for turn in range(4):
            x = -0.058 + turn * 0.031
            mesh.limb(EDGE, (x, 0.1, -0.1), (x + 0.02, 0.1, -0.1), (0.07, 0.07), 10)
        mesh.tube(light, 0.1, [(-0.33, 0.044), (-0.345, 0.044)])
        mesh.box(WOOD, 0.032, (-0.38, -0.2), (0.015, 0.07))


def sg(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    sides = 10 if close_up else 6
    mesh.slab(IRON, 0.032, [(-0.2, 0.04), (-0.2, 0.135), (0.0, 0.135), (0.06, 0.1), (0.06, 0.04)])
    mesh.slab(WOOD, 0.028, [(0.04, 0.04), (0.04, 0.105), (0.27, 0.07), (0.27, -0.04)])
    mesh.tube(STEEL, 0.112, [(-0.2, 0.023), (-0.68, 0.021)], sides=sides)
    mesh.tube(WOOD, 0.06, [(-0.23, 0.03), (-0.25, 0.039), (-0.43, 0.039), (-0.45, 0.03)], 0, sides)
    if close_up:
        mesh.tube(DARK, 0.064, [(-0.2, 0.018), (-0.6, 0.018)])
        mesh.box(BRASS, 0.024, (-0.58, -0.56), (0.045, 0.137))
        for step in range(5):
            z = -0.27 - step * 0.033
            mesh.tube(DARK, 0.06, [(z, 0.0398), (z - 0.008, 0.0398)], sides=sides)
        mesh.box(DARK, 0.006, (-0.64, -0.03), (0.13, 0.142))
        mesh.box(light, 0.004, (-0.66, -0.645), (0.13, 0.155))
        mesh.box(DARK, 0.033, (-0.16, -0.06), (0.09, 0.118))
        mesh.box(coat, 0.0335, (-0.17, 0.02), (0.058, 0.07))


def ssg(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    sides = 10 if close_up else 6
    mesh.slab(
        IRON, 0.066, [(-0.15, 0.04), (-0.15, 0.145), (-0.04, 0.145), (0.04, 0.1), (0.04, 0.04)]
    )
    mesh.slab(WOOD, 0.036, [(0.02, 0.04), (0.02, 0.11), (0.26, 0.06), (0.26, -0.06)])
    mesh.slab(WOOD, 0.064, [(-0.44, 0.09), (-0.16, 0.09), (-0.16, 0.02), (-0.38, 0.025)])
    for x in (-0.036, 0.036):
        mesh.tube(STEEL, 0.112, [(-0.15, 0.037), (-0.56, 0.034), (-0.6, 0.04)], x, sides)
        mesh.tube(coat, 0.112, [(-0.48, 0.04), (-0.52, 0.04)], x, sides)
        if close_up:
            mesh.tube(DARK, 0.112, [(-0.59, 0.03), (-0.603, 0.03)], x, sides)
            mesh.tube(BRASS, 0.112, [(-0.15, 0.042), (-0.19, 0.042)], x, sides)
            hammer = [(-0.04, 0.13), (-0.005, 0.178), (0.012, 0.172), (-0.005, 0.11)]
            mesh.slab(DARK, 0.007, hammer, x)
    if close_up:
        mesh.box(DARK, 0.008, (-0.58, -0.06), (0.12, 0.152))
        mesh.box(light, 0.004, (-0.58, -0.565), (0.15, 0.168))
        mesh.box(BRASS, 0.067, (-0.12, -0.01), (0.065, 0.1))


def ng(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    mesh.slab(
        IRON, 0.06, [(-0.26, 0.03), (-0.28, 0.13), (-0.2, 0.155), (0.04, 0.155), (0.14, 0.04)]
    )
    mesh.box(DARK, 0.03, (-0.23, -0.11), (-0.1, 0.04))
    for x in (-0.075, 0.075):
        mesh.slab(coat, 0.027, [(-0.36, 0.07), (-0.33, 0.14), (-0.08, 0.14), (-0.03, 0.07)], x)
        mesh.tube(STEEL, 0.105, [(-0.33, 0.021), (-0.52, 0.018), (-0.58, 0.011)], x, 6)
        if close_up:
            mesh.tube(BRASS, 0.105, [(-0.45, 0.025), (-0.475, 0.025)], x, 6)
            for step in range(4):
                z = -0.3 + step * 0.05
                mesh.box(DARK, 0.0278, (z, z + 0.025), (0.09, 0.12), x)
    if close_up:
        mesh.box(DARK, 0.075, (-0.42, -0.39), (0.09, 0.12))
        mesh.box(DARK, 0.034, (-0.2, 0.02), (0.15, 0.16))
        for step in range(7):
            z = -0.18 + step * 0.028
            mesh.limb(EDGE, (0.028, 0.165, z), (-0.03, 0.165, z), (0.009, 0.002), 4)
        mesh.box(light, 0.004, (-0.25, -0.235), (0.14, 0.18))
        mesh.box(STEEL, 0.028, (-0.37, -0.22), (0.015, 0.07))


def sng(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    """Without its barrels, which turn."""
    sides = 12 if close_up else 6
    drum = [(0.1, 0.04), (0.02, 0.082), (-0.2, 0.092), (-0.24, 0.08)]
    mesh.tube(IRON, 0.11, drum, sides=sides)
    mesh.tube(coat, 0.11, [(-0.1, 0.096), (-0.18, 0.099)], sides=sides)
    mesh.box(DARK, 0.03, (-0.38, -0.04), (0.0, 0.04))
    if close_up:
        mesh.tube(light, 0.11, [(-0.205, 0.093), (-0.215, 0.091)], sides=sides)
        for z in (-0.01, -0.05):
            mesh.tube(DARK, 0.11, [(z, 0.089), (z - 0.018, 0.09)], sides=sides)
        mesh.slab(STEEL, 0.014, [(-0.2, 0.19), (-0.17, 0.228), (-0.02, 0.228), (0.03, 0.18)])
        mesh.slab(BRASS, 0.02, [(-0.09, 0.05), (-0.09, 0.14), (0.0, 0.14), (0.0, 0.05)], -0.095)


def rotor() -> Mesh:
    """The four barrels of `sng`, about their axle."""
    mesh = Mesh()
    for barrel in range(4):
        x, y = sin(tau * (barrel + 0.5) / 4) * 0.055, cos(tau * (barrel + 0.5) / 4) * 0.055
        mesh.tube(STEEL, y, [(-0.22, 0.026), (-0.6, 0.024), (-0.66, 0.014)], x, 6)
    for z in (-0.36, -0.53):
        mesh.tube(BRASS, 0.0, [(z, 0.074), (z - 0.025, 0.074)])
    return mesh


def gl(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    sides = 12 if close_up else 6
    olive = Paint((0.07, 0.1, 0.03))
    mesh.tube(olive, 0.12, [(0.06, 0.05), (0.0, 0.088), (-0.4, 0.088)], sides=sides)
    mesh.tube(IRON, 0.12, [(-0.38, 0.09), (-0.41, 0.108), (-0.5, 0.108)], sides=sides)
    mesh.tube(coat, 0.12, [(-0.3, 0.092), (-0.335, 0.092)], sides=sides)
    mesh.limb(STEEL, (-0.06, 0.0, -0.14), (0.06, 0.0, -0.14), (0.09, 0.09), sides)
    mesh.slab(WOOD, 0.03, [(0.02, 0.05), (0.02, 0.13), (0.22, 0.08), (0.22, -0.02)])
    if close_up:
        mesh.tube(DARK, 0.12, [(-0.49, 0.085), (-0.503, 0.085)], sides=sides)
        for z in (-0.03, -0.1, -0.17):
            mesh.tube(DARK, 0.12, [(z, 0.093), (z - 0.025, 0.093)], sides=sides)
        for x in (-0.022, 0.022):
            mesh.box(STEEL, 0.004, (-0.27, -0.255), (0.2, 0.275), x)
        for y in (0.235, 0.268):
            mesh.box(BRASS, 0.022, (-0.268, -0.257), (y, y + 0.007))
        mesh.box(light, 0.004, (-0.47, -0.45), (0.22, 0.245))


def rl(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    sides = 12 if close_up else 6
    rust = Paint((0.14, 0.04, 0.022))
    mesh.tube(STEEL, 0.12, [(0.28, 0.075), (0.18, 0.052), (-0.66, 0.052)], sides=sides)
    mesh.tube(rust, 0.12, [(0.04, 0.054), (0.0, 0.072), (-0.3, 0.072), (-0.33, 0.054)], 0, sides)
    bell = [(-0.52, 0.054), (-0.58, 0.084), (-0.72, 0.084), (-0.76, 0.068)]
    mesh.tube(IRON, 0.12, bell, sides=sides)
    mesh.tube(coat, 0.12, [(-0.61, 0.087), (-0.66, 0.087)], sides=sides)
    mesh.box(DARK, 0.026, (-0.38, -0.02), (0.015, 0.07))
    if close_up:
        mesh.tube(DARK, 0.12, [(-0.75, 0.055), (-0.763, 0.055)], sides=sides)
        for z in (-0.02, -0.26):
            mesh.tube(BRASS, 0.12, [(z, 0.076), (z - 0.02, 0.076)], sides=sides)
        for z in (-0.37, -0.41, -0.45):
            mesh.tube(DARK, 0.12, [(z, 0.061), (z - 0.018, 0.061)], sides=sides)
        mesh.slab(DARK, 0.012, [(-0.24, 0.185), (-0.21, 0.212), (-0.08, 0.212), (-0.05, 0.185)])
        mesh.box(light, 0.004, (-0.7, -0.68), (0.2, 0.228))
        for step in range(3):
            z = -0.215 + step * 0.05
            mesh.box(light, 0.0725, (z, z + 0.028), (0.113, 0.127))


def lg(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    sides = 10 if close_up else 6
    copper = Paint((0.36, 0.12, 0.04))
    mesh.slab(IRON, 0.06, [(-0.17, 0.03), (-0.19, 0.14), (-0.1, 0.18), (0.05, 0.16), (0.15, 0.04)])
    mesh.tube(light, 0.11, [(-0.17, 0.03), (-0.5, 0.026), (-0.56, 0.004)], sides=6)
    for step in range(4):
        z, radius = -0.21 - step * 0.06, 0.074 - step * 0.006
        mesh.tube(copper, 0.11, [(z, radius), (z - 0.03, radius)], sides=sides)
    for prong in range(3):
        x, y = sin(tau * prong / 3), cos(tau * prong / 3)
        elbow = (x * 0.1, 0.11 + y * 0.1, -0.54)
        mesh.limb(STEEL, (x * 0.04, 0.11 + y * 0.04, -0.41), elbow, (0.018, 0.018), 4)
        mesh.limb(EDGE, elbow, (x * 0.04, 0.11 + y * 0.04, -0.69), (0.018, 0.003), 4)
    if close_up:
        mesh.box(DARK, 0.026, (-0.4, -0.1), (0.01, 0.045))
        mesh.slab(DARK, 0.03, [(-0.15, 0.15), (-0.1, 0.19), (0.04, 0.172), (0.1, 0.1)])
        for x in (-0.066, 0.066):
            mesh.tube(BRASS, 0.1, [(0.05, 0.028), (-0.14, 0.028)], x)
            mesh.tube(light, 0.1, [(0.0, 0.03), (-0.09, 0.03)], x)
