"""Answer annotation tools that ask for suggestions while people work."""
