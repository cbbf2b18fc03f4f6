"""Moving a ball with a weapon, when a bot's errand has found a shot worth taking."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.aim import Aim
from airshot.bots.armoury import Armoury, Use
from airshot.bots.ballistics import launch_line
from airshot.bots.steering import Intent
from airshot.core.vec import flat, length, raised, sub
from airshot.game.body import Body
from airshot.game.command import GRAPPLE, Command
from airshot.game.weapons.arsenal import BEAM
from airshot.game.weapons.kicks import WEAKEST_BLAST, kick_of_missile, kick_of_ray
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

_FURTHEST: Final = 30.0  # metres
_CLEAR_OF_BLAST: Final = 1.3  # radii
_WORTH_A_SHOT: Final = 3.0  # m/s for each second of fire


@final
class Kicker:
    def __init__(self, ray: Ray, body: Body, armoury: Armoury, aim: Aim) -> None:
        self._ray: Final = ray
        self._body: Final = body
        self._armoury: Final = armoury
        self._aim: Final = aim

    def shoot(self, command: Command, intent: Intent, now: i64, seconds: float) -> bool:
        """Says whether it has taken the aim."""
        ball, body = intent.ball, self._body
        if ball is None:
            return False
        eye = raised(body.motion.feet, body.physics.eye)
        centre = raised(ball.shown, ball.physics.chest)
        toward = sub(centre, eye)
        use = self._pick(ball, length(toward), intent.draws_ball, now)
        hooks = intent.draws_ball and length(toward) < body.physics.hook_range
        if (use is None and not hooks) or not self._ray.clear(eye, centre, STOPS_SHOTS):
            return False
        if use is None:
            if self._aim.point(toward, seconds) or body.motion.hooked:
                command.buttons |= GRAPPLE
            return True
        if use.flies:
            toward = launch_line(use.fire, toward, flat(ball.shown_velocity), body.motion.velocity)
        command.weapon = use.weapon.number
        if self._aim.track(toward, sub(ball.shown_velocity, body.motion.velocity), 1.0, seconds):
            use.press(body.arms, command)
        return True

    def _pick(self, ball: Body, gap: float, draws: bool, now: i64) -> Use | None:
        """A beam that pushes would pin a cornered ball, where a single blow bounces it out."""
        best: Use | None = None
        most, arms = _WORTH_A_SHOT, self._body.arms
        for use in self._armoury.attacks:
            fire = use.fire
            is_in_reach = fire.blast_radius * _CLEAR_OF_BLAST < gap < min(use.reach, _FURTHEST)
            is_suited = fire.kind != BEAM or (fire.knockback < 0.0) == draws
            is_at_hand = arms.carries(fire.weapon) and not arms.is_away(fire.weapon, now)
            if is_in_reach and is_suited and is_at_hand and not (fire.sticks or fire.throws_ms):
                strength = _kick(use, ball) * 1e6 / float(fire.refire_us)
                if strength > most:
                    best, most = use, strength
        return best


def _kick(use: Use, ball: Body) -> float:
    """A stream of small blasts mostly misses, so only a heavy one counts."""
    fire = use.fire
    if fire.blast_radius > 0.0:
        return fire.knockback if fire.knockback >= WEAKEST_BLAST else 0.0
    if use.flies:
        return length(kick_of_missile((fire.speed, 0.0, 0.0)))
    return length(flat(kick_of_ray(fire, (1.0, 0.0, 0.0), ball)))
