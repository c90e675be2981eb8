"""How far readers agree, and on what they do not."""
