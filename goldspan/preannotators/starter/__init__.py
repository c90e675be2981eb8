"""A tagger that needs no corrected document: it is trained on invented text, and shipped."""
