"""The weapons, alone and in the hands. Each is built about its grip, and points to -z."""

from collections.abc import Callable

from airshot.client.art import guns, missiles, ordnance, tools
from airshot.client.art.mesh import DARK, SHELL, STEEL, TEAM, TEAM_LIGHT, Mesh, Paint
from airshot.client.art.paints import paints
from airshot.client.stage.batch import upright
from airshot.client.stage.hands import AXLE
from airshot.client.stage.styles import STYLES
from airshot.core.vec import Vec, lerp

_BUILDERS: dict[str, Callable[[Mesh, Paint, Paint, bool], None]] = {
    name: getattr(ordnance if style.is_quake else tools if style.one_handed else guns, name)
    for name, style in STYLES.items()
}


def weapon(name: str, close_up: bool) -> Mesh:
    mesh = _without_moving_parts(name, close_up)
    if name == "sng":
        mesh.put(ordnance.rotor(), upright(AXLE, 1.0))
    elif name == "hook":
        mesh.put(missiles.grapnel(), upright(STYLES[name].muzzle, 1.0))
    return mesh


def _without_moving_parts(name: str, close_up: bool) -> Mesh:
    mesh = Mesh()
    _BUILDERS[name](mesh, *paints(name), close_up)
    if close_up and not STYLES[name].one_handed:
        mesh.slab(DARK, 0.02, [(-0.035, 0.05), (0.025, 0.05), (0.06, -0.08), (0.005, -0.09)])
    return mesh


def held_weapon(name: str) -> Mesh:
    mesh = _without_moving_parts(name, close_up=True)
    if STYLES[name].one_handed:
        _fist(mesh)
        return mesh
    _forearm(mesh, (0.02, -0.04, 0.06), (0.16, -0.2, 0.36))
    _forearm(mesh, (-0.05, -0.035, -0.25), (-0.25, -0.3, 0.05))
    mesh.slab(STEEL, 0.036, [(-0.045, 0.02), (0.06, 0.025), (0.08, -0.06), (-0.02, -0.07)])
    mesh.slab(STEEL, 0.045, [(-0.35, 0.02), (-0.24, 0.02), (-0.23, -0.04), (-0.32, -0.03)], -0.018)
    for finger in range(4):
        z = -0.335 + finger * 0.026
        mesh.limb(DARK, (-0.056, 0.0, z + 0.012), (-0.064, 0.04, z), (0.014, 0.013))
        mesh.limb(STEEL, (-0.066, 0.036, z), (-0.048, 0.068, z - 0.008), (0.013, 0.011))
    return mesh


def empty_hand() -> Mesh:
    """Open, after a throw."""
    mesh = Mesh()
    _forearm(mesh, (0.0, -0.01, 0.05), (0.17, -0.2, 0.36))
    mesh.slab(STEEL, 0.05, [(-0.05, 0.012), (0.06, 0.02), (0.06, -0.03), (-0.05, -0.016)])
    for finger in range(4):
        x = (finger - 1.5) * 0.025
        mesh.limb(DARK, (x, 0.0, -0.04), (x * 1.4, 0.006, -0.095), (0.013, 0.012))
        mesh.limb(STEEL, (x * 1.4, 0.006, -0.09), (x * 1.7, -0.006, -0.135), (0.013, 0.01))
    mesh.limb(DARK, (-0.04, -0.01, 0.03), (-0.095, -0.015, -0.03), (0.017, 0.012))
    return mesh


def _fist(mesh: Mesh) -> None:
    """Closed round a handle that runs back to front."""
    _forearm(mesh, (0.035, -0.03, 0.04), (0.2, -0.3, 0.3))
    mesh.slab(STEEL, 0.022, [(-0.05, 0.028), (0.055, 0.028), (0.06, -0.05), (-0.04, -0.045)], 0.032)
    for finger in range(4):
        z = -0.038 + finger * 0.027
        mesh.limb(DARK, (0.03, -0.032, z), (-0.026, -0.028, z), (0.015, 0.014))
        mesh.limb(STEEL, (-0.026, -0.036, z), (-0.028, 0.012, z), (0.014, 0.012))
    mesh.limb(DARK, (0.03, 0.015, 0.03), (0.008, 0.032, -0.015), (0.018, 0.015))
    mesh.limb(STEEL, (0.01, 0.032, -0.01), (-0.002, 0.03, -0.05), (0.015, 0.012))


def _forearm(mesh: Mesh, wrist: Vec, elbow: Vec) -> None:
    mesh.limb(DARK, wrist, elbow, (0.03, 0.05), 8)
    mesh.limb(SHELL, lerp(wrist, elbow, 0.16), elbow, (0.043, 0.068), 8)
    mesh.limb(TEAM, lerp(wrist, elbow, 0.24), lerp(wrist, elbow, 0.42), (0.049, 0.055), 8)
    mesh.limb(TEAM_LIGHT, lerp(wrist, elbow, 0.12), lerp(wrist, elbow, 0.16), (0.038, 0.04), 8)
