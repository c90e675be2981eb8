"""INCEpTION, through its remote API. One project there serves the whole team."""
