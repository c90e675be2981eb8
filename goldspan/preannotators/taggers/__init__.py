"""Pre-annotators that learn from finished documents."""
