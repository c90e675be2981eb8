"""A light network on the frozen encoder's vectors. It starts from the starter's weights."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path

import numpy as np

from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import Kind
from goldspan.preannotators.encoder.encoder_files import EncoderModel, Vectors, encoder_with
from goldspan.preannotators.ensemble.cross_validation import trained_folds
from goldspan.preannotators.features.feature_codes import Codes
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.protocol import StepReport
from goldspan.preannotators.starter.starter_model import KINDS, shipped_network
from goldspan.preannotators.taggers.network.convolution import ConvNetwork, Tokens
from goldspan.preannotators.taggers.network.network_mean import NetworkMean
from goldspan.preannotators.taggers.network.span_layer import WholeSpanLayer
from goldspan.preannotators.taggers.tag_layers import TagLayers
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers, pieces
from goldspan.preannotators.taggers.training.gradient_descent import (
    Descent,
    DescentSchedule,
    Passage,
)
from goldspan.preannotators.taggers.training.hardest_first import HardestFirst
from goldspan.preannotators.taggers.training.mention_swaps import MentionSwaps

PASSAGE_TOKENS, BATCH_PASSAGES = 48, 8
# With few documents, a fold can spare fewer of them.
FEW_DOCUMENTS, FOLDS_OF_FEW, FOLDS = 20, 6, 3
# Of the training documents, whose vectors are held in memory. The CRF alone learns from the rest.
MOST_TOKENS = 500_000
SHARE_DRAWN, FEWEST_DRAWN = 0.3, 120
# Few documents take more epochs, to reach this many steps.
FEWEST_EPOCHS, MOST_EPOCHS, ENOUGH_STEPS = 14, 32, 450
SCHEDULE = DescentSchedule(
    steps=0,
    rate=0.002,
    embedding_rate=12,
    projection_rate=1.2,
    feature_dropout=0.65,
    vector_dropout=0.5,
    layer_dropout=0.15,
)
# The share of the epochs for which a fold is held out. After those, the network learns it too.
EARLY_SHARE = 0.6
FEWEST_USES = 2
SHARE_SWAPPED = 0.5
# The starter's weights are shrunk to this share and mixed with random ones. Left whole, they are
# slow to unlearn what the project's annotators do otherwise.
STARTER_SHARE = 0.5
# Training leaves the scores of tags too sure of O.
OUTSIDE_HANDICAP = 2
# The weights, in their sum, of the CRF's scores and of the head's for tags and for whole spans.
CRF_VOTE, TAG_VOTE, SPAN_VOTE = 0.6, 0.4, 0.8
# Below 1, so that spans which the tags doubt are scored too.
SHARPNESS = 0.7


class Head:
    """A tagger on the encoder's vectors, which averages the networks of some folds."""

    def __init__(self, networks: Sequence[ConvNetwork], layers: TagLayers) -> None:
        self._networks, self._layers = networks, layers
        self.encoder: EncoderModel = encoder_with(networks[0].standard.shape[1])

    @classmethod
    def fitted(
        cls,
        docs: Sequence[TokenizedDocument],
        tags: Sequence[Integers],
        layers: TagLayers,
        guideline: Guideline,
        report: StepReport,
    ) -> tuple["Head | None", dict[TokenizedDocument, "Head"]]:
        """Train on the documents that have vectors.

        Also return, for each of them, a head that didn't learn from it.
        """
        documents = {
            doc: (doc.codes, doc.vectors, own)
            for doc, own in zip(docs, tags, strict=True)
            if doc.vectors is not None
        }
        if not documents:
            return None, {}
        trainer, docs = HeadTrainer(list(documents.values()), layers, guideline), list(documents)
        networks, unseen = list[ConvNetwork](), dict[TokenizedDocument, Head]()
        wanted = FOLDS_OF_FEW if len(docs) <= FEW_DOCUMENTS else FOLDS
        for (early, network), held in trained_folds(docs, wanted, trainer.train, report):
            networks.append(network)
            unseen |= {docs[place]: cls([early], layers) for place in held}
        return cls(networks, layers), unseen

    @classmethod
    def load(cls, folder: Path, layers: TagLayers) -> "Head":
        return cls(list(map(ConvNetwork.load, sorted(folder.glob("head-*.npz")))), layers)

    def save(self, folder: Path) -> None:
        for number, network in enumerate(self._networks):
            network.save(folder / f"head-{number}.npz")

    def likely_spans(
        self, doc: TokenizedDocument, by_crf: Floats, transitions: Floats
    ) -> list[Span]:
        """Return candidates from the summed scores of the head and the CRF.

        That beats either alone, and the mean of their probabilities.
        """
        tokens = Tokens(self._networks[0].index.rows(doc.codes), doc.vectors)
        networks = NetworkMean((1 / len(self._networks), one, tokens) for one in self._networks)
        scores = networks.tag_scores()
        scores[:, [own.start for own in self._layers.columns]] -= OUTSIDE_HANDICAP
        return self._layers.decode_whole_spans(
            doc.tokens,
            CRF_VOTE * by_crf + TAG_VOTE * scores,
            transitions,
            lambda firsts, lasts: SPAN_VOTE * networks.span_scores(firsts, lasts),
            SHARPNESS,
        )


class HeadTrainer:
    """Holds the tokens of all the training documents, and learns from any of them."""

    def __init__(
        self,
        documents: Sequence[tuple[Codes, Vectors, Integers]],
        layers: TagLayers,
        guideline: Guideline,
    ) -> None:
        """For each document: codes[token, feature], its vectors, and tags[layer, token]."""
        seen, uses = np.unique(np.concatenate([c for c, _, _ in documents]), return_counts=True)
        network = shipped_network(documents[0][1]).knowing(seen[uses >= FEWEST_USES])
        self._start = _first_weights(network, documents[0][1], layers, guideline)
        self.tokens = [Tokens(network.index.rows(c), vectors) for c, vectors, _ in documents]
        self._tags, self._layers = [tags for _, _, tags in documents], layers

    def train(self, first: Sequence[int], seed: int) -> tuple[ConvNetwork, ConvNetwork]:
        """Train on the documents with these indexes, and for the last steps on all of them.

        Return the network as it was before it met the others, and as it ends.
        """
        others = sorted(set(range(len(self.tokens))).difference(first))
        early, late = self._passages(first), self._passages(others)
        sampler = HardestFirst(_have_spans(early), SHARE_DRAWN, FEWEST_DRAWN, seed)
        network, batches = self._start.copy(), ceil(sampler.size / BATCH_PASSAGES)
        epochs = min(max(FEWEST_EPOCHS, ENOUGH_STEPS // batches), MOST_EPOCHS)
        schedule = replace(SCHEDULE, steps=epochs * batches)
        descent = Descent(network, self._layers.columns, schedule, seed)

        def learn(passages: Sequence[Passage], epochs: int) -> None:
            swaps = MentionSwaps(passages, SHARE_SWAPPED, seed)
            for _ in range(epochs):
                for batch in np.array_split(sampler.draw(), batches):
                    sampler.record(batch, descent.step(list(map(swaps.varied, batch))))

        learn(early, early_epochs := round(EARLY_SHARE * epochs))
        before_others = network.copy()
        sampler.add(_have_spans(late))
        learn(early + late, epochs - early_epochs)
        return before_others, network

    def _passages(self, documents: Iterable[int]) -> list[Passage]:
        return [
            (self.tokens[document].part(part), self._tags[document][:, part])
            for document in documents
            for part in pieces(self._tags[document], PASSAGE_TOKENS)
        ]


def _have_spans(passages: Sequence[Passage]) -> list[bool]:
    return [bool(tags.any()) for _, tags in passages]


def _first_weights(
    starter: ConvNetwork, sample: Vectors, layers: TagLayers, guideline: Guideline
) -> ConvNetwork:
    """Return the starter's network under the project's labels, shrunk and mixed with a new one.

    A label of a known kind starts with that kind's weights. Any other has the mean of all kinds.
    """
    new = ConvNetwork.untrained(starter.codes[:0], sample, layers.width, layers.label_count)
    tags, labels = list[Floats](), list[Floats]()
    for layer in layers.layers:
        tags.append(starter.output[:, 0])
        for label in layer.labels:
            kinds = np.array((not layer.depth and _kinds_of(label, guideline)) or range(len(KINDS)))
            tags += [starter.output[:, 2 * kinds + part].mean(1) for part in (1, 2)]
            labels.append(starter.spans.output[:, kinds].mean(1))
    spans = zip(starter.spans._replace(output=np.column_stack(labels)), new.spans, strict=True)
    return replace(
        starter,
        embeddings=STARTER_SHARE * starter.embeddings,
        projection=STARTER_SHARE * starter.projection + new.projection,
        convolutions=STARTER_SHARE * (starter.convolutions + new.convolutions),
        output=STARTER_SHARE * np.column_stack(tags),
        spans=WholeSpanLayer(*(STARTER_SHARE * (own + drawn) for own, drawn in spans)),
    )


def _kinds_of(label: str, guideline: Guideline) -> list[int]:
    """Return the places in `KINDS` of those whose weights a label starts with."""
    return [
        place
        for place, kind in enumerate(map(Kind, KINDS))
        if kind is guideline.kind_of(label) or guideline.label_for(kind) == label
    ]
