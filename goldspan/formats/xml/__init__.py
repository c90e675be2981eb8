"""Standoff XML, and text with inline tags."""
