"""The real window on an X server of its own, in a live match of 16 players."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from statistics import mean, median
from time import perf_counter, process_time

from figure import Figure, Unmeasured, quake_map

_FRAMES = 900
_STARTS = 5
_EVERY_WEAPON = 2**11 - 1


def measure() -> Iterator[Figure]:
    with _x_server() as software:
        starts = [_seconds_to_first_frame(software) for _ in range(_STARTS)]
        drawn = _play_in(software)
        # Mesa's driver that draws nothing leaves our own work, and Mesa's checking of each call.
        undrawn = _play_in(software | {"GALLIUM_NOOP": "1"})
    note = "with the network, prediction, HUD and every call into a driver that draws nothing"
    work = "Client frame, 16 players"
    yield Figure(work, undrawn["cpu"] * 1e3, "ms", 0.5, 0.18, 0.36, "quark, published", note)
    note = f"wall clock on {os.cpu_count()} cores, shared with the server"
    work = "1280x720 on llvmpipe"
    peer = (54, "quark, published")
    yield Figure(work, 1 / drawn["wall"], "frames/s", 60, 110, *peer, note, more_is_better=True)
    yield Figure("The same frame, on all threads", drawn["cpu"] * 1e3, "ms")
    yield Figure("Start to a match's first frame, and out", median(starts), "s", 2, 1, note=note)
    bsp = quake_map()
    with _x_server() as software:
        drawn = _play_in(software, str(bsp))
        undrawn = _play_in(software | {"GALLIUM_NOOP": "1"}, str(bsp))
    yield Figure(f"Client frame, 16 players in dm on {bsp.stem}", undrawn["cpu"] * 1e3, "ms", 0.5)
    work = f"1280x720 on llvmpipe, {bsp.stem}"
    yield Figure(work, 1 / drawn["wall"], "frames/s", 60, 110, note=note, more_is_better=True)


@contextmanager
def _x_server() -> Iterator[dict[str, str]]:
    if not shutil.which("Xvfb"):
        raise Unmeasured("install Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0"]
    with subprocess.Popen([*command, "1280x720x24"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


def _seconds_to_first_frame(environment: dict[str, str]) -> float:
    began = perf_counter()
    command = [sys.executable, "-P", "-m", "airshot", "play", "--seconds", "0"]
    subprocess.run(command, env=environment, check=True)
    return perf_counter() - began


def _play_in(environment: dict[str, str], *bsp: str) -> dict[str, float]:
    output = subprocess.check_output([sys.executable, __file__, *bsp], env=environment)
    return json.loads(output.splitlines()[-1])


def _play(bsp: str = "") -> dict[str, float]:
    """Runs at the nearest player with the trigger down, through every weapon and its alt fire."""
    import pygame

    from airshot.client.app import App
    from airshot.client.menu.plan import Plan
    from airshot.client.session import Session
    from airshot.content.levels import load_level
    from airshot.core.angles import yaw_of
    from airshot.core.vec import length, sub
    from airshot.game.standing import LIVE
    from airshot.server.local import LocalServer

    pygame.display.init()
    plan = Plan("Bench", "dm" if bsp else "ffa", 5, "", bots=15)
    if bsp:
        plan.map, plan.level, keys = bsp, load_level(bsp), [("kit", "full")]
    else:
        plan.step_map(0)
        keys = [("weapons", str(_EVERY_WEAPON))]
    cpu, wall = [], []
    server = LocalServer(plan.map, plan.mode, keys, plan.bots, plan.skill, None)
    with closing(App(plan, Session(server, plan.name, plan.level))) as app:
        while not app.viewport or app.viewport.view.standing.phase != LIVE:
            app.frame()
        view = app.viewport.view
        own, weapons = view.own[0], view.scene.arsenal.weapons
        for key in (pygame.KSCAN_W, pygame.KSCAN_SPACE):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=key))
        while len(cpu) < _FRAMES or sum(wall) < 2 * len(weapons):
            ways = [sub(figure.feet, own.body.motion.feet) for figure in view.figures]
            own.controls.yaw = yaw_of(min(ways, key=length, default=(0.0, 0.0, 1.0)))
            own.controls.weapon = weapons[view.now // 2000 % len(weapons)].number
            trigger = pygame.MOUSEBUTTONDOWN if view.now % 2000 > 100 else pygame.MOUSEBUTTONUP
            pygame.event.post(pygame.Event(trigger, button=pygame.BUTTON_LEFT))
            alt = pygame.MOUSEBUTTONDOWN if view.now % 2000 > 1200 else pygame.MOUSEBUTTONUP
            pygame.event.post(pygame.Event(alt, button=pygame.BUTTON_RIGHT))
            used, began = process_time(), perf_counter()
            app.frame()
            cpu.append(process_time() - used)
            wall.append(perf_counter() - began)
    return {"cpu": mean(cpu), "wall": mean(wall)}


if __name__ == "__main__":
    print(json.dumps(_play(*sys.argv[1:])))
