"""The level model, its spatial index, sweeps and rays. Knows no file format."""
