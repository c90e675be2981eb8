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
from goldspan.preannotators.taggers.convolution import ConvNetwork, Tokens
from goldspan.preannotators.taggers.tag_layers import TagLayers
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers, pieces
from goldspan.preannotators.taggers.training.gradient_descent import Descent, DescentSchedule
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
FEWEST_USES = 2
SHARE_SWAPPED = 0.5
# The starter's weights are shrunk to this share and mixed with random ones. Left whole, they are
# slow to unlearn what the project's annotators do otherwise.
STARTER_SHARE = 0.5
# Training leaves the scores too sure of themselves, and of O above all.
TEMPERATURE, OUTSIDE_HANDICAP = 1.2, 2
# The weight of the CRF's scores, and of the head's, in their sum.
VOTE = 0.6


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
        for network, held in trained_folds(docs, wanted, trainer.train, report):
            networks.append(network)
            unseen |= {docs[place]: cls([network], layers) for place in held}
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
        scores = np.mean([network.scores(tokens) for network in self._networks], 0)
        scores[:, [own.start for own in self._layers.columns]] -= OUTSIDE_HANDICAP
        return self._layers.decode(doc.tokens, VOTE * (by_crf + scores / TEMPERATURE), transitions)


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
        random = ConvNetwork.untrained(network.codes[:0], documents[0][1], layers.width)
        self._start = replace(
            network,
            embeddings=STARTER_SHARE * network.embeddings,
            projection=STARTER_SHARE * network.projection + random.projection,
            convolutions=STARTER_SHARE * (network.convolutions + random.convolutions),
            output=STARTER_SHARE * _first_output(network, layers, guideline),
        )
        self.tokens = [Tokens(network.index.rows(c), vectors) for c, vectors, _ in documents]
        self._tags, self._layers = [tags for _, _, tags in documents], layers

    def train(self, documents: Iterable[int], seed: int) -> ConvNetwork:
        """Return a network trained on the documents with these indexes."""
        passages = [
            (self.tokens[document].part(part), self._tags[document][:, part])
            for document in documents
            for part in pieces(self._tags[document], PASSAGE_TOKENS)
        ]
        has_spans = [bool(tags.any()) for _, tags in passages]
        sampler = HardestFirst(has_spans, SHARE_DRAWN, FEWEST_DRAWN, seed)
        network, batches = self._start.copy(), ceil(sampler.size / BATCH_PASSAGES)
        epochs = min(max(FEWEST_EPOCHS, ENOUGH_STEPS // batches), MOST_EPOCHS)
        schedule = replace(SCHEDULE, steps=epochs * batches)
        descent = Descent(network, self._layers.columns, schedule, seed)
        swaps = MentionSwaps(passages, SHARE_SWAPPED, seed)
        for _ in range(epochs):
            for batch in np.array_split(sampler.draw(), batches):
                sampler.record(batch, descent.step(list(map(swaps.varied, batch))))
        return network


def _first_output(starter: ConvNetwork, layers: TagLayers, guideline: Guideline) -> Floats:
    """Return the initial output layer.

    A label of a known kind starts with that kind's weights. Any other has their mean.
    """
    output = starter.output[:, [0] * layers.width].copy()
    for layer, columns in zip(layers.layers, layers.columns, strict=True):
        for number, label in enumerate(layer.labels):
            own = guideline.kind_of(label)
            kinds = [
                place
                for place, kind in enumerate(map(Kind, KINDS))
                if kind is own or guideline.label_for(kind) == label
            ]
            for part in (1, 2):
                column = output[:, columns.start + 2 * number + part]
                if kinds and not layer.depth:
                    column[:] = starter.output[:, [2 * kind + part for kind in kinds]].mean(1)
                else:
                    column[:] = starter.output[:, part::2].mean(1)
    return output
