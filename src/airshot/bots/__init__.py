"""Players that the computer drives: navigation, senses, aim and tactics."""
