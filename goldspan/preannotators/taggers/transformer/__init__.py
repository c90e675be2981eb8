"""A Hugging Face encoder as a tagger."""
