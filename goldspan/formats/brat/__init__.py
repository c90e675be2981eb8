"""BRAT's standoff and configuration files."""
