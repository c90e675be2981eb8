"""Invented identifiers that take the place of real ones."""
