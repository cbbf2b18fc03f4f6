"""The weapons. Each is built about its grip, and points to -z."""

from collections.abc import Callable

from airshot.client.art.mesh import DARK, SHELL, STEEL, TEAM, TEAM_LIGHT, Mesh, Paint
from airshot.client.stage.styles import STYLES
from airshot.core.vec import lerp


def weapon(name: str, close_up: bool) -> Mesh:
    """`close_up` adds the details that only its holder can see."""
    red, green, blue = (part**2.2 for part in STYLES[name].color)
    coat = Paint((red * 0.8, green * 0.8, blue * 0.8))
    mesh = Mesh()
    _BUILDERS[name](mesh, coat, Paint((red, green, blue), glow=1.0), close_up)
    if close_up:
        mesh.slab(DARK, 0.02, [(-0.035, 0.05), (0.025, 0.05), (0.06, -0.08), (0.005, -0.09)])
    return mesh


def held_weapon(name: str) -> Mesh:
    mesh = weapon(name, close_up=True)
    for wrist, elbow in (
        ((0.02, -0.04, 0.06), (0.16, -0.2, 0.36)),
        ((-0.05, -0.035, -0.25), (-0.25, -0.3, 0.05)),
    ):
        mesh.limb(DARK, wrist, elbow, (0.03, 0.05), 8)
        mesh.limb(SHELL, lerp(wrist, elbow, 0.16), elbow, (0.043, 0.068), 8)
        mesh.limb(TEAM, lerp(wrist, elbow, 0.24), lerp(wrist, elbow, 0.42), (0.049, 0.055), 8)
        mesh.limb(TEAM_LIGHT, lerp(wrist, elbow, 0.12), lerp(wrist, elbow, 0.16), (0.038, 0.04), 8)
    mesh.slab(STEEL, 0.036, [(-0.045, 0.02), (0.06, 0.025), (0.08, -0.06), (-0.02, -0.07)])
    mesh.slab(STEEL, 0.045, [(-0.35, 0.02), (-0.24, 0.02), (-0.23, -0.04), (-0.32, -0.03)], -0.018)
    for finger in range(4):
        z = -0.335 + finger * 0.026
        mesh.limb(DARK, (-0.056, 0.0, z + 0.012), (-0.064, 0.04, z), (0.014, 0.013))
        mesh.limb(STEEL, (-0.066, 0.036, z), (-0.048, 0.068, z - 0.008), (0.013, 0.011))
    return mesh


def _rifle(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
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


def _rocket(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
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


def _laser(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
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


def _shotgun(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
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


def _sniper(mesh: Mesh, coat: Paint, light: Paint, close_up: bool) -> None:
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


_BUILDERS: dict[str, Callable[[Mesh, Paint, Paint, bool], None]] = {
    "rifle": _rifle,
    "rocket": _rocket,
    "laser": _laser,
    "shotgun": _shotgun,
    "sniper": _sniper,
}
