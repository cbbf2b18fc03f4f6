"""What a mode can need of a map, in the words that a refusal uses."""

from airshot.world.level import Level

NAMED_ZONE = "zone"  # followed by the name


def has(level: Level, need: str) -> bool:
    kind, _, name = need.partition(" ")
    if kind == NAMED_ZONE:
        return any(zone.name == name.lower() for zone in level.zones_of(kind))
    if need == "track":
        return len(level.track) >= 2
    if need == "checkpoint" and level.routes:
        return True
    if need == "second site":
        return len(level.zones_of("site")) >= 2
    return bool(level.zones_of(need))
