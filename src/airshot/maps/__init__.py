"""Map readers and the builder kit. Every format becomes the same Level."""
