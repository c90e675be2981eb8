"""Clients for annotation tools. They know nothing of the store."""
