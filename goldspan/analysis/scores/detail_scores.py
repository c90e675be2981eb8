"""Compare two sets' attributes, codes and relations, and count the edits between them."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from goldspan.analysis.figures import Figure, exact, share
from goldspan.analysis.matched_details import details_on
from goldspan.analysis.scores.hits import Hits
from goldspan.analysis.tallies import Counts, Sums
from goldspan.corpus.details import Detail, DetailKind, details_of
from goldspan.corpus.span import Span

MEASURE = "details"
_UNMATCHED = "neither side gives one to a span that both have"


class DetailComparison(NamedTuple):
    """The details that each side gives to the spans that both have."""

    suggested: list[Detail]
    reference: list[Detail]
    # How many are on other spans.
    left_out: int

    @classmethod
    def of(
        cls, suggested: Sequence[Span], reference: Sequence[Span], undirected: Container[str] = ()
    ) -> "DetailComparison":
        sides, keys = (suggested, reference), {span.key for span in reference}
        keys.intersection_update(span.key for span in suggested)
        ours, theirs = (details_of([s for s in one if s.key in keys], undirected) for one in sides)
        every = sum(len(details_of(one, undirected)) for one in sides)
        return cls(ours, theirs, max(0, every - len(ours) - len(theirs)))

    @property
    def unshared(self) -> tuple[list[Detail], list[Detail]]:
        """The wrong and the missed."""
        return _without(self.suggested, self.reference), _without(self.reference, self.suggested)

    def counts(self) -> Counts:
        four = self.suggested, self.reference, *self.unshared
        each = (Hits(kind).counts(*(_names(one, kind) for one in four)) for kind in DetailKind)
        return {name: column for counts in each for name, column in counts.items() if column}


def _without(details: Sequence[Detail], others: Sequence[Detail]) -> list[Detail]:
    known = set(others)
    return [one for one in details if one not in known]


def _names(details: Sequence[Detail], kind: DetailKind) -> Counter[str]:
    return Counter(one.name for one in details if one.kind is kind)


def count_detail_edits(
    suggested: Sequence[Span], reference: Sequence[Span], undirected: Container[str] = ()
) -> Counts:
    """Count an action for each detail that is added, removed, or changed into an alternative.

    A span keeps its details when it is resized or relabelled, and a deleted one takes them along.
    """
    ours, theirs = (
        details_on(reference, suggested, undirected)[1],
        details_of(reference, undirected),
    )
    wrong = defaultdict(list)
    for one in _without(ours, theirs):
        wrong[one.question, one.span].append(one)
    actions = _without(theirs, ours)
    for one in actions:
        del wrong[one.question, one.span][:1]
    actions += [one for each in wrong.values() for one in each]
    counts = {f"{kind} actions": _names(actions, kind) for kind in DetailKind}
    counts |= {f"{kind} reference": _names(theirs, kind) for kind in DetailKind}
    return {name: column for name, column in counts.items() if column}


def detail_types(sums: Sums) -> Iterator[tuple[DetailKind, list[str]]]:
    """Yield each kind of detail that was counted, with the names that it has."""
    for kind in DetailKind:
        if names := sums.labels(f"{kind} suggested", f"{kind} reference", f"{kind} actions"):
            yield kind, names


def score_figures(kind: DetailKind, sums: Sums) -> Iterator[Figure]:
    suggested, right, reference, found = (hits := Hits(kind)).sums(sums)
    yield share("precision", right, suggested, "none was suggested on a span that both have")
    yield share("recall", found, reference, "the reference has none on a span that both have")
    yield Figure("f1", hits.f1(sums), _UNMATCHED, cases=max(suggested[0], reference[0]))
    yield exact("reference", reference[0])


def agreement_figures(kind: DetailKind, sums: Sums) -> Iterator[Figure]:
    """The F1 of all pairs of readers together, since one pair often has few of a type."""
    suggested, right, reference, _ = (hits := Hits(kind)).sums(sums)
    yield Figure("f1", hits.f1(sums), _UNMATCHED, cases=max(suggested[0], reference[0]))
    yield exact("agreed", right[0])
    yield exact("given_by_one", suggested[0] + reference[0] - 2 * right[0])


def edit_figures(kind: DetailKind, sums: Sums) -> Iterator[Figure]:
    actions, reference = sums(f"{kind} actions"), sums(f"{kind} reference")
    yield Figure("saving", reference / actions, "no action was needed")
    yield exact("from_scratch", reference[0])
    yield exact("actions", actions[0])
