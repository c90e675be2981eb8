"""What people do in goldspan's own editor."""
