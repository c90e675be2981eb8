"""Counts for each document, and their sums over bootstrap resamples of the subjects.

An analysis counts each document once. Every figure, in every breakdown, is then a formula of
sums, and so gets its interval without another look at a span.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from goldspan.corpus.errors import InputError

# The figure of the documents themselves, and then that of each resample.
Values = NDArray[np.float64]
Indexes = NDArray[np.intp]
# A column's counts by label. WHOLE is for those that are not a sum over labels, and the keys of a
# histogram are (label, bin).
Counts = Mapping[str, Mapping[Any, float]]
# A row is in one slice for each value that it has.
Fields = Mapping[str, Sequence[str]]

WHOLE = None
# Past this, subjects are put at random into this many pools, which leaves the variance as it is.
_MOST_POOLS = 2000
_MOST_RESAMPLES = 10_000


class _Column:
    def __init__(self) -> None:
        self.codes: defaultdict[Any, int] = defaultdict(lambda: len(self.codes))
        self._rows, self._sizes = array("q"), array("q")
        self._codes, self._values = array("i"), array("d")

    def add(self, row: int, counts: Mapping[Any, float]) -> None:
        self._rows.append(row)
        self._sizes.append(len(counts))
        self._codes.fromlist([*map(self.codes.__getitem__, counts)])
        self._values.fromlist([*counts.values()])

    @cached_property
    def keys(self) -> list[Any]:
        return list(self.codes)

    @cached_property
    def _starts(self) -> Indexes:
        return np.concatenate([[0], np.cumsum(self._sizes, dtype=np.intp)])

    def entries(self, rows: Indexes) -> tuple[Indexes, Indexes, Values]:
        """Return the place in `rows`, the key's code and the value of each count of those rows."""
        own = np.asarray(self._rows)
        first = self._starts[own.searchsorted(rows)]
        sizes = self._starts[own.searchsorted(rows, "right")] - first
        places = np.arange(len(rows)).repeat(sizes)
        at = (first - sizes.cumsum() + sizes)[places] + np.arange(len(places))
        return places, np.asarray(self._codes)[at], np.asarray(self._values)[at]


class Tally:
    """A row of counts for each document. Add every row first, and then take sums."""

    def __init__(self, resamples: int = 1000, seed: int = 0) -> None:
        if not 0 <= resamples <= _MOST_RESAMPLES or seed < 0:
            raise InputError.coded("bad_resamples", limit=_MOST_RESAMPLES)
        self.resamples, self.seed = resamples, seed
        self.columns: defaultdict[str, _Column] = defaultdict(_Column)
        self.fields: list[Fields] = []
        self._subjects: list[str] = []

    def add(self, subject: str, fields: Fields, counts: Counts) -> None:
        """Add a row. Rows are resampled by `subject`, and sliced by their `fields`."""
        row, columns = len(self.fields), self.columns
        for name, column in counts.items():
            if column:
                columns[name].add(row, column)
        self.fields.append(fields)
        self._subjects.append(subject)

    def sums(self, rows: Sequence[int] | None = None) -> "Sums":
        """Return the sums of the given rows, or of them all."""
        chosen = range(len(self.fields)) if rows is None else rows
        subjects = [self._subjects[row] for row in chosen]
        # By name, so that the order of import changes no interval.
        names = sorted(set(subjects))
        if len(names) > _MOST_POOLS:
            np.random.default_rng(self.seed).shuffle(names)
        pool = {name: place % _MOST_POOLS for place, name in enumerate(names)}
        weights = _weights(min(len(names), _MOST_POOLS), self.resamples, self.seed)
        pools = np.array([pool[name] for name in subjects], np.intp)
        return Sums(self, np.array(chosen, np.intp), pools, weights)

    def slices(self, names: Sequence[str]) -> Iterator[tuple[dict[str, str], "Sums"]]:
        """Yield the values and sums of each slice. Beside the rows' fields, there is "label"."""
        others = [name for name in names if name != "label"]
        members: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        for row, fields in enumerate(self.fields):
            for values in product(*(fields.get(name, ()) for name in others)):
                members[values].append(row)
        for values, rows in members.items():
            known, sums = dict(zip(others, values, strict=True)), self.sums(rows)
            if "label" in names:
                yield from ((known | {"label": one}, sums.of(one)) for one in sums.labels())
            else:
                yield known, sums


@lru_cache(maxsize=4)
def _weights(pools: int, resamples: int, seed: int) -> Values:
    """Return how often each pool is drawn. One subject alone can't be resampled."""
    if pools < 2:
        return np.ones((pools, 1))
    drawn = np.random.default_rng(seed).multinomial(pools, np.full(pools, 1 / pools), resamples)
    return np.ascontiguousarray(np.vstack([np.ones(pools), drawn]).T)


@dataclass(frozen=True, slots=True)
class Sums:
    """The sums of some rows of a tally, for one label or for all.

    Call it with a column's name for that column's sum, followed by its sum in each resample.

    >>> tally = Tally()
    >>> tally.add("Ana", {}, {"spans": {"PER": 2, "LOC": 1}})
    >>> tally.add("Eva", {}, {"spans": {"PER": 4}})
    >>> sums = tally.sums()
    >>> int(sums("spans")[0]), int(sums.of("PER")("spans")[0]), int(sums("spans").max())
    (7, 6, 8)
    """

    _tally: Tally
    _rows: Indexes
    _pools: Indexes
    _weights: Values
    label: str | None = WHOLE
    _grouped: dict[str, dict[Any, tuple[Indexes, Values]]] = field(default_factory=dict)
    _totals: dict[tuple[str, str | None], Values] = field(default_factory=dict)

    def __call__(self, column: str) -> Values:
        if (key := (column, self.label)) not in self._totals:
            self._totals[key] = self._total(*self._counts(column))
        return self._totals[key].copy()

    def __len__(self) -> int:
        return len(self._rows)

    def of(self, label: str | None) -> "Sums":
        """Return the same rows for one label."""
        return replace(self, label=label)

    def whole(self, column: str) -> Values:
        """Return a column's sum regardless of label."""
        return self.of(WHOLE)(column)

    def labels(self, *columns: str) -> list[str]:
        """Return the labels that these columns count, or that any does."""
        keys = {key for name in columns or list(self._tally.columns) for key in self._by_key(name)}
        return sorted(k for k in keys if isinstance(k, str) and self.label in (WHOLE, k))

    def bins(self, column: str, keep: Callable[[Any], bool] = lambda _: True) -> dict[Any, Values]:
        """Return the sums of a histogram column, by bin."""
        return {
            key[1]: self._total(*counts)
            for key, counts in self._by_key(column).items()
            if key[0] == self.label and keep(key[1])
        }

    def distinct(self, column: str) -> int:
        """Count a histogram's bins."""
        return sum(key[0] == self.label for key in self._by_key(column))

    def each_row(self, column: str) -> Values:
        """Return a column's count in each row, without resamples."""
        return np.bincount(*self._counts(column), minlength=len(self)).astype(float)

    def row_weights(self, resamples: int) -> Values:
        """Return how often each row is drawn, for a figure that is no formula of sums."""
        return self._weights[self._pools, : resamples + 1].T

    def split(self, name: str) -> dict[str, "Sums"]:
        """Split the rows by a field. The parts share their resamples, and so can be combined."""
        members: defaultdict[str, list[int]] = defaultdict(list)
        for place, row in enumerate(self._rows.tolist()):
            for value in self._tally.fields[row].get(name, ()):
                members[value].append(place)
        return {
            value: Sums(self._tally, self._rows[at], self._pools[at], self._weights, self.label)
            for value, at in members.items()
        }

    def nothing(self) -> "Sums":
        """Return an empty part of a split."""
        return Sums(self._tally, _NONE[0], _NONE[0], self._weights, self.label)

    def exchanged(self, other: "Sums") -> tuple["Sums", "Sums"]:
        """Return two parts of a split, with each subject changing sides at random."""
        stays = np.random.default_rng(self._tally.seed).integers(0, 2, self._weights.shape) * 1.0
        stays[:, 0] = 1
        rows = np.concatenate([self._rows, other._rows])
        pools = np.concatenate([self._pools, other._pools + len(stays)])
        first = Sums(self._tally, rows, pools, np.vstack([stays, 1 - stays]), self.label)
        return first, replace(first, _weights=1 - first._weights, _totals={})

    def _counts(self, column: str) -> tuple[Indexes, Values]:
        by_key = self._by_key(column)
        is_summed = self.label is WHOLE and WHOLE not in self._tally.columns[column].codes
        parts: Iterable[Any] = by_key if is_summed else by_key.keys() & {self.label}
        places, values = zip(_NONE, *map(by_key.__getitem__, parts), strict=True)
        return np.concatenate(places), np.concatenate(values)

    def _by_key(self, name: str) -> dict[Any, tuple[Indexes, Values]]:
        if name not in self._grouped:
            column = self._tally.columns[name]
            places, codes, values = column.entries(self._rows)
            order = codes.argsort(kind="stable")
            parts = np.split(order, np.flatnonzero(np.diff(codes[order])) + 1) if len(order) else []
            self._grouped[name] = {
                column.keys[codes[at[0]]]: (places[at], values[at]) for at in parts
            }
        return self._grouped[name]

    def _total(self, places: Indexes, values: Values) -> Values:
        each = np.bincount(self._pools[places], values)
        # Picking rows copies them, which pays only when it leaves most out.
        used = each.nonzero()[0] if 4 * len(places) < len(each) else slice(len(each))
        total: Values = each[used] @ self._weights[used]
        return total


_NONE = np.empty(0, np.intp), np.empty(0)
