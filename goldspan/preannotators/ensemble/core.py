"""The part of the ensemble that trains in seconds: rules, memory, the starter, a CRF and a head."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from goldspan.corpus.document import Document
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Range, Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.encoder.encoder_files import EncoderModel
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.preannotators.ensemble.candidate_scorer import CandidateScorer, Cases, Scored
from goldspan.preannotators.ensemble.cross_validation import trained_folds
from goldspan.preannotators.ensemble.encoder_head import MOST_TOKENS, Head
from goldspan.preannotators.ensemble.evidence import PRIOR, gather
from goldspan.preannotators.ensemble.linear_crf import CrfTrainer, LinearChain
from goldspan.preannotators.ensemble.metadata_identifiers import known_identifiers, learn_keys
from goldspan.preannotators.ensemble.private_words import PrivateWords
from goldspan.preannotators.features.phrase_memory import PhraseMemory
from goldspan.preannotators.features.token_features import TokenFeatures, rule_features
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.features.word_clusters import cluster_words
from goldspan.preannotators.folds import group_of
from goldspan.preannotators.protocol import Example, StepReport
from goldspan.preannotators.starter.document_reader import DocumentReader
from goldspan.preannotators.starter.network_and_rules import by_network_and_rules
from goldspan.preannotators.taggers.model_manifest import ModelManifest
from goldspan.preannotators.taggers.tag_layers import TagLayers
from goldspan.preannotators.taggers.tag_probabilities import Integers

PRIOR_STRENGTH = 2.5
# For evidence about single words and labels, most of which a head has already learnt.
OTHER_STRENGTH_WITH_HEAD = 15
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
    # The candidate scorer. Saved models have it under this name.
    judge: CandidateScorer = CandidateScorer(weights=dict(PRIOR))
    # Models of earlier releases learnt without the starter.
    has_starter: bool = False
    # For documents that have vectors, if it learnt with the encoder.
    judge_with_head: CandidateScorer | None = None


class EnsembleCore:
    """Finds a document's candidate spans, and gives each a probability."""

    def __init__(self, saved: _CoreManifest, keys: Mapping[str, str], present: Guideline) -> None:
        """`keys` gives the label of metadata keys, beside those that training finds. The lists of
        terms are those of the `present` guideline."""
        self._saved, self._given_keys = saved, keys
        self.layers, self.guideline = saved.layers, saved.guideline
        self.memory = PhraseMemory(saved.tallies, saved.phrases)
        listed = saved.guideline.with_lists_of(present)
        self.reader = DocumentReader(listed, with_starter=saved.has_starter)
        self._features = TokenFeatures(saved.guideline, saved.clusters)
        self._learnt = {label for layer in saved.layers.layers for label in layer.labels}
        self._chain: LinearChain
        self._head: Head | None = None
        self._private: PrivateWords | None = None

    @classmethod
    def untrained(
        cls,
        guideline: Guideline,
        examples: Sequence[Example],
        texts: Iterable[Document],
        keys: Mapping[str, str],
        private: PrivateWords | None = None,
    ) -> "EnsembleCore":
        """Make a core for these examples. Its word clusters come from the unlabelled `texts`."""
        layers, clusters = TagLayers.needed_for(examples, guideline), cluster_words(texts)
        clusters = private.clusters(clusters) if private else clusters
        saved = _CoreManifest(
            layers=layers, guideline=guideline, clusters=clusters, has_starter=True
        )
        core = cls(saved, keys, guideline)
        core._private = private
        return core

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
        chain = self._chain
        np.savez(
            folder / _WEIGHTS_FILE,
            codes=chain.codes,
            weights=chain.weights,
            transitions=chain.transitions,
        )
        if self._head:
            self._head.save(folder)

    def fit(
        self, examples: Sequence[Example], cache: VectorCache, notes: Notes, report: StepReport
    ) -> dict[str, tuple[Cases, Sequence[Span]]]:
        """Train, and return by document id the out-of-fold candidates and the right spans."""
        marked, tags = self._encode(examples, cache, notes, report)
        docs = [doc for doc, _ in marked]
        self.memory, self._saved.keys = self._remembered(marked), learn_keys(marked)
        self._head, heads = Head.fitted(docs, tags, self.layers, self.guideline, report)
        by_crf, by_head = self._fit_folds(docs, tags, heads, report)
        suggested = {
            doc.phrase(doc.run_of(span))
            for doc, spans in by_crf.items()
            for span in (*doc.by_rules, *spans, *by_head.get(doc, ()))
            if (span.confidence or 1) > 0.05
        }
        self.memory = self._remembered(marked, suggested)
        held_out = {
            doc.document.id: (self._cases(doc, by_crf[doc], None), spans)
            for doc, spans in marked
            if doc in by_crf
        }
        if self._private:
            subjects = {doc.document.id: group_of(doc.document) for doc in docs}
            held_out = self._private.common_evidence(held_out, subjects)
        self._saved.judge = CandidateScorer.fitted(list(held_out.values()), PRIOR, PRIOR_STRENGTH)
        if self._head:
            with_head = {
                doc.document.id: (self._cases(doc, by_crf[doc], by_head[doc]), spans)
                for doc, spans in marked
                if doc in by_head
            }
            self._saved.judge_with_head = self.fit_scorer(list(with_head.values()))
            held_out |= with_head
        return held_out

    def fit_scorer(self, documents: Sequence[tuple[Cases, Sequence[Span]]]) -> CandidateScorer:
        """Return a scorer of the candidates that `fit` returns, trained on some of them."""
        other_strength = OTHER_STRENGTH_WITH_HEAD if self._head else None
        return CandidateScorer.fitted(documents, PRIOR, PRIOR_STRENGTH, other_strength)

    def _remembered(
        self,
        marked: Sequence[tuple[TokenizedDocument, Sequence[Span]]],
        suggested: Iterable[str] = (),
    ) -> PhraseMemory:
        memory = PhraseMemory.of(marked, suggested)
        if self._private:
            self._private.keep_common(memory)
        return memory

    def _encode(
        self, examples: Sequence[Example], cache: VectorCache, notes: Notes, report: StepReport
    ) -> tuple[list[tuple[TokenizedDocument, Sequence[Span]]], list[Integers]]:
        marked, tags, token_count = [], [], 0
        for number, (document, spans) in enumerate(examples, 1):
            tokens, own = self.layers.encode((document, spans), self.guideline, notes)
            if tokens:
                token_count += len(tokens)
                encodes = cache if token_count <= MOST_TOKENS and not self._private else None
                marked.append((self.read(document, encodes, tokens), spans))
                tags.append(own)
            report(number, len(examples))
        return marked, tags

    def _fit_folds(
        self,
        docs: Sequence[TokenizedDocument],
        tags: Sequence[Integers],
        heads: Mapping[TokenizedDocument, Head],
        report: StepReport,
    ) -> tuple[dict[TokenizedDocument, list[Span]], dict[TokenizedDocument, list[Span]]]:
        """Return each document's spans by a CRF that didn't learn from it, alone and with its head.

        The final CRF is the mean of those of the folds, which beats one trained on all.
        """
        private, subjects = self._private, [group_of(doc.document) for doc in docs]
        secret = private.codes() if private else None
        features = [np.vstack([*self._features.features(d, self.memory, secret)]) for d in docs]
        allowed = private.common_features(features, subjects) if private else None
        has_rules = any(doc.by_rules for doc in docs)
        trusted = rule_features(self.layers, len(self.guideline.levels)) if has_rules else {}
        trainer = CrfTrainer(features, tags, self.layers, trusted, allowed)
        del features
        wanted = FOLDS_OF_FEW if len(docs) <= FEW_DOCUMENTS else FOLDS
        by_crf, by_head = {}, {}
        for fold, (chain, held) in enumerate(trained_folds(docs, wanted, trainer.train, report)):
            for index in held:
                doc, scores = docs[index], chain.scores([trainer.rows[index]], self.layers)
                by_crf[doc] = self.layers.decode(doc.tokens, *scores)
                if doc in heads:
                    by_head[doc] = heads[doc].likely_spans(doc, *scores)
            if not fold:
                self._chain = chain
            self._chain.weights[:] += (chain.weights - self._chain.weights) / (fold + 1)
            self._chain.transitions[:] += (chain.transitions - self._chain.transitions) / (fold + 1)
        return by_crf, by_head

    @property
    def scorer(self) -> CandidateScorer:
        """The scorer of the candidates that `fit` returns."""
        return self._saved.judge_with_head or self._saved.judge

    @property
    def encoder(self) -> EncoderModel | None:
        """The one that its head learnt from, if it has a head."""
        return self._head.encoder if self._head else None

    def read(
        self, document: Document, cache: VectorCache | None, tokens: list[Range] | None = None
    ) -> TokenizedDocument:
        """Tokenize a document, and add what the rules, the starter and the roster find."""
        doc = self.reader.read(document, cache, tokens)
        if self.guideline.prefer == "starter":
            # Then it is trusted as good rules are, until documents show otherwise.
            found = by_network_and_rules(doc, self.guideline)
            doc.by_rules = [Span(span.start, span.end, span.label) for span in found]
        return doc

    def weigh(self, doc: TokenizedDocument) -> Scored:
        """Return the candidates with their chances of being right, and of being near."""
        if not doc.tokens:
            return [], []
        rows = map(self._chain.index.rows, self._features.features(doc, self.memory))
        scores = self._chain.scores(rows, self.layers)
        by_crf = self.layers.decode(doc.tokens, *scores)
        if self._head and self._saved.judge_with_head and doc.vectors is not None:
            cases = self._cases(doc, by_crf, self._head.likely_spans(doc, *scores))
            return self._saved.judge_with_head.weigh(cases)
        return self._saved.judge.weigh(self._cases(doc, by_crf, None))

    def _cases(
        self, doc: TokenizedDocument, by_crf: Sequence[Span], by_head: Sequence[Span] | None
    ) -> Cases:
        keys = {**self._saved.keys, **self._given_keys}
        identifiers = [*known_identifiers(doc, keys, self.guideline), *doc.known]
        return gather(doc, by_crf, by_head, identifiers, self.memory, self._learnt)
