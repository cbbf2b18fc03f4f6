"""One way to follow a `Goal` for each of its aims."""
