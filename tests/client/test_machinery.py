"""Machines on screen, in a real match."""

import numpy as np
import pytest

from airshot.client.stage.batch import Batch
from airshot.client.stage.stage import Stage
from maps.bsp.painted import BLUE, GREEN, RED, level_of, painted_map, plain
from maps.bsp.tiny import SPAWN, Brush
from pictures import pixels
from playground import level_of as qmap_of
from wire import Wire, settled

TEXTURES = {"sfloor1": plain(BLUE), "+0key": plain(RED), "+akey": plain(GREEN), "slab": plain(RED)}
SLAB = (128, -32, 0), (192, 32, 32)  # its middle is at x = 5 m
TRIGGER = {"classname": "trigger_once", "brush": Brush((-320, -32, 0), (-256, 32, 64), "trigger")}
QMAP_DOOR = """hedge -20 -1 -20 20 0 20
entity door box=4,0,-1,6,1,1 move=2,0,0 wait=-1 material=paintedredbrick
"""
IN_TRIGGER = (-9, 0, 0)


class Watcher:
    def __init__(self, gpu, screen, level, **keys):
        self.gpu, self.screen = gpu, screen
        self.wire = Wire(level, keys=keys, delay=50)
        self.player = settled(self.wire, frame_ms=7)
        self.stage = Stage(self.player.view, self.player.view.own[0])

    def go(self, feet, ms):
        self.wire.put(self.player, feet)
        self.wire.run(ms)

    def color_at(self, x):
        """Of the level alone, from above."""
        self.stage.update(16 / 9, 0.01)
        batch = Batch()
        batch.shifts.write(self.stage.batch.shifts.getvalue())
        batch.camera.look((float(x), 3.0, 0.0), 0.0, -np.pi / 2)
        picture = pixels(self.gpu, lambda to: self.screen.renderer.draw(to, self.wire.level, batch))
        return ("red", "green", "blue")[picture[170:190, 310:330].mean((0, 1)).argmax()]


def quake_level(*entities):
    return level_of(painted_map(TEXTURES, entities=[SPAWN, *entities]))


def test_a_door_is_drawn_where_it_has_gone(gpu, screen):
    door = {"classname": "func_door", "targetname": "d", "wait": -1, "brush": Brush(*SLAB, "slab")}
    watcher = Watcher(gpu, screen, quake_level(door, TRIGGER | {"target": "d"}))
    assert [watcher.color_at(x) for x in (5, 7)] == ["red", "blue"]
    watcher.go(IN_TRIGGER, 1000)
    assert [watcher.color_at(x) for x in (5, 7)] == ["blue", "red"]


def test_so_is_one_in_a_qmap(gpu, screen):
    watcher = Watcher(gpu, screen, qmap_of(QMAP_DOOR))
    assert [watcher.color_at(x) for x in (5, 7)] == ["red", "green"]
    watcher.go((3, 0, 0), 1000)
    assert [watcher.color_at(x) for x in (5, 7)] == ["green", "red"]


def test_a_killed_wall_vanishes(gpu, screen):
    wall = {"classname": "func_wall", "targetname": "w", "brush": Brush(*SLAB, "slab")}
    watcher = Watcher(gpu, screen, quake_level(wall, TRIGGER | {"killtarget": "w"}))
    assert watcher.color_at(5) == "red"
    watcher.go(IN_TRIGGER, 300)
    assert watcher.color_at(5) == "blue"


def test_a_button_shows_its_other_frames_while_it_is_in(gpu, screen):
    button = {"classname": "func_button", "targetname": "b", "angle": 90, "lip": 56, "wait": 1}
    level = quake_level(button | {"brush": Brush(*SLAB, "+0key")}, TRIGGER | {"target": "b"})
    watcher = Watcher(gpu, screen, level)
    assert watcher.color_at(5) == "red"
    watcher.go(IN_TRIGGER, 600)
    assert watcher.color_at(5) == "green"
    watcher.wire.run(1200)
    assert watcher.color_at(5) == "red"


@pytest.mark.parametrize("physics", ["arena", "quake"])
def test_a_lift_stays_still_under_its_riders_eye(gpu, screen, physics):
    lift = {"classname": "func_plat", "height": 128, "brush": Brush((96, -64, 128), (224, 64, 136))}
    watcher = Watcher(gpu, screen, quake_level(lift), physics=physics)
    watcher.go((5, 0.26, 0), 0)
    batch, rides = watcher.stage.batch, []
    for _ in range(140):
        watcher.wire.run(7)
        watcher.stage.update(16 / 9, 0.007)
        rides.append((np.frombuffer(batch.shifts.getvalue(), "f4")[1], batch.camera.eye[1]))
    lifts, eyes = np.array(rides[40:]).T
    assert np.ptp(lifts) > 1.5
    assert np.ptp(eyes - lifts) < 0.01
