"""Builds the installers. docs/installers.md gives the steps."""
