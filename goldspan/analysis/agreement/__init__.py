"""Inter-annotator agreement, and where annotators disagree."""
