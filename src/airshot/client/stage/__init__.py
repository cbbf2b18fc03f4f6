"""Turns a view into packed buffers, once a frame. Compiled, so it imports no graphics library."""
