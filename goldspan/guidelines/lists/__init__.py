"""Lists of words: a guideline's own, and those from other packages."""
