"""The network of the starter and of the ensemble's head, in NumPy."""
