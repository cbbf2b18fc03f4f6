"""The first menu and the pause menu."""
