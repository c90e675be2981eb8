"""The HTTP routes that annotation tools call."""
