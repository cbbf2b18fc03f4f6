"""What a life begins with, finds and leaves under the quake arsenal, at QuakeWorld's figures."""

from math import pi
from random import Random

import pytest
from pytest import approx

from airshot.content.modes import load_mode, mode_names
from airshot.game import board
from airshot.game.events import FEAT, KILL, LOG
from airshot.game.powers import PENTAGRAM, POWERS
from airshot.game.requests import CHOOSE_1, DROP_AMMO, DROP_WEAPON, request
from airshot.game.weapons.ammo import MOST_AMMO
from airshot.game.weapons.arsenal import TELEFRAGGED
from modeplay import Game, faults, logic2_file
from quakefight import Quake

HOME, AWAY, SPOT, OTHER = (0, 0, 0), (-2000, 0, 0), (30, 0, 30), (60, 0, 30)
EVERY = "axe sg ssg ng sng gl rl lg"


def item(fields, at=SPOT):
    return f"entity item at={','.join(map(str, at))} reach=1 {fields}\n"


def finding(fields, other="", **keys):
    return Quake(HOME, AWAY, world=item(fields) + (item(other, OTHER) if other else ""), **keys)


def shown(play, player=0):
    """But for the far weapon that every such map has."""
    markers = play.match.show(play.seats[player]).markers
    return [marker for marker in markers if not marker.faint and marker.feet[0] != 950]


def back_in(play, limit=400):
    began = play.match.now
    while not shown(play) and play.match.now - began < limit * 1000:
        play.match.advance(250)
    return approx((play.match.now - began) / 1000, abs=0.3) if shown(play) else None


def test_a_life_begins_with_the_axe_the_shotgun_and_25_shells():
    play = Quake(HOME)
    assert (play.carried(), play.arms.weapon.name, play.body.armour) == ("axe sg", "sg", 0)
    assert play.ammo() == {"shells": 25, "nails": 0, "rockets": 0, "cells": 0}


def test_a_map_with_nothing_to_find_gives_a_full_kit():
    body = Game("ffa", arsenal="quake", grapple=0).seats[0].body
    assert " ".join(weapon.name for weapon in body.arms.loadout) == EVERY
    assert (list(body.arms.ammo), body.armour, body.armour_share) == (
        [100, 200, 100, 100],
        150,
        0.6,
    )
    assert len(Game("ffa", arsenal="quake", kit="basic").seats[0].body.arms.loadout) == 3


@pytest.mark.parametrize(
    ("kind", "gain", "most"),
    [("shells", 20, 100), ("nails", 25, 200), ("rockets", 5, 100), ("cells", 6, 100)],
)
def test_ammo_boxes(kind, gain, most):
    play = finding(f"gives={kind}", f"gives={kind} amount=999")
    before = play.ammo()[kind]
    play.visit(SPOT)
    assert play.ammo()[kind] == before + gain
    play.visit(OTHER)
    assert play.ammo()[kind] == most and back_in(play) == 30
    play.wait(1).visit(SPOT)
    assert len(shown(play)) == 2


@pytest.mark.parametrize(
    ("weapon", "kind", "rounds"),
    [
        ("ssg", "shells", 30),
        ("ng", "nails", 30),
        ("sng", "nails", 30),
        ("gl", "rockets", 5),
        ("rl", "rockets", 5),
        ("lg", "cells", 15),
    ],
)
def test_a_weapon_comes_loaded_and_is_readied(weapon, kind, rounds):
    play = finding(f"gives={weapon}")
    assert play.visit(SPOT).arms.weapon.name == weapon and play.ammo()[kind] == rounds


def test_a_lesser_find_stays_in_the_bag():
    play = finding("gives=rl", "gives=sng")
    play.visit(SPOT)
    assert play.visit(OTHER).arms.weapon.name == "rl" and play.carried() == "axe sg sng rl"


def test_ammo_brings_back_the_best_weapon():
    play = finding("gives=shells")
    play.arms.ammo[0] = 0
    assert play.hold(1, buttons="fire").arms.weapon.name == "axe"
    assert play.visit(SPOT).arms.weapon.name == "sg"


@pytest.mark.parametrize(("left", "is_taken"), [(37, True), (38, False)])
def test_armour_is_taken_only_if_it_stops_more(left, is_taken):
    play = finding("gives=armour amount=100 share=0.3")
    play.body.armour, play.body.armour_share = float(left), 0.8
    body = play.visit(SPOT)
    assert (body.armour, body.armour_share) == ((100, 0.3) if is_taken else (left, 0.8))


def test_megahealth_rots_after_5_seconds_and_is_back_20_after_that_ends():
    play = finding("gives=megahealth")
    assert play.visit(SPOT).health == 200
    assert play.wait(4.96).body.health == 200 and play.wait(0.06).body.health == 199
    assert play.wait(50).body.health == 149
    play.body.health = 101.0
    assert back_in(play) == 22 and play.body.health == 100


def test_megahealth_stops_at_250_and_a_death_frees_it():
    play = finding("gives=megahealth", "gives=megahealth")
    play.visit(SPOT)
    assert play.visit(OTHER).health == 250 and play.wait(14.5).body.health == 230
    play.arms.ammo[0] = 0
    play.match.kill(play.body, None, 0)
    assert back_in(play) == 20.5


@pytest.mark.parametrize(
    ("power", "wait"), [("quad", 60), ("pentagram", 300), ("ring", 300), ("suit", 60)]
)
def test_power_ups_last_30_seconds(power, wait):
    play, which = finding(f"gives={power}", deathmatch=2), POWERS.index(power)
    powers = play.visit(SPOT).powers
    assert powers.held(play.match.now + 29_999) == 1 << which
    assert not powers.has(which, play.match.now + 30_000) and back_in(play) == wait


@pytest.mark.parametrize(
    ("deathmatch", "weapon", "ammo", "armour"),
    [(1, 30, 30, 20), (2, 0, None, None), (3, 0, 15, 20)],
)
def test_what_comes_back_in_each_deathmatch(deathmatch, weapon, ammo, armour):
    for fields, wait in [("rl respawn=30", weapon), ("cells", ammo), ("armour share=0.3", armour)]:
        play = finding(f"gives={fields}", deathmatch=deathmatch)
        play.visit(SPOT)
        assert back_in(play, 100) == wait


def test_a_weapon_that_stays_loads_each_life_once():
    play = finding("gives=rl", deathmatch=3)
    for player in (0, 0, 1):
        play.visit(SPOT, player)
    assert play.ammo(0)["rockets"] == play.ammo(1)["rockets"] == 5


def test_dropping_a_weapon_that_stays_does_not_farm_its_ammo():
    play = finding("gives=rl", deathmatch=3, dropitems=1)
    for _ in range(3):
        assert play.visit(SPOT).arms.weapon.name == "rl"
        request(play.match, play.seats[0], DROP_WEAPON)
    assert (play.carried(), play.ammo()["rockets"]) == ("axe sg", 5)
    play.match.respawn(play.seats[0])
    play.visit(SPOT)
    assert play.ammo()["rockets"] == 5


def test_deathmatch_4_gives_everything_and_leaves_no_weapon_or_ammo():
    play = finding("gives=rl", "gives=cells", deathmatch=4)
    body = play.body
    assert (play.carried(), body.health, body.armour, body.armour_share) == (EVERY, 250, 200, 0.8)
    assert body.powers.until[PENTAGRAM] == body.born + 3000 and not shown(play)
    assert set(play.hold(500, weapon="lg", buttons="fire").ammo().values()) == {255}
    play.match.kill(play.bodies[1], None, 0)
    assert play.visit(play.bodies[1].motion.feet).health == 260


@pytest.mark.parametrize(("gap", "is_taken"), [(47.9, True), (48.1, False)])
def test_an_item_is_touched_by_box_even_through_a_wall(gap, is_taken):
    play = Quake(HOME, world=item("gives=rl") + "box 30.5 0 20 30.6 3 40\n")
    assert play.visit((30 + gap / 32, 0, 30 + gap / 32)).arms.carries(1) == is_taken


@pytest.mark.parametrize(
    ("start", "end", "is_taken"), [((26, 30), (34, 30), True), ((30, 35), (35, 30), False)]
)
def test_no_speed_skips_an_item(start, end, is_taken):
    play = finding("gives=rl")
    for x, z in (start, end):
        play.body.motion.feet = (float(x), 0.0, float(z))
        play.wait(0.02)
    assert play.arms.carries(1) == is_taken


def test_markers_keep_the_angle_and_say_which_kind():
    lines = [
        "gives=nails amount=50 yaw=90",
        "gives=armour share=0.8",
        "gives=ring",
        "gives=megahealth",
    ]
    markers = shown(Quake(HOME, world="".join(map(item, lines))))
    kinds = [
        (board.AMMO_BOX, 1 + board.LARGE),
        (board.ARMOUR, 80),
        (board.POWER, 2),
        (board.MEGA, 0),
    ]
    assert [(marker.look, marker.weapon) for marker in markers] == kinds
    assert markers[0].yaw == approx(pi / 2)


def test_a_backpack_holds_the_weapon_in_hand_and_all_ammo_for_two_minutes():
    play = finding("gives=gl respawn=600", "gives=rl respawn=600")
    play.visit(SPOT, 1)
    play.match.kill(play.visit(OTHER, 1), None, 0)
    play.wait(119.9).visit(play.bodies[1].motion.feet)
    assert (play.carried(), play.arms.weapon.name) == ("axe sg rl", "rl")
    assert play.ammo() == {"shells": 50, "nails": 0, "rockets": 10, "cells": 0}
    play.match.kill(play.body, None, 0)
    assert shown(play.wait(119.9)) and not shown(play.wait(0.2))


def test_the_grapple_key_keeps_no_weapon_out_of_a_backpack():
    play = finding("gives=rl", grapple=1)
    play.visit(SPOT)
    assert play.hold(99, buttons="grapple").arms.weapon.name == "hook"
    play.match.kill(play.body, None, 0)
    assert play.visit(HOME, 1).arms.weapon.name == "rl"


def test_the_list_removes_a_weapon_everywhere():
    gifts = "slot spawned:\n  giveWeapon(p, lg)\nslot live:\n  placeWeapon(at(5, 0, 5), lg, 1)\n"
    mode = logic2_file("use items\n" + gifts, "ffa")
    play = finding("gives=lg", "gives=cells", weapons="axe rl", mode=mode)
    assert play.carried() == "axe" and not shown(play)
    assert Quake(HOME, weapons="axe, rl", deathmatch=4).carried() == "axe rl"
    assert Quake(HOME, weapons="rl lg", kit="basic").carried() == "rl"


def test_under_the_arena_arsenal_pickups_are_of_use_or_absent():
    lines = ["gives=rl", "gives=cells", "gives=quad", "gives=armour amount=200 share=0.8"]
    world = "".join(map(item, lines))
    play = Quake(HOME, world=world, arsenal="arena", items=1)
    assert [marker.look for marker in shown(play)] == [board.POWER, board.ARMOUR]
    assert play.scene.might(play.visit(SPOT)) == 4 and play.body.armour == 200
    play = Quake(HOME, world=world, arsenal="arena", items=1, weapons="axe")
    play.visit(SPOT)
    assert play.carried() == "rocket knife"


@pytest.mark.parametrize("arsenal", ["arena", "quake"])
@pytest.mark.parametrize("mode", mode_names(built_in_only=True))
def test_every_mode_takes_either_arsenal(mode, arsenal):
    loaded = load_mode(mode, [("arsenal", arsenal)])
    assert not loaded.warnings and loaded.arsenal.issued


@pytest.mark.parametrize("cells, given", [(7, 7), (21, 20)])
def test_a_handful_of_ammo_is_tossed_to_whoever_is_ahead(cells, given):
    play = Quake(HOME, AWAY, dropitems=1, kit="full")
    play.arms.ammo[3] = cells
    request(play.match, play.seats[0], DROP_AMMO)
    assert list(play.ammo().values()) == [80, 180, 90, cells - given]
    (pack,) = shown(play)
    for kind in range(4):
        play.bodies[1].arms.ammo[kind] = 0
    play.visit(pack.feet, 1)
    assert list(play.ammo(1).values()) == [20, 20, 10, given] and pack.feet[2] < -3


def test_a_weapon_is_dropped_without_its_ammo_but_never_the_first_two():
    play = finding("gives=rl respawn=600", dropitems=1)
    play.visit(SPOT)
    for _ in range(2):
        request(play.match, play.seats[0], DROP_WEAPON)
    (dropped,) = shown(play)
    assert (play.carried(), play.arms.weapon.name) == ("axe sg", "sg")
    assert not play.visit(dropped.feet).arms.carries(1)
    assert play.visit(dropped.feet, 1).arms.carries(1) and play.ammo(1)["rockets"] == 0


def test_nothing_is_dropped_without_the_key():
    play = Quake(HOME, kit="full")
    for code in (DROP_AMMO, DROP_WEAPON):
        request(play.match, play.seats[0], code)
    assert play.carried() == EVERY and not shown(play)


def test_an_empty_slot_is_filled_and_readied_whatever_the_rank():
    play = finding("gives=rl", "gives=ng", carry=2)
    play.visit(SPOT)
    assert play.visit(OTHER).arms.weapon.name == "ng" and play.carried() == "axe sg ng rl"


def test_use_swaps_the_weapon_selected_not_the_one_still_in_hand():
    play = Quake(HOME, world=item("gives=ssg", HOME), carry=2, kit="full")
    assert play.carried() == "axe sg rl lg"
    play.hold(1, weapon="rl", buttons="fire").hold(26, weapon="lg")
    assert play.match.show(play.seats[0]).lines == ["Press use to swap lg for ssg"]
    play.hold(26, buttons="use")
    assert (play.carried(), play.arms.weapon.name) == ("axe sg ssg rl", "rl")
    assert play.hold(1500, buttons="use").arms.weapon.name == "ssg"
    assert [marker.weapon for marker in shown(play)] == [4]


def test_a_backpacks_weapon_is_left_for_a_swap_when_no_slot_is_free():
    play = finding("gives=rl", "gives=lg", carry=1)
    play.visit(SPOT)
    play.match.kill(play.visit(OTHER, 1), None, 0)
    play.body.motion.feet = play.bodies[1].motion.feet
    assert (play.hold(99).carried(), play.ammo()["cells"]) == ("axe sg rl", 15)
    assert play.hold(99, buttons="use").carried() == "axe sg lg"


def test_the_limit_holds_under_the_arena_arsenal_too():
    keys = {"arsenal": "arena", "physics": "arena", "items": 1, "carry": 2}
    play = Quake(HOME, world=item("gives=sniper", HOME), **keys)
    assert play.carried() == "rocket rifle"
    play.hold(20, weapon="rifle").hold(3, buttons="use").hold(20)
    assert (play.carried(), play.arms.weapon.name) == ("rocket sniper", "sniper")


@pytest.mark.parametrize(
    ("warded", "telefrags", "dead"),
    [((), 1, [1]), ((0,), 1, [1]), ((1,), 1, [0]), ((0, 1), 1, [0, 1]), ((), 0, [])],
)
def test_a_teleport_telefrags_and_a_pentagram_turns_that_round(warded, telefrags, dead):
    gate = "teleporter -1 0 -3 1 2 -2 tp 1 4\nteleporter 49 0 0.6 51 2 1 tp 1 5\n"
    play = Quake(HOME, (1610, 0, 0), world=gate, telefrags=telefrags)
    for player in warded:
        play.bodies[player].powers.grant(PENTAGRAM, 10**6)
    kills = play.hold(600, forward=1).heard(KILL)
    assert play.body.motion.feet[0] > 40
    assert sorted((kill.target, kill.actor, kill.weapon) for kill in kills) == [
        (player, 1 - player, TELEFRAGGED) for player in dead
    ]


def test_a_spawn_telefrags_when_no_spot_is_free():
    play = Quake(HOME, HOME, mode="vs", teams=2)
    play.match.respawn(play.seats[0])
    play.bodies[1].motion.feet = play.body.motion.feet
    assert [body.alive for body in play.wait(0.02).bodies] == [True, False]


STORES = """slot spawned:
  arm(p, rl)
  giveWeapon(p, axe)
  setAmmo(p, ammo.rockets, 255)
  giveArmour(p, 200, 0.8)
  givePower(p, power.suit, 10)
  setFireRate(p, 2)
slot hit:
  log(hit.weapon, " ", ammo(attacker, ammo.rockets), " ", armourShare(victim))
  log(int(xOf(hit.origin)), " ", int(powerLeft(victim, power.suit)))
  log(powerLeft(victim, power.quad))
"""


def test_logic_gives_stores_and_reads_where_a_shot_came_from():
    play = Quake((320, 0, 0), (320, 0, -600), mode=logic2_file(STORES, "ffa"), grapple=1)
    assert (play.carried(), play.arms.weapon.name) == ("axe hook rl", "rl")
    play.hold(1, buttons="fire").hold(620, buttons="fire", side=1)
    assert [event.text for event in play.heard(LOG)] == ["rl 253 0.8", "10 9", "0"]


def test_logic_fills_readies_and_holds_fire():
    logic = "slot spawned:\n  giveEveryWeapon(p)\n  fillAmmo(p)\n"
    logic += "  readyWeapon(p, gl)\n  holdFire(p, 2)\n"
    play = Quake(HOME, mode=logic2_file(logic, "ffa"))
    assert (play.carried(), play.arms.weapon.name, play.ammo()["nails"]) == (EVERY, "gl", 200)
    play.until(lambda: play.arms.projectiles, buttons="fire")
    assert play.body.fired_at - play.body.born == approx(2000, abs=13)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("when_short = 'gs'", "unknown weapon 'gs'"),
        ("alias = 'now'", "the alias 'now' is taken"),
        ("ammo = 'shels'", "did you mean 'shells'"),
    ],
)
def test_a_set_with_a_slip_is_refused(tmp_path, line, cause):
    (tmp_path / "mine.toml").write_text(f"[ssg]\n{line}\n")
    assert cause in faults("ffa", arsenal="quake", weaponset=str(tmp_path / "mine.toml"))[0]


def test_an_arena_set_can_borrow_a_quake_weapon_and_its_ammo(tmp_path):
    (tmp_path / "mine.toml").write_text("[nailer]\nlike = 'sng'\n")
    play = Quake(HOME, arsenal="arena", weaponset=tmp_path / "mine.toml")
    assert play.hold(150, weapon="nailer", buttons="fire").ammo()["nails"] == 196
    assert play.body.armour == 0


@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_every_limit(seed):
    gifts = ["ssg", "sng", "gl", "rl", "lg", "nails", "rockets", "megahealth", "quad"]
    world = "".join(
        item(f"gives={one} respawn=1", (at % 3 * 2, 0, at // 3 * 2)) for at, one in enumerate(gifts)
    )
    keys = {"carry": 2, "dropitems": 1, "grapple": 1, "respawnTime": 0.1}
    play, dice = Quake(HOME, (128, 0, 128), world=world, **keys), Random(seed)
    for _ in range(150):
        seat = dice.choice(play.seats)
        seat.body.motion.feet = (dice.uniform(0, 4), 0.01, dice.uniform(0, 4))
        request(play.match, seat, dice.choice([DROP_AMMO, DROP_WEAPON, CHOOSE_1, CHOOSE_1]))
        buttons = [dice.choice(["", "fire", "use", "grapple", "fire+use"]) for _ in range(2)]
        other = {"buttons": buttons[1], "weapon": dice.choice(gifts)}
        play.hold(90, other, buttons=buttons[0], yaw=dice.uniform(0, 360))
        for body in play.bodies:
            arms = body.arms
            assert sum(not weapon.kept for weapon in arms.loadout) <= 2 and body.health <= 250
            assert arms.weapon in arms.loadout and arms.selected in arms.loadout
            assert all(0 <= left <= most for left, most in zip(arms.ammo, MOST_AMMO, strict=True))
    assert len(play.heard(FEAT)) > 30
