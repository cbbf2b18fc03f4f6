import pytest

from airshot.bots.crew import Crew
from airshot.game.goal import DRIVE, HOLD, Goal
from airshot.game.movement.step import place
from modeplay import Game, mode_file
from playground import level_of

HALL = """box -15 -1 -8 15 0 8
box -15 0 -8 -14 9 8
box 14 0 -8 15 9 8
box -15 0 -8 15 9 -7
box -15 0 7 15 9 8
box -15 9 -8 15 10 8
spawn a -10 0 4
spawn b 10 0 4
site -14 0 -2 -12.5 3 2
site 12.5 0 -2 14 3 2
path -8 0 0
path 10 0 0
"""


def with_bots(mode, bots=1, more="", seed=1, **keys):
    game = Game(mode, 0, live=False, level=level_of(HALL + more), freezeTime=0, **keys)
    game.crew = Crew(game.match, seed)
    game.seats = [game.crew.add(5) for _ in range(bots)]
    game.match.start()
    game.wait(0.02)
    return game


def put(body, feet):
    assert place(body.probe, body.motion, tuple(map(float, feet)), 0.0, (0.0, 0.0, 0.0))


def play_until(game, done, seconds):
    for _ in range(seconds * 200):
        game.crew.play(5)
        game.match.advance(5)
        if done():
            return
    raise AssertionError("it never happened")


@pytest.mark.parametrize("weapons", ["knife", "rocket", "laser"])
@pytest.mark.parametrize(
    ("ball", "bot", "more"),
    [
        ((0, 0, 0), (-10, 0, 4), ""),
        ((-8, 0, 0), (4, 0, 0), ""),  # between the bot and its own goal
        ((0, 0, 6.49), (-10, 0, 0), ""),
        ((-13.49, 0, 6.49), (0, 0, 0), ""),
        ((13.49, 0, -6.49), (0, 0, 0), ""),
        ((-4, 0, 3), (-10, 0, 4), "box 2 0 -2 3 9 7"),
    ],
)
def test_a_bot_scores_from_anywhere_and_at_the_right_end(ball, bot, more, weapons):
    def scores(seed):
        game = with_bots("ball", more=more, seed=seed, weapons=weapons)
        put(game.match.scene.bodies[0], ball)
        put(game.seats[0].body, bot)
        play_until(game, lambda: sum(game.team_scores), 25)
        return (game.team_scores, game.texts("announce")) == ([1, 0], [])

    # In so small a hall, up to one game in four ends with a rebound into its own goal.
    assert scores(1) or sum(scores(seed) for seed in range(2, 6)) >= 3


def test_the_player_nearest_the_goal_keeps_it_until_the_ball_comes_close():
    game, goal = with_bots("ball", 6), Goal()

    def aims(ball):
        put(game.match.scene.bodies[0], ball)
        for seat, x in zip(game.seats[::2], (-11, -5, 0), strict=True):
            put(seat.body, (x, 0, 4))
        game.wait(0.01)
        for seat in game.seats[::2]:
            game.match.direct(seat, goal)
            yield goal.aim

    assert list(aims((8, 0, 0))) == [HOLD, DRIVE, DRIVE]
    assert list(aims((-3, 0, 0))) == [DRIVE, DRIVE, DRIVE]


@pytest.mark.parametrize("more", ["", "box -6 0 1.2 6 9 7\nbox -6 0 -7 6 9 -1.2"])
def test_a_bot_gets_round_or_over_a_cart_in_its_way(more):
    mode = mode_file("""
        logic 2
        base vs
        use ncart
        slot tick:
          pass
        slot botGoal:
          goTo(at(9, 0, 0))
        """)
    game = with_bots(mode, more=more)
    body = game.seats[0].body
    put(body, (-9, 0, 0))
    play_until(game, lambda: body.motion.feet[0] > 7, 4)


def test_a_bot_pushes_the_cart_home_without_a_pause():
    game = with_bots("payload", cartSpeed=3.2)
    play_until(game, lambda: game.phase != "live", 7)
    assert game.seats[0].objective_time == pytest.approx(18 / 3.2, abs=0.01)
