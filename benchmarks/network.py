"""The real server loop, with real clients in another process, over loopback."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import hypot
from multiprocessing import get_context
from time import monotonic, process_time_ns, sleep, thread_time_ns

from airshot.content.setup import load_setup
from airshot.core.angles import pitch_of, yaw_of
from airshot.core.vec import distance, sub
from airshot.game.command import DASH, FIRE, JUMP
from airshot.net.view import View
from airshot.server.address import listen
from airshot.server.hosting import prepare
from airshot.server.house import House
from airshot.server.link import Link
from airshot.server.loop import Loop
from figure import Figure

_SETTLE_MS = 5000  # past the freeze, and into the fight
_MEASURED_MS = 15_000
_FRAME_SECONDS = 0.004
_PEER = "quark, published"


@dataclass(frozen=True)
class _Cost:
    tick_us: float
    process_us: float
    snapshot_bytes: float
    snapshots_a_second: float


def measure() -> Iterator[Figure]:
    for bots, clients, must, aim, peer in ((12, 4, 34, 20, 68), (24, 8, 83, 45, 166)):
        cost = _serve(bots, clients)
        work = f"Server tick, {bots} bots + {clients} clients"
        note = (
            "for each 1 ms tick; the server wakes for two at a time. With its sleeping and waking, "
            f"the whole process takes {cost.process_us:.0f} µs"
        )
        yield Figure(work, cost.tick_us, "µs", must, aim, peer, _PEER, note)
    cost = _serve(7, 1)
    note = f"{cost.snapshots_a_second:.0f} a second; the whole UDP payload"
    yield Figure("Snapshot, 8 players", cost.snapshot_bytes, "bytes", 64, 45, 129, _PEER, note)


def _serve(bots: int, clients: int) -> _Cost:
    authority = prepare(
        load_setup(None, "ffa", [("scorelimit", "10000")]), House("Benchmark", bots, 5)
    )
    authority.starts_on_join = True
    match = authority.match
    with listen(("127.0.0.1", 0)) as port, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        playing = pool.submit(_play, port.getsockname(), clients)
        loop = Loop(authority, port)
        while len(authority.peers) < clients and not playing.done():
            _run(loop, 1)
        _run(loop, _SETTLE_MS)
        first, process = match.now, process_time_ns()
        busy = _run(loop, _MEASURED_MS)
        process, ticks = process_time_ns() - process, match.now - first
        while not playing.done():
            _run(loop, 1)
        return _Cost(busy / ticks / 1000, process / ticks / 1000, *playing.result())


def _run(loop: Loop, ms: int) -> int:
    """The CPU nanoseconds spent between waking and the last send."""
    busy, end = 0, monotonic() + ms / 1000
    while monotonic() < end:
        loop.wait()
        woke = thread_time_ns()
        loop.turn()
        busy += thread_time_ns() - woke
    return busy


def _play(address: tuple[str, int], count: int) -> tuple[float, float]:
    """The first client's mean snapshot size, and its snapshots a second."""
    links = [Link(address, [f"Client {number}"]) for number in range(count)]
    while not all(link.view for link in links):
        _frames(links, 1)
    _frames(links, _SETTLE_MS)
    counts = links[0].statistics
    snapshots, size, seconds = counts.snapshots, counts.snapshot_bytes, _MEASURED_MS / 1000 + 1
    _frames(links, _MEASURED_MS + 1000)
    for link in links:
        link.close()
    snapshots, size = counts.snapshots - snapshots, counts.snapshot_bytes - size
    return size / snapshots, snapshots / seconds


def _frames(links: list[Link], ms: int) -> None:
    end = monotonic() + ms / 1000
    while (now := monotonic()) < end:
        for link in links:
            if link.view:
                _fight(link.view)
            link.update()
        sleep(max(now + _FRAME_SECONDS - monotonic(), 0))


def _fight(view: View) -> None:
    """Runs at the nearest player, weaving and firing."""
    own = view.own[0]
    controls, motion, second = own.controls, own.body.motion, view.now // 1000
    if view.figures:
        feet = min((one.feet for one in view.figures), key=lambda at: distance(at, motion.feet))
        toward = sub(feet, motion.feet)
        controls.yaw, controls.pitch = yaw_of(toward), pitch_of(toward)
    controls.forward, controls.side = 1.0, 1.0 if second % 2 else -1.0
    stuck = hypot(motion.velocity[0], motion.velocity[2]) < 1.0
    controls.buttons = FIRE | (JUMP if stuck else 0) | (DASH if second % 3 == 0 else 0)
    weapons = view.scene.arsenal.weapons
    controls.weapon = weapons[second // 4 % len(weapons)].number
    view.events.clear()
