"""Setting a server up, and running it until it is told to stop."""

import gc
import signal
from collections.abc import Callable
from secrets import randbits
from socket import socket

from airshot.content.setup import load_setup
from airshot.game.match import Match
from airshot.server.authority import Authority
from airshot.server.loop import Loop


def prepare(
    name: str, map: str | None, mode: str, overrides: list[tuple[str, str]], bots: int, skill: int
) -> Authority:
    seed = randbits(32)
    match = Match(*load_setup(map, mode, overrides), seed, keeps_trails=True)
    return Authority(match, name, bots, skill, seed)


def run(authority: Authority, port: socket, ready: Callable[[], None]) -> None:
    """Returns after SIGTERM or SIGINT. However it ends, the players are told."""
    stops: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda received, _: stops.append(received))
    gc.freeze()  # a full collection over the level would take many ticks
    loop = Loop(authority, port)
    try:
        ready()
        while not stops:  # interpreted, since compiled code never runs a signal's handler
            loop.wait()
            loop.turn()
    finally:
        loop.close()
