import pytest
from pytest import approx

from airshot.content.find import BUILT_IN
from airshot.game.weapons.arsenal import BURNED, DISSOLVED, FELL
from modeplay import Game

LADDER = ["rocket", "laser", "rifle", "shotgun", "bubble", "sticky", "crossbow", "sniper", "knife"]


class GunGame(Game):
    def __init__(self, players=3, **options):
        super().__init__("gungame", players, **options)

    def carried(self, player):
        return {weapon.name for weapon in self.seats[player].body.arms.loadout}

    def slay(self, victim, killer, weapon=None):
        """With what the killer has in hand, unless another weapon or cause is given."""
        body = self.seats[killer].body
        numbers = {one.name: one.number for one in self.match.scene.arsenal.weapons}
        cause = body.arms.weapon.number if weapon is None else numbers.get(weapon, weapon)
        self.match.kill(self.seats[victim].body, body, cause)
        self.match.respawn(self.seats[victim])

    def climb(self, player, kills):
        for _ in range(kills):
            self.slay(2, player)


def test_it_is_short_and_stands_on_no_base():
    lines = (BUILT_IN / "modes/gungame.qmode").read_text().splitlines()
    assert len(lines) < 60
    assert not any(line.startswith(("base", "use")) for line in lines)


def test_two_kills_a_gun_and_one_with_the_knife_win():
    game, held = GunGame(), []
    while game.phase == "live":
        held.append(game.seats[0].body.arms.weapon.name)
        assert game.carried(0) == {held[-1], "knife"}
        game.slay(1, 0)
    assert held == [name for name in LADDER for _ in range(2)][:17]
    assert (game.match.winning_seat, game.scores) == (game.seats[0], [17, 0, 0])
    assert game.standing.result == "p0 wins with the knife"


def test_one_kill_a_gun():
    game = GunGame(killsPerGun=1)
    game.climb(0, 9)
    assert game.phase == "matchEnd"
    assert game.match.show(game.seats[0]).bars[0].text == "9 of 9: knife"


def test_one_who_has_not_played_is_on_no_rung():
    game = GunGame(teamsize=2)
    assert game.match.show(game.seats[2]).bars == []


def test_a_death_keeps_the_rung_and_lasts_two_seconds():
    game = GunGame()
    game.climb(0, 4)
    game.match.kill(game.seats[0].body, game.seats[1].body, 1)
    game.wait(1.99)
    assert not game.seats[0].body.alive
    game.wait(0.01)
    assert game.seats[0].body.alive
    assert (game.scores, game.carried(0)) == ([4, 1, 0], {"rifle", "knife"})


def test_a_gun_that_has_been_left_behind_earns_nothing():
    game = GunGame()
    game.climb(0, 2)
    game.slay(1, 0, "rocket")
    assert game.scores == [2, 0, 0]


def test_a_knife_costs_its_victim_a_kill_but_never_the_first_rung():
    game = GunGame()
    game.climb(0, 2)
    game.slay(0, 1, "knife")
    assert (game.scores, game.carried(0)) == ([1, 0, 0], {"rocket", "knife"})
    game.slay(0, 1, "knife")
    game.slay(0, 1, "knife")
    assert game.scores == [0, 0, 0]


def test_dying_alone_costs_a_kill():
    game = GunGame()
    game.climb(0, 3)
    game.slay(0, 0)
    assert game.scores[0] == 2
    game.kill(0)
    assert game.scores[0] == 1


@pytest.mark.parametrize("cause", [FELL, DISSOLVED, BURNED])
def test_a_ring_out_counts_on_every_rung_but_the_last(cause):
    game = GunGame()
    game.climb(0, 15)
    game.slay(1, 0, cause)
    game.slay(1, 0, cause)
    assert (game.scores[0], game.phase) == (16, "live")


def test_a_kill_that_brings_no_new_gun_leaves_the_hand_alone():
    game = GunGame()
    arms = game.seats[0].body.arms
    arms.take(arms.loadout[1])
    game.slay(1, 0, "rocket")
    assert arms.weapon.name == "knife"


def test_after_fifteen_minutes_whoever_is_alone_on_top_wins():
    game = GunGame()
    game.climb(1, 1)
    assert game.until("matchEnd", step=1000) == 900
    assert game.match.winning_seat is game.seats[1]


def test_a_shared_lead_is_played_out():
    game = GunGame(roundTime=1)
    game.climb(0, 1)
    game.climb(1, 1)
    game.wait(2)
    assert (game.phase, game.standing.overtime) == ("live", True)
    game.climb(0, 1)
    game.wait(0.01)
    assert game.standing.result == "p0 is highest, on the laser"


def test_the_hud_shows_each_rung_and_points_out_the_last():
    game = GunGame()
    for rung, name in enumerate(LADDER, 1):
        assert len(game.match.show(game.seats[1]).markers) == (name == "knife")
        board = game.match.show(game.seats[0])
        (bar,) = board.bars
        assert (bar.share, bar.text) == (approx(rung / 9), f"{rung} of 9: {name}")
        assert board.notes == {0: name, 1: "rocket", 2: "rocket"}
        game.climb(0, 2 if rung < 9 else 0)
    (marker,) = game.match.show(game.seats[1]).markers
    assert (marker.body, marker.label) == (game.seats[0].body.number, "LAST RUNG")


def test_the_next_warm_up_begins_at_the_foot_and_counts_nothing():
    game = GunGame()
    game.climb(0, 17)
    game.until("warmup", step=100)
    game.climb(0, 2)
    assert (game.scores, game.carried(0)) == ([0, 0, 0], {"rocket", "knife"})
    assert game.match.show(game.seats[0]).bars[0].text == "1 of 9: rocket"
