"""Quake's classes for race routes."""

from airshot.maps.quake.translation import Table

TABLE: Table = {}
