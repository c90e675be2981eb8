"""Pure functions of annotation sets."""
