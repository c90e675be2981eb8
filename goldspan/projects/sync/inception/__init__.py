"""Push documents to INCEpTION, and pull the work back. One project there serves the team."""
