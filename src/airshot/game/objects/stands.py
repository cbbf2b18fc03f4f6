"""The object `stands`: whoever waits on the bench roams the map, and can do and take no harm."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO
from airshot.game.body import SPECTATOR, Body
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.movement.step import place
from airshot.game.traits import arm, restore
from airshot.game.weapons.arsenal import bit_of
from airshot.script.catalog import Entry

_LOOK_EVERY_MS: Final = 100
_BLADES: Final = ("axe", "knife")


@final
class Stands(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "stands",
        "",
        "",
        "Those in the queue roam from the ordinary spawns, as ghosts with an axe or a knife. They "
        "take no item and no damage, and no slot hears of their lives.",
        since=2,
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._looks_at: i64 = 0
        self.match.stepping.append(self)

    def step(self) -> None:
        match = self.match
        if match.now >= self._looks_at:
            self._looks_at = match.now + _LOOK_EVERY_MS
            for seat in match.seats:
                if seat.body.team == SPECTATOR and not (seat.body.alive or seat.is_watching):
                    self._admit(seat.body)

    def _admit(self, body: Body) -> None:
        match, scene = self.match, self.match.scene
        spawns = match.spawner.ordinary
        spawn = spawns[match.rng.below(len(spawns))]
        restore(scene, body)
        place(body.probe, body.motion, spawn.feet, spawn.yaw, ZERO)
        match.begin_life(body)
        blades = [weapon for weapon in body.arms.loadout if weapon.name in _BLADES]
        arm(scene, body, sum([bit_of(weapon.number) for weapon in blades]))
        body.ghost, body.armour = True, 0.0
