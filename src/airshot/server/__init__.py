"""Hosting a match on a UDP port."""

DEFAULT_PORT = 27600
