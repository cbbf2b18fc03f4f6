"""What a map's machines add to a body's step."""

from collections.abc import Iterator
from time import process_time

from airshot.content.modes import load_mode
from airshot.core.vec import ZERO, Vec
from airshot.game.command import Command
from airshot.game.mode import Mode
from airshot.game.movement.step import place
from airshot.game.play import run_command
from airshot.game.scene import Scene
from airshot.maps.qmap.reader import read_qmap
from airshot.world.level import Level
from figure import Figure

_YARD = "version 13\nbox -300 -1 -300 300 0 300\nspawn any 0 0 0\n"
_DOORS = "".join(
    f"entity door box={x},0,{z},{x + 1},3,{z + 3} move=0,3,0 material=metal\n"
    for x in range(-50, 50, 10)
    for z in (-40, -30, -20, 20, 30, 40)
)
_WALL = "metal -50 0 -2 50 3 -1\n"
_SHUT_DOOR = "entity door box=-50,0,-2,50,3,-1 move=0,3,0 name=shut material=metal\n"
_TRAIN = """entity train box=-50,0,-50,50,1,50 path=a material=metal
entity corner name=a at=0,0,0 next=b
entity corner name=b at=0,200,0
"""
_CASES = {
    "in the open, with no machines": ("", ZERO),
    "in the open, among 60 doors": (_DOORS, ZERO),
    "along a wall": (_WALL, ZERO),
    "along a shut door": (_SHUT_DOOR, ZERO),
    "on a rising train": (_TRAIN, (0.0, 1.01, 0.0)),
}
_STEPS = 4000
_TRIES = 15


def measure() -> Iterator[Figure]:
    mode = load_mode("ffa")
    for case, (text, feet) in _CASES.items():
        level = read_qmap(_YARD + text, "yard.qmap")
        cost = min(_cost(mode, level, feet) for _ in range(_TRIES))
        yield Figure(f"A running step {case}", cost * 1e9, "ns")


def _cost(mode: Mode, level: Level, feet: Vec) -> float:
    """One long command, so that no call from Python is counted for a step."""
    scene = Scene(level, mode.settings, mode.arsenal)
    body, command = scene.new_body(0), Command()
    place(body.probe, body.motion, feet, 0.0, ZERO)
    body.alive = True
    command.steer_by(1.0, 0.0, -1.2, 0.0)
    command.ms = _STEPS
    began = process_time()
    run_command(scene, body, command)
    return (process_time() - began) / _STEPS
