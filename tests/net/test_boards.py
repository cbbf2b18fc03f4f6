from contextlib import suppress
from math import inf, nan
from random import Random

import pytest

from airshot.core.packing import MalformedError
from airshot.core.vec import distance
from airshot.game.board import AREA, BOMB, LOOKS, MOST_MARKERS, PIN, Board
from airshot.game.events import FEAT, FEATS
from airshot.game.standing import LIVE
from airshot.net.bits import Bits
from airshot.net.boards import BoardFollower, board_news
from airshot.net.messages import BOARD
from modeplay import FIELD, ON_THE_HILL, mode_file
from wire import BAD, Wire


class Pair:
    """Both ends of one seat's board."""

    def __init__(self):
        self.told, self.shown = Board(), Board()
        self.follower = BoardFollower(self.shown)

    def send(self, board, now=0):
        message = board_news(self.told, board, 0, now)
        if message is not None:
            self.hear(message)
        return len(message or b"")

    def hear(self, message):
        bits = Bits(message)
        assert (bits.natural(0), bits.natural(0)) == (BOARD, 0)
        self.follower.learn(bits)


def any_board(seed):
    """Made of few choices, so that two of them share many parts."""
    board, pick = Board(), Random(seed).choice
    words, teams, shares = ["", "A", "Жук 2"], [-1, 0, 7], [0.0, 0.2, 1.0]
    points = [(0.0, 0.0, 0.0), (1.5, -2.25, 300.0), (-40.0, 0.0, 0.125)]
    for _ in range(pick([0, 1, 5, 6])):
        marker = board.mark(pick([0, PIN, len(LOOKS) - 1]), pick(points), pick(words), pick(teams))
        marker.size, marker.velocity = pick(points), pick(points)
        marker.body, marker.mover, marker.weapon = pick([-1, 127]), pick([-1, 3]), pick([0, 9])
        marker.yaw, marker.reach, marker.progress = (
            pick(shares),
            pick([0.0, 4.0]),
            pick([-1.0, 0.2]),
        )
        marker.pinned, marker.faint, marker.alarmed = (pick([False, True]) for _ in range(3))
    for _ in range(pick([0, 1, 9])):
        board.say(pick(words))
        board.bar(pick(shares), pick(words), pick(teams))
        board.notes[pick([0, 5, 31])] = pick(words)
        board.scores[pick([0, 31])] = pick([-3, 9500])
        board.table.append(pick(words))
    board.banner, board.blinds = pick(words), pick([False, True])
    return board


def contents(board):
    names = "look feet size velocity body mover weapon team label reach pinned faint alarmed"
    markers = [
        (*(getattr(one, name) for name in names.split()), round(one.yaw, 1), round(one.progress, 2))
        for one in board.markers
    ]
    bars = [(round(bar.share, 2), bar.text, bar.team) for bar in board.bars]
    return (
        markers,
        bars,
        board.lines,
        board.notes,
        board.table,
        board.banner,
        board.blinds,
        board.scores,
    )


def test_any_board_follows_any_other_and_is_not_sent_twice():
    pair = Pair()
    for seed in range(300):
        pair.send(any_board(seed), seed * 1000)
        assert contents(pair.shown) == contents(any_board(seed))
        assert pair.send(any_board(seed)) == 0


def test_a_ticking_bar_does_not_resend_the_markers():
    def board(share):
        made = Board()
        for number in range(30):
            made.mark(AREA, (float(number), 0.0, 9.0), f"Zone {number}")
        made.bar(share, "A caption of some length")
        return made

    pair = Pair()
    assert pair.send(board(0.2)) > 400
    assert pair.send(board(0.2001)) == 0
    assert 0 < pair.send(board(0.4)) <= 12


def test_a_marker_coasts_on_its_velocity_and_glides_when_corrected():
    def flying(x):
        board = Board()
        board.mark(BOMB, (x, 0.0, 0.0)).velocity = (10.0, 0.0, 0.0)
        return board

    def x_at(time):
        pair.follower.move(time)
        return pair.shown.markers[0].feet[0]

    pair = Pair()
    pair.send(flying(0.0), 1000)
    assert x_at(1050) == pytest.approx(0.5)
    pair.send(flying(1.5), 1050)
    assert [x_at(1050), x_at(1100), x_at(1150)] == pytest.approx([0.5, 1.5, 2.5])
    assert x_at(9000) == pytest.approx(5.5)
    pair.send(flying(50.0), 9000)
    assert x_at(9000) == 50


def test_wild_numbers_and_text_arrive_tame():
    board, pair = Board(), Pair()
    marker = board.mark(PIN, (nan, inf, -1e300), "x" * 999)
    marker.progress = inf
    board.say("one\ntwo\x1b\u202e" + "y" * 999)
    board.table.extend(["row"] * 99)
    pair.send(board)
    (shown,) = pair.shown.markers
    assert distance(shown.feet, (0.0, 0.0, 0.0)) < 1e11
    assert (shown.label, shown.progress) == ("x" * 24, 1.0)
    assert pair.shown.lines == ["one two" + "y" * 91]
    assert len(pair.shown.table) == 40
    assert pair.send(board) == 0


def test_a_damaged_message_is_refused_or_stays_within_the_limits():
    chance = Random(1)
    for seed in range(400):
        message, pair = bytearray(board_news(Board(), any_board(seed), 0, 5) or b""), Pair()
        for _ in range(3 * (len(message) > 3)):
            message[chance.randrange(2, len(message))] = chance.randrange(256)
        with suppress(MalformedError):
            pair.hear(bytes(message)) if message else None
        assert len(pair.shown.markers) <= MOST_MARKERS
        assert all(0 <= marker.look < len(LOOKS) for marker in pair.shown.markers)
        assert all(line.isprintable() for line in pair.shown.lines)


def live(mode="koth", **line):
    wire = Wire(FIELD, mode, **line)
    players = [wire.join("Ann"), wire.join("Bob")]
    wire.match.start()
    wire.until(lambda: players[0].view.standing.phase == LIVE)
    return wire, *players


def test_a_hill_and_time_on_it_reach_everyone_over_a_bad_line():
    wire, ann, bob = live(**BAD)
    wire.put(bob, ON_THE_HILL)
    wire.run(2000)
    late = wire.join("Late")
    wire.run(400)
    for player in (ann, bob, late):
        (hill,) = player.view.own[0].board.markers
        assert (hill.look, hill.feet, hill.size, hill.team) == (AREA, (0, 0, 50), (4, 3, 4), 1)
        assert [row.objective_seconds > 1 for row in player.view.players] == [False, True, False]


def test_a_feat_arrives_whole():
    wire, ann, bob = live()
    wire.match.feat("plant", bob.seat, (1.0, 2.0, 3.0), "Planted").amount = 2.0
    wire.run(30)
    (feat,) = ann.heard(FEAT)
    assert (FEATS[feat.weapon], feat.actor, feat.team) == ("plant", bob.body.number, 1)
    assert (feat.position, feat.text, feat.amount) == ((1, 2, 3), "Planted", 2)


CHATTY = """
    logic 2
    base vs
    slot hud:
      hudText("For ", p)
      for q in playing:
        markPlayer(q, none, q, " at ", now * 1000)
"""


def test_each_seat_of_a_connection_has_its_own_board():
    wire = Wire(FIELD, mode_file(CHATTY))
    player = wire.join("Ann", "Bob")
    wire.run(200)
    assert [own.board.lines[-1] for own in player.view.own] == ["For Ann", "For Bob"]


def test_boards_wait_while_a_line_is_blocked_and_then_catch_up():
    wire, ann, _ = live(mode_file(CHATTY))
    board, stream = ann.view.own[0].board, wire.server.peers[0].stream
    ann.stalled, wire.loss = True, 1
    wire.run(6000)
    assert 4096 <= stream.backlog() < 5000
    ann.stalled, wire.loss = False, 0
    wire.run(400)
    assert float(board.markers[0].label.split()[-1]) > 6300
