"""Collect the source's doctests. The fixtures are in tests/conftest.py."""

from pathlib import Path

SOURCE = Path(__file__).with_name("goldspan")


def pytest_ignore_collect(collection_path):
    """To import the modules without a doctest would take long, and some need an extra."""
    is_source = collection_path.suffix == ".py" and collection_path.is_relative_to(SOURCE)
    return True if is_source and b">>>" not in collection_path.read_bytes() else None
