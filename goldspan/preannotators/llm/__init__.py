"""Suggestions from a language model whose output a grammar constrains."""
