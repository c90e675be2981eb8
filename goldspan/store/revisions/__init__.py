"""How revisions are written down, and what a save or a migration adds to them."""
