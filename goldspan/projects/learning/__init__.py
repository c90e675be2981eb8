"""The learning loop, and its replay on a gold corpus."""
