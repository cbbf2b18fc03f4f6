"""The mode language: its catalog, and the Rules that run a mode's compiled logic."""
