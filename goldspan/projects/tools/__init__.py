"""Push to outside annotation tools and pull from them, whichever they are."""
