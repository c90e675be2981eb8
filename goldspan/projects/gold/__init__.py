"""The curator's work on a gold set, from consolidation to release."""
