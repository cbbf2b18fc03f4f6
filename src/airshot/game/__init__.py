"""The simulation: movement, weapons and the match. Touches no socket, clock or file."""
