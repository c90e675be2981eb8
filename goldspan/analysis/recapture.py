"""Estimate the identifiers that no reader marked, from how often only one of them did."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from goldspan.analysis.figures import Figure, exact
from goldspan.analysis.tallies import WHOLE, Counts, Sums
from goldspan.corpus.overlaps import covered
from goldspan.corpus.span import Span

ASSUMPTIONS = (
    "The estimate assumes that readers miss identifiers independently, and that all they marked is "
    "one. What is hard for everybody makes it too low, and wrong marks make it too high. It holds "
    "for documents that were read as these were, by several people and unaided."
)


def count_captures(names: Sequence[str], *readings: Sequence[Span]) -> Counts:
    """Spans that overlap are one identifier, whatever their labels. It has the commonest."""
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
        # A pair's estimate needs to know which of the two it was, and a larger team's how many.
        kind = (tuple(names), tuple(labels)) if len(names) == 2 else (len(names), len(labels))
        captures.update([(WHOLE, kind), (label, kind)])
    return {"found": found, "captures": captures, "documents": {WHOLE: 1}}


def recapture_figures(sums: Sums) -> Iterator[Figure]:
    """Chapman's estimator for each pair of readers, and Chao's for each size of a larger team."""
    found, bins = sums("found"), sums.bins("captures")
    captures = defaultdict(lambda: found * 0, bins)
    unseen, recaptured = found * 0, 0.0
    for team in dict.fromkeys(team for team, _ in bins):
        if isinstance(team, tuple):
            unseen += (
                captures[team, team[:1]] * captures[team, team[1:]] / (captures[team, team] + 1)
            )
            recaptured += captures[team, team][0]
        else:
            once, twice = captures[team, 1], captures[team, 2]
            unseen += (team - 1) / team * once * (once - 1).clip(0) / (2 * (twice + 1))
            recaptured += sum(captures[team, count][0] for count in range(2, team + 1))
    if not recaptured:
        unseen = unseen * np.nan
    why = "no identifier was marked by two readers who worked unaided"
    yield Figure("unmarked_share", unseen / (found + unseen), why, cases=found[0])
    yield Figure("unmarked", unseen, why)
    yield Figure("unmarked_per_100_documents", 100 * unseen / sums.whole("documents"), why)
    yield exact("marked", found[0])
