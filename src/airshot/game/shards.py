"""The pieces that a pane flies into. The server and every client grow the same ones."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.rng import Rng
from airshot.core.vec import Vec, along, cross, highest, length, lerp, lowest, raised, scale, sub
from airshot.world.material import STOPS_WRECKING
from airshot.world.piece import Piece
from airshot.world.ray import Ray
from airshot.world.wreckage import Condition

LIFE_MS: Final = 3000

_MOST: Final = 600
_GRAVITY: Final = 16.0
_ARC_SECONDS: Final = 0.125  # of flight, checked by one ray
_FASTEST: Final = 16.0  # m/s along any axis, at the start
_UNKNOWN: Final = -1.0


@final
class Shards:
    def __init__(self, piece: Piece, condition: Condition) -> None:
        self.piece: Final = piece
        self.began: Final = condition.gone_from
        self.violent: Final = condition.violent
        self.damage: Final = 1.0 if condition.violent else 10.0  # of each
        self._blow: Final = condition.blow
        self._starts: Final[list[Vec]] = []
        self._velocities: Final[list[Vec]] = []
        self._landings = vec[float]()

    def count(self) -> i64:
        """Grows them, the first time."""
        if not self._starts:
            self._grow()
        return len(self._starts)

    def position(self, shard: i64, seconds: float) -> Vec:
        drop = 0.5 * _GRAVITY * seconds * seconds
        return raised(along(self._starts[shard], self._velocities[shard], seconds), -drop)

    def reach(self, seconds: float) -> tuple[Vec, Vec]:
        """A box that holds them all."""
        shape, drop = self.piece.shape, 0.5 * _GRAVITY * seconds * seconds
        spread = scale((1.0, 1.0, 1.0), _FASTEST * seconds)
        return raised(sub(shape.low, spread), -drop), raised(along(shape.high, spread, 1.0), -drop)

    def landing(self, ray: Ray, shard: i64) -> float:
        """The seconds for which one flies. Only what never breaks stops it, so all ends agree."""
        if self._landings[shard] == _UNKNOWN:
            seconds = 0.0
            while seconds < LIFE_MS * 0.001:
                start = self.position(shard, seconds)
                path = sub(self.position(shard, seconds + _ARC_SECONDS), start)
                has_landed = ray.cast(start, path, STOPS_WRECKING)
                seconds += _ARC_SECONDS * ray.fraction
                if has_landed:
                    break
            self._landings[shard] = seconds
        return self._landings[shard]

    def _grow(self) -> None:
        rng, shape = Rng(self.piece.number, f"shards {self.began}"), self.piece.shape
        triangles = [
            (side.corners[0], side.corners[place - 1], side.corners[place])
            for side in self.piece.polytope().sides
            for place in range(2, len(side.corners))
        ]
        areas = [0.5 * length(cross(sub(b, a), sub(c, a))) for a, b, c in triangles]
        skin = sum(areas)
        density = rng.between(25.0, 100.0) if self.violent else rng.between(2.0, 5.0)
        count = max(min(round(0.5 * skin * density), _MOST), 1)
        scatter, fastest = (3.0, 12.0) if self.violent else (1.2, 4.0)
        for _ in range(count):
            a, b, c = triangles[_weighted(areas, skin * rng.share())]
            u, v = rng.share(), rng.share()
            u, v = (u, v) if u + v <= 1.0 else (1.0 - u, 1.0 - v)
            point = along(lerp(a, b, u), sub(c, a), v)
            self._starts.append(highest(shape.low, lowest(point, shape.high)))
            wobble = (rng.between(-1.0, 1.0), rng.between(-0.6, 1.0), rng.between(-1.0, 1.0))
            push = rng.between(0.2, 1.0) * fastest
            self._velocities.append(along(scale(wobble, scatter), self._blow, push))
        self._landings = vec[float]([_UNKNOWN] * count)


def _weighted(areas: list[float], at: float) -> int:
    for place, area in enumerate(areas):
        at -= area
        if at < 0.0:
            return place
    return 0
