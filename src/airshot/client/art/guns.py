"""The weapons that are held in both hands. `close_up` adds what only the holder can see."""

from math import cos, sin, tau

from airshot.client.art.mesh import DARK, SHELL, STEEL, Mesh, Paint


def rifle(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    mesh.slab(STEEL, 0.03, [(-0.46, 0.04), (-0.48, 0.11), (0.22, 0.11), (0.24, 0.0), (0.1, 0.03)])
    mesh.slab(SHELL, 0.039, [(-0.22, 0.075), (-0.17, 0.145), (0.04, 0.145), (0.1, 0.075)])
    mesh.slab(coat, 0.037, [(-0.5, 0.06), (-0.46, 0.128), (-0.21, 0.128), (-0.25, 0.06)])
    mesh.tube(DARK, 0.095, [(-0.46, 0.016), (-0.66, 0.016)], sides=6)
    mesh.box(DARK, 0.018, (-0.19, -0.11), (-0.1, 0.05))
    if close_up:
        mesh.tube(STEEL, 0.095, [(-0.58, 0.018), (-0.595, 0.026), (-0.66, 0.024)])
        mesh.box(DARK, 0.013, (-0.44, 0.02), (0.12, 0.15))
        for step in range(9):
            z = -0.42 + step * 0.036
            mesh.box(STEEL, 0.017, (z, z + 0.016), (0.146, 0.156))
        for step in range(4):
            z = -0.43 + step * 0.045
            mesh.box(DARK, 0.0378, (z, z + 0.026), (0.085, 0.103))
        mesh.box(light, 0.04, (-0.14, 0.0), (0.1, 0.108))
        for side in (-1, 1):
            mesh.slab(
                DARK,
                0.004,
                [(-0.06, 0.145), (-0.05, 0.2), (-0.03, 0.2), (0.0, 0.145)],
                side * 0.024,
            )
        mesh.box(DARK, 0.026, (-0.05, -0.03), (0.196, 0.203))
        mesh.box(light, 0.003, (-0.44, -0.43), (0.15, 0.178))


def rocket(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    sides = 12 if close_up else 6
    mesh.tube(STEEL, 0.12, [(0.2, 0.05), (0.14, 0.062), (-0.5, 0.062)], sides=sides)
    mesh.tube(SHELL, 0.12, [(-0.04, 0.064), (-0.07, 0.078), (-0.36, 0.078)], sides=sides)
    mesh.tube(
        coat, 0.12, [(-0.42, 0.064), (-0.47, 0.097), (-0.6, 0.097), (-0.64, 0.08)], sides=sides
    )
    if close_up:
        mesh.tube(light, 0.12, [(-0.375, 0.07), (-0.4, 0.07)], sides=sides)
        mesh.tube(coat, 0.12, [(-0.11, 0.081), (-0.15, 0.081)], sides=sides)
        mesh.tube(DARK, 0.12, [(-0.52, 0.1), (-0.545, 0.1)], sides=sides)
        for z in (0.0, 0.04, 0.08):
            mesh.tube(DARK, 0.12, [(z, 0.069), (z + 0.02, 0.069)], sides=sides)
        mesh.slab(DARK, 0.016, [(-0.35, 0.19), (-0.32, 0.22), (-0.2, 0.22), (-0.16, 0.19)])
        mesh.slab(DARK, 0.022, [(-0.3, 0.12), (-0.3, 0.18), (-0.19, 0.18), (-0.19, 0.12)], -0.088)
        mesh.box(light, 0.013, (-0.2, -0.188), (0.134, 0.166), -0.088)
        mesh.box(DARK, 0.03, (-0.38, 0.02), (0.015, 0.06))


def laser(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    mesh.slab(
        SHELL, 0.052, [(-0.2, 0.04), (-0.22, 0.13), (-0.12, 0.165), (0.05, 0.15), (0.14, 0.05)]
    )
    mesh.tube(light, 0.095, [(-0.2, 0.027), (-0.5, 0.027), (-0.56, 0.008)], sides=6)
    for side in (-1, 1):
        outline = [(-0.62, 0.09), (-0.5, 0.125), (-0.42, 0.125), (-0.42, 0.06), (-0.5, 0.06)]
        mesh.slab(SHELL, 0.011, outline, side * 0.052)
    mesh.box(STEEL, 0.028, (-0.46, -0.1), (0.02, 0.052))
    if close_up:
        for step in range(5):
            z = -0.245 - step * 0.045
            mesh.tube(STEEL, 0.095, [(z, 0.04), (z - 0.005, 0.053), (z - 0.018, 0.053)], sides=10)
        mesh.slab(DARK, 0.022, [(-0.2, 0.14), (-0.13, 0.178), (0.04, 0.165), (0.12, 0.09)])
        mesh.box(light, 0.006, (-0.12, -0.02), (0.16, 0.18))
        mesh.slab(coat, 0.056, [(-0.17, 0.065), (-0.15, 0.115), (0.03, 0.115), (0.07, 0.065)])
        for step in range(3):
            z = -0.12 + step * 0.045
            mesh.box(DARK, 0.057, (z, z + 0.025), (0.08, 0.1))


def shotgun(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    mesh.slab(
        SHELL, 0.055, [(-0.18, 0.03), (-0.18, 0.145), (0.0, 0.145), (0.12, 0.08), (0.12, 0.03)]
    )
    for side in (-1, 1):
        mesh.tube(STEEL, 0.105, [(-0.18, 0.03), (-0.62, 0.03)], side * 0.029, 10 if close_up else 6)
    mesh.slab(coat, 0.058, [(-0.48, 0.09), (-0.22, 0.09), (-0.22, 0.02), (-0.44, 0.02)])
    if close_up:
        mesh.slab(DARK, 0.067, [(-0.61, 0.065), (-0.61, 0.143), (-0.56, 0.143), (-0.53, 0.065)])
        mesh.box(DARK, 0.008, (-0.58, -0.02), (0.12, 0.15))
        mesh.box(light, 0.004, (-0.595, -0.575), (0.14, 0.165))
        mesh.slab(DARK, 0.058, [(-0.21, 0.025), (-0.21, 0.15), (-0.17, 0.15), (-0.17, 0.025)])
        mesh.slab(
            STEEL, 0.03, [(-0.1, 0.14), (-0.08, 0.158), (0.01, 0.158), (0.125, 0.09), (0.1, 0.08)]
        )
        for step in range(4):
            z = -0.135 + step * 0.034
            mesh.limb(coat, (-0.06, 0.05, z), (-0.06, 0.108, z), (0.014, 0.014), 8)
            mesh.limb(light, (-0.06, 0.108, z), (-0.06, 0.118, z), (0.015, 0.013), 8)


def sniper(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    mesh.slab(
        SHELL, 0.034, [(-0.46, 0.05), (-0.5, 0.115), (0.06, 0.125), (0.22, 0.08), (0.22, 0.02)]
    )
    mesh.tube(DARK, 0.09, [(-0.46, 0.018), (-0.92, 0.014)], sides=6)
    scope = [
        (0.0, 0.03),
        (-0.05, 0.03),
        (-0.08, 0.021),
        (-0.2, 0.021),
        (-0.25, 0.037),
        (-0.31, 0.037),
    ]
    mesh.tube(STEEL, 0.175, scope, sides=12 if close_up else 4)
    mesh.slab(coat, 0.028, [(-0.92, 0.07), (-0.9, 0.112), (-0.82, 0.112), (-0.8, 0.07)])
    if close_up:
        mesh.tube(light, 0.175, [(0.002, 0.021), (-0.01, 0.021)], sides=12)
        mesh.tube(coat, 0.175, [(-0.265, 0.04), (-0.29, 0.04)], sides=12)
        for z in (-0.1, -0.19):
            mesh.box(DARK, 0.014, (z, z + 0.025), (0.11, 0.2))
        for step in range(4):
            z = -0.54 - step * 0.06
            mesh.tube(light, 0.09, [(z, 0.024), (z - 0.014, 0.024)])
        mesh.slab(coat, 0.037, [(-0.42, 0.062), (-0.44, 0.1), (-0.2, 0.1), (-0.16, 0.062)])
        mesh.slab(DARK, 0.037, [(-0.12, 0.055), (-0.14, 0.1), (0.06, 0.1), (0.1, 0.055)])
        mesh.box(DARK, 0.022, (-0.4, -0.08), (0.015, 0.06))


def sticky(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    sides = 12 if close_up else 6
    mesh.tube(coat, 0.075, [(-0.04, 0.07), (-0.06, 0.098), (-0.2, 0.098), (-0.22, 0.07)], 0, sides)
    mesh.tube(STEEL, 0.125, [(-0.2, 0.05), (-0.5, 0.05)], sides=sides)
    mesh.tube(SHELL, 0.125, [(-0.43, 0.052), (-0.47, 0.07), (-0.55, 0.074)], sides=sides)
    mesh.slab(SHELL, 0.04, [(-0.05, 0.03), (-0.05, 0.17), (0.04, 0.15), (0.15, 0.07), (0.15, 0.02)])
    mesh.slab(DARK, 0.04, [(-0.4, 0.09), (-0.23, 0.09), (-0.23, 0.01), (-0.37, 0.015)])
    if close_up:
        for chamber in range(6):
            x, y = sin(tau * (chamber + 0.5) / 6) * 0.078, cos(tau * (chamber + 0.5) / 6) * 0.078
            mesh.tube(DARK, 0.075 + y, [(-0.045, 0.029), (-0.21, 0.029)], x)
            mesh.tube(light, 0.075 + y, [(-0.036, 0.012), (-0.045, 0.02)], x)
        mesh.slab(STEEL, 0.016, [(-0.3, 0.17), (-0.27, 0.195), (-0.03, 0.195), (0.03, 0.15)])
        mesh.tube(coat, 0.125, [(-0.49, 0.076), (-0.515, 0.077)], sides=sides)
        mesh.tube(DARK, 0.125, [(-0.33, 0.056), (-0.36, 0.056)], sides=sides)
        mesh.box(light, 0.004, (-0.52, -0.5), (0.19, 0.22))
        mesh.box(DARK, 0.041, (0.0, 0.09), (0.06, 0.085))


def crossbow(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    mesh.slab(STEEL, 0.024, [(-0.6, 0.06), (-0.62, 0.105), (0.1, 0.105), (0.2, 0.02), (-0.3, 0.02)])
    mesh.slab(
        SHELL, 0.036, [(-0.14, 0.04), (-0.1, 0.135), (0.04, 0.135), (0.16, 0.07), (0.16, 0.02)]
    )
    for side in (-1, 1):
        root, bend, tip = (0, 0.09, -0.56), (side * 0.17, 0.1, -0.53), (side * 0.31, 0.115, -0.41)
        mesh.limb(coat, root, bend, (0.032, 0.026), 4)
        mesh.limb(SHELL, bend, tip, (0.026, 0.014), 4)
        mesh.limb(light, tip, (0.0, 0.118, -0.12), (0.004, 0.004), 4)
        if close_up:
            mesh.limb(DARK, (tip[0], 0.1, tip[2]), (tip[0], 0.13, tip[2]), (0.028, 0.028), 10)
            mesh.limb(DARK, (side * 0.02, 0.07, -0.4), bend, (0.008, 0.008), 4)
            mesh.limb(DARK, (side * 0.03, 0.08, -0.6), (side * 0.05, 0.06, -0.7), (0.007, 0.007))
    if close_up:
        mesh.limb(DARK, (-0.053, 0.06, -0.7), (0.053, 0.06, -0.7), (0.007, 0.007))
        mesh.slab(DARK, 0.045, [(-0.61, 0.05), (-0.6, 0.112), (-0.52, 0.112), (-0.5, 0.05)])
        mesh.slab(coat, 0.038, [(-0.09, 0.06), (-0.07, 0.1), (0.07, 0.1), (0.1, 0.06)])
        mesh.tube(STEEL, 0.165, [(0.02, 0.022), (-0.06, 0.018), (-0.11, 0.026)], sides=10)
        mesh.tube(light, 0.165, [(0.022, 0.014), (0.0, 0.014)], sides=10)
        mesh.box(DARK, 0.01, (-0.06, -0.01), (0.13, 0.16))


def bubble(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
    sides = 12 if close_up else 6
    body = [(0.12, 0.03), (0.06, 0.062), (-0.1, 0.075), (-0.3, 0.058), (-0.38, 0.03)]
    mesh.tube(SHELL, 0.085, body, sides=sides)
    mesh.tube(coat, 0.085, [(-0.36, 0.028), (-0.46, 0.032), (-0.52, 0.062)], sides=sides)
    mesh.ball(Paint(light.color, glow=0.25), (0.0, 0.2, -0.13), 0.064, sides)
    mesh.hoop(coat, (0.0, 0.085, -0.58), 0.095, 0.011, sides + 2)
    if close_up:
        mesh.limb(STEEL, (0.0, 0.13, -0.13), (0.0, 0.165, -0.13), (0.05, 0.056), 12)
        mesh.limb(DARK, (0.0, 0.255, -0.13), (0.0, 0.275, -0.13), (0.024, 0.02), 8)
        for z, radius in ((0.02, 0.07), (-0.24, 0.068)):
            mesh.tube(coat, 0.085, [(z, radius), (z - 0.03, radius)], sides=sides)
        mesh.tube(light, 0.085, [(-0.385, 0.038), (-0.4, 0.038)], sides=sides)
        for side in (-1, 1):
            rim = (side * 0.095, 0.085, -0.58)
            mesh.limb(STEEL, (side * 0.03, 0.085, -0.44), rim, (0.007, 0.007))
            mesh.tube(DARK, 0.085, [(-0.03, 0.016), (-0.21, 0.016)], side * 0.07)
        mesh.box(DARK, 0.026, (-0.36, -0.2), (0.01, 0.05))
