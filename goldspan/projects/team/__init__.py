"""Accounts, who reads which documents, and the sealed sample."""
