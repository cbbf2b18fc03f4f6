"""The files that make TrenchBroom an editor for Airshot."""
