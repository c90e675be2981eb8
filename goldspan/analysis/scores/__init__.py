"""The ways to score one reading against another."""
