"""The starter's shipped network, and its spans under a guideline's labels."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import compress, count
from pathlib import Path

import numpy as np

from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.lists.word_lists import is_ordinary_word, language_of
from goldspan.preannotators.encoder.encoder_files import BASE, EncoderModel, Vectors, encoder_with
from goldspan.preannotators.features.feature_codes import Facts, codes_of
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.starter.name_parts import name_parts
from goldspan.preannotators.starter.network_features import features
from goldspan.preannotators.starter.span_edges import with_mended_edges
from goldspan.preannotators.taggers.network.convolution import ConvNetwork, Tokens
from goldspan.preannotators.taggers.network.network_mean import NetworkMean
from goldspan.preannotators.taggers.tag_layers import TagLayer, TagLayers
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers, softmax

KINDS = """
    name patient professional date time age sex relative occupation nationality amount place street
    city region postcode country organisation hospital email url ip_address phone fax number
    national_id record insurance account licence vehicle device case
""".split()  # noqa: SIM905
LAYERS = TagLayers(layers=[TagLayer(level=0, depth=0, labels=KINDS)])

# The network is too sure of itself on real text.
TEMPERATURE = 1.5
# How much of a score comes from the reading with the encoder. The rest is from that without.
ENCODER_SHARE = 0.7
# The weights, in their sum, of the scores of a span's tags and of its score as a whole.
TAG_VOTE, SPAN_VOTE = 0.8, 0.3
# The softened scores would make thousands of candidates a page, to no gain.
SHARPNESS = 1.7
# How far a rare word's chances move towards those of its other mentions.
AGREEMENT = 0.5

_PROPER = [Kind(kind).broad in (Kind.NAME, Kind.PLACE, Kind.ORGANISATION) for kind in KINDS]
_WHOLE_NAME = "a whole name"


def _regrouping(labels: Sequence[str | None], layer: TagLayer) -> Floats:
    """Return the matrix from the kinds' tags to a layer's. A kind with no label is unmarked."""
    tags = layer.tags
    places = [tags.index(f"{part}-{label}") if label else 0 for label in labels for part in "BI"]
    return np.eye(len(tags), dtype=np.float32)[[0, *places]]


_BROAD = [Kind(kind).broad.value for kind in KINDS]
_BROAD_LAYER = TagLayer(level=0, depth=0, labels=sorted(set(_BROAD)))
_TAG_CODES = codes_of(LAYERS.layers[0].tags)
# By the tag, and by whether the network is sure of it.
_BROAD_CODES = np.array([codes_of([f"{tag} False", f"{tag} True"]) for tag in _BROAD_LAYER.tags])
_TO_BROAD = _regrouping(_BROAD, _BROAD_LAYER)


def weights_file(encoder: EncoderModel) -> Path:
    return Path(__file__).with_name(f"weights-{encoder.size}-1.npz")


def shipped_network(vectors: Vectors | None) -> ConvNetwork:
    """Return the network for these vectors' encoder. Each also reads a text without vectors."""
    return _loaded(BASE if vectors is None else encoder_with(vectors.shape[1]))


@cache
def _loaded(encoder: EncoderModel) -> ConvNetwork:
    return ConvNetwork.load(weights_file(encoder))


class StarterModel:
    """Runs the shipped network, and maps its kinds to the guideline's labels."""

    def __init__(self, guideline: Guideline) -> None:
        self._guideline = guideline
        parts = [guideline.label_for(kind) for kind in (Kind.FIRST_NAME, Kind.LAST_NAME)]
        self._parts = parts if all(parts) and parts[0] != parts[1] else []
        labels = {kind: guideline.label_for(Kind(kind)) for kind in KINDS}
        for kind, label in labels.items():
            if self._parts and Kind(kind).broad is Kind.NAME and label in (None, *self._parts):
                labels[kind] = _WHOLE_NAME
        names = sorted(set(filter(None, labels.values())))
        self._layers = TagLayers(layers=[TagLayer(level=0, depth=0, labels=names)])
        self._to_labels = _regrouping(list(labels.values()), self._layers.layers[0])

    def read(self, doc: TokenizedDocument) -> None:
        """Set the document's `language`, `codes`, `guesses` and `by_starter`. It has a token."""
        doc.language = language = language_of(doc.document, self._guideline.language)
        doc.codes = features(doc, language)
        networks = _networks(doc)
        chances = softmax(networks.tag_scores() / TEMPERATURE)
        _smooth_over_mentions(doc, chances, language)
        doc.guesses = _guesses(chances)
        if self._layers.width > 1:
            found = self._decode(doc, chances, networks)
            if self._parts:
                found = [one for span in found for one in self._with_parts(span, doc.text)]
            doc.by_starter = with_mended_edges(found, doc.text, self._guideline, language)

    def _decode(self, doc: TokenizedDocument, chances: Floats, networks: NetworkMean) -> list[Span]:
        """Return the likely spans. The chance of a label is the sum of its kinds'."""

        def span_scores(firsts: Integers, lasts: Integers) -> Floats:
            # With "no span" first, kinds and labels are in the order of the O and I tags.
            by_kind = softmax(np.pad(networks.span_scores(firsts, lasts), ((0, 0), (1, 0))))
            logs: Floats = np.log(by_kind @ self._to_labels[::2, ::2] + 1e-12)
            return SPAN_VOTE * (logs[:, 1:] - logs[:, :1])

        scores = TAG_VOTE * np.log(chances @ self._to_labels + 1e-12)
        no_transitions = np.zeros((self._layers.width,) * 2, np.float32)
        return self._layers.decode_whole_spans(
            doc.tokens, scores, no_transitions, span_scores, SHARPNESS
        )

    def _with_parts(self, span: Span, text: str) -> Iterator[Span]:
        if span.label != _WHOLE_NAME:
            yield span
            return
        for label, part in zip(self._parts, name_parts(text, span), strict=True):
            if label and part:
                yield replace(span, start=part[0], end=part[1], label=label)


def _networks(doc: TokenizedDocument) -> NetworkMean:
    network = shipped_network(doc.vectors)
    rows = network.index.rows(doc.codes)
    plain, encoded = Tokens(rows, None), Tokens(rows, doc.vectors)
    if doc.vectors is None:
        return NetworkMean([(1, network, plain)])
    return NetworkMean([(1 - ENCODER_SHARE, network, plain), (ENCODER_SHARE, network, encoded)])


def _guesses(chances: Floats) -> Facts:
    """Return each token's likeliest tag, and its tag by broad kinds with how sure that is."""
    broad = chances @ _TO_BROAD
    is_sure = (broad.max(1) > 0.9).astype(int)
    return {"guess": _TAG_CODES[chances.argmax(1)], "rough": _BROAD_CODES[broad.argmax(1), is_sure]}


def _smooth_over_mentions(doc: TokenizedDocument, chances: Floats, language: str | None) -> None:
    """A rare word that is part of a name in one place is probably so wherever it stands."""
    by_kind = (chances[:, 1::2] + chances[:, 2::2]) * _PROPER
    totals = by_kind.sum(1)
    named = {doc.words[index] for index in np.flatnonzero(totals > 0.5).tolist()}
    places = defaultdict(list)
    for index in compress(count(), map(named.__contains__, doc.words)):
        places[doc.words[index]].append(index)
    for word, own in places.items():
        if (
            len(own) > 1
            and len(word) > 2
            and word.isalpha()
            and not is_ordinary_word(word, language)
        ):
            moved = AGREEMENT * chances[own, :1] * by_kind[own[int(totals[own].argmax())]]
            chances[own, 0] -= moved.sum(1)
            chances[own, 1:] += moved.repeat(2, 1) / 2
