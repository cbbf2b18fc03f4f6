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
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from figure import Unmeasured, cpu_seconds, without_network

BOTS = 16

_SERVER = Path("/usr/games/mvdsv")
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
    if not _SERVER.exists() or not _GAME.exists():
        raise Unmeasured("install the peer with: sudo apt-get install mvdsv ktx")
    command = [sys.executable, __file__, str(bsp.resolve()), str(seconds), str(windows)]
    done = subprocess.run(without_network(command), capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise Unmeasured(f"mvdsv could not be measured: {done.stderr.strip()[-200:]!a}")
    costs, frags = json.loads(done.stdout)
    return median(costs), 60 * frags / (seconds * windows)


class _Spectator:
    def __init__(self) -> None:
        self._port = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._port.connect(_ADDRESS)
        self._port.settimeout(2)
        self._sent = self._heard = self._reliable = 0

    def ask(self, question: str) -> str:
        self._port.send(b"\xff\xff\xff\xff" + question.encode() + b"\n")
        return self._port.recv(8192)[5:].decode("latin-1")

    def say(self, command: str = "", answers: int = 4) -> bytes:
        """Sends a command, or none, and then enough packets to draw out the whole answer."""
        heard = b""
        for message in [b"\x04%s\0" % command.encode() if command else b"", *[b""] * answers]:
            self._sent += 1
            header = struct.pack("<IIH", self._sent, self._heard | self._reliable << 31, 1)
            self._port.send(header + message)
            reply = self._port.recv(8192)
            is_reliable, self._heard = divmod(int.from_bytes(reply[:4], "little"), 1 << 31)
            self._reliable ^= is_reliable
            heard += reply[8:]
            time.sleep(0.02)
        return heard

    def join(self) -> None:
        challenge = re.findall(r"-?\d+", self.ask("getchallenge"))[0]
        self.ask(rf'connect 28 1 {challenge} "\name\bench\spectator\1\rate\500000"')
        heard = self.say("new") + self.say("pext") + self.say("new")
        (count,) = struct.unpack_from("<i", heard.partition(_SERVER_DATA)[2])
        for stage in (f"prespawn {count} 0 0", f"spawn {count} 0", f"begin {count}"):
            self.say(stage)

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
    time.sleep(2)
    spectator = _Spectator()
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


def _serve(bsp: Path, seconds: int, windows: int) -> None:
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with TemporaryDirectory() as home:
        links = {f"id1/maps/{bsp.name}": bsp, "ktx/qwprogs.so": _GAME, "ktx/bots": _WAYPOINTS}
        for name, target in links.items():
            Path(home, name).parent.mkdir(parents=True, exist_ok=True)
            Path(home, name).symlink_to(target)
        Path(home, "ktx/server.cfg").write_text(
            f"{_CONFIG}set k_defmap {bsp.stem}\nmap {bsp.stem}\n"
        )
        command = [str(_SERVER), "-basedir", ".", "-game", "ktx"]
        command += ["-ip", _ADDRESS[0], "-port", str(_ADDRESS[1])]
        # Its input stays open, since it would spin on one that had ended.
        quiet = subprocess.DEVNULL
        with subprocess.Popen(
            command, cwd=home, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
        ) as server:
            try:
                print(json.dumps(_watch(server.pid, seconds, windows)))
            finally:
                server.kill()


if __name__ == "__main__":
    _serve(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
