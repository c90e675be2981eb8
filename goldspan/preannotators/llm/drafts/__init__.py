"""Speculative decoding: guess a model's answer, and have it check many guesses at once."""
