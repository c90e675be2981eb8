"""The part of the ensemble that trains in seconds: rules, memory, the starter, a CRF and a head."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from goldspan.corpus.document import Document
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Range, Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.preannotators.ensemble.candidate_scorer import CandidateScorer, Cases
from goldspan.preannotators.ensemble.cross_validation import trained_folds
from goldspan.preannotators.ensemble.encoder_head import MOST_TOKENS, Head
from goldspan.preannotators.ensemble.evidence import PRIOR, gather
from goldspan.preannotators.ensemble.linear_crf import CrfTrainer, LinearChain
from goldspan.preannotators.ensemble.metadata_identifiers import known_identifiers, learn_keys
from goldspan.preannotators.features.phrase_memory import PhraseMemory
from goldspan.preannotators.features.token_features import TokenFeatures, rule_features
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.features.word_clusters import cluster_words
from goldspan.preannotators.protocol import Example, StepReport
from goldspan.preannotators.starter.document_reader import DocumentReader
from goldspan.preannotators.starter.network_and_rules import by_network_and_rules
from goldspan.preannotators.taggers.model_manifest import ModelManifest
from goldspan.preannotators.taggers.tag_layers import TagLayers
from goldspan.preannotators.taggers.tag_probabilities import Integers

PRIOR_STRENGTH = 2.5
# With few documents, more folds lose fewer of them, and cost little.
FEW_DOCUMENTS, FOLDS_OF_FEW, FOLDS = 30, 10, 5

_WEIGHTS_FILE = "crf.npz"


class _CoreManifest(ModelManifest):
    # The features depend on the guideline's rules, so the model keeps the ones it learnt with.
    guideline: Guideline
    clusters: Mapping[str, Sequence[int]]
    keys: dict[str, str] = {}  # noqa: RUF012
    phrases: Sequence[str] = ()
    tallies: Mapping[str, Mapping[str, int]] = {}
    judge: CandidateScorer = CandidateScorer(weights=dict(PRIOR))
    # Models of earlier releases learnt without the starter.
    has_starter: bool = False
    # For documents that have vectors, if it learnt with the encoder.
    judge_with_head: CandidateScorer | None = None


class EnsembleCore:
    def __init__(self, saved: _CoreManifest, keys: Mapping[str, str], present: Guideline) -> None:
        """`keys` gives the label of metadata keys, beside those that training finds. The lists of
        terms are those of the `present` guideline."""
        self._saved, self._given_keys = saved, keys
        self.layers, self.guideline = saved.layers, saved.guideline
        self.memory = PhraseMemory(saved.tallies, saved.phrases)
        listed = saved.guideline.with_lists_of(present)
        self.reader = DocumentReader(listed, with_starter=saved.has_starter)
        self._clues = TokenFeatures(saved.guideline, saved.clusters)
        self._learnt = {label for layer in saved.layers.layers for label in layer.labels}
        self._chain: LinearChain
        self._head: Head | None = None

    @classmethod
    def untrained(
        cls,
        guideline: Guideline,
        examples: Sequence[Example],
        texts: Iterable[Document],
        keys: Mapping[str, str],
    ) -> "EnsembleCore":
        layers, clusters = TagLayers.needed_for(examples, guideline), cluster_words(texts)
        saved = _CoreManifest(
            layers=layers, guideline=guideline, clusters=clusters, has_starter=True
        )
        return cls(saved, keys, guideline)

    @classmethod
    def load(cls, folder: Path, keys: Mapping[str, str], present: Guideline) -> "EnsembleCore":
        core = cls(_CoreManifest.read(folder), keys, present)
        with np.load(folder / _WEIGHTS_FILE) as arrays:
            core._chain = LinearChain(**arrays)
        if core._saved.judge_with_head:
            core._head = Head.load(folder, core.layers)
        return core

    def save(self, folder: Path) -> None:
        self._saved.phrases, self._saved.tallies = sorted(self.memory.phrases), self.memory.tallies
        self._saved.write(folder)
        np.savez(folder / _WEIGHTS_FILE, **self._chain._asdict())
        if self._head:
            self._head.save(folder)

    def fit(
        self,
        examples: Sequence[Example],
        cache: VectorCache,
        notes: Notes,
        report: StepReport,
    ) -> dict[str, tuple[Cases, Sequence[Span]]]:
        """Return for each document the evidence of folds that didn't have it, and its spans."""
        marked, tags = self._read(examples, cache, notes, report)
        pages = [page for page, _ in marked]
        self.memory, self._saved.keys = PhraseMemory.of(marked), learn_keys(marked)
        self._head, heads = Head.fitted(pages, tags, self.layers, self.guideline, report)
        by_crf, by_head = self._fit_folds(pages, tags, heads, report)
        suggested = {
            page.phrase(page.run_of(span))
            for page, spans in by_crf.items()
            for span in (*page.by_rules, *spans, *by_head.get(page, ()))
            if (span.confidence or 1) > 0.05
        }
        self.memory = PhraseMemory.of(marked, suggested)
        judged = {
            page.document.id: (self._cases(page, by_crf[page], None), spans)
            for page, spans in marked
            if page in by_crf
        }
        self._saved.judge = CandidateScorer.fitted(list(judged.values()), PRIOR, PRIOR_STRENGTH)
        if self._head:
            with_head = {
                page.document.id: (self._cases(page, by_crf[page], by_head[page]), spans)
                for page, spans in marked
                if page in by_head
            }
            self._saved.judge_with_head = CandidateScorer.fitted(
                list(with_head.values()), PRIOR, PRIOR_STRENGTH
            )
            judged |= with_head
        return judged

    def _read(
        self,
        examples: Sequence[Example],
        cache: VectorCache,
        notes: Notes,
        report: StepReport,
    ) -> tuple[list[tuple[TokenizedDocument, Sequence[Span]]], list[Integers]]:
        marked, tags, token_count = [], [], 0
        for number, (document, spans) in enumerate(examples, 1):
            tokens, own = self.layers.encode((document, spans), self.guideline, notes)
            if tokens:
                token_count += len(tokens)
                encodes = cache if token_count <= MOST_TOKENS else None
                marked.append((self.page(document, encodes, tokens), spans))
                tags.append(own)
            report(number, len(examples))
        return marked, tags

    def _fit_folds(
        self,
        pages: Sequence[TokenizedDocument],
        tags: Sequence[Integers],
        heads: Mapping[TokenizedDocument, Head],
        report: StepReport,
    ) -> tuple[dict[TokenizedDocument, list[Span]], dict[TokenizedDocument, list[Span]]]:
        """Return each page's spans by a CRF that didn't learn from it, alone and with its head.

        The final CRF is the mean of those of the folds, which beats one trained on all.
        """
        features = [np.stack(list(self._clues.features(page, self.memory)), 1) for page in pages]
        has_rules = any(page.by_rules for page in pages)
        trusted = rule_features(self.layers, len(self.guideline.levels)) if has_rules else {}
        trainer = CrfTrainer(features, tags, self.layers, trusted)
        del features
        wanted = FOLDS_OF_FEW if len(pages) <= FEW_DOCUMENTS else FOLDS
        by_crf, by_head = {}, {}
        for fold, (chain, held) in enumerate(trained_folds(pages, wanted, trainer.train, report)):
            for index in held:
                page, columns = pages[index], trainer.rows[index].T
                scores = chain.scores(len(page.tokens), columns, self.layers)
                by_crf[page] = self.layers.decode(page.tokens, *scores)
                if page in heads:
                    by_head[page] = heads[page].likely_spans(page, *scores)
            if not fold:
                self._chain = chain
            self._chain.weights[:] += (chain.weights - self._chain.weights) / (fold + 1)
            self._chain.transitions[:] += (chain.transitions - self._chain.transitions) / (fold + 1)
        return by_crf, by_head

    @property
    def has_head(self) -> bool:
        return self._head is not None

    def page(
        self, document: Document, cache: VectorCache | None, tokens: list[Range] | None = None
    ) -> TokenizedDocument:
        page = self.reader.read(document, cache, tokens)
        if self.guideline.prefer == "starter":
            # Then it is trusted as good rules are, until documents show otherwise.
            found = by_network_and_rules(page, self.guideline)
            page.by_rules = [Span(span.start, span.end, span.label) for span in found]
        return page

    def weigh(self, page: TokenizedDocument) -> tuple[list[Span], list[float]]:
        """Return the candidates with their chances of being right, and of being near."""
        if not page.tokens:
            return [], []
        columns = map(self._chain.rows, self._clues.features(page, self.memory))
        scores = self._chain.scores(len(page.tokens), columns, self.layers)
        by_crf = self.layers.decode(page.tokens, *scores)
        if self._head and self._saved.judge_with_head and page.vectors is not None:
            cases = self._cases(page, by_crf, self._head.likely_spans(page, *scores))
            return self._saved.judge_with_head.weigh(cases)
        return self._saved.judge.weigh(self._cases(page, by_crf, None))

    def _cases(
        self, page: TokenizedDocument, by_crf: Sequence[Span], by_head: Sequence[Span] | None
    ) -> Cases:
        keys = {**self._saved.keys, **self._given_keys}
        identifiers = [*known_identifiers(page, keys, self.guideline), *page.known]
        return gather(page, by_crf, by_head, identifiers, self.memory, self._learnt)
