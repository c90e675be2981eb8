"""Find, open and name files, whatever their format."""
