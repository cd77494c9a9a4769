"""Phones as boards. Nothing here is imported until they are switched on."""
