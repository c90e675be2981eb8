"""Pre-annotators: the rules and models that suggest spans for a text."""
