"""Put a known error among the suggestions, and take it out of the work that comes back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from goldspan.analysis.gold.votes import Dispute, VoteResult
from goldspan.corpus.overlaps import overlapping_pairs, untouched
from goldspan.corpus.span import Span

_SURE = 0.9


@dataclass(frozen=True, slots=True)
class PlantedError:
    """A planted error: a suggestion that was given `wrong_label` or, if that is None, left out."""

    original: Span
    wrong_label: str | None

    def put_into(self, spans: Sequence[Span]) -> list[Span]:
        """Return the suggestions with the error planted."""
        others = [span for span in spans if span.key != self.original.key]
        if self.wrong_label and len(others) < len(spans):
            others.append(replace(self.original, label=self.wrong_label))
        return sorted(others, key=lambda span: span.start)

    def is_in(self, spans: Sequence[Span]) -> bool:
        """Whether the spans still have the error."""
        there = [span for span in spans if self._touches(span)]
        return any(s.label == self.wrong_label for s in there) if self.wrong_label else not there

    def taken_out(self, spans: Sequence[Span]) -> tuple[Span, ...]:
        """Return the spans with the error corrected. Call it only if they have the error."""
        if not self.wrong_label:
            return (*spans, Span.over(*self.original.key))
        return tuple(
            replace(span, label=self.original.label)
            if span.label == self.wrong_label and self._touches(span)
            else span
            for span in spans
        )

    def _touches(self, span: Span) -> bool:
        return not untouched([span], [self.original])


def with_dispute(plant: PlantedError, verdict: VoteResult) -> VoteResult:
    """Send the original suggestion to a referee, unless the annotators put a span there."""
    there = [*verdict.spans, *(dispute.span for dispute in verdict.disputes)]
    if not untouched([plant.original], there):
        return verdict
    return replace(verdict, disputes=(*verdict.disputes, Dispute(plant.original, ())))


def choose_plant(
    spans: Sequence[Span], labels: Sequence[str], random: Random
) -> PlantedError | None:
    """Choose an error to plant, in a confident suggestion that overlaps no other.

    A document's only suggestion is never chosen: without it, the task would look unassisted.
    """
    crowded = {one for one, other in overlapping_pairs(spans, spans) if one != other}
    sure = [
        span
        for index, span in enumerate(spans)
        if index not in crowded and not span.fragments
        if span.confidence is None or span.confidence >= _SURE
    ]
    if not sure or len(spans) < 2:
        return None
    original = random.choice(sure)
    others = [label for label in labels if label != original.label]
    return PlantedError(
        original, random.choice(others) if others and random.random() < 0.5 else None
    )
