"""De-identify text, measure the risk that is left, and generate synthetic notes."""
