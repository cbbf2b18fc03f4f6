"""Quake `.map` sources, read as they are, with no compile step."""
