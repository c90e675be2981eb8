"""The project folder, and the workflows over it."""
