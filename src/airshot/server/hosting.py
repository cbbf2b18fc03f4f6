"""Setting a server up, and running it until it is told to stop."""

import gc
import signal
from collections.abc import Callable
from secrets import randbits
from socket import socket

from airshot.content.setup import Setup
from airshot.core.garbage import uncollected
from airshot.game.match import Match
from airshot.server.authority import Authority
from airshot.server.house import House
from airshot.server.loop import Loop
from airshot.server.rotation import Rotation


class _Stopped(Exception):
    pass


def prepare(setup: Setup, house: House) -> Authority:
    seed = randbits(32)
    with uncollected():
        authority = Authority(Match(*setup, seed, keeps_trails=True), house, seed)
        gc.freeze()  # a full collection over the level would take many ticks
    return authority


def run(
    authority: Authority,
    rotation: Rotation,
    port: socket,
    ready: Callable[[], None],
    reread: Callable[[Callable[[], None]], None] | None = None,
) -> None:
    """Returns after SIGTERM or SIGINT. However it ends, the players are told.

    SIGHUP calls `reread` between two turns, with a function that takes one.
    """
    stops: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda received, _: stops.append(received))
    hangups: list[int] = []
    if reread and hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, lambda received, _: hangups.append(received))
    loop = Loop(authority, port)

    def turn() -> None:  # interpreted, since compiled code never runs a signal's handler
        if stops:
            raise _Stopped
        loop.turn()

    try:
        ready()
        while True:
            loop.wait()
            turn()
            if hangups and reread:
                hangups.clear()
                reread(turn)
            rotation.attend(turn)
    except _Stopped:
        pass
    finally:
        loop.close()
