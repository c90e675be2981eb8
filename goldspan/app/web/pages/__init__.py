"""The app's pages. Each is a function of the visit."""
