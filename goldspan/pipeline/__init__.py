"""A model put to work with no project: its file, and what applies it to texts and tables."""
