"""Doors, lifts, buttons, trains and triggers: what a level does by itself, in every mode."""
