"""Catalog entries that read and set one player's weapons, health, armour, size and movement."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.vec import length, scale, sub, unit
from airshot.game import traits
from airshot.game.body import Body
from airshot.game.logic.bound import Bound, flag
from airshot.game.logic.places import unpacked
from airshot.game.logic.referee import Referee
from airshot.game.movement.build import (
    MOST_AIR_JUMPS,
    SMALLEST,
    WEAKEST,
    Build,
    factor_of,
    thousandths,
)
from airshot.game.objects.growth import Growth
from airshot.game.weapons.arsenal import DRAINED, MOST_WEAPONS, bit_of
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NIL, NONE, Node, real_of, whole_of
from airshot.script.runtime.numbers import single

_EARLY: Final = ("matchStart", "roundSetup")


def sets(name: str, takes: str, help: str, weight: int = 20, stocks: bool = False) -> Entry:
    takes = f"p player, {takes}" if takes else "p player"
    return Entry(
        "action", name, takes, "", help, weight=weight, since=2, stocks=stocks, undone_after=_EARLY
    )


def reads(name: str, type: str, help: str) -> Entry:
    return Entry("function", name, "p player", type, help, since=2)


class Setter(Bound):
    """Leaves the dead alone: their next life begins with the mode's standard."""

    def change(self, body: Body) -> None:
        raise NotImplementedError

    @final
    def run(self) -> i64:
        seat = self.seat()
        if seat is not None and seat.body.alive and not seat.body.is_onlooker():
            self.change(seat.body)
        return GO_ON

    @final
    def weapon(self) -> int:
        """The second argument's bit; none for what is no weapon."""
        number = whole_of(self.second)
        return bit_of(number) if 0 <= number < MOST_WEAPONS else 0


@final
class Arm(Setter):
    entry: ClassVar = sets(
        "arm", "w weapon", "Leaves the player only this, and any hook.", 60, True
    )

    def change(self, body: Body) -> None:
        traits.arm_only(self.match.scene, body, self.weapon())


@final
class GiveWeapon(Setter):
    entry: ClassVar = sets("giveWeapon", "w weapon", "Adds one to those carried.", 60, True)

    def change(self, body: Body) -> None:
        traits.arm(self.match.scene, body, body.arms.carried | self.weapon())


@final
class TakeWeapon(Setter):
    entry: ClassVar = sets("takeWeapon", "w weapon", "Takes one away.", 60)

    def change(self, body: Body) -> None:
        traits.arm(self.match.scene, body, body.arms.carried & ~self.weapon())


@final
class Disarm(Setter):
    entry: ClassVar = sets("disarm", "", "Takes every weapon away. The grapple stays.", 60)

    def change(self, body: Body) -> None:
        traits.arm_only(self.match.scene, body, 0)


@final
class SetHealth(Setter):
    entry: ClassVar = sets(
        "setHealth", "hp f64", "It may be above the most. 0 kills, as `drained`.", 100
    )

    def change(self, body: Body) -> None:
        health = real_of(self.second)
        if health > 0.0:
            body.health = min(health, traits.MOST_HEALTH)
        elif health <= 0.0:
            self.match.kill(body, None, DRAINED)


@final
class SetMaxHealth(Setter):
    entry: ClassVar = sets(
        "setMaxHealth", "hp f64", "Where healing stops. A player at full health stays full."
    )

    def change(self, body: Body) -> None:
        traits.set_most_health(body, real_of(self.second))


@final
class SetArmour(Setter):
    entry: ClassVar = sets(
        "setArmour", "points f64", "Armour takes `armourshare` of each player's hit, and wears out."
    )

    def change(self, body: Body) -> None:
        traits.set_armour(body, real_of(self.second))


@final
class SetGhost(Setter):
    entry: ClassVar = sets(
        "setGhost",
        "on bool",
        "Shots, blasts and grapples pass between a ghost and others. Its own blasts still work.",
    )

    def change(self, body: Body) -> None:
        body.ghost = whole_of(self.second) != 0


@final
class SetSize(Setter):
    entry: ClassVar = sets(
        "setSize",
        "factor f64",
        "From 0.25 to 3. A player with no room to grow does so as soon as there is some.",
        2000,
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.growth: Final = referee.object_of(Growth)

    def change(self, body: Body) -> None:
        self.growth.resize(body, thousandths(real_of(self.second), SMALLEST))


class _Builder(Setter):
    def alter(self, build: Build) -> None:
        raise NotImplementedError

    @final
    def change(self, body: Body) -> None:
        self.alter(body.build)
        body.rebuild()


@final
class SetSpeed(_Builder):
    entry: ClassVar = sets("setSpeed", "factor f64", "Of running speed, from 0.1 to 3.")

    def alter(self, build: Build) -> None:
        build.speed = thousandths(real_of(self.second), WEAKEST)


@final
class SetJump(_Builder):
    entry: ClassVar = sets("setJump", "factor f64", "Of a jump's upward speed, from 0 to 3.")

    def alter(self, build: Build) -> None:
        build.jump = thousandths(real_of(self.second), 0)


@final
class SetGravity(_Builder):
    entry: ClassVar = sets("setGravity", "factor f64", "Of gravity, from 0.1 to 3.")

    def alter(self, build: Build) -> None:
        build.gravity = thousandths(real_of(self.second), WEAKEST)


@final
class SetAirJumps(_Builder):
    entry: ClassVar = sets("setAirJumps", "jumps int", "How many in mid-air, from 0 to 10.")

    def alter(self, build: Build) -> None:
        build.air_jumps = min(max(whole_of(self.second), NIL), MOST_AIR_JUMPS)


@final
class SetDash(_Builder):
    entry: ClassVar = sets("setDash", "on bool", "Whether the player can dash.")

    def alter(self, build: Build) -> None:
        build.dashes = whole_of(self.second) != 0


@final
class SetDashWait(_Builder):
    entry: ClassVar = sets(
        "setDashWait", "factor f64", "Of a dash's cooldown and recharge, from 0.1 to 3."
    )

    def alter(self, build: Build) -> None:
        build.dash_wait = thousandths(real_of(self.second), WEAKEST)


@final
class SetGrapple(_Builder):
    entry: ClassVar = sets("setGrapple", "on bool", "Whether the player can grapple.")

    def alter(self, build: Build) -> None:
        build.grapples = whole_of(self.second) != 0


@final
class SetWalk(_Builder):
    entry: ClassVar = sets("setWalk", "on bool", "Whether the player can walk, jump and dash.")

    def alter(self, build: Build) -> None:
        build.walks = whole_of(self.second) != 0


@final
class Push(Setter):
    entry: ClassVar = sets(
        "push", "x f64, y f64, z f64", "Adds to the velocity, in m/s with y up, as far as 120 m/s."
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.fourth: Final = operands[3]

    def change(self, body: Body) -> None:
        traits.push(body, (real_of(self.second), real_of(self.third), real_of(self.fourth)))


@final
class PushToward(Setter):
    entry: ClassVar = sets(
        "pushToward", "spot place, amount f64", "Likewise, toward a place; away if negative."
    )

    def change(self, body: Body) -> None:
        spot = whole_of(self.second)
        if spot >= 0:
            way = unit(sub(unpacked(spot), body.motion.feet))
            traits.push(body, scale(way, real_of(self.third)))


class Reader(Bound):
    def read(self, body: Body) -> float:
        raise NotImplementedError

    @final
    def real(self) -> float:
        seat = self.seat()
        return single(self.read(seat.body)) if seat is not None and seat.body.alive else 0.0


@final
class Armour(Reader):
    entry: ClassVar = reads("armour", "f32", "What is left of it.")

    def read(self, body: Body) -> float:
        return body.armour


@final
class MaxHealth(Reader):
    entry: ClassVar = reads("maxHealth", "f32", "Where healing stops.")

    def read(self, body: Body) -> float:
        return body.most_health


@final
class Size(Reader):
    entry: ClassVar = reads("sizeOf", "f32", "1, unless `setSize` has changed it.")

    def read(self, body: Body) -> float:
        return factor_of(body.build.size)


@final
class Speed(Reader):
    entry: ClassVar = reads("speedOf", "f32", "How fast the player is moving, in m/s.")

    def read(self, body: Body) -> float:
        return length(body.motion.velocity)


@final
class VerticalSpeed(Reader):
    entry: ClassVar = reads("verticalSpeed", "f32", "Its upward part; negative when falling.")

    def read(self, body: Body) -> float:
        return body.motion.velocity[1]


@final
class HeldWeapon(Bound):
    entry: ClassVar = reads("heldWeapon", "weapon", "The one in hand, or none.")

    def whole(self) -> i64:
        seat = self.seat()
        if seat is None or not (seat.body.alive and seat.body.arms.is_armed):
            return NONE
        return seat.body.arms.weapon.number


@final
class HasWeapon(Bound):
    entry: ClassVar = Entry(
        "function", "hasWeapon", "p player, w weapon", "bool", "Whether it is carried.", since=2
    )

    def whole(self) -> i64:
        seat = self.seat()
        if seat is None or not seat.body.alive:
            return NIL
        return flag(seat.body.arms.carries(whole_of(self.second)))
