"""The way through a game, one file a screen."""
