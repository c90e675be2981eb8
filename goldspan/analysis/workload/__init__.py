"""The edits and the time that suggestions leave to do."""
