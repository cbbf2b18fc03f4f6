from airshot.content.levels import load_level
from airshot.content.modes import load_mode
from airshot.game.events import FEAT, FEATS
from airshot.lab.simulation import Simulation
from playground import level_of

# A gap that needs a dash, and a wall to go round that hides the finish.
HURDLES = level_of(
    "void -9\nspawn race 0 0 0\nnograpple -4 -1 -12 4 0 4\nnograpple -4 -1 -45 14 0 -20.5\n"
    "nograpple 4 0 -38 5 9 -20.5\ncheckpoint -4 0 -28 4 4 -26\ncheckpoint 7 0 -26 13 4 -22"
)


def simulation(level, mode, bots, skill, seed=1, rounds=1):
    return Simulation(level, load_mode(mode, [("rounds", str(rounds))]), bots, skill, seed)


def finishes(events):
    return [one for one in events if one.kind == FEAT and FEATS[one.weapon] == "finish"]


def test_bots_race_round_caldera():
    (finish,) = finishes(simulation(load_level("caldera"), "race", 3, 5).run_until(70_000))
    assert 28_000 < finish.split < 50_000


def test_bots_surf_icefall():
    game = simulation(load_level("icefall"), "surf", 3, 7)
    events, motion, surfed = [], game.match.seats[0].body.motion, 0
    while not finishes(events) and game.match.now < 70_000:
        events += game.run_until(game.match.now + 100)
        surfed += motion.surfing
    assert 28_000 < finishes(events)[0].split < 50_000
    assert surfed > 70


def test_a_bot_goes_on_from_its_gate_after_a_death():
    game = simulation(HURDLES, "race", 1, 3)
    while not any(one.kind == FEAT for one in game.run_until(game.match.now + 10)):
        assert game.match.now < 20_000
    game.match.kill(game.match.seats[0].body, None, 0)
    later = game.run_until(game.match.now + 20_000)
    assert [one.amount for one in later if one.kind == FEAT] == [
        2,
        2,
    ]  # the last gate, and the finish


def test_experts_beat_beginners_and_the_seed_decides_among_equals():
    def first(skill, seed):
        return finishes(simulation(HURDLES, "race", 3, skill, seed).run_until(30_000))[0]

    experts = [first(7, seed) for seed in range(4)]
    assert max(one.split for one in experts) < first(0, 1).split
    assert len({one.actor for one in experts}) > 1
    assert first(7, 0).split == experts[0].split


def test_a_course_that_cannot_be_finished_ends_the_match():
    level = level_of("void -3\nspawn any 0 0 0\nbox -2 -1 -2 2 0 2\ncheckpoint 0 300 0 2 304 2")
    game = Simulation(level, load_mode("surf", [("botPatience", "5")]), 2, 7, 1)
    game.run_until(9000)
    assert game.match.standing.result == "No bot can finish this course"
