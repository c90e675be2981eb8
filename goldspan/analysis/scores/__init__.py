"""The ways to score one set of spans against another."""
