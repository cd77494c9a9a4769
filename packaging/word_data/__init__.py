"""Builds the bundled word data. Nothing here runs in the game."""
