import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from airshot.core.packing import MalformedError
from airshot.net.noise import Handshake, new_key

# The figures that Flynn's Go package `noise` 1.0.0 publishes for this pattern, in vectors.txt.
HANDSHAKE = [
    "358072d6365880d1aeea329adf9121383851ed21a28e3b75e965d0d2cd166254746573745f6d73675f30",
    "64b101b1d0be5a8704bd078f9895001fc03e8e9f9522f188dd128d9846d484663414af878d3e46a2f58911a816d6e8"
    "346d4ea17a6f2a0bb4ef4ed56c133cff4545958c588d17d6373e0c1dcfa3755d37f50cbca216483ac56bcc98f50958"
    "70aa814ba40c08079c11f087",
    "87f864c11ba449f46a0a4f4e2eacbb7b0457784f4fca1937f572c93603e9c4d9c1e9a1a313d02b78871cfd178a521a"
    "4c7c7377a2f4f9144b2f0ccedc84d379151b466741e4b266db6023",
]
TRANSPORT = {
    b"yellowsubmarine": "a52ef02ba60e12696d1d6b9ef4245c88fca757b6134ad6e76b56e310a6adf6",
    b"submarineyellow": "2445aa438ebd649281c636cc7269ca82f1d9023d72520943aeabf909cdf521",
}


def key(first):
    return X25519PrivateKey.from_private_bytes(bytes(range(first, first + 32)))


def test_the_published_vector_is_reproduced():
    ends = [
        Handshake(True, b"notsecret", key(0x00), key(0x20)),
        Handshake(False, b"notsecret", key(0x01), key(0x41)),
    ]
    for number, expected in enumerate(HANDSHAKE):
        payload = b"test_msg_%d" % number
        message = ends[number % 2].write(payload)
        assert message.hex() == expected
        assert ends[1 - number % 2].read(message) == payload
    channels = [end.channel() for end in ends]
    for number, (payload, expected) in enumerate(TRANSPORT.items()):
        datagram = channels[number].seal(payload)
        assert datagram[2:].hex() == expected
        assert channels[1 - number].open(datagram) == payload


def test_a_damaged_message_is_refused_and_the_real_one_still_works():
    client, server = (Handshake(first, b"", new_key(), new_key()) for first in (True, False))
    for writer, reader in ((client, server), (server, client), (client, server)):
        message = writer.write()
        damaged = [message[:10], b""]
        if len(message) > 32:
            damaged += [message[:-1] + bytes([message[-1] ^ 1]), bytes(len(message))]
        for bad in damaged:
            with pytest.raises(MalformedError):
                reader.read(bad)
        assert reader.read(message) == b""
    assert server.channel().open(client.channel().seal(b"hello")) == b"hello"
