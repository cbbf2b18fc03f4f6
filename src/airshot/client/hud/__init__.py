"""What is painted over the world during a match. Compiled, like the stage."""
