"""What annotators do in goldspan's own editor."""
