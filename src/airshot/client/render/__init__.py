"""Everything that talks to OpenGL. It knows levels and packed buffers, and no rule of the game."""
