"""Make gold from several annotators' work, and describe it."""
