"""A linear-chain CRF for each level of the guideline."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pycrfsuite
from pydantic import PositiveInt

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.overlaps import longest_first, split_fragments, without_overlaps
from goldspan.corpus.span import Span
from goldspan.corpus.tags import spans_to_tags, tags_to_runs
from goldspan.guidelines.model import Guideline
from goldspan.guidelines.validation import without_orphans
from goldspan.preannotators.protocol import Example, Settings, read_settings
from goldspan.preannotators.taggers.features import FEATURE_VERSION, Featuriser


class CrfSettings(Settings):
    epochs: PositiveInt = 15


class CrfTagger:
    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        self._guideline = guideline
        self._settings = read_settings(CrfSettings, settings, "crf")
        self._taggers: list[pycrfsuite.Tagger] = []

    def fit(self, examples: Iterable[Example], folder: Path) -> Counter[str]:
        notes: Counter[str] = Counter()
        featuriser = Featuriser(self._guideline)
        levels = [{label.name for label in labels} for labels in self._guideline.levels]
        parameters = {"max_iterations": self._settings.epochs, "feature.possible_transitions": True}
        trainers = [pycrfsuite.Trainer("pa", parameters, verbose=False) for _ in levels]
        any_tokens = False
        for document, annotated in examples:
            spans = longest_first(split_fragments(annotated))
            learnt = [without_overlaps(s for s in spans if s.label in names) for names in levels]
            notes["spans overlap a longer one or have no label in the guideline: not learnt"] += (
                len(spans) - sum(map(len, learnt))
            )
            tokens, lines = featuriser.sequences(document, spans)
            any_tokens = any_tokens or bool(tokens)
            tags = [spans_to_tags(tokens, level, "iob2") for level in learnt]
            done = 0
            for line in lines:
                for trainer, level_tags in zip(trainers, tags, strict=True):
                    trainer.append(line, level_tags[done : done + len(line)])
                done += len(line)
        if not any_tokens:
            raise PreannotatorError("The training documents have no text to learn from.")
        for depth, trainer in enumerate(trainers):
            trainer.train(str(folder / f"level-{depth}.crfsuite"))
        # The features depend on the guideline's rules, so the model keeps the ones it learnt with.
        saved = {"features": FEATURE_VERSION, "guideline": self._guideline.model_dump(mode="json")}
        (folder / "crf.json").write_text(json.dumps(saved), encoding="utf-8")
        return notes

    def load(self, folder: Path) -> None:
        saved = json.loads((folder / "crf.json").read_text(encoding="utf-8"))
        if saved["features"] != FEATURE_VERSION:
            raise PreannotatorError(
                f"{folder}: another release trained this model. Train it again."
            )
        trained_with = Guideline.model_validate(saved["guideline"])
        self._featuriser = Featuriser(trained_with)
        self._taggers = [pycrfsuite.Tagger() for _ in trained_with.levels]
        for depth, tagger in enumerate(self._taggers):
            tagger.open(str(folder / f"level-{depth}.crfsuite"))

    def suggest(self, document: Document) -> Sequence[Span]:
        tokens, lines = self._featuriser.sequences(document)
        tags: list[list[str]] = [[] for _ in self._taggers]
        for line in lines:
            for tagger, level_tags in zip(self._taggers, tags, strict=True):
                level_tags += tagger.tag(line)
        spans = [
            Span(tokens[run[0]][0], tokens[run[-1]][1], label)
            for level_tags in tags
            for run, label in tags_to_runs(level_tags)
        ]
        return without_orphans(self._guideline.under_present_labels(spans), self._guideline)
