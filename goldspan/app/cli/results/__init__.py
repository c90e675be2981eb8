"""Commands that measure the work, make gold of it and release it."""
