"""Airshot: an open arena shooter whose rules are data."""
