"""The window: drawing, input and menus."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
