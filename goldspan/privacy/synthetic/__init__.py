"""Invented clinical notes with exact spans."""
