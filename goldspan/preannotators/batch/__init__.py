"""Run a pre-annotator over many documents: here, in several processes, or on Ray."""
