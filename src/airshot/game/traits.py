"""Changing one body's traits. Each change lasts until its next spawn."""

from airshot.game.body import Body
from airshot.game.scene import Scene


def arm(scene: Scene, body: Body, weapons: int) -> None:
    """`weapons` has a bit for each weapon's number. With none, the body is unarmed."""
    body.arms.carry(scene.arsenal, weapons)


def restore(scene: Scene, body: Body) -> None:
    """The mode's standard, as a life begins."""
    arm(scene, body, scene.arsenal.issued)
    body.most_health = scene.settings.health
