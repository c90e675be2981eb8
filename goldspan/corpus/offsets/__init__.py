"""Check offsets, and convert them between copies of a text."""
