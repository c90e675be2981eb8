"""The part of the ensemble that needs only the core install: rules, memory and a CRF."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from goldspan.corpus.document import Document
from goldspan.corpus.span import Range, Span
from goldspan.guidelines.model import Guideline
from goldspan.preannotators.ensemble.clues import Clues, rule_features
from goldspan.preannotators.ensemble.clusters import cluster_words
from goldspan.preannotators.ensemble.evidence import PRIOR, gather
from goldspan.preannotators.ensemble.identifiers import known_identifiers, learn_keys
from goldspan.preannotators.ensemble.judge import Cases, Judge
from goldspan.preannotators.ensemble.linear import LinearChain, Trainer
from goldspan.preannotators.ensemble.memory import Memory
from goldspan.preannotators.ensemble.page import Page
from goldspan.preannotators.folds import fold_numbers
from goldspan.preannotators.protocol import Example, StepReport
from goldspan.preannotators.rules.preannotator import RulePreannotator
from goldspan.preannotators.taggers.chain import Integers
from goldspan.preannotators.taggers.layers import Layers, all_tokens
from goldspan.preannotators.taggers.saving import Manifest

FIRMNESS = 2.5
# With few documents, more folds lose fewer of them, and cost little.
FEW_DOCUMENTS, FOLDS_OF_FEW, FOLDS = 30, 10, 5

_WEIGHTS_FILE = "crf.npz"


class _Manifest(Manifest):
    # The features depend on the guideline's rules, so the model keeps the ones it learnt with.
    guideline: Guideline
    clusters: Mapping[str, Sequence[int]]
    keys: dict[str, str] = {}  # noqa: RUF012
    phrases: Sequence[str] = ()
    tallies: Mapping[str, Mapping[str, int]] = {}
    judge: Judge = Judge(weights=dict(PRIOR))


class Core:
    def __init__(self, saved: _Manifest, keys: Mapping[str, str]) -> None:
        """`keys` gives the label of metadata keys, beside those that training finds."""
        self._saved, self._given_keys = saved, keys
        self.layers, self.guideline = saved.layers, saved.guideline
        self.memory = Memory(saved.tallies, saved.phrases)
        self._rules = RulePreannotator(saved.guideline, {})
        self._clues = Clues(saved.guideline, saved.clusters)
        self._learnt = {label for layer in saved.layers.layers for label in layer.labels}
        self._chain: LinearChain

    @classmethod
    def untrained(
        cls,
        guideline: Guideline,
        examples: Sequence[Example],
        texts: Iterable[Document],
        keys: Mapping[str, str],
    ) -> "Core":
        layers = Layers.needed_for(examples, guideline)
        return cls(
            _Manifest(layers=layers, guideline=guideline, clusters=cluster_words(texts)), keys
        )

    @classmethod
    def load(cls, folder: Path, keys: Mapping[str, str]) -> "Core":
        core = cls(_Manifest.read(folder), keys)
        with np.load(folder / _WEIGHTS_FILE) as arrays:
            core._chain = LinearChain(**arrays)
        return core

    def save(self, folder: Path) -> None:
        self._saved.phrases, self._saved.tallies = sorted(self.memory.phrases), self.memory.tallies
        self._saved.write(folder)
        np.savez(folder / _WEIGHTS_FILE, **self._chain._asdict())

    def fit(
        self, examples: Sequence[Example], notes: Counter[str], report: StepReport
    ) -> dict[str, tuple[Cases, Sequence[Span]]]:
        """Return for each document the evidence of folds that didn't have it, and its spans."""
        marked, tags = [], []
        for document, spans in examples:
            tokens, own = self.layers.encode((document, spans), self.guideline, notes)
            if tokens:
                marked.append((self.page(document, tokens), spans))
                tags.append(own)
        self.memory, self._saved.keys = Memory.of(marked), learn_keys(marked)
        unseen = self._fit_folds([page for page, _ in marked], tags, report)
        suggested = {
            page.phrase(page.run_of(span))
            for page, spans in unseen.items()
            for span in (*page.by_rules, *spans)
            if (span.confidence or 1) > 0.05
        }
        self.memory = Memory.of(marked, suggested)
        judged = {
            page.document.id: (self._cases(page, unseen[page]), spans)
            for page, spans in marked
            if page in unseen
        }
        self._saved.judge = Judge.fitted(list(judged.values()), PRIOR, FIRMNESS)
        return judged

    def _fit_folds(
        self, pages: Sequence[Page], tags: Sequence[Integers], report: StepReport
    ) -> dict[Page, list[Span]]:
        """The final CRF is the mean of those of the folds, which beats one trained on all."""
        features = [np.stack(list(self._clues.features(page, self.memory)), 1) for page in pages]
        has_rules = any(page.by_rules for page in pages)
        trusted = rule_features(self.layers, len(self.guideline.levels)) if has_rules else {}
        trainer = Trainer(features, tags, self.layers, trusted)
        del features
        wanted = FOLDS_OF_FEW if len(pages) <= FEW_DOCUMENTS else FOLDS
        folds = np.array(fold_numbers([page.document for page in pages], wanted))
        count, unseen = int(folds.max()) + 1, {}
        for fold in range(count):
            held = (folds == fold) & (count > 1)
            chain = trainer.train(np.flatnonzero(~held).tolist(), fold)
            for index in np.flatnonzero(held).tolist():
                page, columns = pages[index], trainer.rows[index].T
                unseen[page] = chain.likely_spans(page.tokens, columns, self.layers)
            if not fold:
                self._chain = chain
            self._chain.weights[:] += (chain.weights - self._chain.weights) / (fold + 1)
            self._chain.transitions[:] += (chain.transitions - self._chain.transitions) / (fold + 1)
            report(fold + 1, count)
        return unseen

    def page(self, document: Document, tokens: list[Range] | None = None) -> Page:
        return Page(document, tokens or all_tokens(document.text), self._rules.suggest(document))

    def weigh(self, page: Page) -> tuple[list[Span], list[float]]:
        """Return the candidates with their chances of being right, and of being near."""
        if not page.tokens:
            return [], []
        columns = map(self._chain.rows, self._clues.features(page, self.memory))
        by_crf = self._chain.likely_spans(page.tokens, columns, self.layers)
        return self._saved.judge.weigh(self._cases(page, by_crf))

    def _cases(self, page: Page, by_crf: Sequence[Span]) -> Cases:
        keys = {**self._saved.keys, **self._given_keys}
        identifiers = known_identifiers(page, keys, self.guideline)
        return gather(page, by_crf, identifiers, self.memory, self._learnt)
