"""What the two courses promise."""

from math import radians

import pytest

from airshot.content.setup import load_setup
from airshot.core.vec import ZERO, dot, sub
from airshot.game.command import JUMP, Command
from airshot.game.gates import return_spot
from airshot.game.movement.motion import Motion
from airshot.game.movement.step import place, step
from airshot.world.probe import Probe

# For each stage of Icefall: up to how many metres along it to hold which side key.
SIDE_KEYS = [
    [(999, 0)],
    [(78, -1), (160, 1), (999, -1)],
    [(72, -1), (134, 1), (194, -1), (999, 1)],
    [(76, 1), (999, -1)],
]
TOWERS = [
    (-145.0, 92.0, 145.0),
    (-145.0, 92.0, -145.0),
    (145.0, 92.0, -145.0),
    (145.0, 92.0, 145.0),
]


@pytest.fixture(scope="module")
def icefall():
    level, mode = load_setup("icefall", "surf", [])
    return level, mode.settings.physics


@pytest.mark.parametrize(
    ("name", "mode", "gates"), [("caldera", "race", 7), ("icefall", "surf", 4)]
)
def test_every_start_and_gate_is_a_safe_floor(name, mode, gates):
    level, loaded = load_setup(name, mode, [])
    physics = loaded.settings.physics
    assert (len(level.zones_of("checkpoint")), level.facts.warnings) == (gates, [])
    spots = [return_spot(gate) for gate in level.zones_of("checkpoint")]
    for spot in spots + [spawn.feet for spawn in level.spawns]:
        probe, motion = Probe(level, physics.hull), Motion()
        assert place(probe, motion, spot, 0.0, ZERO)
        assert all(step(physics, probe, motion, Command(), now, 10) for now in range(0, 300, 10))
        assert (motion.grounded, motion.warps) == (True, 1)


def reaches_the_door(level, physics, stage, keys):
    """Looks straight along the stage. `keys` gives forward, side and buttons by metres along it."""
    probe, motion, command = Probe(level, physics.hull), Motion(), Command()
    place(probe, motion, TOWERS[stage], 0.0, ZERO)
    for now in range(0, 20_000, 4):
        metres = dot(sub(motion.feet, TOWERS[stage]), command.ahead)
        forward, side, command.buttons = keys(metres)
        command.steer_by(forward, side, radians(-90 * stage), 0.0)
        if not step(physics, probe, motion, command, now, 4):
            return False
        if motion.warps > 1 or (metres > 258 and motion.grounded):
            return True
    return False


@pytest.mark.parametrize("late", [0, 8])
@pytest.mark.parametrize("stage", range(4))
def test_a_newcomer_needs_only_the_side_key_toward_each_ramp(icefall, stage, late):
    def keys(metres):
        side = next(key for until, key in SIDE_KEYS[stage] if metres - late < until)
        return (1.0, 0.0, 0) if metres < 15 else (0.0, float(side), 0)

    assert reaches_the_door(*icefall, stage, keys)


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_running_and_jumping_will_not_do(icefall, stage):
    assert not reaches_the_door(*icefall, stage, lambda _: (1.0, 0.0, JUMP))
