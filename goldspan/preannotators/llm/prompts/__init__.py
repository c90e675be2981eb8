"""What a model is told: the guideline, the examples and the passage."""
