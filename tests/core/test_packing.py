import pytest
from hypothesis import given
from hypothesis import strategies as st

from airshot.core.packing import MalformedError, Packer, Unpacker
from playground import FLOOR, Playground


@given(st.integers(-(2**54), 2**54), st.floats(-1e9, 1e9))
def test_unpacking_undoes_packing(whole, number):
    packer = Packer()
    packer.whole(whole)
    packer.number(number)
    unpacker = Unpacker(packer.bytes.getvalue())
    assert (unpacker.whole(0), unpacker.number(0.0)) == (whole, number)


@pytest.mark.parametrize("data", [b"", b"\x80", b"\xff" * 20])
def test_a_broken_whole_number_is_refused(data):
    with pytest.raises(MalformedError):
        Unpacker(data).whole(0)


def test_a_body_unpacked_in_mid_action_carries_on_alike():
    world = FLOOR + "box -50 20 -50 50 21 50"
    first, second = Playground(world), Playground(world, at=(5, 5, 5))
    first.hold(60, forward=1, pitch=40, buttons="dash+grapple+fire+jump")
    packer = Packer()
    first.body.exchange_predicted(packer, first.scene.arsenal)
    second.body.exchange_predicted(Unpacker(packer.bytes.getvalue()), second.scene.arsenal)
    second.scene.now = first.scene.now
    for play in (first, second):
        play.hold(3000, side=1, pitch=-60, buttons="dash+grapple+fire")
    assert second.path == first.path[60:]
