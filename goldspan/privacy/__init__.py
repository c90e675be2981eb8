"""Text that can be shared."""
