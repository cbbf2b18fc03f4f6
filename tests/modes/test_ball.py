from random import Random

import pytest
from pytest import approx

from airshot.content.modes import load_mode
from airshot.core.errors import InputError
from airshot.core.vec import flat_length, length
from airshot.game.board import BALL, NET
from airshot.game.match import Match
from airshot.game.roster import leave
from modeplay import Game, logic_file, mode_file
from playground import EAST, FLOOR, command_of, level_of, pitch_to

ENDS = "spawn a -60 0 20\nspawn b 60 0 20\n"
GOALS = "site 80 0 -5 85 4 5\nsite -85 0 -5 -80 4 5\n"
A, B = 0, 1


class BallGame(Game):
    def __init__(self, more="", mode="ball", players=2, ground=FLOOR, **options):
        level = level_of(ground + ENDS + GOALS + more)
        super().__init__(mode, players, level=level, **options)
        self.body = next(body for body in self.match.scene.bodies if body.seat < 0)
        self.ball = self.body.motion
        self.wait(0.3)

    def throw(self, feet, velocity=(0, 0, 0)):
        self.ball.feet = self.body.shown = (float(feet[0]), feet[1] + 0.001, float(feet[2]))
        self.ball.velocity = self.body.shown_velocity = tuple(map(float, velocity))
        self.ball.grounded = False

    def stand(self, player, feet, velocity=(0, 0, 0)):
        body = self.seats[player].body
        body.motion.feet = body.shown = (float(feet[0]), feet[1] + 0.001, float(feet[2]))
        body.motion.velocity = tuple(map(float, velocity))
        return body

    def play(self, ms, player=0, **keys):
        command = command_of(self.match.scene.arsenal, **{"yaw": EAST} | keys)
        for _ in range(ms):
            command.at, command.seen, command.ms = self.match.now, self.match.now, 1
            self.match.run(self.seats[player], command)
            self.match.advance(1)

    def shoot_at(self, weapon, buttons="fire", gap=3.0, limit=400):
        """A ball level with the eye. Returns the change in its velocity, gravity aside."""
        self.stand(0, (-0.5 - gap, 0, 0))
        self.play(2, weapon=weapon)
        for _ in range(limit):
            self.throw((0, 1.1, 0))
            self.play(1, weapon=weapon, buttons=buttons)
            x, y, z = self.ball.velocity
            if x:
                return x, y + 0.012, z
        raise AssertionError("it never moved")

    def score(self, team):
        self.throw((79.9 if team == A else -79.9, 0, 0), (20 if team == A else -20, 0, 0))
        self.wait(0.01)

    def highest(self, seconds):
        heights = []
        for _ in range(round(seconds * 100)):
            self.wait(0.01)
            heights.append(self.ball.feet[1])
        return max(heights)


def test_it_glides_as_on_ice():
    game = BallGame()
    game.throw((0, 0, 0), (10, 0, 0))
    game.wait(1)
    assert (game.ball.feet[0], game.ball.velocity[0]) == approx((7.66, 5.71), abs=0.01)
    game.wait(5)
    assert game.ball.velocity == (0, 0, 0)


def test_it_falls_at_half_gravity_and_never_beats_sixty():
    game = BallGame()
    game.throw((0, 50, 0))
    game.wait(1)
    assert game.ball.velocity[1] == approx(-12)
    game.throw((0, 50, 0), (0, 0, 90))
    game.wait(0.01)
    assert length(game.ball.velocity) == approx(60, abs=0.001)


@pytest.mark.parametrize(("speed", "after"), [(10, -8.5), (3.02, -2.567), (2.98, 0)])
def test_a_flat_face_gives_back_most_of_a_hard_impact(speed, after):
    game = BallGame("box 10 0 -5 11 9 5")
    game.throw((9.49, 5, 0), (speed, 0, 0))
    game.wait(0.01)
    assert (game.ball.feet[0] < 9.5, game.ball.velocity[0]) == (True, approx(after))


def test_it_runs_up_a_steep_slope_at_full_speed_and_flies_off_the_top():
    game = BallGame("wedge 25 0 10 0 -5 12 4 5")
    game.throw((9.4, 0, 0), (20, 0, 0))
    game.wait(0.01)
    assert length(game.ball.velocity) == approx(20, abs=0.2)
    assert game.highest(2) == approx(14.1, abs=0.3)  # 4 m, and what is left of the climb


def test_a_hard_landing_on_a_slope_rebounds():
    game = BallGame("wedge 25 0 10 0 -5 20 10 5")
    game.throw((14.5, 5.05, 0), (0, -10, 0))
    game.wait(0.01)
    assert game.ball.velocity == approx((-9.3, -0.8, 0), abs=0.1)


def test_it_never_ends_inside_anything():
    walls = "box -9 0 -9 -8 30 9\nbox 8 0 -9 9 30 9\nbox -9 0 -9 9 30 -8\nbox -9 0 8 9 30 9\n"
    game = BallGame(
        walls + "wedge 25 0 4 0 -8 8 3 8\ncorner 25 1 -8 0 -8 -3 4 -3\nbox -9 9 -9 9 10 9"
    )
    chance = Random(1)
    for _ in range(30):
        game.ball.push(tuple(chance.uniform(-40, 40) for _ in range(3)))
        game.wait(0.2, step=50)
        assert game.body.probe.fits(game.ball.feet)
        assert max(map(abs, game.ball.feet)) < 8.01


def test_a_runner_sends_it_on_faster_than_they_met_and_lifts_it():
    game = BallGame()
    game.stand(0, (-0.89, 0, 0), (9.5, 0, 0))
    game.wait(0.001, step=1)
    assert game.ball.velocity == approx((12.35, 2, 0), abs=0.02)


def test_two_who_meet_it_together_count_alike():
    game = BallGame()
    game.stand(0, (-0.89, 0, 0), (9.5, 0, 0))
    game.stand(1, (0.89, 0, 0), (-9.5, 0, 0))
    game.wait(0.001, step=1)
    assert game.ball.velocity[0] == 0


def test_a_dash_into_it_hurts_nobody():
    game = BallGame()
    body = game.stand(0, (-0.89, 0, 0), (24, 0, 0))
    game.wait(0.002, step=1)
    assert (body.health, game.ball.velocity[0]) == (100, approx(31.2, abs=0.05))


@pytest.mark.parametrize(
    ("weapon", "buttons", "kick"),
    [
        ("rifle", "fire", (0.72, 0)),
        ("sniper", "fire", (4.8, 0)),
        ("shotgun", "fire", (4.08, 0)),
        ("laser", "fire", (0.06, 0)),
        ("laser", "fire+alt", (-0.06, 0)),
        ("knife", "fire", (1.5, 7)),
        ("knife", "alt", (9.5, -0.25)),
        ("syringe", "alt", (7.5, -0.2)),
        ("sticky", "fire", (5.5, -0.45)),
        ("crossbow", "fire", (15, 0)),
        ("rocket", "fire", (21.7, 0)),
    ],
)
def test_what_each_weapon_does_to_it(weapon, buttons, kick):
    x, y, _ = BallGame().shoot_at(weapon, buttons)
    assert (x, y) == (approx(kick[0], rel=0.005), approx(kick[1], abs=0.06))


def test_a_bubble_throws_it_as_a_sticky_would():
    assert BallGame().shoot_at("bubble")[0] == approx(10.7, abs=0.2)


def test_no_bullet_gives_more_than_twelve():
    game = BallGame(weapon="sniper,1,5,1")
    assert game.shoot_at("sniper")[0] == approx(12)


def test_a_blast_from_below_lifts_it_doubly():
    game = BallGame()
    game.stand(0, (-8, 0, 0))
    game.play(2, weapon="rocket")
    while not game.ball.velocity[0]:
        game.throw((0, 0, 0))
        game.play(1, buttons="fire", pitch=pitch_to(0, 6))
    x, y, _ = game.ball.velocity
    assert (y / x, x) == approx((2 * 0.487 / 2.048, 12.2), rel=0.02)


def test_a_sticky_falls_off_and_a_swing_counts_once():
    game = BallGame()
    game.shoot_at("sticky")
    game.play(700)
    assert game.seats[0].body.arms.projectiles[0].position(game.match.now)[1] < 0.1
    game.shoot_at("knife", gap=1)
    game.play(300, buttons="fire")
    assert game.ball.velocity[0] == approx(1.5)


def test_shots_at_it_hit_no_enemy():
    game = BallGame()
    game.shoot_at("sniper")
    assert game.seats[0].body.tally.accuracy() == 0
    assert game.texts("hit") == []


def test_the_grapple_pulls_the_player_and_reels_the_ball_up_to_twenty():
    game = BallGame()
    body = game.stand(0, (-40, 0, 0))
    game.throw((0, 1.1, 0))
    game.play(100, buttons="grapple")
    assert (game.ball.velocity[0], body.motion.velocity[0]) == approx((-3, 3.8), abs=0.05)
    game.throw((0, 0.5, 0), (-17, 0, 0))
    game.play(10, buttons="grapple")
    assert game.ball.velocity[0] == -17
    game.throw((0, 0.5, 0), (-15, 0, 0))
    game.play(10, buttons="grapple")
    assert game.ball.velocity[0] == approx(-15.3, abs=0.01)
    game.score(B)
    game.play(1, buttons="grapple")
    assert not body.motion.hooked


def strike(game, player, speed):
    body = game.stand(player, (20, 0, 0))
    game.throw((19.11, 0.5, 0), (speed, 0, 0))
    game.wait(0.002, step=1)
    return body


@pytest.mark.parametrize(("speed", "damage"), [(19.9, 0), (20.1, 20.1), (40, 40), (90, 60)])
def test_above_twenty_it_hurts_by_its_speed(speed, damage):
    assert strike(BallGame(), 1, speed).health == approx(100 - damage)


def test_it_knocks_its_victim_and_rebounds_and_strikes_them_once_in_a_while():
    game = BallGame()
    body = strike(game, 1, 30)
    assert (body.motion.velocity, game.ball.velocity[0]) == ((15, 4, 0), -15)
    game.wait(0.297, step=1)
    assert strike(game, 1, 30).health == 70
    assert strike(game, 1, 30).health == 40


def test_its_kill_goes_to_the_last_toucher():
    game = BallGame()
    game.shoot_at("rifle")
    game.seats[1].body.health = 30.0
    assert not strike(game, 1, 30).alive
    assert (game.scores, game.seats[1].respawn_at - game.match.now) == ([1, 0], 3000)


def test_a_goal_counts_when_the_centre_is_in_and_the_ball_returns_after_three_seconds():
    game = BallGame()
    game.shoot_at("rifle")
    game.throw((79.99, 0, 0))
    game.wait(0.01)
    assert game.team_scores == [0, 0]
    game.throw((80.01, 0, 0))
    game.wait(0.001, step=1)
    assert (game.team_scores, game.scores) == ([1, 0], [1, 0])
    assert game.texts("feat") == ["Goal for TEAM A, by p0"]
    game.wait(2.99)
    assert (game.body.alive, game.team_scores) == (False, [1, 0])
    game.wait(0.01)
    assert (game.body.alive, game.ball.feet) == (True, approx((0, 0, 0), abs=0.002))


def test_an_own_goal_names_its_scorer_and_earns_them_nothing():
    game = BallGame()
    game.shoot_at("rifle")
    game.score(B)
    assert (game.team_scores, game.scores) == ([0, 1], [0, 0])
    assert game.texts("feat") == ["Goal for TEAM B, off p0"]


def test_a_leaver_is_no_longer_the_toucher():
    game = BallGame(players=3)
    game.shoot_at("rifle")
    leave(game.match, game.seats[0])
    game.score(A)
    assert game.texts("feat") == ["Goal for TEAM A"]


@pytest.mark.parametrize("feet", [(400, -19, 0), (30, 1, 0)])
def test_the_void_and_lava_take_it_out_of_play(feet):
    game = BallGame("lava 28 0 -2 32 0.5 2")
    game.throw(feet, (0, -30, 0))
    game.wait(0.3)
    assert not game.body.alive
    game.wait(3)
    assert (game.body.alive, game.team_scores) == (True, [0, 0])


def test_left_alone_for_half_a_minute_it_goes_back():
    game = BallGame()
    game.shoot_at("rifle")
    game.throw((30, 0, 0))
    game.wait(29.99)
    assert game.ball.feet[0] == 30
    game.wait(0.01)
    assert game.ball.feet[0] == 0


def test_it_starts_on_whatever_is_midway_or_else_at_the_first_spawn():
    assert BallGame("box -2 0 -2 2 3 2").ball.feet == approx((0, 3, 0), abs=0.002)
    banks = "box -99 -1 -30 -5 0 30\nbox 5 -1 -30 99 0 30\n"
    assert BallGame(ground=banks).ball.feet == approx((-60, 0, 20), abs=0.002)


def test_a_map_needs_two_sites():
    with pytest.raises(InputError, match="second site"):
        Match(level_of(FLOOR + ENDS + "site 0 0 0 1 1 1"), load_mode("ball", []), 1)


@pytest.mark.parametrize(("goals", "winner"), [([A], A), ([A, B, B], B), ([A, B], -1)])
def test_most_goals_at_ten_minutes_win(goals, winner):
    game = BallGame()
    assert game.standing.phase_end - game.match.live_since == 600_000
    for team in goals:
        game.score(team)
        game.wait(3, step=100)
    game.standing.phase_end = game.match.now + 100
    assert (game.until("matchEnd"), game.match.winning_team) == (0.1, winner)


def test_a_score_limit_ends_it_sooner():
    game = BallGame(scorelimit=1)
    game.score(B)
    assert (game.phase, game.standing.result) == ("matchEnd", "TEAM B wins, 1 to 0")


def test_warm_up_is_a_kickabout_and_the_freeze_stores_no_push():
    game = BallGame(players=1, live=False)
    game.score(A)
    assert (game.body.alive, game.team_scores) == (False, [0, 0])
    game.match.start()
    game.wait(0.1)
    game.match.scene.hit(game.seats[0].body, game.body, 0).push = (9.0, 0.0, 0.0)
    game.wait(0.1)
    assert (game.phase, game.body.alive, flat_length(game.ball.velocity)) == ("freeze", True, 0)


def test_the_ball_works_under_another_base_with_its_event_and_markers():
    mode = mode_file("""
        logic 2
        base vs
        use ball
        slot tick:
          ballStep()
          if ball.toucher != none and ball.place != none: hud.target = int(xOf(ball.place))
        slot goal:
          endRoundNoScore(scorers, p)
        """)
    game = BallGame(mode=mode)
    markers = game.match.show(game.seats[0]).markers
    assert [(one.look, one.label, one.feet[0], one.body) for one in markers] == [
        (NET, "DEFEND", -82.5, -1),
        (NET, "SCORE", 82.5, -1),
        (BALL, "BALL", 0, game.body.number),
    ]
    game.shoot_at("rifle")
    game.throw((30, 0, 0))
    game.wait(0.01)
    game.score(A)
    assert (game.phase, game.team_scores, game.standing.target) == ("roundEnd", [1, 0], 30)
    assert "p0" in game.standing.result
    game.until("live", step=100)
    assert game.body.alive


def test_a_logic_1_file_keeps_the_pause_though_it_cannot_name_it():
    game = BallGame(mode=logic_file("param ballPause int = 0", "ball"))
    game.score(A)
    game.wait(2.9)
    assert not game.body.alive
