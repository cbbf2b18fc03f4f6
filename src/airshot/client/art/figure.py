"""The player's figure, in the parts that move."""

from airshot.client.art.mesh import DARK, SHELL, STEEL, TEAM, TEAM_LIGHT, Mesh, Paint
from airshot.client.stage.figures import BONE, GRIP
from airshot.core.vec import add, lerp

_VISOR = Paint((1.0, 1.0, 1.0), tinted=0.35, glow=1.0)


def head() -> Mesh:
    """About its own middle, and within the box where a headshot counts."""
    mesh = Mesh()
    mesh.stack(
        TEAM,
        [
            (-0.16, 0.09, -0.14, 0.06),
            (-0.06, 0.15, -0.15, 0.15),
            (0.09, 0.15, -0.16, 0.16),
            (0.16, 0.09, -0.09, 0.11),
        ],
    )
    mesh.stack(DARK, [(-0.085, 0.135, -0.168, 0.0), (0.065, 0.16, -0.174, 0.06)])
    mesh.stack(_VISOR, [(-0.025, 0.135, -0.179, -0.03), (0.035, 0.152, -0.179, -0.01)])
    mesh.box(SHELL, 0.028, (-0.12, 0.17), (0.08, 0.178))
    return mesh


def eyes() -> Mesh:
    """All that shows of a head under the ring."""
    mesh = Mesh()
    for x in (-0.06, 0.06):
        mesh.ball(_VISOR, (x, 0.0, -0.14), 0.032, 6)
    return mesh


def trunk() -> Mesh:
    """It hangs from the middle of the head."""
    mesh = Mesh()
    mesh.stack(DARK, [(-0.62, 0.16, -0.11, 0.11), (-0.14, 0.1, -0.08, 0.1)])
    mesh.stack(
        TEAM,
        [
            (-0.53, 0.17, -0.13, 0.13),
            (-0.33, 0.27, -0.2, 0.16),
            (-0.19, 0.22, -0.12, 0.14),
        ],
    )
    mesh.stack(SHELL, [(-0.47, 0.06, -0.18, 0.0), (-0.29, 0.15, -0.22, 0.0)])
    mesh.stack(STEEL, [(-0.8, 0.07, -0.09, 0.09), (-0.62, 0.22, -0.14, 0.14)])
    mesh.stack(STEEL, [(-0.54, 0.12, 0.1, 0.24), (-0.2, 0.17, 0.1, 0.3)])
    for side in (-1, 1):
        mesh.box(TEAM_LIGHT, 0.022, (0.24, 0.305), (-0.48, -0.25), side * 0.05)
        floors = [
            (-0.36, 0.085, -0.12, 0.12),
            (-0.24, 0.1, -0.13, 0.13),
            (-0.18, 0.05, -0.08, 0.08),
        ]
        mesh.stack(SHELL, floors, side * 0.3)
    return mesh


def thigh() -> Mesh:
    mesh = Mesh()
    mesh.stack(DARK, [(-BONE - 0.03, 0.065, -0.07, 0.07), (0.04, 0.09, -0.09, 0.1)])
    mesh.stack(TEAM, [(-BONE + 0.08, 0.08, -0.1, 0.07), (-0.04, 0.115, -0.13, 0.11)])
    return mesh


def shin() -> Mesh:
    mesh = Mesh()
    mesh.stack(
        SHELL, [(-BONE, 0.06, -0.06, 0.07), (-0.12, 0.09, -0.1, 0.11), (0.06, 0.06, -0.12, -0.02)]
    )
    mesh.stack(DARK, [(-BONE - 0.09, 0.09, -0.21, 0.09), (-BONE + 0.04, 0.07, -0.09, 0.09)])
    return mesh


def arms(one_handed: bool) -> Mesh:
    """From between the shoulders, with the hands on the weapon, or one of them on guard."""
    mesh = Mesh()
    left = (-0.2, -0.14, -0.3) if one_handed else add(GRIP, (-0.02, 0.02, -0.26))
    for shoulder, elbow, hand in (
        ((0.3, 0.0, 0.0), (0.33, -0.26, -0.02), GRIP),
        ((-0.3, 0.0, 0.0), (-0.38, -0.26, -0.04) if one_handed else (-0.2, -0.24, -0.24), left),
    ):
        mesh.limb(DARK, shoulder, elbow, (0.08, 0.065))
        mesh.limb(TEAM, elbow, lerp(elbow, hand, 0.8), (0.09, 0.065))
        mesh.limb(DARK, lerp(elbow, hand, 0.8), lerp(elbow, hand, 1.1), (0.055, 0.06), 4)
    return mesh
