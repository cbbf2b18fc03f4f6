"""Weapons as data, and how each kind of weapon fires."""
