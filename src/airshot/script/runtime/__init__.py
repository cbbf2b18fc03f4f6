"""The small typed nodes that a checked script becomes. Running them allocates only for text."""
