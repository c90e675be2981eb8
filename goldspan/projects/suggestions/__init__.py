"""Decide which suggestions people are shown."""
