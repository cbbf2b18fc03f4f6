"""A short track, and the rules that race and surf share."""

import pytest

from airshot.core.angles import view_direction
from airshot.game.events import FEAT, FEATS
from airshot.game.requests import RESTART, request
from airshot.game.roster import join
from modeplay import Game
from playground import FLOOR, level_of

# Three thin gates across x, then one off to the side.
TRACK = level_of(
    f"{FLOOR}spawn race 0 0 0 -90\nspawn a -20 0 0\nspawn b -20 0 9\n"
    "checkpoint 10 0 -3 10.1 4 3\ncheckpoint 20 0 -3 20.1 4 3\ncheckpoint 30 0 -3 30.1 4 3\n"
    "checkpoint 28 0 20 32 4 24"
)
GATES = [(10.0, 0.0, 0.0), (20.0, 0.0, 0.0), (30.0, 0.0, 0.0), (30.0, 0.0, 22.0)]


def race(mode="race", **more):
    game = Game(mode, level=TRACK, **more)
    game.wait(0.01)
    return game


def run(game, player, *spots, step=10):
    for spot in spots:
        game.move(player, spot)
        game.match.advance(step)


def passed(game, player=0):
    return int(game.match.show(game.seats[player]).bars[0].share * 4)


def feats(game):
    return [
        (FEATS[event.weapon], event.actor, int(event.amount), event.split)
        for event in game.match.scene.events
        if event.kind == FEAT
    ]


class RacingRules:
    mode = ""

    def test_the_first_to_finish_takes_the_round_and_three_take_the_match(self):
        game = race(self.mode)
        for winner, scores in ((1, [0, 1]), (0, [1, 1]), (1, [1, 2])):
            run(game, winner, *GATES)
            assert (game.standing.result, game.scores) == (f"p{winner} wins the round", scores)
            assert game.until("freeze") == 4
            assert passed(game, winner) == 0
            assert game.seats[winner].body.motion.feet[0] == 0
            assert game.until("live") == 3
        run(game, 1, *GATES)
        game.wait(4)
        assert game.match.winning_seat is game.seats[1]
        assert game.standing.result == "p1 wins with 3"

    def test_one_racer_can_take_a_match_of_one_round(self):
        game = race(self.mode, rounds=1, players=1)
        run(game, 0, *GATES)
        game.wait(4)
        assert game.match.winning_seat is game.seats[0]

    def test_a_shared_lead_plays_on(self):
        game = race(self.mode)
        game.seats[0].score, game.seats[1].score = 2, 3
        run(game, 0, *GATES)
        game.wait(4)
        assert game.phase == "freeze"

    def test_it_never_starts_by_itself_and_practice_goes_round(self):
        game = race(self.mode, live=False)
        game.wait(30, 100)
        run(game, 0, *GATES[:3])
        assert (game.phase, passed(game)) == ("warmup", 3)
        run(game, 0, GATES[3])
        assert (passed(game), game.seats[0].body.motion.feet[0], feats(game)) == (0, 0, [])

    def test_a_death_returns_to_the_latest_gate_after_a_second_facing_the_next(self):
        game = race(self.mode)
        run(game, 0, *GATES[:3], (35.0, 0.0, 0.0))
        game.kill(0)
        body = game.seats[0].body
        game.wait(0.99)
        assert not body.alive
        game.wait(0.01)
        assert body.alive
        assert body.motion.feet == pytest.approx((30.05, 0, 0), abs=0.06)
        assert view_direction(body.motion.warp_yaw, 0.0)[2] > 0.99

    def test_people_have_no_clock_but_bots_alone_give_up(self):
        game = race(self.mode)
        game.wait(1000, 1000)
        assert game.phase == "live"
        game = race(self.mode, players=0, live=False)
        game.seats = [join(game.match, "bot", is_bot=True)]
        game.match.start()
        game.until("live")
        game.wait(100, 1000)
        run(game, 0, GATES[0])
        game.wait(100, 1000)
        request(game.match, game.seats[0], RESTART)
        run(game, 0, GATES[0], step=1000)  # the same gate again is no progress
        game.wait(78, 1000)
        assert game.phase == "live"
        game.wait(1, 1000)
        assert game.standing.result == "No bot can finish this course"
