"""Collect the source's doctests. The fixtures are in tests/conftest.py."""

from pathlib import Path

SOURCE = Path(__file__).with_name("goldspan")

# To import the rest would take long, and some of them need an extra.
collect_ignore = [str(file) for file in SOURCE.rglob("*.py") if b">>>" not in file.read_bytes()]
