"""A flat map for the Quake modes, and real shots on it."""

from math import atan2, degrees, hypot

from airshot.game.roster import join
from grounds import Contest
from playground import FLOOR, command_of, level_of

UNIT = 1 / 32
ORDINARY = [(0.0, 0.0, 0.0), *[(float(x), 0.0, -150.0) for x in range(-100, 101, 40)]]
ARENA = [(-10.0, 0.0, 150.0), (10.0, 0.0, 150.0), (0.0, 0.0, 170.0)]
LAUNCHER = (0.0, 0.0, 80.0)
PLAIN = (
    FLOOR
    + "".join(f"spawn any {x} {y} {z}\n" for x, y, z in ORDINARY[1:])
    + "entity item gives=rl at=0,0,80\n"
    + "entity flag team=a at=-60,0,0\nentity flag team=b at=60,0,0\n"
)
SIDES = "spawn a -20 0 0\nspawn a -20 0 9\nspawn b 20 0 0\nspawn b 20 0 9\n"
YARD = level_of(PLAIN + SIDES + "".join(f"spawn arena {x} {y} {z}\n" for x, y, z in ARENA))


def is_among(feet, spots):
    return any(hypot(feet[0] - x, feet[2] - z) < 0.1 for x, _, z in spots)


class Bout(Contest):
    def __init__(self, mode, players=2, level=YARD, **others):
        super().__init__(mode, players, level=level, **others)

    def arrive(self, is_bot=False, identity=""):
        self.seats.append(join(self.match, f"p{len(self.seats)}", is_bot, identity))
        return len(self.seats) - 1

    def hit(self, attacker, victim, damage, weapon="sg", push=(0.0, 0.0, 0.0), direct=True):
        """Returns the health that it cost. With no attacker it is the world's."""
        scene, body = self.match.scene, self.body(victim)
        before, by = body.health, None if attacker is None else self.body(attacker)
        scene.hit(by, body, scene.arsenal.named(weapon).number).add(damage, push, False, direct)
        self.match.advance(1)
        return before - body.health

    def frag(self, killer, victim):
        self.hit(killer, victim, 9999.0)
        assert not self.body(victim).alive

    def revive(self, player, feet=None):
        self.match.respawn(self.seats[player])
        self.match.advance(1)
        if feet is not None:
            self.go(player, feet)

    def go(self, player, feet):
        self.move(player, feet)
        self.wait(0.03)

    def play(self, player, ticks=1, **keys):
        """Commands of 13 ms, from this player alone."""
        x, y, z = self.feet(player)
        self.move(player, (x, y or 0.001, z))  # clear of the floor
        for _ in range(ticks):
            command = command_of(self.match.scene.arsenal, **keys)
            command.at, command.seen, command.ms = self.match.now, self.match.now, 13
            self.match.run(self.seats[player], command)
            self.match.advance(13)

    def fire_at(self, player, spot, ticks=40):
        """One shot, and time for it to land."""
        x, y, z = (there - here for there, here in zip(spot, self.feet(player), strict=True))
        rise = y - self.body(player).physics.eye
        aim = {"yaw": degrees(atan2(-x, -z)), "pitch": degrees(atan2(rise, hypot(x, z)))}
        self.play(player, buttons="fire", **aim)
        self.play(player, ticks, **aim)

    def shots(self, player):
        return sum(self.body(player).tally.uses)

    def ammo(self, player):
        """Shells, nails, rockets and cells."""
        return list(self.body(player).arms.ammo)

    def kit(self, player):
        body = self.body(player)
        return body.health, body.armour, body.armour_share, body.arms.weapon.name
