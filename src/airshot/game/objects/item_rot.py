"""A megahealth wears off, and only then begins to come back."""

from typing import Final, final

from mypy_extensions import i64

from airshot.game.body import Body
from airshot.game.objects.item import Item
from airshot.game.seat import NEVER

_AFTER_MS: Final = 5000
_EVERY_MS: Final = 1000  # by a point


@final
class Rot:
    def __init__(self, item: Item, body: Body, clock: i64) -> None:
        self._item: Final = item
        self._body: Final = body
        self._life: Final = body.born
        self.due = clock + _AFTER_MS

    def run(self, clock: i64) -> bool:
        """Says whether it goes on."""
        body, item = self._body, self._item
        while self.due <= clock:
            if not (body.alive and body.born == self._life and body.health > body.most_health):
                item.since = self.due + item.again_ms if item.again_ms else NEVER
                return False
            body.health = max(body.health - 1.0, body.most_health)
            self.due += _EVERY_MS
        return True
