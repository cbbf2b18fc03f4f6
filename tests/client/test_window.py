import subprocess
import sys

import numpy as np
import pytest

from desktop import killed_at_exit, read_line, x_server

PAINT = """
import sys
from airshot.client.window import Window, has_display

assert has_display()
window = Window()
window.gpu.is_software = sys.argv[1] == "software"
for _ in range(3):
    window.target().clear(1.0, 0.0, 1.0)
    window.show()
print(window.gpu.gl.error, flush=True)
input()
"""


@pytest.mark.parametrize("renderer", ["software", "card"])
def test_what_is_drawn_reaches_the_display(renderer, tmp_path):
    pipes = {"stdin": subprocess.PIPE}
    with (
        x_server("-fbdir", str(tmp_path)) as environment,
        killed_at_exit([sys.executable, "-c", PAINT, renderer], env=environment, **pipes) as game,
    ):
        assert read_line(game) == "GL_NO_ERROR"
        shown = np.frombuffer((tmp_path / "Xvfb_screen0").read_bytes()[-1280 * 720 * 4 :], "u1")
        assert (shown.reshape(-1, 4)[:, :3] == (255, 0, 255)).all(1).mean() > 0.99
