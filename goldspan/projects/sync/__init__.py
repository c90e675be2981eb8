"""Push documents to an annotation tool, and pull the work back."""
