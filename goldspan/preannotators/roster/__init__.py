"""Find in a text the names, numbers and dates that a roster lists."""
