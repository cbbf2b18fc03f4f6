"""Follows the doors, lifts and buttons: where each entity's model is, and its state."""

from airshot.world.level import Level


def modelled(level: Level) -> list[int]:
    """The entities that have a row in `Batch.shifts`, in order."""
    return [at for at, entity in enumerate(level.entities) if entity.model is not None]
