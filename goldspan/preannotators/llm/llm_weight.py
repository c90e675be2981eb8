"""Weigh an LLM's verdicts against a tagger's, and fit that weight on corrected documents."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import BaseModel

from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.violations import with_parents
from goldspan.preannotators.llm.tagger_hints import TaggerHints
from goldspan.preannotators.protocol import Example
from goldspan.preannotators.taggers.span_choice import without_conflicts
from goldspan.preannotators.taggers.training.early_stop import count_edits

# Under a half, it can't overrule what a tagger is sure of.
PRIOR_WEIGHT = 0.2
WEIGHTS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)
MOST_TO_WEIGH_ON = 10
# A smaller gain may be luck: edits, and a share of the tagger's.
LEAST_GAIN, LEAST_SHARE = 2, 0.03
# For a model that gives no probabilities.
PLAIN_CONFIDENCE = 0.9

_FILE = "llm-weight.json"


class Opinions(NamedTuple):
    """What the taggers and the LLM say of one document."""

    hints: TaggerHints
    # The spans that the LLM was asked about or found, each with the chance that it gives it.
    verdicts: Sequence[Span]


class LlmWeight(BaseModel):
    """How far an LLM counts beside its taggers, as corrected documents showed."""

    weight: float
    documents: int
    edits_without: float
    edits_with: float
    # The settings that it holds for.
    key: str = ""

    @classmethod
    def fitted(
        cls, opinions: Sequence[Opinions], examples: Sequence[Example], guideline: Guideline
    ) -> Self:
        """Return the least weight that leaves the fewest edits, or none if the gain is small."""
        edits = {
            weight: count_edits((weighed(one, weight, guideline) for one in opinions), examples)
            for weight in WEIGHTS
        }
        best = min(WEIGHTS, key=edits.__getitem__)
        best *= edits[0] - edits[best] >= max(LEAST_GAIN, LEAST_SHARE * edits[0])
        return cls(
            weight=best, documents=len(examples), edits_without=edits[0], edits_with=edits[best]
        )

    @classmethod
    def saved_in(cls, folder: Path) -> Self | None:
        file = folder / _FILE
        return cls.model_validate_json(file.read_bytes()) if file.exists() else None

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.model_dump_json(), encoding="utf-8")


def can_change(span: Span, hints: TaggerHints, weight: float) -> bool:
    """Whether any verdict could add or remove this span, so that it is worth asking about."""
    rest = (1 - weight) * _taggers_chance(span, hints)
    return rest < 0.5 <= rest + weight


def weighed(opinions: Opinions, weight: float, guideline: Guideline) -> Sequence[Span]:
    """Return the spans whose chance, as a weighted mean of both opinions, is at least a half.

    >>> hints = TaggerHints([Span(0, 3, "PER")], chances={Span(0, 3, "PER").key: 0.6})
    >>> no = Opinions(hints, [Span(0, 3, "PER", confidence=0)])
    >>> guideline = Guideline(name="people", labels=[{"name": "PER"}])
    >>> [len(weighed(no, weight, guideline)) for weight in (0, 0.1, 0.2)]
    [1, 1, 0]
    """
    hints, verdicts = opinions
    if not (weight and verdicts):
        return hints.suggested
    spans = {span.key: span for span in hints.suggested}
    chances = {key: _taggers_chance(span, hints) for key, span in spans.items()}
    for span in verdicts:
        said = PLAIN_CONFIDENCE if span.confidence is None else span.confidence
        chances[span.key] = (1 - weight) * _taggers_chance(span, hints) + weight * said
        spans[span.key] = replace(spans.get(span.key, span), confidence=round(chances[span.key], 4))
    likely = sorted((key for key in spans if chances[key] >= 0.5), key=lambda key: -chances[key])
    ranked = with_parents([spans[key] for key in likely], guideline)
    return without_conflicts(ranked, guideline, nest=hints.is_nested)


def _taggers_chance(span: Span, hints: TaggerHints) -> float:
    """A tagger also counts near misses, so it may suggest a span whose chance is under a half."""
    if span.key in hints.suggested_chances:
        return max(hints.suggested_chances[span.key], 0.51)
    return min(hints.chances.get(span.key, 0), 0.49)
