"""Coming up for air."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.flight import stroke
from airshot.bots.graph import Node
from airshot.bots.travel import Travel
from airshot.world.liquids import EYES

_HOLDS_FOR_MS: Final = 7000  # which leaves time to find the way out
_MOST_SEARCHED: Final = 2000  # nodes


@final
class Breath:
    def __init__(self, travel: Travel) -> None:
        self._travel: Final = travel
        self._motion: Final = travel.body.motion
        self._under_since: i64 = 0
        self._noted_at: i64 = -1_000_000
        self._air: Node | None = None

    def work(self, now: i64) -> bool:
        """While the eyes are under. Says whether it has taken over."""
        travel = self._travel
        if now - self._noted_at > 100:
            self._under_since, self._air = now, None
        self._noted_at = now
        if now - self._under_since < _HOLDS_FOR_MS:
            return False
        is_on_way = self._air is not None and travel.legs.goal is self._air
        if not is_on_way and (self._air is None or travel.may_plan(now)):
            self._air = _nearest_air(travel.legs.here())
            travel.go(self._air, now)
        travel.progress_at = now
        travel.follow(now)
        if travel.legs.goal is None:
            travel.intent.buttons = stroke(self._motion)
        return True


def _nearest_air(start: Node | None) -> Node | None:
    waiting = [] if start is None else [start]
    seen = {node.number for node in waiting}
    for node in waiting:
        if node.ground.depth < EYES:
            return node
        for link in node.links if len(waiting) < _MOST_SEARCHED else []:
            if link.to.number not in seen:
                seen.add(link.to.number)
                waiting.append(link.to)
    return None
