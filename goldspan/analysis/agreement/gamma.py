"""Gamma (Mathet, Widlöcher and Métivier, 2015) for two annotators.

Their best alignment is a matching. Position and label weigh alike, and an unaligned span costs 1.
For chance, one annotator's spans are shifted by a random distance, wrapping at the end of the text.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from random import Random

from goldspan.analysis.span_pairs import best_assignment
from goldspan.analysis.tallies import Counts, Sums, Values
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span

SHIFTS = 30
# Two spans are never worth aligning across a gap of more than this share of their lengths.
_REACH = (2**0.5 - 1) / 2


def disorder(first: Sequence[Span], second: Sequence[Span]) -> dict[str, float]:
    """Return each label's part in the cost of the best alignment.

    >>> disorder([Span(0, 4, "A"), Span(50, 54, "B")], [Span(2, 6, "A")])
    {'A': 0.25, 'B': 1.0}
    """
    gains = {}
    for one, other in overlapping_pairs(_widened(first), _widened(second)):
        a, b = first[one], second[other]
        apart = (abs(a.start - b.start) + abs(a.end - b.end)) / (a.end - a.start + b.end - b.start)
        if (gain := 2 - apart**2 - (a.label != b.label)) > 0:
            gains[one, other] = gain
    costs: defaultdict[str, float] = defaultdict(float)
    for span in (*first, *second):
        costs[span.label] += 1
    for one, other in best_assignment(gains).items():
        for span in (first[one], second[other]):
            costs[span.label] -= gains[one, other] / 2
    return dict(costs)


def _widened(spans: Sequence[Span]) -> list[Span]:
    reaches = ((span, ceil(_REACH * (span.end - span.start))) for span in spans)
    return [Span(max(0, span.start - reach), span.end + reach, "") for span, reach in reaches]


def count_disorder(
    length: int, first: Sequence[Span], second: Sequence[Span], random: Random
) -> Counts:
    """Count one document's observed disorder, and that expected by chance."""
    by_chance: defaultdict[str, float] = defaultdict(float)
    for _ in range(SHIFTS if first or second else 0):
        shift = random.randrange(length)
        starts = ((span, (span.start + shift) % length) for span in second)
        shifted = [Span(at, at + span.end - span.start, span.label) for span, at in starts]
        for label, cost in disorder(first, shifted).items():
            by_chance[label] += cost / SHIFTS
    return {"disorder": disorder(first, second), "chance disorder": by_chance}


def gamma(pair: Sums) -> Values:
    """Return gamma from the sums of `count_disorder`."""
    return 1 - pair("disorder") / pair("chance disorder")
