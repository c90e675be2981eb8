"""A figure, its 95% interval, and why it is undefined if it is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import isfinite, nan

import numpy as np

from goldspan.analysis.tallies import Sums, Values

TAIL = 0.025
NOT_BY_LABEL = "it is a figure of whole documents, not of a label"


@dataclass(frozen=True, slots=True)
class Figure:
    """A named statistic. `values` has its estimate, and then its value in each resample."""

    name: str
    values: Values
    why_undefined: str = ""
    measure: str = ""
    # For a share: how many cases it is a share of.
    cases: float = 0
    # A count or a p-value has no interval.
    is_exact: bool = False
    # An interval that is not the bootstrap's.
    bounds: tuple[float, float] | None = None

    def estimate(self) -> tuple[float, float, float, str | None]:
        """Return the value, its interval, and the reason for whichever of those is NaN."""
        value, resampled = float(self.values[0]), self.values[1:]
        if not isfinite(value):
            return nan, nan, nan, self.why_undefined
        if self.is_exact or self.bounds:
            return value, *(self.bounds or (nan, nan)), None
        if not len(resampled := resampled[~np.isnan(resampled)]):
            return value, nan, nan, "an interval takes several subjects, and resamples of them"
        low, high = np.quantile(resampled, [TAIL, 1 - TAIL], method="inverted_cdf").tolist()
        if self.cases and value in (0, 1):
            # No resample can hold a case that the sample lacks: the exact binomial bound does.
            reach = 1 - TAIL ** (1 / self.cases)
            low, high = (1 - reach, 1) if value else (0, reach)
        elif low == high:
            return value, nan, nan, "too few documents differ in it for an interval"
        if not isfinite(high):
            return value, low if isfinite(low) else nan, nan, "its interval has no upper end"
        return value, low, high, None


Formula = Callable[[Sums], Iterable[Figure]]


def exact(name: str, value: float, why_undefined: str = "") -> Figure:
    """Return a figure that has no interval, such as a count."""
    return Figure(name, np.array([value], float), why_undefined, is_exact=True)


def undefined(name: str, why: str) -> Figure:
    """Return a figure that has no value, with the reason."""
    return Figure(name, np.array([nan]), why)


def share(name: str, part: Values, whole: Values, why_undefined: str) -> Figure:
    """Return the proportion `part / whole` as a figure."""
    return Figure(name, part / whole, why_undefined, cases=whole[0])


def mean_of_defined(each: Sequence[Values] | Values) -> Values:
    """Return the macro average of the values that are defined."""
    if not len(rows := np.asarray(each)):
        return np.array([nan])
    if (is_defined := np.isfinite(rows[:, 0])).any():
        rows = rows[is_defined]
    # A resample that lacks a rare label must still be a mean over the same labels.
    mean: Values = np.where(np.isnan(rows), rows[:, :1], rows).mean(axis=0)
    return mean


def under(measure: str, figures: Iterable[Figure]) -> Iterator[Figure]:
    """Give the figures the name of their measure."""
    return (replace(figure, measure=measure) for figure in figures)


def paired_test(formula: Formula, first: Sums, second: Sums) -> Iterator[tuple[Figure, Figure]]:
    """Yield each figure's lead of `first` over `second`, and its two-sided permutation p-value."""
    for one, other, mixed, rest in zip(
        *map(formula, (first, second, *first.exchanged(second))), strict=True
    ):
        if not one.is_exact:
            why, gaps = one.why_undefined, np.abs(mixed.values - rest.values)
            is_testable = len(gaps) > 1 and isfinite(gaps[0])
            p = float(np.mean(~(gaps < gaps[0] - 1e-12))) if is_testable else nan
            lead = Figure(f"{one.name}_lead", one.values - other.values, why, one.measure)
            why = why if len(gaps) > 1 else "a test takes several subjects, and resamples of them"
            yield lead, replace(exact(f"{one.name}_p", p, why), measure=one.measure)
