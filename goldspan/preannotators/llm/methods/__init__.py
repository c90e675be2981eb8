"""The ways in which a model can be asked for spans."""
