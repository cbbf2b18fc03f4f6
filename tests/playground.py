"""A body in a small level, driven by hand."""

from math import atan2, degrees, radians

from airshot.content.arsenals import load_arsenal
from airshot.core.vec import flat_length
from airshot.game.command import BUTTONS, FULL_PRESSURE, Command
from airshot.game.events import TRICK
from airshot.game.movement.step import place
from airshot.game.play import run_command
from airshot.game.scene import Scene
from airshot.game.settings import settings_from
from airshot.maps.qmap.reader import read_qmap

FLOOR = "box -300 -1 -300 300 0 300\n"
EAST, WEST = -90, 90


def level_of(text):
    return read_qmap(f"version 13\n{text}\nspawn any 0 0 0\n", "test.qmap")


def command_of(arsenal, forward=0, side=0, yaw=0, pitch=0, buttons="", weapon="", pressure=1):
    command = Command()
    command.steer_by(forward, side, radians(yaw), radians(pitch))
    command.buttons = sum(BUTTONS[name] for name in buttons.split("+") if name)
    command.pressure = round(pressure * FULL_PRESSURE)
    for one in arsenal.weapons:
        if one.name == weapon:
            command.weapon = one.number
    return command


def pitch_to(height, distance):
    return degrees(atan2(height - 1.6, distance))


class Playground:
    def __init__(
        self,
        text=FLOOR,
        at=(0, 0, 0),
        velocity=(0, 0, 0),
        level=None,
        settings=None,
        arsenal=None,
        **keys,
    ):
        settings = settings or settings_from({key: str(value) for key, value in keys.items()})
        self.scene = Scene(level or level_of(text), settings, arsenal or load_arsenal(-1))
        self.body = self.add(at, velocity)
        self.motion = self.body.motion
        self.path = []

    def add(self, at, velocity=(0, 0, 0)):
        body = self.scene.new_body(len(self.scene.bodies))
        feet, velocity = tuple(map(float, at)), tuple(map(float, velocity))
        assert place(body.probe, body.motion, feet, 0.0, velocity)
        body.alive, body.shown = True, body.motion.feet
        return body

    def hold(self, ms, command_ms=1, **keys):
        command = command_of(self.scene.arsenal, **keys)
        for _ in range(ms // command_ms):
            command.at, command.seen, command.ms = self.scene.now, self.scene.now, command_ms
            run_command(self.scene, self.body, command)
            self.scene.now += command_ms
            self.path.append(self.motion.feet)
        return self

    def until(self, done, limit=10_000, **keys):
        """Holds the keys until `done()`, and returns the milliseconds that it took."""
        for ms in range(1, limit):
            self.hold(1, **keys)
            if done():
                return ms
        raise AssertionError("it never happened")

    @property
    def feet(self):
        return self.motion.feet

    @property
    def speed(self):
        return flat_length(self.motion.velocity)

    @property
    def tricks(self):
        return [event.weapon for event in self.scene.events if event.kind == TRICK]

    def damage_to(self, body):
        return sum(hit.damage for hit in self.scene.hits if hit.victim is body)
