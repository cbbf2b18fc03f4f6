"""Draws a level whose faces have pictures, and most often lightmaps, of their own."""
