"""The peer for Quake's game: what 16 of KTX's bots cost `mvdsv`, serving in real time.

Only a client can add bots, so a spectator does, and then says nothing but a word a second. As
`mvdsv` sends only in answer, it pays for next to no traffic. This file is also that spectator's
program, which runs with the server in a network of their own.
"""

import json
import re
import socket
import struct
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from figure import Unmeasured, cpu_seconds, without_network

BOTS = 16

SERVER = Path("/usr/games/mvdsv")
_GAME = Path("/usr/lib/quakeworld/ktx/qwprogs.so")
_WAYPOINTS = Path("/usr/share/games/quake/ktx/bots")
_ADDRESS = ("127.0.0.1", 27500)
_CONFIG = """
sv_progtype 1
sv_mapcheck 0
sv_getrealip 0
set k_matchless 1
set k_matchless_countdown 0
set k_mode 3
set k_defmode ffa
set k_allowed_free_modes 255
set k_maxclients 32
set k_pow 1
set dp 1
set k_fb_enabled 1
set k_fb_admin_only 0
"""
_SERVER_DATA = b"\x0b\x1c\0\0\0"  # the message that names protocol 28, and then the map's count
_TOP_SKILL = 20
_WARM_UP_SECONDS = 5


def cost(bsp: Path, seconds: int = 10, windows: int = 3) -> tuple[float, float]:
    """Microseconds for each millisecond, as the median of some windows, and frags a minute."""
    costs, frags = run_alone(__file__, str(bsp.resolve()), str(seconds), str(windows))
    return median(costs), 60 * frags / (seconds * windows)


def run_alone(program: str, *arguments: str) -> Any:
    """The JSON that a program prints, which starts the server in a network of their own."""
    if not SERVER.exists() or not _GAME.exists():
        raise Unmeasured("install the peer with: sudo apt-get install mvdsv ktx")
    command = [sys.executable, program, *arguments]
    done = subprocess.run(without_network(command), capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise Unmeasured(f"mvdsv could not be measured: {done.stderr.strip()[-200:]!a}")
    return json.loads(done.stdout)


class Client:
    def __init__(self) -> None:
        self._port = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._port.connect(_ADDRESS)
        self._port.settimeout(2)
        self.sent = self._heard = self._reliable = 0

    def ask(self, question: str) -> str:
        self._port.send(b"\xff\xff\xff\xff" + question.encode() + b"\n")
        return self._port.recv(8192)[5:].decode("latin-1")

    def say(self, command: str = "", answers: int = 4) -> bytes:
        """Sends a command, or none, and then enough packets to draw out the whole answer."""
        heard = b""
        for message in [b"\x04%s\0" % command.encode() if command else b"", *[b""] * answers]:
            heard += self.exchange(message)[0]
            time.sleep(0.02)
        return heard

    def exchange(self, message: bytes) -> tuple[bytes, bool]:
        """The answer, and whether it begins with reliable messages."""
        self.sent += 1
        header = struct.pack("<IIH", self.sent, self._heard | self._reliable << 31, 1)
        self._port.send(header + message)
        reply = self._port.recv(8192)
        is_reliable, self._heard = divmod(int.from_bytes(reply[:4], "little"), 1 << 31)
        self._reliable ^= is_reliable
        return reply[8:], bool(is_reliable)

    def join(self, watches: bool = True) -> None:
        challenge = re.findall(r"-?\d+", self.ask("getchallenge"))[0]
        self.ask(rf'connect 28 1 {challenge} "\name\bench\spectator\{watches:d}\rate\500000"')
        heard = self.say("new") + self.say("pext") + self.say("new")
        (count,) = struct.unpack_from("<i", heard.partition(_SERVER_DATA)[2])
        stages = [b"prespawn %d 0 0" % count]
        while stages:
            stages = re.findall(rb"cmd ((?:pre)?spawn [-\d ]+)", self.say(stages[-1].decode(), 8))
        self.say(f"begin {count}")

    def frags(self) -> int:
        scores = [int(row.split()[1]) for row in self.ask("status").splitlines()[1:] if '"' in row]
        if len(scores) != BOTS:
            sys.exit(f"it seated {len(scores)} bots in place of {BOTS}")
        return sum(scores)

    def idle(self, seconds: int) -> None:
        for _ in range(seconds):
            self.say(answers=0)
            time.sleep(0.98)


def _watch(server: int, seconds: int, windows: int) -> tuple[list[float], int]:
    spectator = Client()
    spectator.join()
    for _ in range(BOTS):
        spectator.say(f"botcmd addbot {_TOP_SKILL}")
    spectator.idle(_WARM_UP_SECONDS)
    costs, frags = [], spectator.frags()
    for _ in range(windows):
        cpu, clock = cpu_seconds(server), time.monotonic()
        spectator.idle(seconds)
        costs.append(1000 * (cpu_seconds(server) - cpu) / (time.monotonic() - clock))
    return costs, spectator.frags() - frags


@contextmanager
def serving(bsp: Path, config: str = "") -> Iterator[int]:
    """Gives the server's process id."""
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with TemporaryDirectory() as home:
        links = {f"id1/maps/{bsp.name}": bsp, "ktx/qwprogs.so": _GAME, "ktx/bots": _WAYPOINTS}
        for name, target in links.items():
            Path(home, name).parent.mkdir(parents=True, exist_ok=True)
            Path(home, name).symlink_to(target)
        Path(home, "ktx/server.cfg").write_text(
            f"{_CONFIG}{config}set k_defmap {bsp.stem}\nmap {bsp.stem}\n"
        )
        command = [str(SERVER), "-basedir", ".", "-game", "ktx"]
        command += ["-ip", _ADDRESS[0], "-port", str(_ADDRESS[1])]
        # Its input stays open, since it would spin on one that had ended.
        quiet = subprocess.DEVNULL
        with subprocess.Popen(
            command, cwd=home, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
        ) as server:
            try:
                time.sleep(2)
                yield server.pid
            finally:
                server.kill()


if __name__ == "__main__":
    with serving(Path(sys.argv[1])) as pid:
        print(json.dumps(_watch(pid, int(sys.argv[2]), int(sys.argv[3]))))
