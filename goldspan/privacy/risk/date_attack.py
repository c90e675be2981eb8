"""Simulate an attacker who learns parts of some true dates, and works out their shared offset.

The offset is uniform over a range of days, and the dates over the calendar. Each date leaks its
true day of the month, month and year, each with its own probability. The posterior is then uniform
over the offsets that fit every leak, and the risk is the chance that a guess among them is right.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import betainc

from goldspan.corpus.errors import InputError
from goldspan.privacy.masking_policy import MOST_DAYS

TRIALS = 100_000
MOST_TRIALS = 1_000_000
# The calendar repeats after so many days, but for three times in four centuries.
_CYCLE = 1461
_MOST_LEAKS = 4096
# Trials that are still undecided after this many leaks end slowly, so a sample of them suffices.
_FIRST_THINNING, _FEWEST_OPEN = 16, 500
_MOST_DATES = 10**9


class Leaks(NamedTuple):
    """The probability that a date leaks its true day, month and year."""

    day: float
    month: float
    year: float

    @property
    def any(self) -> float:
        """The probability that a date leaks anything."""
        return 1 - prod(1 - chance for chance in self)


class Attack:
    """A simulated attack on dates that share one offset.

    One simulation gives the risk for any number of dates: it follows each trial leak by leak, and
    the number of dates that leak is binomial. The possible offsets are `step` days apart.

    >>> round(Attack(Leaks(1, 1, 1), 365, trials=100).risk(1), 9)
    1.0
    """

    def __init__(
        self, leaks: Leaks, offsets: int, trials: int = TRIALS, seed: int = 0, step: int = 1
    ) -> None:
        if not all(0 <= chance <= 1 for chance in leaks):
            raise InputError.coded("bad_leak")
        if not (1 <= offsets <= MOST_DAYS and 1 <= trials <= MOST_TRIALS and seed >= 0):
            raise InputError.coded("bad_attack_size", limit=MOST_DAYS, most_trials=MOST_TRIALS)
        self.leaks = leaks
        self._after = (
            _simulate(leaks, offsets, trials, seed, step) if leaks.any else np.array([1 / offsets])
        )

    def risk(self, dates: int) -> float:
        """Return the chance of guessing the offset that this many dates share."""
        leaked = np.arange(1, min(len(self._after), dates + 1))
        # The binomial chance that at least so many leak.
        chances = betainc(leaked, dates - leaked + 1, self.leaks.any)
        return float(self._after[0] + chances @ np.diff(self._after)[: len(leaked)])

    def mean_risk(self, groups: Sequence[int]) -> float:
        """Return the share of all dates that are recovered, given the size of each group."""
        sizes, counts = np.unique(groups, return_counts=True)
        return float(np.average([self.risk(int(size)) for size in sizes], weights=sizes * counts))

    def largest_group(self, most_risk: float) -> int | None:
        """Return how many dates may share an offset within the risk, or None if any number may."""
        if self.risk(_MOST_DATES) <= most_risk:
            return None
        return max(0, bisect_right(range(_MOST_DATES), most_risk, key=self.risk) - 1)


def _simulate(leaks: Leaks, offsets: int, trials: int, seed: int, step: int) -> NDArray[np.float64]:
    """Return the risk after 0, 1, 2, … dates have leaked something."""
    random, tables = np.random.default_rng(seed), _fitting_offsets(offsets, step)
    patterns = np.array(list(product((False, True), repeat=3))[1:])
    chances = np.where(patterns, leaks, np.subtract(1, leaks)).prod(axis=1)
    truth, weight, risks = random.integers(offsets, size=trials), 1 / trials, [1 / offsets]
    fitting = np.tile(_packed(np.ones((1, offsets), bool)), (trials, 1))
    sure = np.full(trials, 1 / offsets)
    while len(truth) and len(risks) <= _MOST_LEAKS:
        seen = random.integers(_CYCLE, size=len(truth))
        leaked = patterns[random.choice(len(patterns), len(truth), p=chances / chances.sum())]
        for (values, table), is_leaked in zip(tables, leaked.T, strict=True):
            rows = seen * table.shape[1] + np.where(is_leaked, values[seen + truth * step] + 1, 0)
            fitting &= table.reshape(-1, table.shape[2]).take(rows, axis=0)
        surer = 1 / np.bitwise_count(fitting).sum(axis=1)
        risks.append(risks[-1] + weight * (surer - sure).sum())
        open_ = (surer < 1).nonzero()[0]
        has_doubled = (len(risks) - 1).bit_count() == 1
        if has_doubled and len(risks) > _FIRST_THINNING and len(open_) > _FEWEST_OPEN:
            kept = max(_FEWEST_OPEN, len(open_) // 4)
            weight, open_ = weight * len(open_) / kept, open_[:kept]
        truth, fitting, sure = truth[open_], fitting.take(open_, axis=0), surer[open_]
    return np.minimum(risks, 1)


@lru_cache(maxsize=1)
def _fitting_offsets(offsets: int, step: int) -> list[tuple[NDArray[np.int64], NDArray[np.uint64]]]:
    """Return a lookup table for each of day, month and year.

    Each has the part's value on every date and, for each date seen and value leaked, the offsets
    that fit, as bits. The first entry is for no leak, which all offsets fit. Where the range of
    offsets begins makes no difference.
    """
    days = np.datetime64("2000-01-01") + np.arange(_CYCLE + offsets * step)
    months, years = days.astype("datetime64[M]"), days.astype("datetime64[Y]")
    tables = []
    for part in (days - months, months - years, years - years[0]):
        values = part.astype(np.int64)
        fits = np.array([values >= 0, *(values == value for value in range(values.max() + 1))])
        windows = np.lib.stride_tricks.sliding_window_view(fits, offsets * step, axis=1)
        tables.append((values, _packed(windows[:, :_CYCLE, ::step].swapaxes(0, 1))))
    return tables


def _packed(bits: NDArray[np.bool_]) -> NDArray[np.uint64]:
    """Pack the last axis into 64-bit words."""
    packed = np.packbits(bits, axis=-1)
    words = np.zeros((*bits.shape[:-1], -(-bits.shape[-1] // 64)), np.uint64)
    words.view(np.uint8)[..., : packed.shape[-1]] = packed
    return words
