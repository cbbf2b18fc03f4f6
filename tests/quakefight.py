"""A live match with the quake arsenal, in Quake's units and in steps of the mode's own length."""

from airshot.game.weapons.ammo import AMMO
from playground import FLOOR, command_of
from skirmish import Skirmish

UNIT = 1 / 32
# Far from everything, so that the map counts as one with weapons to find.
STOCK = "entity item at=950,0,950 gives=rl\n"


class Quake(Skirmish):
    """Spots are in units. Everyone faces -z, unless a test says otherwise."""

    def __init__(self, *spots, world="", physics="quake", **keys):
        keys = {"arsenal": "quake", "physics": physics, "weapons": 0, "respawnTime": 900} | keys
        spots = [tuple(number * UNIT for number in spot) for spot in spots]
        super().__init__(*spots, world=FLOOR + STOCK + world, **keys)
        self.body, self.arms = self.bodies[0], self.bodies[0].arms
        self.hold(52)

    def hold(self, ms, *others, **keys):
        wanted = [keys, *others] + [{}] * (len(self.seats) - len(others) - 1)
        commands = [command_of(self.scene.arsenal, **each) for each in wanted]
        step, end = self.scene.physics.step_ms, self.match.now + ms
        while self.match.now < end:
            for seat, command in zip(self.seats, commands, strict=True):
                command.at = command.seen = self.match.now
                command.ms = step
                self.match.run(seat, command)
            self.match.advance(step)
        return self

    def until(self, done, *others, limit=10_000, **keys):
        began = self.match.now
        while not done():
            self.hold(1, *others, **keys)
            assert self.match.now - began < limit, "it never happened"
        return self.match.now - began

    def wait(self, seconds):
        """Quickly, with no commands."""
        for _ in range(round(seconds * 50)):
            self.match.advance(20)
        return self

    def visit(self, spot, player=0):
        motion = self.bodies[player].motion
        home, motion.feet = motion.feet, tuple(map(float, spot))
        self.wait(0.02)
        motion.feet = home
        return self.bodies[player]

    def ammo(self, player=0):
        return dict(zip(AMMO, self.bodies[player].arms.ammo, strict=True))

    def carried(self, player=0):
        return " ".join(weapon.name for weapon in self.bodies[player].arms.loadout)
