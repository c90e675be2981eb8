"""Apply votes and rulings to a gold revision, for a merge, a curator or a change of labels."""
