"""Export a corpus or its de-identified text, and measure the risk that is left."""
