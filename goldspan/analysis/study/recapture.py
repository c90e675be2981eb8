"""Estimate the identifiers that no annotator marked, from how often only one of them did."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from goldspan.analysis.figures import Figure, exact
from goldspan.analysis.tallies import WHOLE, Counts, Sums
from goldspan.corpus.messages.message import message
from goldspan.corpus.overlaps import covered
from goldspan.corpus.span import Span

ASSUMPTIONS = message("recapture_assumptions")


def count_captures(names: Sequence[str], *readings: Sequence[Span]) -> Counts:
    """Count one document's identifiers by how many annotators marked each.

    Spans that overlap are one identifier, which takes the commonest of their labels.
    """
    stretches = covered(span for spans in readings for span in spans)
    marks: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for name, spans in zip(names, readings, strict=True):
        for span in spans:
            stretch = bisect_right(stretches, span.start, key=lambda stretch: stretch[0])
            marks[stretch].setdefault(name, span.label)
    found, captures = Counter[str](), Counter[tuple[str | None, object]]()
    for labels in marks.values():
        label = Counter(sorted(labels.values())).most_common(1)[0][0]
        found[label] += 1
        kind = tuple(names), (next(iter(labels)) if len(labels) == 1 else len(labels))
        captures.update([(WHOLE, kind), (label, kind)])
    return {"found": found, "captures": captures, "documents": {WHOLE: 1}}


def recapture_figures(sums: Sums) -> Iterator[Figure]:
    """Yield the estimates of unmarked identifiers.

    They use Chao's estimator (1989) for annotators who differ in skill. For two, it is Chapman's.
    """
    found, bins = sums("found"), sums.bins("captures")
    captures = defaultdict(lambda: found * 0, bins)
    unseen, recaptured = found * 0, 0.0
    for team in dict.fromkeys(team for team, _ in bins):
        alone = combinations([captures[team, name] for name in team], 2)
        unseen += sum(first * second for first, second in alone) / (captures[team, 2] + 1)
        recaptured += sum(captures[team, count][0] for count in range(2, len(team) + 1))
    if not recaptured:
        unseen = unseen * np.nan
    why = "no identifier was marked by two readers who worked unassisted"
    yield Figure("unmarked_share", unseen / (found + unseen), why)
    yield Figure("unmarked", unseen, why)
    yield Figure("unmarked_per_100_documents", 100 * unseen / sums.whole("documents"), why)
    yield exact("marked", found[0])
