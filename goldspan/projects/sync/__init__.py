"""Push documents to Label Studio, and pull the work back."""
