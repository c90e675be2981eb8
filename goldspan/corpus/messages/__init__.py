"""Notes and errors as a code with values, and their wording for the command line and the app."""
