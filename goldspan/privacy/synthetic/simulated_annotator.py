"""A simulated annotator, who knows the right answer and sometimes fails to apply it."""

from collections.abc import Sequence
from random import Random

from goldspan.analysis.workload.edit_distance import edit_script
from goldspan.corpus.span import Span


def simulate_correction(
    suggested: Sequence[Span], truth: Sequence[Span], oversight: float, random: Random
) -> tuple[Span, ...]:
    """Make each edit that the suggestions need, but overlook it with probability `oversight`."""
    spans = list(suggested)
    for edit in edit_script(suggested, truth):
        # A resize can depend on a relabel that was overlooked.
        if random.random() >= oversight and (edit.before is None or edit.before in spans):
            if edit.before:
                spans.remove(edit.before)
            if edit.after:
                spans.append(edit.after)
    return tuple(spans)
