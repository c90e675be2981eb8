"""Describe the tokens of a document, for the starter and the ensemble."""
