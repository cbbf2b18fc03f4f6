from itertools import permutations
from random import Random

import pytest
from pytest import approx

from airshot.core.packing import Packer
from airshot.game.board import ARMOUR
from airshot.game.body import SPECTATOR
from airshot.game.machines.blueprint import causes_of
from airshot.game.machines.state import ENTER, SHOT, TOUCH, USE, Stir
from airshot.game.scene import SLAY
from grounds import Contest
from machinery import BUTTON, DOOR, LIFT, PHYSICS, Works
from modeplay import logic2_file
from playground import EAST, FLOOR, WEST, command_of, level_of

either_physics = pytest.mark.parametrize("physics", PHYSICS)
HERE = "box=-1,0,-1,1,2,1"
TALLY = "entity counter name=tally count=1000 quiet=1"
GATE = f"{DOOR} name=gate"


def tally(works):
    return works.state("counter").count


def packed(works, time):
    packer = Packer()
    works.machines.pack(packer, time)
    return packer.bytes.getvalue()


@pytest.mark.parametrize(
    ("fields", "fired"), [("", 5), ("wait=0.5", 2), ("wait=-1", 1), ("touch=0", 0), ("health=1", 0)]
)
def test_a_trigger_fires_as_often_as_its_wait_allows(fields, fired):
    assert tally(Works(f"entity trigger {HERE} target=tally {fields}", TALLY).run(0.9)) == fired


@pytest.mark.parametrize(("yaw", "fired"), [(EAST + 80, 1), (EAST + 100, 0), (WEST, 0)])
def test_a_trigger_may_want_a_facing(yaw, fired):
    works = Works(f"entity trigger {HERE} target=tally facing=1,0,0", TALLY)
    assert tally(works.run(0.1, yaw=yaw)) == fired


def test_a_trigger_can_be_shot_or_set_off_by_name():
    works = Works("entity trigger box=5,0,-1,6,3,1 health=1 name=t target=tally", TALLY)
    assert tally(works.hold(1000, weapon="rifle").hold(5, buttons="fire", yaw=EAST)) == 1
    assert tally(works.wait(1).fire("t").wait(1)) == 2
    assert works.run(1.2, forward=1, yaw=EAST).feet[0] > 7


def test_a_relay_delays_each_use_and_tells_only_its_cause():
    works = Works("entity relay name=r target=tally delay=2 message=Soon", TALLY)
    works.fire("r").wait(0.5).fire("r")
    assert [tally(works.wait(seconds)) for seconds in (1.4, 0.2, 0.5)] == [0, 1, 2]
    assert works.message == "Soon"
    assert works.machines.message_for(1, works.scene.now) == works.wait(3).message == ""


def test_a_counter_counts_aloud_and_fires_once():
    works = Works("entity counter name=c count=3 target=gate", GATE)
    said = [works.fire("c").wait(0.1).message for _ in range(3)]
    assert said == ["2 more to go", "1 more to go", "Sequence complete"]
    assert works.offset("door")[1] > 0
    assert works.wait(9).fire("c").wait(1).offset("door")[1] == 0


def test_a_killtarget_removes_for_good():
    works = Works(GATE, "entity relay name=r killtarget=gate").fire("r").wait(0.1)
    assert not works.machines.is_there(0, works.scene.now)
    assert works.run(1.2, forward=1, yaw=EAST).feet[0] > 7


@either_physics
def test_a_teleporter_sends_a_player_off_at_300_units_a_second(physics):
    gate = "entity teleporter box=2,0,-1,3,2,1 to=20,1,20 yaw=90 target=tally"
    works = Works(gate, TALLY, physics=physics)
    works.run_until(lambda: works.feet[2] > 10, forward=1, yaw=EAST)
    assert (works.feet, works.motion.velocity) == ((20, 1, 20), approx((-300 / 32, 0, 0), abs=1e-6))
    assert tally(works.wait(1)) == 1


def test_a_named_teleporter_works_only_just_after_a_use():
    works = Works(f"entity teleporter {HERE} to=20,1,20 name=go").fire("go").wait(0.3).run(0.3)
    assert works.feet[2] == 0
    assert works.fire("go").run(0.01).feet[2] == approx(20, abs=0.1)


@either_physics
@pytest.mark.parametrize(("fields", "throws"), [("", 3), ("name=pad", 3), ("once=1", 1)])
def test_a_push_throws(physics, fields, throws):
    works = Works(f"entity push box=-1,0,-1,1,0.1,1 velocity=0,9,0 {fields}", physics=physics)
    rising = [works.run(0.013).motion.velocity[1] > 5 for _ in range(135)]
    assert sum(now and not before for before, now in zip([False, *rising], rising)) == throws  # noqa: B905


@either_physics
def test_a_hurt_hurts_once_a_second_and_a_great_one_slays(physics):
    works = Works(f"entity hurt {HERE} damage=7", physics=physics)
    assert works.run(2.5).damage_to(works.body) == 21
    works = Works(f"entity hurt {HERE} damage=1000", physics=physics).run(0.02)
    assert [hit.act for hit in works.scene.hits] == [SLAY]


def test_loops_and_fans_of_targets_are_bounded():
    knot = [f"entity relay name=r target=r delay={delay}" for delay in (0, 0, 0.001, 0.02) * 10]
    works = Works(*knot, "entity counter name=r count=1000").fire("r")
    for _ in range(5):
        works.machines.tidy(works.wait(0.8).scene.now)
    history = works.machines.timeline.history
    assert works.state("relay").since > 3900
    assert max(len(states) for states in history.states) <= 301


def test_what_a_player_can_do_to_open_a_door():
    works = Works(GATE, "entity relay name=r target=gate", f"{BUTTON} target=r", LIFT)
    door, _, button, lift = machines = works.machines.all
    assert (causes_of(door, machines), causes_of(lift, machines)) == ([button], [lift])


@pytest.mark.parametrize("seed", range(4))
def test_the_order_in_which_stirs_arrive_changes_nothing(seed):
    chance = Random(seed)
    lines = [LIFT, f"{GATE} toggle=1 health=3", f"{BUTTON} target=gate delay=0.3 name=b"]
    lines.append(f"entity trigger {HERE} target=b")
    kinds = [ENTER, SHOT, TOUCH, USE]
    stirs = [
        (chance.randrange(1, 200) * 50, machine, kinds[machine], chance.randrange(3), 100)
        for machine in chance.choices(range(4), k=60)
    ]
    calm, hectic = Works(*lines), Works(*lines)
    for stir in sorted(stirs):
        calm.machines.timeline.add(Stir(*stir))
    for stir in stirs:
        wrong = Stir(chance.randrange(10000), 1, USE, 5)
        hectic.machines.timeline.add(wrong)
        hectic.machines.timeline.add(Stir(*stir))
        hectic.machines.timeline.reach(chance.randrange(12000))
        hectic.machines.timeline.remove(wrong)
    states = [packed(calm, time) for time in range(0, 12000, 250)]
    assert states == [packed(hectic, time) for time in range(0, 12000, 250)]
    assert len(set(states)) > 20


@either_physics
def test_the_order_of_seats_changes_nothing(physics):
    level = level_of(f"{FLOOR}{LIFT} low=1\nbox 7.5 3 -3 9 4 3")
    outcomes = set()
    for order in permutations(range(3)):
        game = Contest("ffa", 3, level=level, physics=physics)
        match, ms = game.match, game.match.scene.physics.step_ms
        for player, spot in enumerate([(6.0, 0.01, 0.0), (7.6, 0.01, 1.0), (3.0, 0.01, -1.0)]):
            game.move(player, spot)
        for _ in range(700 // ms):
            for player in order:
                command = command_of(match.scene.arsenal, forward=player == 2, yaw=EAST)
                command.at, command.seen, command.ms = match.now, match.now, ms
                match.run(game.seats[player], command)
            match.advance(ms)
        outcomes.add(tuple((game.feet(one), game.body(one).health) for one in range(3)))
    assert len(outcomes) == 1
    assert game.body(1).health < game.body(0).health


def test_a_new_match_puts_everything_back():
    game = Contest("ffa", level=level_of(f"{FLOOR}{GATE} wait=-1"))
    machines = game.match.scene.machines
    machines.fire("gate", 0, game.match.now)
    game.wait(9)
    assert machines.offset_of(0, game.match.now) == (0, 3, 0)
    game.match.start()
    assert machines.offset_of(0, game.match.now) == (0, 0, 0)


def test_a_mode_and_a_pickup_can_set_off_a_name():
    level = level_of(f"{FLOOR}{TALLY}\nentity item gives=armour at=50,0,50 target=tally")
    mode = logic2_file('slot live:\n    trigger("Tally")\n', "ffa")
    game = Contest(mode, level=level, items=1)
    machines = game.match.scene.machines
    game.wait(0.1)
    assert machines.state(machines.all[0], game.match.now).count == 1
    game.move(0, (50.0, 0.0, 50.0))
    game.wait(0.2)
    assert machines.state(machines.all[0], game.match.now).count == 2


def test_a_message_reaches_the_board_of_whoever_earned_it():
    game = Contest("ffa", level=level_of(f"{FLOOR}entity relay name=r message=Well Done"))
    game.match.scene.machines.fire("r", game.body(1).number, game.match.now)
    game.wait(0.1)
    assert ["Well Done" in game.board(player).lines for player in (0, 1)] == [False, True]


@pytest.mark.parametrize(
    ("move", "more", "feet"),
    [("0,3,0", "", (52, 4, 0)), ("8,0,0", "", (60, 1, 0)), ("8,0,0", "box 54 1 -2 55 3 2", None)],
)
def test_an_item_rides_until_it_is_scraped_off_and_is_home_for_the_next_match(move, more, feet):
    tray = f"entity door box=50,0,-2,54,1,2 move={move} name=go wait=-1 material=metal"
    level = level_of(f"{FLOOR}{tray}\n{more}\nentity item gives=armour at=52,1,0")
    game = Contest("ffa", level=level, items=1)

    def place():
        return next(marker.feet for marker in game.board(0).markers if marker.look == ARMOUR)

    game.wait(0.1)
    game.match.scene.machines.fire("go", 0, game.match.now)
    for _ in range(300):
        game.match.advance(13)
    assert place() == approx(feet or (54, 0, 0), abs=0.05)
    game.move(0, place())
    game.wait(0.1)
    assert game.body(0).armour == 25
    game.match.start()
    assert place() == (52, 1, 0)


def test_an_onlooker_sets_nothing_off():
    works = Works(f"entity trigger {HERE} target=tally", TALLY)
    works.body.seat, works.body.team = 0, SPECTATOR
    assert tally(works.run(0.1)) == 0
    works.body.team = 0
    assert tally(works.run(0.1)) == 1
