"""From spans to text that can be shared, and the risk that is left."""
