"""Alphabets, dictionaries and the referee. Imports nothing, so that start-up stays quick."""
