"""Racing: lines through a course, found once with the real movement step and then followed."""
