"""One folder for each outside annotation tool. Its `tool.py` is where goldspan starts."""
