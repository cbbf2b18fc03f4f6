import pytest
from pytest import approx

from airshot.core.angles import QUARTER_TURN
from airshot.core.packing import MalformedError
from airshot.game.command import FIRE, GRAPPLE, JUMP
from airshot.game.weapons.flight import CARRIED
from airshot.net.bits import Bits
from airshot.net.courses import Courses, follow_course
from airshot.world.mover import Waypoint
from playground import FLOOR, Playground, level_of
from wire import BAD, Wire, assert_never_corrected, hold, settled

ENDS = "spawn a -20 0 20\nspawn b 40 0 20\n"
BENT = level_of(FLOOR + ENDS + "path 0 0 0\npath 2 0 0\npath 2 0.5 3\npath 30 0 3")
PITCH = level_of(FLOOR + ENDS + "site 80 0 -5 85 4 5\nsite -85 0 -5 -80 4 5")
EAST = -QUARTER_TURN


def at_the_cart(feet, yaw=0.0, **line):
    wire = Wire(BENT, "payload", {"freezeTime": 0}, **line)
    player, other = wire.join("Ann"), wire.join("Bob")
    wire.match.start()
    wire.run(100)
    wire.put(player, feet, yaw)
    return wire, settled(wire, player=player), other


def cart_of(scene, time):
    return scene.movers.boxes[0].base_at(time)


@pytest.mark.parametrize("line", [{}, BAD])
def test_riding_round_a_corner_and_up_a_slope_is_predicted_exactly(line):
    _, player, _ = at_the_cart((0.3, 1.6, 0), **line)
    assert all(hold(player, 2200, lambda body: body.motion.grounded))
    assert player.seat.body.motion.feet[2] > 1
    hold(player, 100, buttons=JUMP)
    assert_never_corrected(player)


def test_so_is_walking_against_it_as_it_comes_and_as_it_stops():
    wire, player, other = at_the_cart((2.5, 0, 0), -EAST, **BAD)
    hold(player, 500, forward=1.0)
    wire.put(other, (0, 0, -2))
    feet = hold(player, 700, lambda body: body.motion.feet[0], forward=1.0)
    assert wire.match.standing.contested
    assert feet[-1] == approx(cart_of(wire.match.scene, wire.match.now)[0] + 1.6, abs=0.002)
    assert_never_corrected(player)


def test_a_late_joiner_and_a_new_round_find_the_cart_where_it_is():
    wire, player, _ = at_the_cart((0, 0, -2))
    late = wire.join("Cy")
    wire.run(200)
    now = wire.match.now
    assert cart_of(late.view.scene, now) == cart_of(wire.match.scene, now) != (0, 0, 0)
    wire.match.start()
    wire.run(20)
    assert cart_of(player.view.scene, now) == cart_of(late.view.scene, now) == (0, 0, 0)


def test_a_waypoint_out_of_order_is_refused():
    server, client = Playground().scene, Playground().scene
    mover, courses = server.new_mover(), Courses(server)
    mover.put(Waypoint(5, (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)))
    mover.add(Waypoint(9, (1.0, 0.0, 0.0), (2.0, 1.0, 1.0)))

    def take(message):
        bits = Bits(message)
        bits.natural(0)
        follow_course(client, bits)

    first, second = courses.untold()
    with pytest.raises(MalformedError):
        take(second)
    take(first)
    take(second)
    assert cart_of(client, 7) == (1, 0, 0.5)
    with pytest.raises(MalformedError):
        take(second)


def before_the_ball():
    wire = Wire(PITCH, "ball", **BAD)
    player = wire.join("Ann")
    wire.put(player, (-6, 0, 0.45), EAST)
    return wire, settled(wire, player=player), wire.match.scene.bodies[0]


def test_a_client_knows_the_ball_for_what_it_is():
    _, player, ball = before_the_ball()
    hold(player, 200, pitch=-0.2, buttons=GRAPPLE)
    assert player.body.motion.anchor_body == player.seat.body.motion.anchor_body == ball.number
    assert ball.motion.velocity[0] < -1


def test_and_predicts_that_a_sticky_falls_off_it():
    _, player, ball = before_the_ball()
    hold(player, 20, pitch=-0.1, weapon=6)
    hold(player, 50, buttons=FIRE)
    states = hold(player, 500, lambda _: [one.state for one in player.body.arms.projectiles])
    assert [CARRIED] not in states
    assert ball.motion.feet[0] > 0.3
    assert player.body.arms.projectiles[0].position(player.view.now)[0] < 0
