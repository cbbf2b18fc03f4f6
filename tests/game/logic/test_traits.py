"""What a mode can do to one player, and to a hit."""

from pathlib import Path
from random import Random

import pytest
from pytest import approx

from airshot.game.movement.physics import tuned
from airshot.game.movement.step import place
from airshot.game.traits import resize
from modeplay import Game, faults, logic2_file, logic_file, mode_file
from playground import EAST, FLOOR, Playground, command_of, level_of, pitch_to

SPAWNS = "spawn a -90 0 0\nspawn b 90 0 0\n"


class Duo(Game):
    """`first` is done to p0 as the round goes live. p1 stands 10 m east of p0."""

    def __init__(self, first="pass", logic="", world="", **keys):
        lines = "".join(f"  {line}\n" for line in first.split("; "))
        logic += f"\nslot live:\n  p = first(q in team(A))\n{lines}"
        super().__init__(logic2_file(logic), level=level_of(FLOOR + SPAWNS + world), **keys)
        self.one, self.other = (seat.body for seat in self.seats)
        self.stand(self.one, (0, 0, 0))
        self.stand(self.other, (10, 0, 0))

    def stand(self, body, feet):
        assert place(body.probe, body.motion, tuple(map(float, feet)), 0.0, (0.0, 0.0, 0.0))
        body.shown = body.motion.feet

    def play(self, ms, player=0, **keys):
        """Returns the feet after each step."""
        match, path = self.match, []
        command = command_of(match.scene.arsenal, **{"yaw": -EAST if player else EAST} | keys)
        for _ in range(ms // 5):
            command.at, command.seen, command.ms = match.now, match.now, 5
            match.run(self.seats[player], command)
            match.advance(5)
            path.append(self.seats[player].body.motion.feet)
        return path


def names(body):
    return [weapon.name for weapon in body.arms.loadout]


def test_a_loadout_may_have_what_the_mode_issues_to_nobody():
    game = Duo("arm(p, sniper); giveWeapon(p, locator); giveWeapon(p, fell)", weapons="knife")
    assert (names(game.one), names(game.other)) == (["sniper", "locator"], ["knife"])
    game.play(5, weapon="knife")
    assert game.one.arms.weapon.name == "sniper"
    game.play(5, weapon="locator")
    assert game.one.arms.weapon.name == "locator"


def test_taking_the_weapon_in_hand_draws_another():
    game = Duo("takeWeapon(p, rocket); log(heldWeapon(p), hasWeapon(p, rocket) ? 1 : 0)")
    assert game.texts("log") == ["rifle0"]


def test_the_unarmed_fire_nothing():
    game = Duo("disarm(p); log(heldWeapon(p) == none ? 1 : 0)")
    for weapon in ("rocket", "rifle"):
        game.play(300, buttons="fire+alt", weapon=weapon)
    assert (game.texts("shot"), game.other.health, game.texts("log")) == ([], 100, ["1"])


def test_the_most_health():
    assert Duo("setMaxHealth(p, 250)").one.health == 250
    assert Duo("setHealth(p, 40); setMaxHealth(p, 250)").one.health == 40
    assert Duo("setHealth(p, 90); setMaxHealth(p, 30)").one.health == 30
    game = Duo("setMaxHealth(p, 60); setHealth(p, 50)", regen=1)
    game.wait(2)
    assert game.one.health == 60


def test_no_health_is_death():
    assert (
        not Game(logic2_file("slot live:\n  for q in playing: setHealth(q, 0)")).seats[0].body.alive
    )


def test_armour_takes_its_share_until_it_is_gone():
    game = Duo("setArmour(p, 20)")
    game.shoot(1, 0, 10)
    game.wait(0.01)
    assert (game.one.health, game.one.armour) == (96, 14)
    game.shoot(1, 0, 50)
    game.wait(0.01)
    assert (game.one.health, game.one.armour) == (60, 0)


def test_armour_by_key_and_under_instagib():
    game = Duo(armour=50, armourshare=1)
    game.shoot(0, 1, 30)
    game.wait(0.01)
    assert (game.other.health, game.other.armour) == (100, 20)
    game = Duo(armour=500, instagib=1)
    game.shoot(0, 1, 1)
    game.wait(0.01)
    assert not game.other.alive


MOVES = {
    "setSpeed(p, 1.5)": {"speed": 1.5},
    "setJump(p, 2)": {"jump": 2},
    "setGravity(p, 0.25)": {"gravity": 0.25},
    "setAirJumps(p, 2)": {"doublejump": 2},
    "setDash(p, no)": {"dash": 0},
    "setDashWait(p, 0.25)": {"move_dash_cooldown": 0.25},
    "setGrapple(p, no)": {"grapple": 0},
    "setWalk(p, no)": {"walk": 0},
    "setSize(p, 2)": {"size": 2},
}
ROOF = "box -60 9 -60 60 10 60\n"


def romp(game):
    path = []
    for buttons in ("", "jump", "", "jump", "dash", "", "dash", "grapple", "grapple", ""):
        path += game.play(150, forward=1, pitch=20, buttons=buttons)
    return path[-1]


@pytest.mark.parametrize("action", MOVES)
def test_a_trait_moves_one_player_as_its_key_moves_all(action):
    game = Duo(action, world=ROOF)
    assert game.other.physics is game.match.scene.physics
    end = romp(game)
    assert end == approx(romp(Duo(world=ROOF, **MOVES[action])), abs=1e-6)
    assert end != approx(romp(Duo(world=ROOF)), abs=0.01)


def test_a_trait_can_allow_what_the_keys_bar():
    barred = {"dash": 0, "grapple": 0, "world": ROOF}
    assert romp(Duo("setDash(p, yes); setGrapple(p, yes)", **barred)) == romp(Duo(world=ROOF))
    assert romp(Duo("setSpeed(p, 1)", **barred)) == romp(Duo(**barred))


def test_traits_multiply_keys_and_formulas():
    formulas = {"expr.gravity": "1 + p.height", "expr.friction": "2 + p.height"}
    game = Duo("setSpeed(p, 2); setGravity(p, 0.5)", speed=1.5, **formulas)
    game.one.motion.feet = (0.0, 1.0, 0.0)
    game.other.motion.feet = (9.0, 2.0, 0.0)
    for _ in range(2):
        own = tuned(game.one.physics, game.one.motion)
        assert (own.speed, own.gravity, own.friction) == (28.5, 24, 21)
        plain = tuned(game.other.physics, game.other.motion)
        assert (plain.speed, plain.gravity, plain.friction) == (14.25, 72, 28)


def test_each_life_begins_with_the_standard_and_then_the_slot():
    changes = "; ".join(
        [*MOVES, "disarm(p); setMaxHealth(p, 5); setArmour(p, 9); setGhost(p, yes)"]
    )
    logic = "slot spawned:\n  log(int(maxHealth(p)), int(armour(p)), int(sizeOf(p)), heldWeapon(p))"
    game = Duo(changes, logic)
    game.match.respawn(game.seats[0])
    body, scene = game.one, game.match.scene
    assert game.texts("log")[-1] == "10001rocket"
    assert (body.physics, body.ghost, len(names(body))) == (scene.physics, False, 9)
    assert (body.probe.hull.height, scene.widest, scene.tallest) == (1.8, 0.4, 1.8)


def test_numbers_out_of_range_are_held_to_it():
    body = Duo("setSize(p, 99); setSpeed(p, -1); setGravity(p, sqrt(f32(-1)))").one
    assert (body.probe.hull.height, body.physics.speed) == (approx(5.4), approx(0.95))
    assert body.physics.gravity == 24


def test_a_push():
    game = Duo("push(p, 3, 4, 0); log(int(speedOf(p)), int(verticalSpeed(p)))")
    assert game.texts("log") == ["54"]
    game = Duo("push(p, 0, 1000000, 0); push(p, sqrt(f32(-1)), 0, 0); log(round(speedOf(p)))")
    assert game.texts("log") == ["120"]
    game = Duo("pushToward(p, at(xOf(p), yOf(p) + 50, zOf(p)), 7); log(round(verticalSpeed(p)))")
    assert game.texts("log") == ["7"]


@pytest.mark.parametrize(
    ("size", "height", "hurt"), [(2, 3, True), (1, 3, False), (0.5, 1.2, False)]
)
def test_the_hitbox_follows_the_size(size, height, hurt):
    game = Duo(f"setSize(p, {size})")
    game.play(5, 1, weapon="rifle")
    game.play(5, 1, buttons="fire", pitch=pitch_to(height, 10))
    assert (game.one.health < 100) == hurt


def test_a_giant_is_hit_on_its_flank():
    game = Duo("setSize(p, 3)")
    game.stand(game.one, (0, 0, 1.1))
    game.play(400, 1, buttons="fire")
    assert game.one.health < 100


def test_one_with_no_room_grows_on_finding_some():
    game = Duo(logic="slot hit:\n  setSize(victim, 2)", world="box -3 2 -3 3 3 3\n")
    game.shoot(1, 0, 1)
    game.play(300)
    assert game.one.probe.hull.height == 1.8
    game.play(700, forward=1)
    assert game.one.probe.hull.height == 3.6


def test_a_change_of_size_never_ends_in_a_solid_or_beyond_a_wall():
    walls = "box 2 0 -9 2.05 9 9\nbox -9 0 2 9 9 2.05\nbox -4 2.5 -4 -1 3 0\nbox 0 0 -3 2 0.4 -1\n"
    play, chance, changes = Playground(FLOOR + walls), Random(1), 0
    for _ in range(400):
        feet = (chance.uniform(-3, 2), chance.choice([0.0, 0.4, 1.0]), chance.uniform(-3, 2))
        if play.body.probe.fits(feet):
            play.motion.feet = feet
            size = chance.randrange(250, 3001)
            changes += resize(play.scene, play.body, size)
            assert play.body.probe.fits(play.feet)
            assert play.feet[0] < 2 and play.feet[2] < 2
        else:
            assert resize(play.scene, play.body, 250)
    assert changes > 100


@pytest.mark.parametrize("ghost", [0, 1])
@pytest.mark.parametrize("weapon", ["rocket", "rifle", "sticky", "crossbow"])
def test_shots_and_grapples_pass_between_a_ghost_and_others(ghost, weapon):
    game = Duo("setGhost(p, yes)")
    shooter = game.seats[ghost].body
    game.play(5, ghost, weapon=weapon)
    game.play(600, ghost, buttons="fire+grapple")
    assert (game.one.health, game.other.health, game.texts("blast")) == (100, 100, [])
    assert shooter.motion.anchor_body != game.seats[1 - ghost].body.number
    assert all(projectile.host < 0 for projectile in shooter.arms.projectiles)


def test_a_ghost_can_still_rocket_jump():
    path = Duo("setGhost(p, yes)").play(500, buttons="fire", pitch=-90)
    assert path[-1][1] > 5


MIDAIR = """
slot hitDamage:
  return attacker != victim and hit.direct and not onGround(victim) ? 1000 : 0

slot hitPush:
  return onGround(victim) ? 2 : 1

slot hit:
  log(victim, " ", int(hit.damage), hit.direct ? " direct" : " splash")

slot kill:
  log("killed by ", int(hit.damage))
"""


def test_midair_can_be_written():
    plain, game = Duo(), Duo(logic=MIDAIR)
    for each in (plain, game):
        each.play(400, buttons="fire", pitch=pitch_to(0, 9))
    assert (game.other.health, game.texts("log")) == (100, ["p1 0 splash"])
    assert game.other.motion.velocity == approx([2 * each for each in plain.other.motion.velocity])
    game.play(1200)
    game.play(400, buttons="fire", pitch=pitch_to(1, 10))
    assert game.texts("log")[1:] == ["p1 1000 direct", "killed by 1000"]


def test_the_fields_of_a_headshot():
    logic = "slot hitDamage:\n  return hit.head ? hit.damage / 2 : 0\nslot hit:\n  log(hit.push)"
    plain, game = Duo(damage=0.5), Duo(logic=logic)
    for each in (plain, game):
        each.play(5, weapon="sniper")
        each.play(5, buttons="fire")
    assert game.other.health == plain.other.health < 100
    assert float(game.texts("log")[0]) == approx(game.one.arms.last_fire.knockback, abs=0.05)


def test_the_hit_slot_can_save_its_victim():
    game = Duo(logic="slot hit:\n  if health(victim) <= 0: setHealth(victim, 1)")
    game.shoot(0, 1, 500)
    game.wait(0.01)
    assert (game.other.alive, game.other.health) == (True, 1)


def test_logic_1_has_none_of_it():
    assert "error" in faults(logic_file("slot live:\n  disarm(first(q in playing))"))[0]
    assert faults(logic_file("state match armour int = 0\nslot live:\n  armour = armour + 1")) == []


def test_the_examples_of_the_manual():
    page = (Path(__file__).parents[3] / "docs/traits.md").read_text("utf-8")
    giant, heights, tokens = (Game(mode_file(text)) for text in page.split("```")[1::2])
    giant.kill(1, 0)
    giant.match.respawn(giant.seats[0])
    assert [seat.body.probe.hull.height for seat in giant.seats] == [3.6, 1.8]
    heights.move(0, (0.0, 3.0, 0.0))
    heights.match.scene.hit(*(seat.body for seat in heights.seats), 1).add(
        50.0, (1.0, 0.0, 0.0), True
    )
    heights.wait(0.01)
    assert (heights.scores, heights.seats[1].body.motion.velocity[0]) == ([2, 0], -1)
    tokens.move(1)
    tokens.kill(1, 0)
    tokens.move(0)
    tokens.wait(0.1)
    assert tokens.scores == [1, 0]
