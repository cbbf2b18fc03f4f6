"""Quake physics: what a step costs, and how far its paths stray from those of `mvdsv`.

This file is also the program of a player who walks about at random on that server.
"""

import json
import struct
import sys
import time
from binascii import crc_hqx
from collections.abc import Iterator
from math import dist
from pathlib import Path
from random import Random
from statistics import median

import mvdsv
from airshot.content.arsenals import load_arsenal
from airshot.content.levels import load_level
from airshot.core.vec import ZERO, Vec, raised
from airshot.game.body import Body
from airshot.game.command import JUMP, Command
from airshot.game.movement.step import place
from airshot.game.play import run_command
from airshot.game.scene import Scene
from airshot.game.settings import settings_from
from airshot.maps.qmap.reader import read_qmap
from airshot.maps.quake import units
from airshot.world.level import Level
from figure import Figure, quake_map

_STEP_MS = 13
_WALKS = 30
_STEPS = 770  # ten seconds
_PLAIN = "version 13\nbox -4000 -1 -4000 4000 0 4000\nspawn any 0 0 0\n"
_CONFIG = "set k_fb_enabled 0\nsv_speedcheck 0\nsv_maxrate 500000\nserverinfo pm_ktjump 1\n"
# A move's checksum is salted from a table, which is found in the server by how it begins.
_SALT_BEGINS = bytes.fromhex("78d294e341ecd6d5")
_FIRST_PLAYER = b"\x2a\x00"  # begins the message that places the player in slot 0

Keys = tuple[int, int, int, int, int]  # pitch, yaw, forward, side and buttons, as Quake sends them
_STILL: Keys = (0, 0, 0, 0, 0)
_HOP: Keys = (0, 0, 0, 0, 2)


def measure() -> Iterator[Figure]:
    plain, script = read_qmap(_PLAIN, "plain.qmap"), _script(0)
    running = [(*keys[:4], 0) for keys in script]
    yield Figure("Quake step, plain floor", _cost(plain, [(ZERO, running)]), "µs", None, 0.4)
    falling = [((0.0, 2000.0, 0.0), script)]
    yield Figure("Quake step, open air", _cost(plain, falling), "µs", None, 0.4)
    dm3 = quake_map().with_name("dm3.bsp")
    level = load_level(str(dm3))
    walks = [(spawn.feet, _script(seed)) for seed, spawn in enumerate(level.spawns)]
    yield Figure("Quake step, random walks on dm3", _cost(level, walks), "µs")
    recorded = mvdsv.run_alone(__file__, str(dm3.resolve()))
    strays = [_stray(level, _script(seed), *walk) for seed, walk in enumerate(recorded) if walk[0]]
    note = f"of {len(strays)} random walks of 10 s on dm3"
    kept = sum(stray < 1.0 for stray in strays)
    yield Figure("Paths within 1 unit of mvdsv's", kept, "walks", note=note, more_is_better=True)
    note = "the median walk; the protocol rounds to an eighth"
    yield Figure("Furthest from mvdsv's path", median(strays), "units", 1, note=note)


def _script(seed: int) -> list[Keys]:
    chance, script = Random(seed), []
    yaw = chance.randrange(1 << 16)
    pitch, turn, forward, side, hops = 0, 0, 400, 0, False
    for step in range(_STEPS):
        if chance.random() < 0.025:
            forward, side = chance.choice([400, 400, 0]), chance.choice([-400, 0, 0, 400])
            pitch, turn = chance.randint(-6000, 6000), chance.randint(-350, 350)
            hops = chance.random() < 0.4
        yaw = (yaw + turn) % (1 << 16)
        script.append((pitch, yaw, forward, side, 2 if hops and step % 9 else 0))
    return script


def _commands(script: list[Keys]) -> list[Command]:
    commands = [Command() for _ in script]
    for step, (pitch, yaw, forward, side, buttons) in enumerate(script):
        command = commands[step]
        command.steer(forward, side, 16 * (yaw - (1 << 14)), -16 * pitch)
        command.at, command.ms, command.buttons = step * _STEP_MS, _STEP_MS, JUMP if buttons else 0
    return commands


def _alone(level: Level, feet: Vec) -> tuple[Scene, Body]:
    scene = Scene(level, settings_from({"physics": "quake"}), load_arsenal())
    body = scene.new_body(0)
    body.alive = place(body.probe, body.motion, feet, 0.0, ZERO)
    return scene, body


def _cost(level: Level, walks: list[tuple[Vec, list[Keys]]]) -> float:
    """Of a whole command, less that of a dead body's, which is the call from Python."""

    def seconds(feet: Vec, commands: list[Command], alive: bool) -> float:
        scene, body = _alone(level, feet)
        body.alive, began = alive, time.process_time()
        for command in commands:
            run_command(scene, body, command)
        return time.process_time() - began

    total = 0.0
    for feet, script in walks:
        commands = _commands(script)
        total += min(seconds(feet, commands, True) for _ in range(20))
        total -= min(seconds(feet, commands, False) for _ in range(20))
    return total * 1e6 / (len(walks) * _STEPS)


def _stray(level: Level, script: list[Keys], start: Vec, origins: list[Vec | None]) -> float:
    def feet_of(origin: Vec) -> Vec:
        return raised(units.point(*origin), -units.ORIGIN_HEIGHT)

    scene, body = _alone(level, raised(feet_of(start), units.UNIT / 32))
    furthest = 0.0
    for command, origin in zip(_commands(script), origins, strict=True):
        run_command(scene, body, command)
        if origin:
            furthest = max(furthest, dist(body.motion.feet, feet_of(origin)))
    return furthest / units.UNIT


class _Walker(mvdsv.Client):
    def __init__(self) -> None:
        super().__init__()
        program = mvdsv.SERVER.read_bytes()
        self._salts = program[program.index(_SALT_BEGINS) :][:1024]

    def move(self, keys: Keys, pause: float = 0.002) -> Vec | None:
        """Where the player then is, unless the answer has more to say first."""
        sequence = self.sent + 1
        moves = b"\0" + struct.pack("<BhHhhBB", 0b10101101, *keys, _STEP_MS) * 3
        a, b, c, d = self._salts[sequence % 1020 :][:4]
        salt = bytes([a ^ sequence & 255, b, c ^ sequence >> 8 & 255, d])
        checksum = crc_hqx(moves + salt, 0xFFFF) & 255
        answer, has_news = self.exchange(bytes([3, checksum]) + moves)
        time.sleep(pause)
        player = answer.partition(_FIRST_PLAYER)[2]
        if has_news or len(player) < 8 or player[0] & 3:
            return None
        x, y, z = struct.unpack_from("<3h", player, 2)
        return x / 8, y / 8, z / 8

    def walk(self, seed: int) -> tuple[Vec | None, list[Vec | None]]:
        """From a new spawn, once the player has come to rest."""
        self.say("kill", 1)
        rest = [self.move(keys, 0.008) for keys in [_STILL] * 60 + [_HOP] + [_STILL] * 90]
        return rest[-1] or rest[-2], [self.move(keys) for keys in _script(seed)]


if __name__ == "__main__":
    with mvdsv.serving(Path(sys.argv[1]), _CONFIG):
        walker = _Walker()
        walker.join(watches=False)
        print(json.dumps([walker.walk(seed) for seed in range(_WALKS)]))
