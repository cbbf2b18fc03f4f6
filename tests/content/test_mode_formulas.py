import pytest

from airshot.content.mode_formulas import formula_keys
from airshot.content.modes import load_mode
from airshot.core.declared import Sheet
from airshot.game.command import DASH, GRAPPLE, JUMP
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics, tuned
from airshot.game.physics_keys import read_multipliers
from airshot.game.standing import LIVE
from modeplay import faults, mode_file
from playground import FLOOR, Playground, level_of
from skirmish import Skirmish
from wire import BAD, Wire


def loaded(*lines):
    return load_mode(mode_file("\n".join(lines)))


def physics_of(*lines):
    return loaded(*lines).settings.physics


def values(physics):
    sheet = Sheet()
    Physics(sheet)
    return {name: getattr(physics, name) for name in sheet.declared if hasattr(physics, name)}


def at_height(height):
    motion = Motion()
    motion.feet = (0.0, height, 0.0)
    return motion


def test_constant_formulas_become_plain_keys_in_any_order():
    mode = loaded(
        "expr.speed=jump * move_friction",
        "expr.jump=sqrt(gravity)",
        "EXPR.Gravity = 6 / base.gravity",
        "expr.move_air_cap=99",
        "move_friction=3",
        "gravity=2",
    )
    plain = loaded("gravity=0.25", "jump=0.5", "speed=1.5", "move_friction=3", "move_air_cap=5")
    assert (mode.label, mode.keys, mode.warnings) == (plain.label, plain.keys, [])
    assert (mode.settings.physics.gravity, mode.settings.physics.tuning) == (6, None)


@pytest.mark.parametrize("name", formula_keys().values())
def test_a_moving_formula_sets_just_what_the_plain_key_would(name):
    key = read_multipliers(Sheet())[name].key
    others = ["ruleset=blades", "size=2", "doublejump=1"]
    base = physics_of(f"expr.{name}=p.height", *others)
    before = values(base)
    for height in (0.37, 1.0, 2.75, 99.0, -5.0):
        plain = physics_of(f"{key.name}={min(max(height, key.low), key.high)}", *others)
        assert values(tuned(base, at_height(height))) == values(plain)
    assert values(base) == before
    assert (values(plain) != before) == (name not in ("crouch_speed", "air_drift"))


def test_there_are_37_multipliers():
    assert len(formula_keys()) == 3 + 34


def test_nan_falls_back_to_the_plain_key_also_for_those_that_read_it():
    base = physics_of("gravity=2", "expr.gravity=sqrt(p.height)", "expr.speed=gravity")
    seen = [values(tuned(base, at_height(height))) for height in (0.25, -1.0, 100.0)]
    assert [(each["gravity"], each["speed"]) for each in seen] == [(12, 4.75), (48, 19), (72, 28.5)]


def test_no_formula_brings_back_what_a_switch_took_away():
    base = physics_of("dash=0", "expr.dash_charges=p.height")
    assert tuned(base, at_height(3.0)).dash_charges == 0


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("expr.gravity = 1 +* 2", ["2:19 expected a value, found '*'"]),
        ("expr.gravity=2*p.sped", ["2:16 unknown name 'p.sped'; did you mean 'p.speed'?"]),
        ("expr.gravity=0/0", ["2:14 its value is not a number"]),
        ("expr.gravity=gravity*2", ["2:14 it depends on itself (gravity > gravity)"]),
        (
            "expr.gravity=jump+p.air\nexpr.jump=gravity",
            ["2:14 (gravity > jump > gravity)", "3:11 (jump > gravity > jump)"],
        ),
    ],
)
def test_a_faulty_formula_is_warned_of_and_leaves_the_plain_key(lines, expected):
    path = mode_file(f"gravity=0.5\n{lines}\nexpr.speed=gravity*4")
    for fault, wanted in zip(faults(path), expected, strict=True):
        place, cause = wanted.split(" ", 1)
        assert fault.startswith(f"{place} warning: expr.") and fault.endswith(cause)
    physics = load_mode(path).settings.physics
    assert (physics.gravity, physics.speed, physics.tuning) == (12, 19, None)


def test_the_label_follows_a_formula_and_not_its_spelling():
    labels = [loaded(f"expr.jump={text}").label for text in ("1+p.air", " 1 + P.Air", "2+p.air")]
    assert labels[0] == labels[1] != labels[2]


@pytest.mark.parametrize(
    ("name", "standing", "aloft"),
    [
        ("p.speed", 0, 13),
        ("p.hspeed", 0, 5),
        ("p.vspeed", 0, -12),
        ("p.air", 0, 0.05),
        ("p.ground", 0.2, 0),
        ("p.onground", 1, 0),
        ("p.charges", 2, 1),
        ("p.dashing", 0, 1),
        ("p.hooked", 0, 1),
        ("p.height", 0, 7),
    ],
)
def test_what_a_formula_reads_of_the_body(name, standing, aloft):
    settings = loaded(f"expr.ladder_speed=1 + {name} / 100").settings
    play = Playground(settings=settings)

    def read():
        return (tuned(settings.physics, play.motion).ladder_speed / 6.75 - 1) * 100

    play.hold(200)
    assert read() == pytest.approx(standing, abs=0.002)
    play.hold(1, buttons="jump").hold(150)
    play.hold(1, buttons="dash", pitch=30)
    assert play.motion.stance_ms == 151
    play.motion.stance_ms, play.motion.hooked = 50, True
    play.motion.feet, play.motion.velocity = (0.0, 7.0, 0.0), (3.0, -12.0, 4.0)
    assert read() == pytest.approx(aloft)


def test_a_formula_shapes_the_path_alike_at_every_tick_rate():
    settings = loaded("expr.gravity=p.vspeed < 0 ? 0.25 : 1").settings
    ends = set()
    for ms in (1, 2, 4, 8):
        play = Playground(settings=settings).hold(8, buttons="jump", command_ms=ms)
        ends.add(play.hold(800, forward=1, command_ms=ms).feet)
    [end] = ends
    assert end[1] == pytest.approx(1.226 - 3 * (0.808 - 7.67 / 24) ** 2, abs=0.02)


def test_time_in_the_air_starts_at_a_push_and_time_on_the_floor_at_a_spawn():
    play = Skirmish((0, 0, 0), **{"expr.ladder_speed": "1 + p.air + p.ground"}).hold(900)
    physics, motion = play.scene.physics, play.bodies[0].motion
    motion.push((0.0, 20.0, 0.0))
    play.hold(100)
    assert tuned(physics, motion).ladder_speed == pytest.approx(6.75 * 1.1)
    play.match.respawn(play.seats[0])
    assert tuned(physics, motion).ladder_speed == pytest.approx(6.75)


def test_a_client_with_moving_formulas_is_never_corrected():
    formulas = {
        "expr.gravity": 'curve(p.air, 0, 1, 1, 0.3, "outexpo") + p.height / 50',
        "expr.speed": "1 + log(1 + p.ground) + p.hooked",
        "expr.air_accel": "exp(p.vspeed / 10) * gravity",
        "expr.dash_cooldown": "0.2 + p.hspeed ^ 0.3 / 9",
        "expr.hook_range": "1 + p.charges / 2",
        "expr.jump": "1.1",
    }
    wire = Wire(level_of(FLOOR + "box -300 20 -300 300 21 300"), keys=formulas, **BAD)
    player, other = wire.join("Ann"), wire.join("Bob")
    wire.until(lambda: wire.match.standing.phase == LIVE)
    wire.put(other, (200, 0, 200))
    wire.put(player, (0, 0, 0))
    wire.run(400)
    corrections, states = player.statistics.corrections, player.statistics.full_states
    controls, motion, fastest = player.controls, player.seat.body.motion, 0.0
    controls.forward, controls.pitch, other.controls.buttons = 1.0, 0.9, JUMP
    for buttons in (0, 0, JUMP, DASH, GRAPPLE, JUMP | DASH, 0):
        controls.buttons = buttons
        for _ in range(60):
            controls.yaw += 0.004
            wire.run(10)
            fastest = max(fastest, abs(motion.velocity[2]) if not buttons else 0.0)
    assert fastest > 14
    assert (player.statistics.corrections, player.statistics.full_states) == (corrections, states)
