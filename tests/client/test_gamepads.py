import subprocess
import sys

import pytest

# In a process of its own, since SDL reads its settings once.
PLUGS_IN_A_VIRTUAL_PAD = """
import ctypes, os
os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1"}
import pygame
from airshot.client.gamepads import Gamepads

pygame.display.init()
gamepads = Gamepads()
sdl = ctypes.CDLL(next(line.split()[-1] for line in open("/proc/self/maps") if "libSDL2-2" in line))
sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)))
for travel in (-32768, -32768, 0, 32767):
    sdl.SDL_JoystickSetVirtualAxis(pad, 5, travel)
    for event in pygame.event.get():
        gamepads.handle(event)
        if event.type == pygame.CONTROLLERAXISMOTION:
            print(event.axis == pygame.CONTROLLER_AXIS_TRIGGERRIGHT, event.value)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")
def test_a_pad_that_is_plugged_in_later_reports_its_trigger():
    output = subprocess.check_output([sys.executable, "-c", PLUGS_IN_A_VIRTUAL_PAD], text=True)
    assert output.splitlines()[-2:] == ["True 16383", "True 32767"]
