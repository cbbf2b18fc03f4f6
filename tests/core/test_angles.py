import math

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from airshot.core import angles


@given(st.floats(-1000, 1000))
def test_sine_and_cosine_match_the_platform(angle):
    assert (angles.sin(angle), angles.cos(angle)) == approx(
        (math.sin(angle), math.cos(angle)), abs=1e-10
    )


@given(st.floats(-3.14, 3.14), st.floats(-1.57, 1.57))
def test_a_direction_gives_its_angles_back(yaw, pitch):
    direction = angles.view_direction(yaw, pitch)
    assert (angles.yaw_of(direction), angles.pitch_of(direction)) == approx((yaw, pitch), abs=1e-7)


def test_a_quarter_turn_of_yaw_faces_minus_x():
    assert angles.view_direction(math.pi / 2, 0) == approx((-1, 0, 0))
