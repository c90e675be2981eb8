"""Spread spans over layers of tags, so that a tagger can learn those that nest."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np
from pydantic import BaseModel

from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.overlaps import longest_first, split_fragments, without_overlaps
from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import cut_tokens, tokenize, tokens_within
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.protocol import Example
from goldspan.preannotators.taggers.run_probabilities import run_chances, run_scores
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers, Run, likely_runs

MAX_DEPTH = 3
LEAST_PROBABILITY = 0.01
# Spans that are to be scored whole need less.
LEAST_TO_RESCORE = 0.003

# From spans' first and last tokens, scores[span, label] for the labels of every layer.
SpanScores = Callable[[Integers, Integers], Floats]


class TagLayer(BaseModel):
    """The labels of one level of the guideline, among spans that `depth` longer ones overlap."""

    level: int
    depth: int
    labels: list[str]

    @property
    def tags(self) -> list[str]:
        return ["O", *(f"{part}-{label}" for label in self.labels for part in "BI")]


class TagLayers(BaseModel):
    """What a tagger tags. Its scores for a token are those of each layer, side by side."""

    layers: list[TagLayer]

    @classmethod
    def needed_for(cls, examples: Iterable[Example], guideline: Guideline) -> "TagLayers":
        """Return the layers and labels that the examples' spans take."""
        labels: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
        for _, spans in examples:
            for place, layer in _spread(spans, guideline):
                labels[place].update(span.label for span in layer)
        if not labels:
            raise PreannotatorError.coded("no_training_spans")
        return cls(
            layers=[
                TagLayer(level=level, depth=depth, labels=sorted(names))
                for (level, depth), names in sorted(labels.items())
            ]
        )

    @cached_property
    def columns(self) -> list[slice]:
        """Each layer's columns among a token's scores."""
        edges = accumulate((len(layer.tags) for layer in self.layers), initial=0)
        return [slice(*pair) for pair in pairwise(edges)]

    @cached_property
    def width(self) -> int:
        """The number of tags in all the layers."""
        return sum(len(layer.tags) for layer in self.layers)

    @property
    def label_count(self) -> int:
        """The number of labels in all the layers, each as often as it is in one."""
        return sum(len(layer.labels) for layer in self.layers)

    @property
    def nest(self) -> bool:
        """Whether spans of one level may lie inside each other."""
        return any(layer.depth for layer in self.layers)

    def encode(
        self, example: Example, guideline: Guideline, notes: Notes
    ) -> tuple[list[Range], Integers]:
        """Return the tokens, cut wherever a span ends inside one, and tags[layer, token]."""
        document, annotated = example
        spans = split_fragments(annotated)
        tokens = all_tokens(document.text, spans)
        tags = np.zeros((len(self.layers), len(tokens)), np.int64)
        spread, learnt = dict(_spread(spans, guideline)), 0
        for row, layer in zip(tags, self.layers, strict=True):
            for span in spread.get((layer.level, layer.depth), ()):
                if inside := tokens_within(tokens, span):
                    begin = 2 * layer.labels.index(span.label) + 1
                    row[inside.start : inside.stop] = begin + 1
                    row[inside.start] = begin
                    learnt += 1
                    extent = tokens[inside[0]][0], tokens[inside[-1]][1]
                    notes.add("span_learnt_trimmed", extent != (span.start, span.end))
        notes.add("span_not_learnt", len(spans) - learnt)
        return tokens, tags

    def decode(
        self, tokens: Sequence[Range], scores: Floats, transitions: Floats | None = None
    ) -> list[Span]:
        """Return every span that is at all likely, with its probability as its confidence."""
        by_layer = []
        for columns in self.columns:
            steps = None if transitions is None else transitions[columns, columns]
            by_layer.append(likely_runs(scores[:, columns], steps, LEAST_PROBABILITY))
        return self._spans(tokens, by_layer)

    def decode_whole_spans(
        self,
        tokens: Sequence[Range],
        scores: Floats,
        transitions: Floats,
        span_scores: SpanScores,
        sharpness: float,
    ) -> list[Span]:
        """As `decode`, but each span's score as a whole is added to those of its tags.

        The candidates are found from `sharpness` times the tags' scores. The higher, the fewer.
        """
        likely = [
            likely_runs(sharpness * scores[:, own], transitions[own, own], LEAST_TO_RESCORE)
            for own in self.columns
        ]
        every = np.array([run[:3] for runs in likely for run in runs], int).reshape(-1, 3)
        wholes, by_layer = span_scores(every[:, 0], every[:, 1]), list[list[Run]]()
        first_row = first_label = 0
        for layer, own, runs in zip(self.layers, self.columns, likely, strict=True):
            rows = first_row + np.arange(len(runs))
            firsts, lasts, labels = every[rows].T
            by_tags = run_scores(scores[:, own], transitions[own, own], firsts, lasts, labels)
            chances = run_chances(firsts, lasts, wholes[rows, first_label + labels] + by_tags)
            pairs = zip(runs, chances.tolist(), strict=True)
            by_layer.append([(*run[:3], p) for run, p in pairs if p >= LEAST_PROBABILITY])
            first_row, first_label = first_row + len(runs), first_label + len(layer.labels)
        return self._spans(tokens, by_layer)

    def _spans(self, tokens: Sequence[Range], by_layer: Iterable[Iterable[Run]]) -> list[Span]:
        found: defaultdict[tuple[int, int, str], float] = defaultdict(float)
        for layer, runs in zip(self.layers, by_layer, strict=True):
            for first, last, label, share in runs:
                found[tokens[first][0], tokens[last][1], layer.labels[label]] += share
        return [Span(*key, confidence=min(share, 1.0)) for key, share in found.items()]


def all_tokens(text: str, spans: Iterable[Span] = ()) -> list[Range]:
    """Return the text's tokens, cut at the edges of `spans`."""
    edges = {edge for span in spans for edge in (span.start, span.end)}
    return cut_tokens(tokenize(text), edges) if edges else tokenize(text)


def _spread(
    spans: Sequence[Span], guideline: Guideline
) -> Iterator[tuple[tuple[int, int], tuple[Span, ...]]]:
    plain = longest_first(dict.fromkeys(split_fragments(spans)))
    for level, labels in enumerate(guideline.levels):
        names = {label.name for label in labels}
        left = [span for span in plain if span.label in names]
        for depth in range(1 if guideline.overlap == "none" else MAX_DEPTH):
            if layer := without_overlaps(left):
                yield (level, depth), layer
                placed = set(layer)
                left = [span for span in left if span not in placed]
