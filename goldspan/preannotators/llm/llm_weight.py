"""Weigh an LLM's verdicts against a tagger's, and fit that weight on corrected documents."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import BaseModel

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.violations import with_parents
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.tagger_hints import TaggerHints
from goldspan.preannotators.protocol import Example
from goldspan.preannotators.taggers.span_choice import without_conflicts
from goldspan.preannotators.taggers.training.early_stop import count_edits

# For `verify` and the cascade, until a weight is fitted. It adds only what taggers nearly suggest.
PRIOR_WEIGHT = 0.2
WEIGHTS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)
MOST_TO_WEIGH_ON = 10
# A smaller gain may be luck: edits, and a share of the tagger's.
LEAST_GAIN, LEAST_SHARE = 2, 0.03
# For a model that gives no probabilities.
PLAIN_CONFIDENCE = 0.9

_WEIGHT_SETTINGS = {"model", "url", "method", "cascade", "doubt"}
_FILE = "llm-weight.json"


class Opinions(NamedTuple):
    """What the taggers and the LLM say of one document."""

    hints: TaggerHints
    # The spans that the LLM was asked about or found, each with the chance that it gives it.
    verdicts: Sequence[Span]


class LlmWeight(BaseModel):
    """How far an LLM counts beside its taggers, as corrected documents showed."""

    weight: float = 0
    documents: int = 0
    edits_without: float = 0
    edits_with: float = 0
    # The settings and descriptions that it holds for.
    key: str = ""

    @classmethod
    def fitted(
        cls,
        opinions: Sequence[Opinions],
        examples: Sequence[Example],
        guideline: Guideline,
        miss_cost: float = 1,
        prior_weight: float = PRIOR_WEIGHT,
    ) -> Self:
        """Return the least weight that leaves the fewest edits, or none if the gain is small."""
        edits = {
            weight: count_edits(
                (weighed(one, weight, guideline) for one in opinions), examples, miss_cost
            )
            for weight in sorted({*WEIGHTS, prior_weight})
        }
        best = min(edits, key=edits.__getitem__)
        if edits[0] - edits[best] < max(LEAST_GAIN, LEAST_SHARE * edits[0]):
            best = 0
        return cls(
            weight=best, documents=len(examples), edits_without=edits[0], edits_with=edits[best]
        )

    @classmethod
    def saved_in(cls, folder: Path) -> Self | None:
        file = folder / _FILE
        return cls.model_validate_json(file.read_bytes()) if file.exists() else None

    def holds_for(self, settings: LlmSettings, guideline: Guideline) -> bool:
        """Whether it was fitted with these settings, and they give no weight of their own."""
        return self.key == weight_key(settings, guideline) and settings.weight is None

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.model_dump_json(), encoding="utf-8")


def weight_key(settings: LlmSettings, guideline: Guideline) -> str:
    """Return a string that changes whenever a fitted weight may no longer hold."""
    labels = [(label.name, label.description) for label in guideline.labels]
    taggers = ["starter"] if settings.adds_to_starter else settings.taggers
    chosen = settings.model_dump(include=_WEIGHT_SETTINGS)
    return sha256(f"{chosen} {taggers} {labels}".encode()).hexdigest()


def can_change(span: Span, hints: TaggerHints, weight: float) -> bool:
    """Whether any verdict could add or remove this span, so that it is worth asking about."""
    rest = (1 - weight) * _taggers_chance(span, hints)
    return rest < 0.5 <= rest + weight


def additions(opinions: Opinions, labels: Collection[str], guideline: Guideline) -> Opinions:
    """Keep only the verdicts on these labels that can't displace a tagger's span."""
    hints, verdicts = opinions
    level = {label.name: at for at, labels in enumerate(guideline.levels) for label in labels}
    rivals = {
        at
        for at, other in overlapping_pairs(verdicts, hints.suggested)
        if level.get(verdicts[at].label) == level.get(hints.suggested[other].label)
    }
    kept = [span for at, span in enumerate(verdicts) if span.label in labels and at not in rivals]
    return Opinions(hints, kept)


def only_addable(hints: TaggerHints, labels: Collection[str], guideline: Guideline) -> TaggerHints:
    """Keep only the candidates that could be `additions`, so that no others are asked about."""
    candidates, doubtful = (
        additions(Opinions(hints, spans), labels, guideline).verdicts
        for spans in (hints.candidates, hints.doubtful)
    )
    return replace(hints, candidates=candidates, doubtful=doubtful)


def weighed(opinions: Opinions, weight: float, guideline: Guideline) -> Sequence[Span]:
    """Return the spans whose chance, as a weighted mean of both opinions, is at least a half.

    >>> hints = TaggerHints([Span(0, 3, "PER", confidence=0.6)])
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
