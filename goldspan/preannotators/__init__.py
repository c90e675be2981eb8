"""Text in, suggested spans out."""
