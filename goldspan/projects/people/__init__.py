"""Who the project's people are."""
