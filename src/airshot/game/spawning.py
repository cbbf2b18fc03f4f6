"""Choosing where a life begins: far from enemies, out of their sight, and off teammates' heads."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.errors import InputError
from airshot.core.rng import Rng
from airshot.core.vec import add, distance, raised
from airshot.game.body import SPECTATOR, Body
from airshot.game.rules import ANY_SPAWN, ATTACK_SPAWN, C_SPAWN, DEFEND_SPAWN, SPAWN_SIDES
from airshot.game.scene import Scene
from airshot.world.level import Spawn
from airshot.world.material import STOPS_PLAYERS, STOPS_SIGHT
from airshot.world.probe import Probe

_SEEN_PENALTY: Final = 1000.0
_SEEN_AT_HEIGHT: Final = 1.2
_TAKEN_PENALTY: Final = 100000.0
_TAKEN_WITHIN: Final = 1.2
# With no sides, always taking the best spawn would make it easy to wait at.
_DRAW_AMONG: Final = 6
_DRAW_SHARE_OF_BEST: Final = 0.75
_BESIDE: Final = (0.0, -1.5, 1.5)
_FOOTING: Final = 0.3  # how far below a spot its floor may be
# A mode may respawn everyone on every tick. Past this much work in one, any free spawn will do.
_WORK_A_TICK: Final = 15_000  # in distances worked out
_WORK_AT_ROUND_START: Final = 50_000
_WORK_OF_A_SIGHT_LINE: Final = 50
_STAGES: Final = 10
_TEAM_SIDES: Final = "abcdefgh"
_SPECIAL: Final = ("race", "arena")


@final
class Spawner:
    def __init__(self, scene: Scene, spawns: list[Spawn], mode: str, rng: Rng) -> None:
        self._scene: Final = scene
        self._teams: Final = scene.settings.teams
        self._rng: Final = rng
        probe = Probe(scene.level, scene.physics.hull)
        self._probe: Final = probe
        usable = [one for one in spawns if probe.nearest_fit(one.feet) is not None]
        if not usable:
            raise InputError("no spawn has room for a player to stand", scene.level.facts.name)
        self._pools: Final = [_pool(usable, mode, side) for side in SPAWN_SIDES]
        self.ordinary: Final = self._pools[ANY_SPAWN]
        self.has_arena: Final = sum([one.side == "arena" for one in usable]) > 1
        self._attack: Final = _stages(usable, "att", self._pools[0])
        self._defence: Final = _stages(usable, "def", self._pools[1])
        self.is_staged: Final = any(one.side[:3] in ("att", "def") for one in usable)
        self._shared: Final = _shared_pool(usable, mode, scene.settings.team_count)
        self._camps: list[list[Spawn]] = []  # for each team: its corner, then where else it may go
        self._work: i64 = 0
        self._work_at: i64 = -1

    def deal_corners(self) -> None:
        """Teams that share their spawns begin each round at spots far apart, given out by lot."""
        shared = self._shared
        if not shared:
            return
        corners: list[Spawn] = []
        away_from = [shared[self._rng.below(len(shared))]]
        for dealt in range(self._scene.settings.team_count):
            gaps = [min([distance(one.feet, other.feet) for other in away_from]) for one in shared]
            corners.insert(self._rng.below(dealt + 1), shared[gaps.index(max(gaps))])
            away_from = corners
        self._camps = [[corner, *self._beside(corner), *shared] for corner in corners]

    def choose(self, body: Body, side: i64, stage: i64, together: bool) -> Spawn:
        """`together` says that everyone is being placed at once, as a round begins."""
        living = [
            other
            for other in self._scene.bodies
            if other.alive and other is not body and other.team != SPECTATOR
        ]
        pool = self._pools[side]
        if side in (ATTACK_SPAWN, DEFEND_SPAWN):
            pool = (self._attack if side == ATTACK_SPAWN else self._defence)[
                min(stage, _STAGES - 1)
            ]
        elif self._shared and side == team_spawn(body.team):
            pool = self._shared
            if together and body.team < len(self._camps):
                camp = self._camps[body.team]
                costs = [distance(one.feet, camp[0].feet) + _crowding(one, living) for one in camp]
                return camp[costs.index(min(costs))]
        if self._work_at != self._scene.now or (together and not living):
            self._work_at, self._work = self._scene.now, 0
        if self._work > (_WORK_AT_ROUND_START if together else _WORK_A_TICK):
            return self._any_free(pool, living)
        self._work += len(pool) * (3 * len(living) + _WORK_OF_A_SIGHT_LINE)
        enemies = [
            other
            for other in living
            if not self._teams or (other.team != body.team and not together)
        ]
        ratings = [self._rating(spawn, living, enemies) for spawn in pool]
        # Sight lines are the costly part, so they are drawn only until enough spawns are unseen.
        unseen: list[int] = []
        for place in sorted(range(len(pool)), key=ratings.__getitem__, reverse=True):
            if ratings[place] < (ratings[unseen[0]] * _DRAW_SHARE_OF_BEST if unseen else 0.0):
                break
            if not any(self._sees(enemy, pool[place]) for enemy in enemies):
                unseen.append(place)
                if len(unseen) == (1 if self._teams else _DRAW_AMONG):
                    break
        if unseen:
            return pool[unseen[self._rng.below(len(unseen))]]
        for place, spawn in enumerate(pool):
            ratings[place] -= _SEEN_PENALTY * sum(self._sees(enemy, spawn) for enemy in enemies)
        return pool[ratings.index(max(ratings))]

    def _any_free(self, pool: list[Spawn], living: list[Body]) -> Spawn:
        first = self._rng.below(len(pool))
        for step in range(len(pool)):
            if not _crowding(pool[(first + step) % len(pool)], living):
                return pool[(first + step) % len(pool)]
        return pool[first]

    def _beside(self, spawn: Spawn) -> list[Spawn]:
        """Safe footing for teammates, since a map's next spawn may be in an enemy's camp."""
        ray, middle = self._scene.ray, raised(spawn.feet, _FOOTING)
        spots = [add(middle, (x, 0.0, z)) for x in _BESIDE for z in _BESIDE if x or z]
        return [
            Spawn(raised(spot, -_FOOTING), spawn.yaw)
            for spot in spots
            if self._probe.fits(raised(spot, 0.01 - _FOOTING))
            and ray.clear(middle, spot, STOPS_PLAYERS)
            and not ray.clear(spot, raised(spot, -2.0 * _FOOTING), STOPS_PLAYERS)
            and not self._probe.touched(middle, raised(spot, -_FOOTING))
        ]

    def _rating(self, spawn: Spawn, living: list[Body], enemies: list[Body]) -> float:
        nearest = 1e9 if enemies else 0.0
        for enemy in enemies:
            nearest = min(nearest, distance(enemy.motion.feet, spawn.feet))
        return nearest + self._rng.share() - _crowding(spawn, living)

    def _sees(self, enemy: Body, spawn: Spawn) -> bool:
        self._work += _WORK_OF_A_SIGHT_LINE
        eye = raised(enemy.motion.feet, enemy.physics.eye)
        return self._scene.ray.clear(eye, raised(spawn.feet, _SEEN_AT_HEIGHT), STOPS_SIGHT)


def team_spawn(team: i64) -> i64:
    return team if team < 2 else C_SPAWN + team - 2


def _crowding(spawn: Spawn, living: list[Body]) -> float:
    x = spawn.feet[0]
    for other in living:
        feet = other.motion.feet
        if abs(feet[0] - x) < _TAKEN_WITHIN and distance(feet, spawn.feet) < _TAKEN_WITHIN:
            return _TAKEN_PENALTY
    return 0.0


def _shared_pool(spawns: list[Spawn], mode: str, teams: int) -> list[Spawn]:
    """Empty if the map has the teams' own. It would be unfair to house only some of three."""
    sides = {one.side for one in spawns if one.mode in ("", mode)}
    lacking = sum([side not in sides for side in _TEAM_SIDES[:teams]])
    if teams > 2 and lacking:
        return [one for one in spawns if not one.mode and one.side not in _SPECIAL] or spawns
    return _pool(spawns, mode, "any") if lacking == 2 else []


def _stages(spawns: list[Spawn], role: str, unstaged: list[Spawn]) -> list[list[Spawn]]:
    """For each stage, the spawns of the highest so far that has any."""
    pools = [unstaged]
    for stage in range(_STAGES):
        pools.append([one for one in spawns if one.side == f"{role}{stage}"] or pools[-1])
    return pools[1:]


def _pool(spawns: list[Spawn], mode: str, side: str) -> list[Spawn]:
    for wanted_mode, wanted_side in ((mode, side), ("", side), (mode, "any"), ("", "any")):
        pool = [one for one in spawns if one.mode == wanted_mode and one.side == wanted_side]
        if pool:
            return pool
    return [one for one in spawns if not one.mode and one.side != "arena"] or spawns
