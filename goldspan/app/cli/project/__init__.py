"""Commands that start, fill, serve and look after a project."""
