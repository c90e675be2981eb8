"""INCEpTION's remote API, AERO."""
