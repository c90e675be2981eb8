"""Suggestions from a guideline's cues, patterns and dictionaries."""
