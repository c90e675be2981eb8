"""Tables of patients and staff."""
