"""Others' projectiles on a client, flown by the game's own code from where the server last said."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import MalformedError
from airshot.game.body import MOST_BODIES, Body
from airshot.game.scene import Scene
from airshot.game.seat import NEVER
from airshot.game.weapons.arms import MOST_PROJECTILES
from airshot.game.weapons.flight import Projectile, next_leg
from airshot.net.messages import Flight


@final
class _Flying:
    def __init__(self, owner: Body, projectile: Projectile) -> None:
        self.owner: Final = owner
        self.projectile: Final = projectile
        self.begins_at: Final = projectile.since
        self.ends_at: i64 = NEVER


@final
class Missiles:
    """They go into their owners' arms, so that prediction can hook and shoot them."""

    def __init__(self, scene: Scene) -> None:
        self._scene: Final = scene
        self._flying: list[_Flying] = []

    def launch(self, owner: Body, flight: Flight) -> None:
        """Or sets one on a new course."""
        fire = self._scene.arsenal.fire(flight.fire)
        if fire is None or len(self._flying) > 2 * MOST_BODIES * MOST_PROJECTILES:
            raise MalformedError("no such missile can be")
        self.land(flight)
        projectile = Projectile(
            fire, flight.serial, flight.origin, flight.velocity, flight.launched
        )
        projectile.restart(flight.state, flight.origin, flight.velocity, flight.time)
        projectile.normal, projectile.host = flight.normal, flight.host
        self._flying.append(_Flying(owner, projectile))

    def land(self, flight: Flight) -> None:
        for flying in self._flying:
            if flying.projectile.serial == flight.serial and flying.owner.number == flight.owner:
                flying.ends_at = min(flying.ends_at, flight.time)

    def fly_until(self, time: i64) -> None:
        for flying in self._flying:
            flying.owner.arms.projectiles.clear()
        ended, now = False, self._scene.wreckage.now
        for flying in self._flying:
            projectile = flying.projectile
            if time - projectile.launched > projectile.fire.life_ms:
                flying.ends_at = time
            while projectile.until <= time < flying.ends_at:
                self._scene.wreckage.now = projectile.until
                if not next_leg(self._scene.ray, projectile):
                    flying.ends_at = time
            if time >= flying.ends_at:
                ended = True
            elif time >= flying.begins_at:
                flying.owner.arms.projectiles.append(projectile)
        self._scene.wreckage.now = now
        if ended:
            self._flying = [flying for flying in self._flying if time < flying.ends_at]
