"""What breaks a piece of the level. It is gone from the next millisecond, for everyone alike."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, along, distance, length, scale, sub, unit
from airshot.game.body import Body
from airshot.game.events import BREAK
from airshot.game.scene import Scene
from airshot.game.shards import Shards
from airshot.game.weapons.arsenal import SHARDS, Fire
from airshot.world.convex import Convex
from airshot.world.material import CRUMBLING, GLASS, MASONRY, STOPS_BULLETS, STOPS_WRECKING
from airshot.world.piece import Piece
from airshot.world.wreckage import FOR_GOOD, MOST_HOLES, Condition

BLOW_STEPS: Final = 64.0  # a blow is rounded to these, so that it travels exactly
FALLS_AFTER_MS: Final = 1000

_MILLIONTHS: Final = 1e6
_GLASS_TOLL: Final = 10.0
_HOLE_ACROSS: Final = 2.5
_WALL_FALLS_AT: Final = 0.2  # of it left
_RETURNS_AFTER_MS: Final = 5000
# A platform that is about to return into someone waits this much longer.
_RETURN_PUT_OFF_MS: Final = 200
_SHORT_OF_IT: Final = 0.005  # metres; a ray that ends on a piece may graze the frame around it


def shoot_pieces(scene: Scene, shooter: Body, fire: Fire, start: Vec, path: Vec) -> None:
    """All that a bullet meets, up to the first thick wall."""
    ray, way = scene.ray, unit(path)
    number = ray.next_piece(start, path, -1.0)
    while number >= 0:
        share = ray.fraction
        before = along(start, way, max(share * length(path) - _SHORT_OF_IT, 0.0))
        if not ray.clear(start, before, STOPS_BULLETS):
            return
        strike_piece(scene, shooter, fire, number, way)
        number = ray.next_piece(start, path, share)


def strike_piece(scene: Scene, actor: Body, fire: Fire, number: i64, way: Vec) -> None:
    piece = scene.level.pieces[number]
    _wear(scene, actor, piece, fire.damage * piece.frailty.bullets, way, fire.smashes)


def blast_pieces(scene: Scene, actor: Body, fire: Fire, centre: Vec) -> None:
    reach = (fire.blast_radius, fire.blast_radius, fire.blast_radius)
    shapes: list[Convex] = []
    scene.level.breakables.gather(sub(centre, reach), add(centre, reach), -1, shapes)
    for shape in shapes:
        piece = scene.level.pieces[shape.piece]
        nearest = piece.nearest_point(centre)
        gap, way = distance(nearest, centre), unit(sub(nearest, centre))
        before = along(centre, way, max(gap - _SHORT_OF_IT, 0.0))
        if gap >= fire.blast_radius or not scene.ray.clear(centre, before, STOPS_WRECKING):
            continue
        if piece.frailty.kind == MASONRY:
            _make_hole(scene, actor, piece, nearest, (_HOLE_ACROSS - gap) * 0.5, way)
        else:
            damage = fire.damage * (1.0 - gap / fire.blast_radius) * piece.frailty.blasts
            _wear(scene, actor, piece, damage, way, True)


def shatter(scene: Scene, actor: Body, number: i64, way: Vec, violent: bool) -> None:
    condition = scene.wreckage.conditions[number]
    if not condition.is_lost():
        _destroy(scene, actor, scene.level.pieces[number], condition.copy(), way, violent, False)


def go_through(scene: Scene, body: Body, number: i64) -> None:
    piece, condition = scene.level.pieces[number], scene.wreckage.conditions[number]
    if not condition.is_lost():
        _destroy(scene, body, piece, condition.copy(), unit(body.motion.velocity), True, True)
        if piece.frailty.kind == GLASS:
            scene.hit(None, body, SHARDS).damage += _GLASS_TOLL


def stand_on(scene: Scene, body: Body, number: i64, ms: i64) -> None:
    wreckage, piece = scene.wreckage, scene.level.pieces[number]
    frailty, down = piece.frailty, (0.0, -body.motion.up, 0.0)
    if frailty.bears_ms:
        _wear(scene, body, piece, frailty.strength * float(ms) / frailty.bears_ms, down, False)
    elif frailty.kind == CRUMBLING and wreckage.conditions[number].gone_until <= wreckage.now:
        condition = wreckage.conditions[number].copy()
        condition.gone_from, condition.blow = wreckage.now + FALLS_AFTER_MS, down
        condition.gone_until = condition.gone_from + _RETURNS_AFTER_MS
        wreckage.change(number, condition)


def touch(scene: Scene, body: Body, number: i64) -> None:
    wreckage = scene.wreckage
    condition, now = wreckage.conditions[number], wreckage.now
    if scene.level.pieces[number].frailty.contact:
        go_through(scene, body, number)
    elif condition.is_gone(now) and condition.gone_until < now + _RETURN_PUT_OFF_MS // 2:
        condition = condition.copy()
        condition.gone_until = now + _RETURN_PUT_OFF_MS
        wreckage.change(number, condition)


def _wear(scene: Scene, actor: Body, piece: Piece, damage: float, way: Vec, violent: bool) -> None:
    condition = scene.wreckage.conditions[piece.number]
    if damage <= 0.0 or condition.is_lost():
        return
    condition = condition.copy()
    condition.damage += i64(damage * _MILLIONTHS + 0.5)
    if piece.frailty.kind == GLASS or wear_of(piece, condition) >= 1.0:
        _destroy(scene, actor, piece, condition, way, violent, False)
    else:
        scene.wreckage.change(piece.number, condition)


def wear_of(piece: Piece, condition: Condition) -> float:
    """From 0 for a new block to 1 for a broken one."""
    return float(condition.damage) / (piece.frailty.strength * _MILLIONTHS)


def _make_hole(scene: Scene, actor: Body, piece: Piece, at: Vec, radius: float, way: Vec) -> None:
    wreckage = scene.wreckage
    before = wreckage.conditions[piece.number]
    if radius <= 0.0 or before.is_lost():
        return
    condition = before.copy()
    opens = max(wreckage.now + 1, before.holes[-1].time if before.holes else 0)
    condition.holes = [*before.holes, piece.hole_at(opens, at, radius)]
    condition.blow = _rounded(way)
    if piece.share_left(piece.without(condition.holes)) <= _WALL_FALLS_AT:
        _destroy(scene, actor, piece, before.copy(), way, True, False)
    elif wreckage.holes < MOST_HOLES:
        wreckage.change(piece.number, condition)


def _destroy(
    scene: Scene,
    actor: Body,
    piece: Piece,
    condition: Condition,
    way: Vec,
    violent: bool,
    spares_actor: bool,
) -> None:
    condition.gone_from, condition.gone_until = scene.wreckage.now + 1, FOR_GOOD
    condition.blow, condition.violent = _rounded(way), violent
    if scene.wreckage.change(piece.number, condition):
        event = scene.emit(BREAK, actor.number)
        event.amount, event.position = float(piece.number), piece.nearest_point(actor.motion.feet)
        if piece.frailty.kind == GLASS:
            scene.shattered.append((actor, Shards(piece, condition), spares_actor))


def _rounded(way: Vec) -> Vec:
    x, y, z = scale(way, BLOW_STEPS)
    return (round(x) / BLOW_STEPS, round(y) / BLOW_STEPS, round(z) / BLOW_STEPS)
