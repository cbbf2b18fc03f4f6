"""Compiled Quake maps, version 29."""
