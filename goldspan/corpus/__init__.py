"""Documents, spans, tokens and alignment."""
