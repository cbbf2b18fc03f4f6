"""Hosting a match on a UDP port."""
