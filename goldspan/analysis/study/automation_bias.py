"""Automation bias: the errors in the suggestions that an annotator let through."""

from collections.abc import Iterator, Sequence

from goldspan.analysis.figures import Figure, exact, share, under
from goldspan.analysis.span_pairs import count_labels, unshared
from goldspan.analysis.tallies import Counts, Sums
from goldspan.corpus.overlaps import untouched
from goldspan.corpus.span import Span


def count_bias(shown: Sequence[Span], submitted: Sequence[Span], gold: Sequence[Span]) -> Counts:
    """Count one document's wrong and missing suggestions, and how many the annotator caught.

    A wrong suggestion got through if it was kept as it was. A gold span is missing if no suggestion
    overlaps it, and got through if none of the annotator's spans does either.
    """
    wrong, missing = unshared(shown, gold)[0], untouched(gold, shown)
    return {
        "wrong": count_labels(wrong),
        "wrong caught": count_labels(unshared(wrong, submitted)[0]),
        "missing": count_labels(missing),
        "missing caught": count_labels(unshared(missing, untouched(missing, submitted))[0]),
    }


def count_plant(label: str, is_omission: bool, is_caught: bool) -> Counts:
    """Count one planted error, and whether it was caught."""
    kind = "planted missing" if is_omission else "planted wrong"
    return {kind: {label: 1}, f"{kind} caught": {label: is_caught}}


def bias_figures(sums: Sums) -> Iterator[Figure]:
    """Yield how often the suggestions' real errors got through."""
    return under("against gold", _let_through(sums, "", "no suggestion is known to be {}"))


def plant_figures(sums: Sums) -> Iterator[Figure]:
    """Yield how often planted errors got through."""
    return under("planted", _let_through(sums, "planted ", "no {} suggestion was planted"))


def _let_through(sums: Sums, prefix: str, why: str) -> Iterator[Figure]:
    for kind in ("wrong", "missing"):
        errors = sums(prefix + kind)
        passed = errors - sums(f"{prefix}{kind} caught")
        yield share(f"{kind}_pass_rate", passed, errors, why.format(kind))
        yield exact(f"{kind}_passed", passed[0])
        yield exact(kind, errors[0])
