"""Changing the map under connected players, on the in-memory network."""

from dataclasses import replace

import pytest

from airshot.content.modes import load_mode
from airshot.content.setup import Schedule, Setup
from airshot.core.errors import InputError
from airshot.game.body import NO_TEAM
from airshot.game.command import FIRE
from airshot.game.events import JOIN, LEAVE
from airshot.game.standing import LIVE, MATCH_END, WARMUP
from airshot.maps.qmap.reader import read_qmap
from airshot.net.channel import TIMEOUT_MS
from airshot.net.client import Client
from airshot.net.peer import LOADING_TIMEOUT_MS
from airshot.server.rotation import Rotation
from wire import BAD, Wire

QUICK = {"freezeTime": 0.1, "warmupCountdown": 0.2, "matchEndTime": 0.3}
SHUFFLING = BAD | {"jitter": 300}


def floor(name, height):
    spawns = "".join(f"spawn any {x} {height} {z} 0\n" for x in (-4, 4) for z in (-4, 4))
    return read_qmap(f"box -6 {height - 1} -6 6 {height} 6\n{spawns}", f"{name}.qmap")


class Tour(Wire):
    """A server that goes back and forth between a low floor and a high one."""

    def __init__(self, **options):
        self.low, self.high = floor("low", 0), floor("high", 50)
        super().__init__(self.low, keys=QUICK, **options)
        mode = self.match.mode
        self.rotation = Rotation(self.server, [Setup(self.high, mode), Setup(self.low, mode)])

    def connect(self, *names, frame_ms=7):
        player = super().connect(*names, frame_ms=frame_ms)
        player.client = Client(list(names), self.low, self.high)
        return player

    def run(self, ms):
        for _ in range(ms):
            super().run(1)
            self.rotation.attend(lambda: Wire.run(self, 1))
            self.match = self.server.match

    def finish_match(self):
        old = self.match
        if old.standing.phase == WARMUP:
            old.start()
        old.end_match(NO_TEAM, None, "over")
        self.until(lambda: self.match is not old)

    def arrive(self, *players):
        level = self.match.scene.level
        self.until(lambda: all(one.view and one.view.scene.level is level for one in players))


def names(rows):
    return sorted(row.name for row in rows)


@pytest.mark.parametrize("line", [{}, BAD, SHUFFLING])
def test_people_and_bots_play_on_through_the_maps(line):
    tour = Tour(bots=1, **line)
    ann, pair = tour.join("Ann"), tour.join("ann", "Bo")
    everyone = names(tour.match.seats)
    tour.log.clear()
    ann.script = lambda player: setattr(player.controls, "pitch", -0.5)
    for level, height in ((tour.high, 50), (tour.low, 0), (tour.high, 50)):
        ann.seat.score = 7
        tour.finish_match()
        assert tour.match.scene.level is level
        tour.arrive(ann, pair)
        tour.until(lambda: ann.view.standing.phase == LIVE and len(pair.view.players) == 4)
        assert names(ann.view.players) == names(pair.view.players) == everyone
        assert (ann.seat.name, ann.seat.score) == ("Ann", 0)
        assert [tour.match.seat(own.seat).name for own in pair.view.own] == ["ann 2", "Bo"]
        assert ann.body.motion.feet[1] == pytest.approx(height, abs=0.1)
        tour.until(lambda: ann.seat.body.pitch == ann.body.pitch != 0)
    assert not [event for event in tour.log if event.kind in (JOIN, LEAVE)]


@pytest.mark.parametrize("line", [BAD, SHUFFLING])
def test_nothing_of_the_old_map_reaches_the_new(line):
    tour = Tour(**line)
    ann, bo = tour.join("Ann"), tour.join("Bo")
    for player in (ann, bo):
        controls = player.controls
        controls.weapon = next(
            w.number for w in ann.view.scene.arsenal.weapons if w.name == "rocket"
        )
        controls.buttons, controls.pitch = FIRE, 1.0
    tour.until(lambda: len(ann.view.missiles) >= 2)
    tour.server.change(tour.server.prepare(tour.high, tour.match.mode, lambda: None))
    tour.match = tour.server.match
    for _ in range(2500):
        tour.run(1)
        assert not any(body.pitch or body.arms.projectiles for body in tour.match.scene.bodies)
        if ann.view and ann.view.scene.level is tour.high:
            assert not ann.view.missiles and ann.body.motion.feet[1] > 49
            assert all(figure.feet[1] > 49 for figure in ann.view.figures)
    assert len(ann.view.figures) == 1 and ann.view.scene.level is tour.high


def test_the_mode_can_change_with_the_map():
    tour = Tour()
    ann, bo = tour.join("Ann"), tour.join("Bo")
    mode = load_mode("vs", [("health", "40")])
    tour.server.change(tour.server.prepare(tour.high, mode, lambda: None))
    tour.run(1)
    tour.arrive(ann, bo)
    assert (ann.view.label, ann.body.health) == (mode.label, 40)
    assert {ann.body.team, bo.body.team} == {0, 1}


def test_the_result_stays_up_and_the_server_answers_while_bots_learn_the_next_map():
    tour = Tour(bots=1)
    ann, old = tour.join("Ann"), tour.match
    old.start()
    old.end_match(NO_TEAM, None, "over")
    tour.rotation.attend(lambda: Wire.run(tour, 50))
    assert old.now > 600 and ann.view.now > 600
    assert old.standing.phase == ann.view.standing.phase == MATCH_END
    assert tour.server.match.scene.level is tour.high


def test_a_player_who_lacks_the_map_is_told_and_the_rest_play_on():
    tour = Tour(bots=1, **BAD)
    ann, bo = tour.join("Ann"), tour.connect("Bo")
    bo.client = Client(["Bo"], tour.low)
    tour.arrive(bo)
    tour.finish_match()
    with pytest.raises(InputError, match="plays the map 'high', which you do not have"):
        tour.run(2000)
    bo.stalled = True
    for datagram in bo.client.leave():
        tour.carry(datagram, bo, True)
    tour.arrive(ann)
    tour.until(lambda: ann.view.standing.phase == LIVE, limit=2000)
    assert names(ann.view.players) == ["Ann", "Anvil"]


def test_a_slow_loader_is_kept_and_the_match_waits_a_while():
    tour = Tour()
    ann, bo = tour.join("Ann", frame_ms=50), tour.join("Bo", frame_ms=50)
    tour.finish_match()
    tour.until(lambda: bo.client.level is tour.high)
    bo.stalled = True
    tour.run(TIMEOUT_MS + 1000)
    assert ann.view.standing.phase == WARMUP
    tour.until(lambda: ann.view.standing.phase == LIVE)
    del bo.inbox[100:]  # as a full socket does
    bo.stalled = False
    tour.arrive(bo)
    assert bo.view.standing.phase == LIVE and bo.view.now >= tour.match.now - 100


def test_one_who_never_finishes_loading_is_dropped():
    tour = Tour()
    ann = tour.join("Ann")
    ann.stalled = True
    tour.finish_match()
    tour.clock += LOADING_TIMEOUT_MS
    tour.run(5)
    assert not tour.match.seats


def test_a_player_can_miss_a_whole_map():
    tour = Tour()
    ann = tour.join("Ann")
    ann.stalled = True
    for _ in range(3):
        tour.finish_match()
        tour.run(100)
    ann.stalled = False
    tour.arrive(ann)
    assert ann.body.motion.feet[1] == pytest.approx(50, abs=0.1)


@pytest.mark.parametrize("first, skill, is_new", [("low", 0, 0), ("high", 0, 1), ("low", 1, 1)])
def test_another_first_map_or_skill_begins_a_new_match(first, skill, is_new):
    tour = Tour()
    match, house = tour.match, tour.server.house
    setups = {"high": Setup(tour.high, match.mode), "low": Setup(tour.low, match.mode)}
    schedule = Schedule(setups[first], list(setups.values()))
    tour.rotation.replace(schedule, replace(house, skill=house.skill + skill))
    tour.rotation.attend(lambda: None)
    now = tour.server.match
    assert (now is not match, now.scene.level.facts.name) == (is_new, first)
