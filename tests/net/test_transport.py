from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airshot.core.packing import MalformedError
from airshot.net.bits import Bits, unwrap
from airshot.net.channel import SEQUENCE_BITS
from airshot.net.noise import Handshake, new_key
from airshot.net.stream import OFFSET_BITS, Inflow, Outflow


def channels():
    one, other = (Handshake(first, b"", new_key(), new_key()) for first in (True, False))
    other.read(one.write())
    one.read(other.write())
    other.read(one.write())
    return one.channel(), other.channel()


FIELDS = st.lists(st.tuples(st.integers(-(2**46), 2**46), st.integers(0, 20), st.binary()))


@given(FIELDS)
def test_bits_read_back_what_was_written(fields):
    writer = Bits()
    for value, order, blob in fields:
        writer.signed(value, order)
        writer.change(value % 3, 1)
        writer.blob(blob)
    reader = Bits(writer.finish())
    for value, order, blob in fields:
        assert reader.signed(0, order) == value
        assert reader.change(0, 1) == value % 3
        assert reader.blob(b"") == blob


@pytest.mark.parametrize("data", [b"", bytes(20), b"\x80"])
def test_a_number_that_does_not_end_is_malformed(data):
    with pytest.raises(MalformedError):
        Bits(data).natural(0)


@pytest.mark.parametrize("value", [float("nan"), float("inf"), -1e300])
def test_any_float_can_be_sent(value):
    writer = Bits()
    writer.real(value, 10.0, 4)
    assert abs(Bits(writer.finish()).real(0.0, 10.0, 4)) <= 1e12


@given(st.integers(0, 2**50), st.integers(-(2**14), 2**14 - 1))
def test_a_counter_is_recovered_from_its_low_bits(near, step):
    assert unwrap((near + step) & 0x7FFF, near, 15) == near + step


def test_a_datagram_is_accepted_once_in_any_order_and_never_altered():
    sender, receiver = channels()
    datagrams = [sender.seal(b"%d" % number) for number in range(2000)]
    for place in range(len(datagrams[5])):
        altered = bytearray(datagrams[5])
        altered[place] ^= 0x40
        assert receiver.open(bytes(altered)) is None
    assert sender.open(datagrams[0]) is None
    assert [receiver.open(datagrams[n]) for n in (5, 3, 5, 3)] == [b"5", b"3", None, None]
    assert [receiver.open(datagrams[n]) for n in (1999, 1000, 4)] == [b"1999", b"1000", None]


def test_datagram_numbers_survive_their_wrap():
    sender, receiver = channels()
    first = sender.seal(b"first")
    assert receiver.open(first) == b"first"
    while sender.sent < 5 << SEQUENCE_BITS:
        sender.sent += 997
        assert receiver.open(sender.seal(b"later")) == b"later"
        assert receiver.open(first) is None


def test_the_stream_delivers_once_and_in_order_past_its_wrap():
    chance, outflow, inflow = Random(1), Outflow(), Inflow()
    written, read, pieces, acknowledgements = [], [], [], []
    mask = (1 << OFFSET_BITS) - 1

    def arrivals(flying, now):
        due = [item[1:] for item in flying if item[0] <= now]
        flying[:] = [item for item in flying if item[0] > now]
        return due

    def carry(flying, now, *item):
        copies = chance.choice([0, 1, 1, 2])
        flying += [(now + chance.randint(5, 25), *item) for _ in range(copies)]

    now = 0
    while inflow.received < mask * 1.2 or len(read) < len(written):
        now += 1
        assert now < 100_000
        if inflow.received < mask * 1.2 and outflow.backlog() < 20_000:
            written.append(chance.randbytes(chance.choice([0, 1, 30, 3000])))
            outflow.write(written[-1])
        if piece := outflow.take(chance.randint(0, 1100), now, 60):
            carry(pieces, now, outflow.offset & mask, piece)
        for offset, piece in arrivals(pieces, now):
            inflow.accept(offset, piece)
        carry(acknowledgements, now, inflow.received & mask)
        for (reached,) in arrivals(acknowledgements, now):
            outflow.confirm(reached, now)
        read += iter(inflow.read, None)
    assert read == written
