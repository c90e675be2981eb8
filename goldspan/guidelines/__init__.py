"""What to annotate: labels, rules, examples and patterns."""
