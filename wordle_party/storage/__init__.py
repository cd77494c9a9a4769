"""Saved games, history and settings on disk. docs/storage.md gives the formats."""
