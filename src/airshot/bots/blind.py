"""Shots at an enemy who has just gone out of sight: through a wall, off one, or lobbed."""

from typing import Final, final

from airshot.bots.armoury import OPEN, THIN, Armoury, Use, suits
from airshot.bots.ballistics import landing, launch_line
from airshot.bots.senses import Contact
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, along, distance, dot, flat, lerp, raised, scale, sub, unit
from airshot.game.scene import Scene
from airshot.game.weapons.arms import Arms
from airshot.world.material import STOPS_BULLETS, STOPS_SHOTS, STOPS_SIGHT
from airshot.world.ray import Ray

_RUNS_ON: Final = 0.2  # seconds that they are taken to have kept going
_CLEAR_OF_COVER: Final = 0.6  # metres
_NEAR_MISS: Final = 0.85  # of a blast's radius
_LONGEST_BANK: Final = 22.0  # metres
_WALLS_TRIED: Final = 3
_OFF_THE_WALL: Final = 0.05


@final
class BlindShot:
    def __init__(self, use: Use, point: Vec) -> None:
        self.use: Final = use
        self.point: Final = point

    def line(self, eye: Vec, own: Vec) -> Vec:
        toward = raised(sub(self.point, eye), self.use.fire.muzzle_below)
        return launch_line(self.use.fire, toward, ZERO, own) if self.use.flies else toward


def blind_shot(
    scene: Scene, armoury: Armoury, arms: Arms, eye: Vec, enemy: Contact, rng: Rng
) -> BlindShot | None:
    ray = scene.ray
    guess = raised(along(enemy.feet, flat(enemy.velocity), _RUNS_ON), enemy.physics().chest)
    gap = distance(eye, guess)
    if ray.clear(eye, guess, STOPS_SIGHT):
        return None  # they are plainly not there
    if ray.clear(eye, guess, STOPS_BULLETS):
        for use in armoury.attacks:
            is_fit = suits(use, gap, THIN) and arms.can_afford(use.fire) and not use.is_melee
            if is_fit and use.fire.discharge == 0.0 and gap < use.best_range * 3.0:
                return BlindShot(use, guess)
    if armoury.banks and gap < _LONGEST_BANK * 0.7:
        image = _mirror_image(ray, eye, guess, rng)
        if image != guess:
            return BlindShot(armoury.banks[0], image)
    lobs = [use for use in armoury.attacks if _is_lob(use) and suits(use, gap, OPEN)]
    lobs = [use for use in lobs if arms.can_afford(use.fire)]
    if lobs:
        in_the_open = along(enemy.feet, unit(flat(enemy.velocity)), -_CLEAR_OF_COVER)
        shot = BlindShot(lobs[rng.below(len(lobs))], raised(in_the_open, 0.1))
        end = landing(ray, shot.use.fire, eye, shot.line(eye, ZERO))
        if distance(end, guess) < shot.use.fire.blast_radius * _NEAR_MISS:
            return shot
    return None


def _is_lob(use: Use) -> bool:
    return use.fire.blast_radius > 0.0 and use.fire.drop > 0.0


def _mirror_image(ray: Ray, eye: Vec, target: Vec, rng: Rng) -> Vec:
    """The target as some wall would mirror it, if both legs are clear. Else the target itself."""
    ahead = unit(sub(target, eye))
    for _ in range(_WALLS_TRIED):
        way = unit(along(ahead, (-ahead[2], 0.0, ahead[0]), rng.between(-1.5, 1.5)))
        if not ray.cast(eye, scale(way, _LONGEST_BANK), STOPS_SHOTS):
            continue
        normal = ray.normal
        own_depth, depth = dot(sub(eye, ray.end), normal), dot(sub(target, ray.end), normal)
        image = along(target, normal, -2.0 * depth)
        if depth <= 0.0 or distance(eye, image) > _LONGEST_BANK:
            continue
        spot = lerp(eye, image, own_depth / (own_depth + depth))
        before, behind = along(spot, normal, _OFF_THE_WALL), along(spot, normal, -_OFF_THE_WALL)
        if (
            not ray.clear(before, behind, STOPS_SHOTS)
            and ray.clear(eye, before, STOPS_SHOTS)
            and ray.clear(before, target, STOPS_SHOTS)
        ):
            return image
    return target
