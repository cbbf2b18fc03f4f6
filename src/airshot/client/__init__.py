"""The window: drawing, input and menus."""
