"""What a weapon is made of. The figures themselves are in the weapon set files."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.core.angles import PI, TURN, cos, sin
from airshot.core.declared import Sheet
from airshot.game.command import ALT, FIRE
from airshot.game.weapons.ammo import AMMO
from airshot.game.weapons.chance import share_of

HITSCAN: Final = 0
BEAM: Final = 1
PROJECTILE: Final = 2
HEAL: Final = 3  # its user
LOCATE: Final = 4  # shows where one enemy is
DETONATE: Final = 5  # sets off the weapon's armed projectiles
HOOK: Final = 6  # throws the grapple
_KINDS: Final = ("hitscan", "beam", "projectile", "heal", "locate", "detonate", "hook")

# Causes of death that are no weapon, numbered as the mode language knows them.
HAZARD: Final = 240  # lava and the like, which the language counts as `fell`
CRUSHED: Final = 241  # by a machine; `fell` too
TELEFRAGGED: Final = 244
DROWNED: Final = 245
SLIMED: Final = 246
BURNED: Final = 247  # in a pool of lava
BOWLED: Final = 248
SHARDS: Final = 249
DISSOLVED: Final = 250
GRAPPLED: Final = 251
FELL: Final = 252
BOMBED: Final = 253
DRAINED: Final = 254
GAVE_UP: Final = 255
WORLD_CAUSES: Final = {
    HAZARD: "hazard",
    CRUSHED: "crushed",
    TELEFRAGGED: "telefrag",
    DROWNED: "drowned",
    SLIMED: "slime",
    BURNED: "lava",
    BOWLED: "ball",
    SHARDS: "glass",
    DISSOLVED: "acid",
    GRAPPLED: "grapple",
    FELL: "fell",
    BOMBED: "bomb",
    DRAINED: "drained",
    GAVE_UP: "gave up",
}

MOST_WEAPONS: Final = 64
# The fields of a whole weapon. All others are those of one `Fire`.
WEAPON_FIELDS: Final = (
    "number",
    "key",
    "look",
    "issued",
    "alias",
    "rank",
    "rounds",
    "kept",
    "waits",
)
_LOOKS: Final = (
    "rocket rifle laser shotgun sniper sticky crossbow bubble knife syringe locator "
    "axe hook sg ssg ng sng gl rl lg"
)

_FIRST_RING: Final = 6
_BURST_LENGTH: Final = 16
_GOLDEN_ANGLE: Final = 2.39996


@final
class Fire:
    """What one button of a weapon does."""

    def __init__(self, sheet: Sheet, weapon: i64, is_alt: bool) -> None:
        number, whole, switch = sheet.number, sheet.whole, sheet.switch
        self.weapon: Final = weapon
        self.is_alt: Final = is_alt
        self.kind: Final[i64] = _KINDS.index(sheet.text("kind", "hitscan", "What it is.", _KINDS))
        self.damage: Final = number("damage", 0, "hp", 0, 1000, "A pellet's, or a blast centre's.")
        self.head_damage: Final = number("head_damage", 0, "hp", 0, 1000, "0 for no headshots.")
        self.knockback: Final = number("knockback", 0, "m/s", -100, 100, "A hit's push, or pull.")
        self.shove: Final = number("shove", 0, "m/s", 0, 10, "More push, for each point of damage.")
        self.whole_hull: Final = switch("whole_hull", False, "Hits the hull, which has no head.")
        self.heals: Final = number("heals", 0, "hp", 0, 1000, "Its user, or a teammate who is hit.")
        self.refreshes: Final = switch("refreshes", False, "Ends that teammate's cooldowns.")

        refire = number("refire", 1, "s", 0.0001, 600, "Between two shots.")
        rate = number("rate", 1, "x", 0.1, 10, "Multiplies the rate of fire.")
        self.refire_us: Final[i64] = max(round(refire * 1e6 / rate), 1)
        self.light_rate: Final = number("light_rate", 1, "x", 0.01, 1, "At a trigger's lightest.")
        self.keeps_click: Final = switch("keeps_click", False, "An early click waits 0.1 s.")
        self.with_fire: Final = switch("with_fire", False, "An alt that needs fire held as well.")
        self.fov: Final = number("fov", 0, "deg", 0, 120, "An alt's zoom, or 0.")
        self.throws_ms: Final = _ms(number("throws", 0, "s", 0, 60, "The weapon is gone so long."))

        ammo = sheet.text("ammo", "", f"What it uses up: {', '.join(AMMO)}.", ("", *AMMO))
        cost = whole("cost", 1, "", 1, 100, "Of that, for a shot.")
        self.ammo: Final[i64] = AMMO.index(ammo) if ammo else 0
        self.cost: Final[i64] = cost if ammo else 0
        lesser = sheet.text("when_short", "", "The weapon that it fires as, on less ammo.")
        self.when_short: Final = lesser.lower()
        shock = "Under water, all its ammo goes in a blast of this much for each round."
        self.discharge: Final = number("discharge", 0, "hp", 0, 1000, shock)

        self.muzzle_below: Final = number("muzzle_below", 0, "m", 0, 1, "From the eye.")
        self.muzzle_out: Final = number("muzzle_out", 0, "m", 0, 0.35, "Forward, on the level.")
        self.muzzle_aside: Final = number(
            "muzzle_aside", 0, "m", 0, 0.35, "Right and left in turn."
        )
        self.muzzle_ahead: Final = number("muzzle_ahead", 0.3, "m", 0, 2, "Along the aim.")

        self.spread: Final = number("spread", 0, "rad", 0, 1, "Half the width of its cone.")
        scatters = "Half its height, if pellets fall by chance in a rectangle."
        self.spread_up: Final = number("spread_up", 0, "rad", 0, 1, scatters)
        self.pellets: Final[i64] = whole("pellets", 1, "", 1, 64, "Rays or projectiles in a shot.")
        self.near_pellets: Final[i64] = whole("near_pellets", 0, "", 0, 64, "With an enemy `near`.")
        self.near: Final = number("near", 5, "m", 0, 500, "From here to `far`, the count grows.")
        self.far: Final = number("far", 30, "m", 0, 500, "Beyond this, all `pellets` fly.")

        self.range: Final = number("range", 300, "m", 0.1, 2000, "Of a ray.")
        self.pierces: Final = switch("pierces", False, "A ray hits everyone in line.")
        self.ricochets: Final[i64] = whole(
            "ricochets", 0, "", 0, 8, "Walls that a ray glances off."
        )
        self.swing_ms: Final = _ms(number("swing", 0, "s", 0, 2, "A miss keeps cutting so long."))
        self.windup_ms: Final = _ms(number("windup", 0, "s", 0, 2, "From the click to the blow."))
        self.width: Final = number("width", 0, "m", 0, 2, "Widens each side of a ray's target.")

        self.speed: Final = number("speed", 0, "m/s", 0, 1000, "A projectile's, at launch.")
        self.head_start_ms: Final = _ms(number("head_start", 0, "s", 0, 0.1, "Flown at once."))
        self.loft: Final = number("loft", 0, "m/s", 0, 100, "More, upward from the aim.")
        self.slowest: Final = number("slowest", 1, "x", 0, 1, "Of that, a volley's last.")
        self.inherits: Final = number("inherits", 0, "", 0, 1, "Its share of the shooter's speed.")
        self.thrust: Final = number("thrust", 0, "m/s2", 0, 100, "Along its path.")
        self.drop: Final = number("drop", 0, "m/s2", -100, 100, "Its gravity.")
        self.life_ms: Final = _ms(number("life", 5, "s", 0.01, 600, "Then it is gone."))
        self.fuse: Final = switch("fuse", False, "It goes off when its life ends.")
        self.bounce: Final = number("bounce", 0, "", 0, 1, "Of its speed into a wall, given back.")
        self.most: Final[i64] = whole("most", 128, "", 1, 128, "One more removes the oldest.")
        self.sticks: Final = switch("sticks", False, "Holds on, and waits to be set off.")
        self.arms_ms: Final = _ms(number("arms", 0, "s", 0, 60, "Until `detonate` can set it off."))
        self.rebounds: Final = switch("rebounds", False, "Bounces off rubber.")
        self.rideable: Final = switch("rideable", False, "The grapple catches it.")
        self.shootable: Final = switch("shootable", False, "Goes off if shot, where modes allow.")
        self.blast_radius: Final = number("blast_radius", 0, "m", 0, 50, "0 for no blast.")
        self.direct_damage: Final = number("direct_damage", 0, "hp", 0, 1000, "Least, if it hits.")
        self.direct_extra: Final = number(
            "direct_extra", 0, "hp", 0, 1000, "Up to this, by chance."
        )
        fades = "A blast loses this on the way to a body's middle, and is halved for its owner."
        self.falloff: Final = number("falloff", 0, "hp/m", 0, 1000, fades)
        self.wrecks: Final = switch("wrecks", True, "Breaks glass, bricks and blocks.")
        self.smashes: Final = switch("smashes", False, "Glass bursts as if from a blast.")
        self._patterns: Final[dict[int, list[tuple[float, float]]]] = {}

    def code(self) -> i64:
        return fire_code(self.weapon, self.is_alt)

    def scatter(self, pellet: i64, pellets: i64, shot: i64) -> tuple[float, float]:
        """How far right and up one ray leans, for each metre ahead. `shot` decides any chance."""
        if self.spread_up > 0.0:
            across, upward = share_of(shot, pellet * 2), share_of(shot, pellet * 2 + 1)
            return (across * 2.0 - 1.0) * self.spread, (upward * 2.0 - 1.0) * self.spread_up
        if pellets not in self._patterns:
            self._patterns[pellets] = _rings(pellets) if pellets > 1 else _spiral()
        right, up = self._patterns[pellets][pellet if pellets > 1 else shot % _BURST_LENGTH]
        return right * self.spread, up * self.spread


@final
class Weapon:
    def __init__(self, name: str, sheet: Sheet, alt: Sheet | None) -> None:
        whole, looks = sheet.whole, tuple(_LOOKS.split())
        self.name: Final = name
        self.number: Final[i64] = whole("number", 0, "", 0, MOST_WEAPONS - 1, "In mode files.")
        self.key: Final[i64] = whole("key", 0, "", 0, 9, "The digit that picks it.")
        self.look: Final = sheet.text("look", "", "The built-in weapon that it is drawn as.", looks)
        self.issued: Final = sheet.switch("issued", True, "Carried unless a mode says otherwise.")
        self.alias: Final = sheet.text("alias", "", "Another name, for maps and modes.").lower()
        self.rank: Final[i64] = whole("rank", 0, "", 0, 99, "A find of a higher one is readied.")
        self.rounds: Final[i64] = whole("rounds", 0, "", 0, 200, "The ammo that comes with it.")
        self.kept: Final = sheet.switch("kept", False, "It is never dropped, and takes no slot.")
        waits = "A switch from it waits for its refire, and a held trigger then fires on."
        self.waits: Final = sheet.switch("waits", False, waits)
        self.primary: Final = Fire(sheet, self.number, False)
        self.alt: Final = None if alt is None else Fire(alt, self.number, True)
        fires_alone = self.alt is not None and not self.alt.with_fire
        self.buttons: Final[i64] = FIRE | ALT if fires_alone else FIRE  # each of which fires it


@final
class Arsenal:
    """The weapons of a match, in the order of their keys. A life begins with all but `spare`."""

    def __init__(self, weapons: list[Weapon], spare: int = 0) -> None:
        self.weapons: Final = weapons
        self._by_number: Final[list[Weapon | None]] = [None] * MOST_WEAPONS
        self.every = 0  # a bit for each one's number
        for weapon in weapons:
            self._by_number[weapon.number] = weapon
            self.every |= bit_of(weapon.number)
        self.issued: Final = self.every & ~spare
        self.hook: Weapon | None = None
        self._burnt: i64 = 0  # a bit for each kind of ammo
        for weapon in weapons:
            if weapon.primary.kind == HOOK:
                self.hook = weapon
            for fire in (weapon.primary, weapon.alt):
                if fire is not None and fire.cost:
                    self._burnt |= 1 << fire.ammo
        self.has_ammo: Final = self._burnt != 0
        self.has_waits: Final = self.hook is not None or any(one.waits for one in weapons)
        self.has_ranks: Final = any(one.rank > 0 for one in weapons)

    def burns(self, ammo: i64) -> bool:
        return self._burnt >> ammo & 1 != 0

    def named(self, name: str) -> Weapon | None:
        found = [weapon for weapon in self.weapons if weapon.name == name]
        found += [weapon for weapon in self.weapons if weapon.alias == name != ""]
        return found[0] if found else None

    def among(self, weapons: int) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapons & bit_of(weapon.number)]

    def numbered(self, number: i64) -> Weapon | None:
        return self._by_number[number] if 0 <= number < MOST_WEAPONS else None

    def fire(self, code: i64) -> Fire | None:
        weapon = self.numbered(code >> 1)
        return None if weapon is None else weapon.alt if code & 1 else weapon.primary

    def name_of(self, cause: i64) -> str:
        """The name of a weapon, or of another cause of death."""
        weapon = self.numbered(cause)
        return WORLD_CAUSES.get(cause, "world") if weapon is None else weapon.name


def bit_of(weapon: i64) -> int:
    return 1 << int(weapon)


def fire_code(weapon: i64, is_alt: bool) -> i64:
    """What `Arsenal.fire` knows a fire by."""
    return weapon * 2 + (1 if is_alt else 0)


def _ms(seconds: float) -> i64:
    return round(seconds * 1000.0)


def _rings(pellets: int) -> list[tuple[float, float]]:
    """One in the middle, and the rest in rings that give each pellet the same area."""
    pattern = [(0.0, 0.0)]
    ring = 0
    while len(pattern) < pellets:
        ring += 1
        placed, left = len(pattern), pellets - len(pattern)
        count = _FIRST_RING * ring if left >= _FIRST_RING * (2 * ring + 1) - ring else left
        radius = sqrt((placed + count / 2) / pellets)
        for place in range(count):
            angle = TURN * place / count + (0.0 if ring % 2 else PI / count)
            pattern.append((radius * sin(angle), radius * cos(angle)))
    return pattern


def _spiral() -> list[tuple[float, float]]:
    radii = [sqrt(shot / _BURST_LENGTH) for shot in range(_BURST_LENGTH)]
    return [
        (radius * cos(_GOLDEN_ANGLE * shot), radius * sin(_GOLDEN_ANGLE * shot))
        for shot, radius in enumerate(radii)
    ]
