"""What every analysis returns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np
import pandas as pd

from goldspan.analysis.figures import Formula
from goldspan.analysis.tallies import Sums
from goldspan.corpus.messages.message import Notes

ALL = "all"
COLUMNS = ("by", "slice", "measure", "figure", "value", "low", "high", "reason")


@dataclass(slots=True, kw_only=True)
class Findings:
    """The result of an analysis.

    `figures` has a row for each figure of each slice, and `tables` the lists behind them.
    """

    figures: pd.DataFrame
    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    documents: int = 0
    left_out: int = 0
    warnings: list[str] = field(default_factory=list)
    notes: Notes = field(default_factory=Notes)

    def parts(self) -> dict[str, Any]:
        """Return the fields of `Findings`, to build a subclass's result from."""
        return {one.name: getattr(self, one.name) for one in fields(Findings)}

    def value(self, figure: str, measure: str | None = None) -> float | None:
        """Return a figure of all the documents, from the first measure that has it by default."""
        rows = self.figures[(self.figures["by"] == ALL) & (self.figures["figure"] == figure)]
        values = rows["value"][rows["measure"] == measure] if measure else rows["value"]
        if values.empty:
            raise KeyError(figure)
        return None if pd.isna(values.iloc[0]) else float(values.iloc[0])


def figure_table(formula: Formula, slices: Iterable[tuple[str, str, Sums]]) -> pd.DataFrame:
    """Return a row for each figure of each slice.

    A slice is the name of its breakdown, its own name, and its sums.
    """
    rows: list[tuple[object, ...]] = []
    first: tuple[Sums, list[tuple[object, ...]]] | None = None
    with np.errstate(all="ignore"):  # 0 ÷ 0 is how a formula says "undefined".
        for by, name, sums in slices:
            # The first slice has all the rows, as another often does, such as the only round.
            if first and sums is first[0]:
                figures = first[1]
            else:
                figures = [(one.measure, one.name, *one.estimate()) for one in formula(sums)]
            first = first or (sums, figures)
            rows += [(by, name, *figure) for figure in figures]
    return table(rows, COLUMNS)


def table(rows: Iterable[Sequence[object]], columns: Sequence[str]) -> pd.DataFrame:
    return pd.DataFrame(list(rows), columns=list(columns))


def naturally(name: str) -> list[tuple[int, str]]:
    """A sorting key that puts round 10 after round 9."""
    parts = re.split(r"([0-9]+)", name)
    return [(len(part) * (place % 2), part) for place, part in enumerate(parts)]


def holm_correction(p_values: "pd.Series") -> "pd.Series":
    """Return the p-values of several tests, corrected by Holm's method, under the same index."""
    rising = p_values.astype(float).sort_values()
    return (rising * np.arange(len(rising), 0, -1)).cummax().clip(upper=1)
