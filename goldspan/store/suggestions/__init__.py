"""The tables of models, and of what their suggestions may be used for."""
