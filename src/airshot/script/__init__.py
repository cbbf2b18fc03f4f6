"""The language core: grammar, tree, printer, checker and compiler. Knows no game."""
