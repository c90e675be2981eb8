"""Suggestions from a local language model held to a grammar."""
