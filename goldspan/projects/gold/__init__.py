"""The curator's work on a gold set."""
