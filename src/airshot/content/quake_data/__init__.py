"""Quake folders and `.pak` archives as sources of maps, and of the files that go with them."""
