"""The widgets, one file a screen, and the theme."""
