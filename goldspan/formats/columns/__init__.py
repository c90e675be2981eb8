"""Files in rows and columns: CoNLL, CSV and spreadsheets."""
