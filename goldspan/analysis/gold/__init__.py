"""Make gold from several readings, and describe it."""
