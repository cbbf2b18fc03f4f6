from airshot.bots.crew import Crew
from airshot.content.levels import load_level
from airshot.content.modes import load_mode
from airshot.game.command import FIRE
from airshot.game.match import Match
from airshot.game.movement.step import place
from airshot.game.roster import join
from airshot.maps.qmap.reader import read_qmap

ROOMS = "box -30 -1 -10 30 0 10\nspawn any -15 0 0 -90\n"
WALL = "box 0 0 -10 1 30 10\n"


def inputs_beside(world, x, seconds=8):
    """What a bot sends, while a silent enemy stands at x."""
    match = Match(read_qmap(world, "rooms.qmap"), load_mode("ffa"), 1)
    crew = Crew(match, 1)
    crew.add(5)
    enemy = join(match, "Still")
    match.start()
    place(enemy.body.probe, enemy.body.motion, (float(x), 0.0, 0.0), 0.0, (0.0, 0.0, 0.0))
    command, sent = crew.bots[0].command, []
    while match.now < seconds * 1000 and enemy.body.alive:
        crew.play(1)
        match.advance(1)
        sent.append((command.forward, command.side, command.yaw, command.pitch, command.buttons))
    return sent, enemy


def test_an_enemy_unseen_and_unheard_changes_nothing():
    near, far = inputs_beside(ROOMS + WALL, 2)[0], inputs_beside(ROOMS + WALL, 25)[0]
    assert near == far
    assert not any(buttons & FIRE for *_, buttons in near)
    assert len(set(near)) > 100


def test_an_enemy_in_view_is_killed():
    _, enemy = inputs_beside(ROOMS, 2, seconds=20)
    assert enemy.deaths == 1


def test_a_higher_skill_wins():
    level = load_level("meridian")
    match = Match(level, load_mode("ffa"), 1)
    crew = Crew(match, 1)
    seats = [crew.add(skill) for skill in (1, 4, 7) * 3]
    match.start()
    for _ in range(240_000):
        crew.play(1)
        match.advance(1)
    low, middle, high = (sum(seat.kills for seat in seats[start::3]) for start in range(3))
    assert 0 < low < middle < high
