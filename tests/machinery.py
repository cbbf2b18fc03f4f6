"""A body among machines, under either physics."""

from airshot.game.machines.machine import KINDS
from airshot.game.weapons.arsenal import CRUSHED
from playground import FLOOR, Playground

PHYSICS = ["arena", "quake"]
NORTH, SOUTH = 0, 180
# At the bottom its top is level with the floor, and at the top 4 m above that.
LIFT = "entity lift box=4,-0.25,-2,8,4,2 material=metal"
DOOR = "entity door box=6,0,-2,6.5,3,2 move=0,3,0 material=metal"
BUTTON = "entity button box=2,0,-1,2.5,2,1 move=0.25,0,0 material=metal"


class Works(Playground):
    def __init__(self, *lines, physics="arena", floor=FLOOR, **others):
        super().__init__(floor + "\n".join(lines), physics=physics, **others)
        self.machines = self.scene.machines

    def run(self, seconds, **keys):
        """In the physics' own steps, none of which may end inside anything."""
        ms = self.scene.physics.step_ms
        for _ in range(round(seconds * 1000 / ms)):
            self.hold(ms, ms, **keys)
            assert not is_buried(self.scene, self.body, self.scene.now)
        return self

    def run_until(self, done, limit=10, **keys):
        """Returns the seconds that it took."""
        began = self.scene.now
        while not done():
            self.run(self.scene.physics.step_ms / 1000, **keys)
            assert self.scene.now - began < limit * 1000
        return (self.scene.now - began) / 1000

    def wait(self, seconds):
        """With the body left out."""
        self.scene.now += round(seconds * 1000)
        return self

    def fire(self, name):
        self.machines.fire(name, self.body.number, self.scene.now)
        return self

    def machine(self, kind, place=0):
        return [one for one in self.machines.all if KINDS[one.kind] == kind][place]

    def state(self, kind, place=0):
        return self.machines.state(self.machine(kind, place), self.scene.now)

    def offset(self, kind, place=0):
        return self.machines.offset_of(self.machine(kind, place).index, self.scene.now)

    @property
    def message(self):
        return self.machines.message_for(self.body.number, self.scene.now)

    @property
    def crushed(self):
        return sum(hit.damage for hit in self.scene.hits if hit.weapon == CRUSHED)


def is_buried(scene, body, time):
    """In a wall or in a mover."""
    probe, feet = body.probe, body.motion.feet
    for mover in scene.movers.all:
        if mover.may_enter(probe.hull.low(feet), probe.hull.high(feet)):
            obstacle = probe.obstacle_of(mover)
            obstacle.set_at(time)
            if mover.is_there and obstacle.holds(feet, 0.0):
                obstacle.nudge(mover.recoil(time))
                if obstacle.holds(feet, 0.0):
                    return True
    return not probe.fits(feet)


def is_in_solid(scene, body, time):
    """Once the match has ended a tick, when a mover that was blocked has gone back for good."""
    for mover in scene.movers.all:
        obstacle = body.probe.obstacle_of(mover)
        obstacle.set_at(time)
        obstacle.nudge(mover.recoil(time))
        if mover.is_there and obstacle.holds(body.motion.feet, 0.0):
            return True
    return not body.probe.fits(body.motion.feet)
