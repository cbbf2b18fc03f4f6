from random import Random

import pytest
from pytest import approx

from airshot.content.modes import load_mode
from airshot.game.events import BLAST
from airshot.game.weapons.flight import STUCK
from airshot.world.material import STOPS_SIGHT
from machinery import BUTTON, DOOR, LIFT, NORTH, PHYSICS, Works, is_buried
from playground import EAST, WEST

either_physics = pytest.mark.parametrize("physics", PHYSICS)
SECRET = "entity secretdoor box=6,0,-1,6.5,2,1 first=0.5,0,0 move=0,0,2 speed=2 material=brick"
CORNERS = (
    "entity corner name=a at=0,1,0 next=b",
    "entity corner name=b at=6,1,0 next=c wait=1",
    "entity corner name=c at=6,4,0 next=a",
)
TRAIN = "entity train box=50,0,50,54,0.5,54 path=a speed=3 material=metal"


@either_physics
def test_a_door_opens_for_whoever_comes_near_and_shuts_behind_them(physics):
    works = Works(DOOR, physics=physics)
    works.run_until(lambda: works.state("door").is_moving, forward=1, yaw=EAST)
    assert works.feet[0] + works.body.probe.hull.half_width == approx(6 - 62 / 32, abs=0.3)
    works.run_until(lambda: works.feet[0] > 10, forward=1, yaw=EAST)
    opened = works.state("door").leaves
    heights = [works.machines.offset_of(0, opened + ms)[1] for ms in (480, 960, 3950, 4440, 4920)]
    assert heights == approx([1.5, 3, 3, 1.5, 0])


def test_a_door_stays_open_while_someone_is_in_its_field():
    works = Works(DOOR, physics="quake", at=(5, 0, 0)).run(9)
    assert works.offset("door") == (0, 3, 0)


@either_physics
def test_a_named_door_is_a_wall_with_a_hint_until_it_is_set_off(physics):
    works = Works(f'{DOOR} name=gate message="Find the KEY=here"', physics=physics)
    works.run(1.2, forward=1, yaw=EAST)
    assert works.feet[0] == approx(6 - works.body.probe.hull.half_width, abs=0.002)
    assert works.message == "Find the KEY=here"
    assert not works.scene.ray.clear((0.0, 1.0, 0.0), (9.0, 1.0, 0.0), STOPS_SIGHT)
    works.fire("gate").run(1)
    assert works.scene.ray.clear((0.0, 1.0, 0.0), (9.0, 1.0, 0.0), STOPS_SIGHT)
    assert works.wait(9).run(0.2, forward=1, yaw=EAST).message == ""


@pytest.mark.parametrize(("link", "second"), [("", 3), ("link=0", 0)])
def test_doors_that_touch_open_together(link, second):
    other = f"entity door box=6,0,2,6.5,3,6 move=0,3,0 material=metal {link}"
    works = Works(f"{DOOR} name=gate", other).fire("gate").wait(2)
    assert (works.offset("door")[1], works.offset("door", 1)[1]) == (3, second)


@pytest.mark.parametrize(
    ("fields", "heights"),
    [
        ("", [0, 3, 0, 3]),
        ("open=1", [3, 0, 3, 0]),
        ("wait=-1", [0, 3, 3, 3]),
        ("toggle=1", [0, 3, 3, 0]),
    ],
)
def test_a_doors_flags(fields, heights):
    works = Works(f"{DOOR} name=gate {fields}")
    seen = [works.offset("door")[1], works.fire("gate").wait(2).offset("door")[1]]
    seen += [works.wait(20).offset("door")[1], works.fire("gate").wait(2).offset("door")[1]]
    assert seen == heights


def test_a_pair_with_one_name_toggles_once_for_each_use():
    other = "entity door box=6,0,2,6.5,3,6 move=0,3,0 material=metal"
    works = Works(f"{DOOR} name=gate toggle=1", f"{other} name=gate toggle=1")
    assert [works.fire("gate").wait(2).offset("door", 1)[1] for _ in range(3)] == [3, 0, 3]


@pytest.mark.parametrize("weapon", ["rifle", "sniper", "shotgun", "laser", "rocket", "knife"])
def test_any_weapon_opens_a_door_with_health(weapon):
    works = Works(f"{DOOR} health=5", at=(5, 0, 0)).hold(1000, weapon=weapon, yaw=EAST)
    assert works.state("door").is_at_home()
    works.hold(400, buttons="fire", yaw=EAST)
    assert works.offset("door")[1] > 0


def test_damage_adds_up_and_walls_keep_it_off():
    works = Works(f"{DOOR} health=100")
    door = works.machine("door")
    for _ in range(3):
        assert works.wait(1).state("door").is_at_home()
        works.machines.damage(door, 34.0, 0, works.scene.now)
    assert works.wait(0.5).offset("door")[1] > 0
    works = Works(f"{DOOR} health=1", "box 5 0 -9 5.5 9 9").hold(1000, weapon="rocket")
    assert works.hold(500, buttons="fire", yaw=EAST).state("door").is_at_home()


@either_physics
def test_a_door_that_is_blocked_hurts_once_and_turns_back(physics):
    works = Works(f"{DOOR} name=gate open=1 damage=7", physics=physics, at=(6.2, 0, 0))
    works.fire("gate").run(1.5)
    assert works.crushed == 7
    assert works.offset("door") == (0, 3, 0)


@either_physics
def test_a_door_that_never_returns_keeps_crushing_until_the_way_is_clear(physics):
    works = Works(f"{DOOR} name=gate open=1 wait=-1", physics=physics, at=(6.2, 0, 0))
    works.fire("gate").run_until(lambda: works.crushed)
    before = works.crushed
    assert works.run(1).crushed - before == approx(2 * 1000 / 13, rel=0.25)
    assert works.offset("door")[1] == approx(works.body.probe.hull.height, abs=0.05)
    assert works.run(1.2, forward=1, yaw=EAST).offset("door") == (0, 0, 0)


@either_physics
def test_two_doors_push_a_body_between_them_and_both_give_way(physics):
    works = Works(
        "entity door box=-3,0,-2,-2,3,2 move=2,0,0 name=vice damage=10 material=metal",
        "entity door box=2,0,-2,3,3,2 move=-2,0,0 name=vice damage=10 material=metal",
        physics=physics,
        at=(-1, 0, 0),
    )
    works.fire("vice").run(1.5)
    assert works.feet == approx((0, 0, 0), abs=0.1)
    assert works.crushed in (10, 20)


def test_a_secret_door_goes_back_then_aside_and_returns_the_same_way():
    works = Works(SECRET + " wait=2").hold(1000, weapon="rifle").hold(1, buttons="fire", yaw=EAST)
    seen = [works.wait(seconds).offset("secretdoor") for seconds in (1, 1.5, 3, 1.5)]
    assert seen == [(0.5, 0, 0), (0.5, 0, 2), (0.5, 0, 0), (0, 0, 0)]


@pytest.mark.parametrize(
    ("fields", "opens"), [("name=s", False), ("name=s shootable=1", True), ("", True)]
)
def test_a_named_secret_door_ignores_shots(fields, opens):
    works = Works(f"{SECRET} wait=-1 {fields}").hold(1000, weapon="rifle")
    works.hold(1, buttons="fire", yaw=EAST)
    assert works.wait(60).offset("secretdoor") == ((0.5, 0, 2) if opens else (0, 0, 0))


@either_physics
def test_a_lift_carries_its_rider_up_and_waits_for_them_to_leave(physics):
    works = Works(LIFT, physics=physics, at=(6, 0.01, 0)).run(0.1)
    for _ in range(7):
        assert works.run(0.1).motion.grounded
        assert works.feet[1] == approx(4 + works.offset("lift")[1], abs=0.002)
    assert works.run(6).feet[1] == approx(4, abs=0.002)
    works.run(0.4, forward=1, yaw=EAST)
    assert works.run_until(lambda: works.state("lift").is_moving) == approx(0.8, abs=0.25)


@either_physics
def test_a_low_trigger_lift_takes_its_rider_down_again(physics):
    works = Works(f"{LIFT} low=1 speed=8", physics=physics, at=(6, 0.01, 0)).run(3.4)
    assert works.feet[1] == approx(4, abs=0.002)
    assert all(works.run(0.02).motion.grounded for _ in range(18))
    assert works.feet[1] < 3


def test_a_lift_ignores_its_rim_and_takes_its_height():
    works = Works(f"{LIFT} height=3", at=(3.9, 1.01, 0)).run(0.5)
    assert works.offset("lift") == (0, -3, 0)


def test_a_named_lift_waits_at_the_top_until_it_is_set_off():
    works = Works(f"{LIFT} name=up", at=(6, 4.01, 0), physics="quake").run(5)
    assert works.offset("lift") == (0, 0, 0)
    works.fire("up").run_until(lambda: works.feet[1] < 0.1)
    assert works.run(1.2).feet[1] == approx(4, abs=0.002)


@either_physics
def test_a_lift_turns_back_from_a_rider_under_a_ceiling(physics):
    works = Works(LIFT, "box 5 3 -3 9 4 3", physics=physics, at=(6, 0.01, 0))
    works.run_until(lambda: works.crushed)
    assert works.crushed == 1
    assert works.run(0.15).feet[1] < 3 - works.body.probe.hull.height - 0.5


@either_physics
def test_the_elevator_jump_adds_the_lifts_speed(physics):
    def take_off(factor):
        works = Works(LIFT, physics=physics, at=(6, 0.01, 0), elevatorjump=factor).run(0.3)
        return works.run(works.scene.physics.step_ms / 1000, buttons="jump").motion.velocity[1]

    assert take_off(2) - take_off(0) == approx(2 * 150 / 32, rel=0.01)


@either_physics
def test_a_button_fires_once_it_is_in_and_comes_out_again(physics):
    works = Works(f"{BUTTON} target=gate message=Click", f"{DOOR} name=gate", physics=physics)
    works.run_until(lambda: works.state("button").is_moving, forward=1, yaw=EAST)
    took = works.run_until(lambda: works.state("door").is_moving, forward=1, yaw=WEST)
    assert (took, works.message) == (approx(0.2, abs=0.014), "Click")
    assert works.wait(0.9).offset("button") == (0.25, 0, 0)
    assert works.wait(0.4).offset("button") == (0, 0, 0)


def test_a_button_with_health_takes_a_shot_and_no_touch():
    works = Works(f"{BUTTON} health=1 wait=-1").hold(1000, forward=1, yaw=EAST, weapon="rifle")
    assert works.offset("button") == (0, 0, 0)
    assert works.hold(1, buttons="fire", yaw=EAST).wait(9).offset("button") == (0.25, 0, 0)


@either_physics
def test_a_train_takes_its_rider_round_its_corners(physics):
    works = Works(TRAIN, *CORNERS, physics=physics, at=(0, 1.502, 0))
    assert works.run(2.6).feet == approx((6, 1.5, 0), abs=0.01)
    assert works.run(1.55).feet == approx((6, 4.5, 0), abs=0.02)
    assert works.run(2.33).feet == approx((0, 1.5, 0), abs=0.02)
    assert works.run(1).feet[0] > 2


def test_a_named_train_waits_and_a_path_may_end():
    ends = [corner.replace("next=a", "") for corner in CORNERS]
    works = Works(f"{TRAIN} name=go", *ends, at=(20, 0, 0))
    assert works.wait(9).offset("train") == (-52, 1, -52)
    assert works.fire("go").wait(60).offset("train") == (-46, 4, -52)


@either_physics
def test_a_blocked_train_stalls_and_hurts_twice_a_second(physics):
    works = Works(TRAIN + " damage=5", *CORNERS, "box 5 0 -3 6 3 3", physics=physics, at=(3, 0, 0))
    works.run_until(lambda: works.crushed)
    assert works.run(2.3).crushed == 25
    assert works.feet[0] == approx(5 - works.body.probe.hull.half_width, abs=0.05)


@either_physics
def test_a_model_has_the_shape_of_its_brushes(physics):
    ramp = ("wedge 25 0 2 0 -2 8 2 2", "entity wall name=ramp box=2,0,-2,8,2,2")
    works = Works(*ramp, "entity relay name=go killtarget=ramp", physics=physics)
    works.run_until(lambda: works.feet[0] > 4, forward=0.5, yaw=EAST)
    front = works.run(0.5).feet[0] + works.body.probe.hull.half_width
    assert works.feet[1] == approx((front - 2) / 3, abs=0.01)
    assert works.scene.ray.cast((5.0, 9.0, 0.0), (0.0, -20.0, 0.0), STOPS_SIGHT)
    assert works.scene.ray.end == approx((5, 1, 0))
    assert works.fire("go").run(1).feet[1] == approx(0, abs=0.002)


def test_a_rocket_meets_a_door_that_shuts_during_its_flight():
    door = "entity door box=30,0,-2,31,3,2 move=0,3,0 open=1 name=gate speed=30 material=metal"
    works = Works(door).hold(1000, weapon="rocket").hold(1, buttons="fire", yaw=EAST)
    works.hold(300).fire("gate").hold(1500)
    blasts = [event.position[0] for event in works.scene.events if event.kind == BLAST]
    assert blasts == approx([29.95], abs=0.01)


@pytest.mark.parametrize(("weapon", "keys"), [("gl", {"arsenal": "quake"}), ("sticky", {})])
@pytest.mark.parametrize("set_off_at", [0.0, 0.9])
def test_a_grenade_comes_to_rest_on_a_mover_and_rides_it(weapon, keys, set_off_at):
    mode = load_mode("ffa", [*keys.items(), ("weapons", weapon)])
    floor = "entity door box=-40,0,-40,40,1,40 move=1,3,0 speed=2 name=up wait=-1 material=metal"
    works = Works(floor, at=(0, 1.01, 0), settings=mode.settings, arsenal=mode.arsenal)
    works.body.arms.ammo[2] = 5
    works.hold(1000, weapon=weapon).hold(1, buttons="fire", pitch=-80, yaw=NORTH)
    works.hold(1, pitch=-80).hold(round(set_off_at * 1000)).fire("up")
    works.hold(round(2200 - set_off_at * 1000))
    (grenade,) = works.body.arms.projectiles
    assert grenade.state == STUCK
    height = grenade.position(works.scene.now)[1] - works.offset("door")[1]
    assert height == approx(1.05, abs=0.02)


@either_physics
def test_a_hook_moves_with_what_it_holds(physics):
    beam = "entity door box=-2,14,-2,2,15,2 move=20,0,0 name=go wait=-1 speed=10 material=metal"
    works = Works(beam, physics=physics, grapple=1, throwhook=1)
    works.run_until(lambda: works.motion.hooked, buttons="grapple", pitch=89.9)
    works.fire("go").run(3, buttons="grapple", pitch=89.9)
    assert works.motion.anchor == approx((20, 14, 0), abs=0.05)
    assert works.feet[0] == approx(20, abs=1)


@pytest.mark.parametrize(
    ("physics", "steps"), [("arena", [1]), ("quake", [13]), ("quake", [13, 14, 27, 50])]
)
@pytest.mark.parametrize("seed", range(2))
def test_no_step_ends_inside_a_machine_or_a_wall(physics, steps, seed):
    chance = Random(seed)
    works = Works(
        "box -4 0 -4 -3 6 4\nbox 3 0 -4 4 6 4\nbox -4 0 -4 4 6 -3\nbox -4 0 3 4 6 4",
        "box -4 4 -4 4 6 4",
        "entity lift box=-3,-0.25,-3,0,3,0 speed=6 material=metal",
        "entity door box=1,3,0,3,4,3 move=0,-3,0 toggle=1 speed=6 material=metal",
        "wedge 25 1 60 0 60 61.5 1.2 61\nentity train box=60,0,60,62,2,62 path=a speed=5",
        "entity corner name=a at=-3,0,1 next=b\nentity corner name=b at=3,0.5,-2 next=a",
        physics=physics,
        at=(2, 0, 2),
    )
    while works.scene.now < (4000 if physics == "arena" else 25000):
        keys = {"yaw": chance.uniform(0, 360), "buttons": chance.choice(["", "", "jump"])}
        for _ in range(200 // steps[0]):
            ms = chance.choice(steps)
            works.hold(ms, ms, forward=1, **keys)
            assert not is_buried(works.scene, works.body, works.scene.now)
    assert works.crushed
