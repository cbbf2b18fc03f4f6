"""Who plays on which side, as people come and go."""

from airshot.core.vec import ZERO
from airshot.game.body import SPECTATOR
from airshot.game.roster import join, leave
from airshot.game.weapons.arms import Projectile
from modeplay import Game, logic_file


def teams(game):
    return {seat.name: seat.body.team for seat in game.match.seats}


def test_a_warm_up_that_loses_a_whole_team_still_starts():
    game = Game("koth", players=3, live=False)
    leave(game.match, game.seats[1])
    assert teams(game) == {"p0": 0, "p2": 1}
    assert game.seats[2].body.motion.feet[0] == 20
    game.until("freeze", limit=6)


def test_teams_are_evened_between_matches_and_bots_move_first():
    game = Game("koth", players=4, live=False)
    bot = join(game.match, "bot", True)
    late = [join(game.match, name) for name in ("p4", "p5")]
    game.until("live")
    for seat in (game.seats[1], game.seats[3], late[0]):
        leave(game.match, seat)
    assert set(teams(game).values()) == {0}
    game.match.end_match(0, None, "")
    game.until("freeze", limit=16)
    assert teams(game) == {"p0": 0, "p2": 0, bot.name: 1, "p5": 1}


def test_the_bench_is_a_queue_whatever_the_seats():
    game = Game("1v1", players=4, live=False)
    leave(game.match, game.seats[2])
    join(game.match, "late")
    leave(game.match, game.seats[0])
    assert teams(game) == {"p1": 1, "late": SPECTATOR, "p3": 0}


def test_someone_who_was_locked_out_takes_a_bots_place_in_the_next_match():
    game = Game(logic_file("slot teamLocked:\n  return phase != warmup", "1v1"), 0, live=False)
    for name in ("one", "two"):
        join(game.match, name, True)
    game.until("live")
    assert join(game.match, "person").body.team == SPECTATOR
    game.match.end_match(0, None, "")
    game.until("warmup")
    assert teams(game) == {"one": 0, "two": SPECTATOR, "person": 1}
    assert [seat.deaths for seat in game.match.seats] == [0, 0, 0]


def test_a_benched_bot_leaves_no_body_and_no_rocket():
    game = Game(logic_file("slot kill:\n  respawn(victim)", "1v1"), players=1, live=False)
    body = join(game.match, "bot", True).body
    body.arms.projectiles.append(Projectile(body.arms.weapon.primary, 0, ZERO, ZERO, 0))
    join(game.match, "person")
    assert (body.team, body.alive, body.arms.projectiles) == (SPECTATOR, False, [])
