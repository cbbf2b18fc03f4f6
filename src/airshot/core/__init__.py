"""Vectors, angles, the seeded generator, declared values and input errors."""
