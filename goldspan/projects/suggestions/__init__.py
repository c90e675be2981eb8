"""Train models, make suggestions, and decide which of them people are shown."""
