"""Commands for suggestions, and for the people and tools that correct them."""
