"""Headless matches and movement trials."""
