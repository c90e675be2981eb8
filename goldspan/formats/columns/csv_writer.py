"""Write tables as CSV in which a spreadsheet will take no cell for a formula."""

import csv
from collections.abc import Iterable
from typing import TextIO

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def write_csv(stream: TextIO, header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    writer = csv.writer(stream)
    writer.writerow(map(_cell, header))
    writer.writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    """
    >>> [_cell(value) for value in ("=A1", -1.5, 2.0, float("nan"))]
    ["'=A1", -1.5, 2, None]
    """
    if isinstance(value, str):
        is_risky = value.startswith(("\t", "\r")) or value.lstrip().startswith(_STARTS_A_FORMULA)
        return f"'{value}" if is_risky else value
    if isinstance(value, float):
        return None if value != value else int(value) if value.is_integer() else value
    return value
