"""People play for objectives with nothing but their controls, over a bad line."""

from itertools import groupby
from math import dist, pi

from airshot.core.angles import yaw_of
from airshot.core.vec import sub
from airshot.game import requests
from airshot.game.command import FIRE, USE
from airshot.game.events import FEAT, FEATS
from airshot.game.roster import spectate
from airshot.game.standing import LIVE, MATCH_END, ROUND_END
from playground import level_of
from wire import BAD, Wire, hold

SITE, ORB, STANDS = (0.0, 0.0, 3.0), (-2.0, 0.0, -4.0), [(-5.0, 0.0, 0.0), (5.0, 0.0, 0.0)]
YARD = level_of(
    """box -20 -1 -20 20 0 20
    spawn a -2 0 0
    spawn b 2 0 0
    site -2 0 1 2 3 5
    entity flag team=a at=-5,0,0
    entity flag team=b at=5,0,0
    entity flag at=-2,0,-4
    """
)


def begin(mode, count=2, **keys):
    wire = Wire(YARD, mode, keys, **BAD)
    players = [wire.connect(name, frame_ms=10) for name in ("Ann", "Bob", "Cat")[:count]]
    wire.until(lambda: all(player.view for player in players))
    wire.match.start()
    wire.until(lambda: all(player.view.standing.phase == LIVE for player in players))
    wire.run(300)
    return wire, *sorted(players, key=lambda player: player.seat.number)


def board(player):
    return player.view.own[0].board


def feats(player):
    return [FEATS[event.weapon] for event in player.heard(FEAT)]


def walk(player, to, near=1.0):
    """Leaves the key held."""
    player.controls.forward = 1.0
    while dist(player.body.motion.feet, to) > near:
        player.controls.yaw = yaw_of(sub(to, player.body.motion.feet))
        player.wire.run(10)
        assert player.wire.clock < 20_000


def work(player, feat):
    """Holds use until it is done. Returns each bar that was shown, and its shares."""
    player.controls.buttons, shown = USE, []
    while feat not in feats(player):
        player.wire.run(10)
        shown += [(bar.text, bar.share) for bar in board(player).bars] or [("", 0.0)]
        assert player.wire.clock < 20_000
    hold(player, 1)
    bars = groupby(shown, lambda bar: bar[0])
    return [(text, [share for _, share in run]) for text, run in bars if text]


def test_a_bomb_is_planted_at_a_run_and_defused_without_a_flicker():
    wire, ann, bob = begin("bomb", freezeTime=0.1, plantTime=0.8, defuseTime=0.8)
    assert "hold E" in board(ann).lines[0]
    for player, feat, caption in ((ann, "plant", "PLANTING"), (bob, "defuse", "DEFUSING")):
        walk(player, SITE if player is ann else ann.body.motion.feet, 1.2)
        ((text, shares),) = work(player, feat)
        assert (text, shares) == (caption, sorted(shares))
        assert shares[-1] > 0.7
        assert player.statistics.corrections <= 1  # for the step taken before it heard of the hold
    wire.until(lambda: ann.view.standing.team_scores[1] == 1)


def test_the_bench_is_given_no_orders():
    wire, _, _, cat = begin("bomb", 3, freezeTime=0.1, format="1on1")
    assert board(cat).lines == ["On the bench, and next in line"]
    assert wire.match.show(cat.seat).markers


def test_a_flag_is_taken_and_brought_home():
    wire, ann, bob = begin("ctf", freezeTime=0.1, captures=1)
    walk(ann, STANDS[1])
    hold(ann, 300)
    assert (board(ann).lines, board(bob).lines) == (["Bring the flag home"], ["Your flag is taken"])
    walk(ann, STANDS[0])
    wire.until(lambda: bob.view.standing.phase == MATCH_END and "capture" in feats(bob))
    assert (wire.match.winning_team, ann.statistics.corrections) == (0, 0)


def test_the_orb_leaves_a_knife_and_the_next_life_starts_with_a_gun():
    wire, ann, _ = begin("oddball", freezeTime=0.1, respawnTime=0.1)
    ann.controls.weapon = ann.body.arms.weapon.number
    walk(ann, ORB)
    hold(ann, 300)
    assert [weapon.name for weapon in ann.body.arms.loadout] == ["knife"]
    assert ann.statistics.corrections == 1
    born = ann.body.born
    ann.controls.ask(requests.GIVE_UP)
    wire.until(lambda: ann.body.born != born)
    assert ann.body.arms.weapon.name == "rocket"


def test_whoever_is_tagged_is_told_held_and_then_let_go():
    wire, *players = begin("tag", freezeTime=0.1, tagFreeze=0.8)
    runner, tagger = sorted(players, key=lambda player: player.body.arms.is_armed)
    wire.put(tagger, (0, 0, 0))
    wire.put(runner, (0, 0, -1.2), pi)
    wire.run(300)
    hold(tagger, 50, buttons=FIRE)
    hold(tagger, 300)
    assert board(runner).bars[0].text.startswith("TAGGED")
    assert (runner.body.arms.is_armed, tagger.body.arms.is_armed) == (True, False)
    places = hold(runner, 900, lambda body: body.motion.feet, forward=-1.0)
    assert places[0] == places[300] != places[-1]
    assert (board(runner).bars, runner.statistics.corrections) == ([], 1)


def test_a_thaw_shows_to_the_frozen_and_to_their_rescuer():
    wire, ann, bob, cat = begin("freezetag", 3, freezeTime=0.1, thawTime=1)
    wire.match.kill(ann.seat.body, bob.seat.body, 0)
    wire.put(cat, (ann.seat.body.motion.feet[0], 0, 2))
    wire.until(lambda: board(cat).bars and board(ann).bars)
    assert [board(one).bars[0].text[:7] for one in (ann, cat)] == ["FROZEN:", "THAWING"]
    assert "THAW" not in [marker.label for marker in board(ann).markers]
    places = hold(ann, 1200, lambda body: body.motion.feet, forward=1.0)
    assert places[0] == places[300] != places[-1]


def test_a_tie_is_thrown_for_in_the_middle_of_the_screen():
    quick = {"hideTime": 0.1, "roundTime": 0.4, "roundEndTime": 0.1, "rpsRevealTime": 0.4}
    wire, ann, bob = begin("hide", **quick)
    for _ in range(2):
        wire.until(lambda: all(board(one).banner.startswith("Press 1") for one in (ann, bob)))
        ann.controls.ask(requests.CHOOSE_1)
        wire.until(lambda: board(ann).banner == "You throw rock")
        assert bob.view.standing.result == "A tie: rock, paper, scissors"
        bob.controls.ask(requests.CHOOSE_2)
        wire.until(lambda: ann.view.standing.result == f"paper beats rock: {bob.seat.name}")
        assert ann.view.standing.phase == ROUND_END
    wire.until(lambda: wire.match.winning_seat is bob.seat)


def test_a_pause_just_before_the_start_holds_a_player_without_corrections():
    wire = Wire(YARD, "vs", {"freezeTime": 0.5}, **BAD)
    ann, bob = wire.join("Ann"), wire.join("Bob")
    wire.match.start()
    wire.run(480)
    spectate(wire.match, bob.seat)
    hold(ann, 400, forward=1.0)
    before, feet = ann.statistics.corrections, ann.body.motion.feet
    hold(ann, 400, forward=1.0)
    assert wire.match.pause.is_on
    assert (ann.statistics.corrections, ann.body.motion.feet) == (before, feet)
