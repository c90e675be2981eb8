"""The tables of people's accounts and their work in progress."""
