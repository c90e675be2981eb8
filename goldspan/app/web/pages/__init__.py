"""The app's pages. Each is a function that takes a `PageContext`."""
