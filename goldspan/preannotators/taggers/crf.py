"""A linear-chain CRF for each level of the guideline."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import chdir, nullcontext
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any

import pycrfsuite
from pydantic import PositiveInt

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.token_tags import spans_to_tags, tags_to_runs
from goldspan.corpus.overlaps import longest_first, split_fragments, without_overlaps
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.violations import without_orphans
from goldspan.preannotators.protocol import Example, PreannotatorSettings, read_settings
from goldspan.preannotators.taggers.crf_features import FEATURE_VERSION, Featuriser

# L-BFGS learns more from a few documents. Past this many tokens, passive-aggressive training
# does as well in a fraction of the time.
FEW_TOKENS = 40_000
SAVED_FILE = "crf.json"
# CRFsuite hands a path's UTF-8 to fopen, which Windows reads in another encoding.
_OPENS_ANY_PATH = os.name != "nt"


class CrfSettings(PreannotatorSettings):
    epochs: PositiveInt = 10


class CrfTagger:
    runs_in_parallel = True

    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        self._guideline = guideline
        self._settings = read_settings(CrfSettings, settings, "crf")

    def fit(self, examples: Iterable[Example], folder: Path) -> Notes:
        featuriser = Featuriser(self._guideline)
        levels = [{label.name for label in labels} for labels in self._guideline.levels]
        trainers = [pycrfsuite.Trainer(verbose=False) for _ in levels]
        token_count = unlearnt = 0
        for document, annotated in examples:
            spans = longest_first(split_fragments(annotated))
            learnt = [without_overlaps(s for s in spans if s.label in names) for names in levels]
            unlearnt += len(spans) - sum(map(len, learnt))
            tokens, lines = featuriser.sequences(document, spans)
            token_count += len(tokens)
            tags = [iter(spans_to_tags(tokens, level, "iob2")) for level in learnt]
            for line in lines:
                for trainer, level_tags in zip(trainers, tags, strict=True):
                    trainer.append(line, list(islice(level_tags, len(line))))
        if not token_count:
            raise PreannotatorError.coded("no_training_text")
        checksums = {}
        for depth, trainer in enumerate(trainers):
            file = folder / f"level-{depth}.crfsuite"
            self._train(trainer, token_count, file)
            checksums[file.name] = sha256(file.read_bytes()).hexdigest()
        # The features depend on the guideline's rules, so the model keeps the ones it learnt with.
        rules = self._guideline.model_dump(mode="json")
        saved = {"features": FEATURE_VERSION, "files": checksums, "guideline": rules}
        (folder / SAVED_FILE).write_text(json.dumps(saved), encoding="utf-8")
        (notes := Notes()).add("crf_span_not_learnt", unlearnt)
        return notes

    def _train(self, trainer: pycrfsuite.Trainer, token_count: int, file: Path) -> None:
        few = token_count <= FEW_TOKENS
        trainer.select("lbfgs" if few else "pa")
        trainer.set_params({"c2": 0.01} if few else {})
        trainer.set("max_iterations", 80 if few else self._settings.epochs)
        trainer.set("feature.possible_transitions", True)
        is_openable = _OPENS_ANY_PATH or str(file).isascii()
        with nullcontext() if is_openable else chdir(file.parent):
            trainer.train(str(file) if is_openable else file.name)

    def load(self, folder: Path) -> None:
        try:
            saved = json.loads((folder / SAVED_FILE).read_bytes())
            # The taggers read from these for as long as they live.
            self._models = [(folder / name).read_bytes() for name in saved["files"]]
            # CRFsuite crashes the process on a file that is cut short.
            checksums = [sha256(model).hexdigest() for model in self._models]
            usable = saved["features"] == FEATURE_VERSION and checksums == [
                *saved["files"].values()
            ]
        except (OSError, ValueError, KeyError):
            usable = False
        if not usable:
            raise PreannotatorError.coded("model_damaged", folder=folder)
        learnt_with = Guideline.model_validate(saved["guideline"])
        self._featuriser = Featuriser(learnt_with.with_lists_of(self._guideline))
        self._taggers = [pycrfsuite.Tagger() for _ in saved["files"]]
        for tagger, model in zip(self._taggers, self._models, strict=True):
            tagger.open_inmemory(model)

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
