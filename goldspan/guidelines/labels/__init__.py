"""What kind of thing a label marks, and how labels map to others."""
