"""Every move, weapon and surface, played alone with 100 ms of delay and 10% loss."""

from math import pi
from pathlib import Path

import pytest
from pytest import approx

from airshot.content.levels import load_level
from airshot.core.vec import add, distance, length
from airshot.game.command import ALT, DASH, FIRE, GRAPPLE, JUMP
from airshot.game.events import BLAST, TRICK
from airshot.game.movement import motion as moves
from airshot.game.weapons import flight
from playground import FLOOR, level_of
from wire import BAD, Wire, assert_never_corrected, hold, settled, wander

EAST, WEST = -pi / 2, pi / 2
RIFLE, LASER, STICKY, BUBBLE = 0, 4, 6, 8
RUN = {"forward": 1.0, "yaw": EAST}
WALL = "box 4 0 -50 5 50 50\n"


def alone(world="", at=(0, 0, 0), frame_ms=7, **keys):
    keys = {"weapons": 2047, "health": 1000} | keys
    wire = Wire(level_of(FLOOR + world + "\nspawn any -99 0 99"), keys=keys, **BAD)
    player = wire.join("Ann", frame_ms=frame_ms)
    wire.put(player, at, EAST)
    return settled(wire, player=player)


def play(player, *rows, watch=lambda body: None):
    """What `watch` saw on the server, which must never have had to correct the player."""
    seen = [each for ms, controls in rows for each in hold(player, ms, watch, **controls)]
    seen += hold(player, 200, watch)
    assert_never_corrected(player)
    return seen


def buttons(pressed, **more):
    return {"buttons": pressed} | more


TRICKS = {
    "dash jump": ("", {}, [(200, buttons(DASH | JUMP, **RUN))], moves.DASH_JUMP),
    "super dash": ("", {}, [(200, buttons(DASH | JUMP, pitch=-1.0, **RUN))], moves.SUPER_DASH),
    "wall bounce": (WALL, {}, [(200, RUN), (200, buttons(DASH, **RUN))], moves.WALL_BOUNCE),
    "rocket jump and landing bounce": (
        "",
        {},
        [(50, buttons(FIRE, pitch=-1.57)), (2600, buttons(JUMP))],
        moves.LANDING_BOUNCE,
    ),
    "double jump": (
        "",
        {"doublejump": 1},
        [(50, buttons(JUMP)), (200, {}), (50, buttons(JUMP))],
        moves.DOUBLE_JUMP,
    ),
    "wall jump": (
        WALL,
        {"walljump": 1},
        [(200, RUN), (50, buttons(JUMP, **RUN)), (150, RUN), (100, buttons(JUMP))],
        moves.WALL_JUMP,
    ),
    "rubber": ("rubber 4 0 -9 5 9 9", {}, [(900, RUN)], moves.REBOUND),
    "carry teleporter": (
        "teleporter 3 0 -2 4 4 2 tp 1 1\nteleporter 99 0 -1 101 4 1 tp 1 4",
        {},
        [(150, buttons(DASH, **RUN)), (400, {})],
        moves.TELEPORTED,
    ),
    "walk teleporter": (
        "teleporter 3 0 -2 4 4 2 tp 1 1 walk\nteleporter 99 0 -1 101 0.1 1 tp 1 2",
        {},
        [(150, buttons(DASH, **RUN)), (400, {})],
        moves.TELEPORTED,
    ),
}


@pytest.mark.parametrize("frame_ms", [1, 16])
@pytest.mark.parametrize("name", TRICKS)
def test_a_trick(name, frame_ms):
    world, keys, rows, trick = TRICKS[name]
    player = alone(world, frame_ms=frame_ms, **keys)
    assert trick in play(player, *rows, watch=lambda body: body.motion.trick)
    cues = [(event.time, event.weapon) for event in player.heard(TRICK)]
    assert trick in dict(cues).values() and len(set(cues)) == len(cues)


STATES = {
    "dash slide": ("", {}, [(150, buttons(DASH, pitch=-0.3, **RUN))], lambda m: m.sliding),
    "surfing": (
        "wedge 0 0 3 0 -99 23 30 99",
        {"surf": 1},
        [(40, buttons(FIRE, pitch=-1.57, **RUN)), (2000, {"side": 1.0, "yaw": 0.3})],
        lambda m: m.surfing,
    ),
    "stepping up a cut": (
        "cut 0 1 -1 0 1 0.2 1 0 -5 9 0.4 5",
        {},
        [(900, RUN)],
        lambda m: m.feet[1] > 0.39,
    ),
    "riding a rocket": (
        "box 99 0 -9 100 99 9",
        {},
        [(30, buttons(FIRE, pitch=0.5)), (2000, buttons(GRAPPLE))],
        lambda m: m.hooked and m.anchor_rocket > 0,
    ),
    "the thrown hook": (
        "box -9 15 -9 9 16 9",
        {"throwhook": 1},
        [(1500, buttons(GRAPPLE, pitch=1.4))],
        lambda m: m.hooked and m.feet[1] > 12,
    ),
    "a dash through glass": (
        "breakableglass 2 0 -3 2.05 4 3",
        {},
        [(400, buttons(DASH, **RUN)), (900, {"forward": -1.0})],
        lambda m: m.feet[0] > 4,
    ),
    "a grapple through glass": (
        "wedge 37 1 14 0 -3 15 9 3",
        {},
        [(100, RUN), (1200, buttons(GRAPPLE))],
        lambda m: m.feet[0] > 16,
    ),
    "a crate lasered away": (
        "drywall 2 0 -3 3 4 3",
        {},
        [(20, {"weapon": LASER}), (1200, buttons(FIRE, **RUN))],
        lambda m: m.feet[0] > 4,
    ),
    "a hole in bricks": (
        "breakablebrick 6 0 -6 6.1 4 6",
        {},
        [(30, buttons(FIRE, pitch=-0.08)), (1500, RUN)],
        lambda m: m.feet[0] > 8,
    ),
    "paper": ("paperscreen 2 0 -3 2.1 4 3", {}, [(600, RUN)], lambda m: m.feet[0] > 4),
    "a gravity flip": (
        "gravityflip 2 -1 -3 6 0.01 3\nbox 0 4 -3 9 5 3",
        {},
        [(400, RUN), (600, {}), (50, buttons(JUMP)), (700, RUN)],
        lambda m: m.up < 0 and m.grounded,
    ),
    "a sticky jump": (
        "",
        {},
        [
            (20, {"weapon": STICKY, "pitch": -1.5}),
            (30, buttons(FIRE)),
            (400, {}),
            (30, buttons(ALT)),
        ],
        lambda m: m.feet[1] > 1,
    ),
}


@pytest.mark.parametrize("name", STATES)
def test_a_move(name):
    world, keys, rows, is_reached = STATES[name]
    assert any(play(alone(world, **keys), *rows, watch=lambda body: is_reached(body.motion)))


def test_shooting_ones_own_sticky():
    player = alone(shootable=1)
    rows = (20, {"weapon": STICKY, "pitch": 1.571}), (30, buttons(FIRE)), (20, {"weapon": LASER})
    play(player, *rows, (1000, buttons(FIRE)))
    assert [blast.position[1] > 9 for blast in player.heard(BLAST)] == [True]


def test_strafing_at_speed():
    player = alone()
    player.script = lambda player: setattr(player.controls, "yaw", player.controls.yaw - 0.012)
    rows = (100, buttons(DASH | JUMP, forward=1.0)), (2500, buttons(JUMP, side=1.0))
    assert max(play(player, *rows, watch=lambda body: length(body.motion.velocity))) > 30


def test_every_kind_of_floor_and_liquid():
    floors = ["ice", "mud", "asphalt", "rubber", "spikefloor", "healingtile", "rottenplanks"]
    pools = ["acid", "swampwater", "pinkslime", "whiterapids", "fizzingsoda", "lowgravityfield"]
    world = "".join(f"{name} {2 * n + 2} 0 -3 {2 * n + 4} 0.1 3\n" for n, name in enumerate(floors))
    world += "".join(f"{name} {3 * n + 16} 0 -3 {3 * n + 19} 3 3\n" for n, name in enumerate(pools))
    rows = (2400, RUN), (2000, buttons(JUMP, **RUN))
    assert max(play(alone(world), *rows, watch=lambda body: body.motion.feet[0])) > 34


def test_a_platform_crumbles_waits_and_returns():
    player = alone("crumbleplatform -1 0.5 -1 1 1 1", at=(0, 1, 0))
    rows = (6200, {}), (400, RUN), (300, {}), (900, {"forward": -1.0})
    assert play(player, *rows, watch=lambda body: body.motion.feet)[-1] == approx(
        (1.4, 0, 0), abs=0.01
    )


@pytest.mark.parametrize("weapon", range(11))
def test_both_fires_of_a_weapon_in_a_room_of_odd_walls(weapon):
    room = "rubber 5 0 -9 6 9 9\nice -6 0 -9 6 0.1 9\nbox -6 0 -9 -5 9 9\nslowmofield 1 0 -9 2 9 9"
    player = alone(room, at=(0, 0.1, 0))
    rows = (20, {"weapon": weapon, "pitch": -0.3}), (2100, buttons(FIRE)), (1300, buttons(ALT))
    play(player, *rows, (300, buttons(FIRE | ALT)))
    assert player.seat.body.fired_at > player.seat.body.born + 500


def test_a_long_state_corrects_a_player_who_has_a_volley_in_the_air():
    player = alone()
    hold(player, 20, weapon=BUBBLE, pitch=1.0)
    hold(player, 1900, buttons=ALT)
    assert len(player.seat.body.arms.projectiles) == 50
    player.seat.body.motion.push((5.0, 5.0, 0.0))
    hold(player, 1200)
    assert player.statistics.corrections == 1
    assert player.body.motion.feet == player.seat.body.motion.feet


def pair(world="", **keys):
    ann = alone(world, **keys)
    bo = ann.wire.join("Bo")
    ann.wire.put(bo, (30, 0, 0), WEST)
    return ann, settled(ann.wire, player=bo)


@pytest.mark.parametrize("keys", [{}, {"throwhook": 1}])
def test_hooking_another_is_corrected_smoothly_at_both_ends(keys):
    ann, bo = pair(**keys)
    tracks = {ann: [], bo: []}
    for player, track in tracks.items():
        player.script = lambda p, track=track: track.append(
            add(p.body.motion.feet, p.view.own[0].smoothing)
        )
    assert 0 in hold(ann, 2000, lambda _: bo.seat.body.motion.holder, buttons=GRAPPLE, pitch=-0.02)
    for track in tracks.values():
        assert distance(track[0], track[-1]) > 2
        assert max(map(distance, track, track[1:])) < 0.5  # in 7 ms


def test_others_see_each_turn_of_a_projectile():
    ann, bo = pair("rubber 5 0 -9 6 9 9\nice -40 0 -9 5 0.01 9")
    hold(ann, 20, weapon=STICKY)
    hold(ann, 30, buttons=FIRE)
    states = hold(ann, 1500, lambda _: [one.projectile.state for one in bo.view.missiles])
    assert [flight.FLYING] in states and states[-1] == [flight.SLIDING]
    (seen,), (real,) = bo.view.missiles, ann.seat.body.arms.projectiles
    assert seen.position == approx(real.position(seen.launched + seen.age), abs=0.05)
    hold(ann, 400, buttons=ALT)
    assert not bo.view.missiles and len(bo.heard(BLAST)) == len(ann.heard(BLAST)) == 1


def conditions(wreckage):
    return [
        (one.damage, one.gone_from, one.gone_until, one.blow, [hole.across for hole in one.holes])
        for one in wreckage.conditions
    ]


def test_what_is_broken_reaches_a_late_joiner_and_is_repaired_for_everyone():
    panes = "".join(f"breakableglass 8 {n / 50} 1 8.05 {(n + 1) / 50} 2\n" for n in range(200))
    ann = alone(panes + "breakablebrick 9 0 -9 9.1 4 9\ncinderblockwall 8 0 -2 9 1 -1")
    wire, wreckage = ann.wire, ann.wire.match.scene.wreckage
    hold(ann, 600, buttons=FIRE)
    assert len(wreckage.touched) == 202
    bo = settled(wire, "Bo")
    for player in (ann, bo):
        assert conditions(player.view.scene.wreckage) == conditions(wreckage)
    wire.match.start()
    wire.run(500)
    for player in (ann, bo):
        assert conditions(player.view.scene.wreckage) == [(0, 0, 0, (0, 0, 0), [])] * 202


def test_a_break_that_the_server_never_saw_is_taken_back():
    ann = alone("breakableglass 8 0 -2 8.05 4 2")
    hold(ann, 20, weapon=RIFLE)
    ann.wire.loss = 1.0
    hold(ann, 30, buttons=FIRE)
    assert ann.view.scene.wreckage.conditions[0].gone_until
    hold(ann, 600)
    ann.wire.loss = 0.1
    hold(ann, 2000)
    assert not ann.wire.match.scene.wreckage.touched and not ann.view.scene.wreckage.touched


def test_accuracy_reaches_the_scoreboard():
    ann, bo = pair()
    hold(ann, 20, weapon=RIFLE)
    hold(ann, 100, buttons=FIRE)
    hold(ann, 100)
    hold(ann, 100, buttons=FIRE, yaw=0.0)
    hold(ann, 1300)
    assert [row.accuracy for row in bo.view.players] == [50, 0]


@pytest.mark.parametrize("seed", range(4))
def test_wandering_over_every_surface_is_never_corrected(seed):
    level = load_level(str(Path(__file__).parents[2] / "docs/examples/surfaces.qmap"))
    extras = dict.fromkeys(["doublejump", "walljump", "throwhook", "shootable"], seed % 2)
    wire = Wire(level, keys={"weapons": 2047, "respawnTime": 0.2} | extras, **BAD)
    player = wire.join("Ann")
    wire.put(player, (26, 0.8, 13))
    wire.run(500)  # so that a stone crumbles, wherever the wandering leads
    player.script = wander(seed)
    for spot in (
        (0, 0, 3),
        (26, 0.8, 13),
        (39, 0.1, -14),
        (-17, 0, -21),
        (6, 0, -13),
        (0, 0.5, 34),
    ):
        wire.put(player, spot)
        wire.run(1500)
    assert player.statistics.corrections == 0 and wire.match.scene.wreckage.touched
