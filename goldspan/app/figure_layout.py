"""Lay figures out for people to read, in a terminal or on a page."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    import pandas as pd

UNDEFINED = "n/a"
_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), 0xFFFE, 0xFFFF], " ")


class Grid(NamedTuple):
    """A table of figures that are already formatted as text."""

    title: str
    header: list[str]
    rows: list[list[str]]
    # Why a figure, or its interval, is missing.
    reasons: list[str]


def printable(text: str) -> str:
    """Replace control characters with spaces: a terminal would obey them, and SVG forbids them."""
    return text.translate(_CONTROLS)


def plain(value: Any) -> Any:
    """Return a DataFrame's cell as a JSON value: NaN is None, and a whole float is an int."""
    if isinstance(value, float):
        return None if value != value else int(value) if value.is_integer() else value
    return value


def plain_rows(frame: "pd.DataFrame") -> list[list[Any]]:
    return [list(map(plain, row)) for row in frame.itertuples(index=False)]


def _number(value: float) -> str:
    return f"{value:,.{0 if abs(value) >= 1000 else 1 if abs(value) >= 10 else 3}f}"


def _value(row: Any) -> str:
    if plain(row.value) is None:
        return UNDEFINED
    is_count = plain(row.low) is None and not plain(row.reason) and row.value.is_integer()
    return f"{row.value:,.0f}" if is_count else _number(row.value)


def _interval(row: Any) -> str:
    low, high = (None if plain(end) is None else _number(end) for end in (row.low, row.high))
    return f"{low} to {high}" if high else f"{low} or more" if low else ""


def _reasons(rows: "pd.DataFrame") -> list[str]:
    figures: dict[tuple[str, str], dict[str, None]] = {}
    for row in rows[rows["reason"].notna()].itertuples():
        lack = UNDEFINED if plain(row.value) is None else "No interval"
        figures.setdefault((lack, row.reason), {})[row.figure] = None
    return [f"{lack} for {', '.join(names)}: {why}." for (lack, why), names in figures.items()]


def overall(figures: "pd.DataFrame") -> Grid:
    """Return a grid with a row for each figure over all the documents."""
    rows = figures[figures["by"] == "all"]
    lines = [[row.measure, row.figure, _value(row), _interval(row)] for row in rows.itertuples()]
    header = ["measure", "figure", "value", "95% interval"]
    return Grid("All documents", header, lines, _reasons(rows))


def breakdowns(figures: "pd.DataFrame") -> Iterator[Grid]:
    """Yield a grid for each breakdown and measure, with a row for each slice."""
    sliced = figures[figures["by"] != "all"]
    for (by, measure), rows in sliced.groupby(["by", "measure"], sort=False):
        names, cells = list(rows["figure"].unique()), dict[str, dict[str, str]]()
        for row in rows.itertuples():
            interval = _interval(row)
            cell = f"{_value(row)} ({interval})" if interval else _value(row)
            cells.setdefault(row.slice, {})[row.figure] = cell
        if rows["value"].isna().all():
            cells = {}
        lines = [[name, *(own.get(one, "") for one in names)] for name, own in cells.items()]
        yield Grid(f"{measure}, by {by}", [by, *names], lines, _reasons(rows))
