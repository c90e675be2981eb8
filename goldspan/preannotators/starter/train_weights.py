"""Make the starter's shipped weights for the encoder in use. It takes about 30 minutes.

python -m goldspan.preannotators.starter.train_weights WORK_FOLDER
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from goldspan.corpus.messages.message import Notes
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.encoder.encoder_files import Vectors
from goldspan.preannotators.encoder.install import prepare_encoder
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.preannotators.features.feature_codes import Codes
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.starter.invented_text import TextGenerator
from goldspan.preannotators.starter.network_features import DROPOUT, features
from goldspan.preannotators.starter.starter_model import LAYERS, weights_file
from goldspan.preannotators.taggers.network.convolution import ConvNetwork, Tokens
from goldspan.preannotators.taggers.tag_probabilities import Integers, pieces
from goldspan.preannotators.taggers.training.gradient_descent import Descent, DescentSchedule

# Of documents with vectors. Many more go without, which costs far less.
ENCODED = {"en": 1400, "de": 600, "es": 560, "fr": 560, "nl": 520, "pt": 520}
PLAIN_PER_ENCODED = 5
SCHEDULE = DescentSchedule(
    steps=18_000,
    rate=0.002,
    embedding_rate=30,
    projection_rate=0.25,
    feature_dropout=tuple(DROPOUT.values()),
    vector_dropout=0.3,
    layer_dropout=0.15,
)
PASSAGE_TOKENS, BATCH_PASSAGES = 80, 10
# A feature that is in fewer documents is left out.
FEWEST_DOCUMENTS = 14
# So that the network can do without a dictionary.
UNKNOWN_LANGUAGE = 0.08


def train_starter(vectors: VectorCache) -> ConvNetwork:
    """Train the network on invented text."""
    encoded, plain = (list(_documents(cache)) for cache in (vectors, None))
    in_documents = np.concatenate([np.unique(codes) for codes, _, _ in encoded + plain])
    seen, counts = np.unique(in_documents, return_counts=True)
    sample = np.concatenate([own for _, own, _ in encoded[::5] if own is not None])
    common = seen[counts >= FEWEST_DOCUMENTS]
    network = ConvNetwork.untrained(common, sample, LAYERS.width, LAYERS.label_count)
    pools = [
        [
            (Tokens(network.index.rows(codes), own).part(part), tags[:, part])
            for codes, own, tags in documents
            for part in pieces(tags, PASSAGE_TOKENS)
        ]
        for documents in (plain, encoded)
    ]
    descent, random = Descent(network, LAYERS.columns, SCHEDULE, 0), Random(0)
    for step in range(SCHEDULE.steps):
        # The few documents with vectors would be learnt by heart, were they there from the start.
        is_encoded = step > SCHEDULE.steps * 0.4 and step % 2
        descent.step(random.sample(pools[is_encoded], BATCH_PASSAGES))
    return network


def _documents(cache: VectorCache | None) -> Iterator[tuple[Codes, Vectors | None, Integers]]:
    kinds = [{"name": name} for name in LAYERS.layers[0].labels]
    guideline, random = Guideline.model_validate({"name": "kinds", "labels": kinds}), Random(0)
    for language, count in ENCODED.items():
        generator = TextGenerator(language, seed=bool(cache))
        for _ in range(count if cache else count * PLAIN_PER_ENCODED):
            document, _ = example = generator.document()
            tokens, tags = LAYERS.encode(example, guideline, Notes())
            known = None if random.random() < UNKNOWN_LANGUAGE else language
            codes = features(TokenizedDocument(document, tokens, ()), known)
            yield codes, cache.vectors(document, tokens) if cache else None, tags


def main() -> None:
    missing = prepare_encoder()
    # The folder keeps the vectors, for a quicker second run.
    cache = VectorCache(Path(sys.argv[1]))
    if missing or not cache.encoder:
        raise SystemExit(missing or "The encoder is turned off.")
    train_starter(cache).save(weights_file(cache.encoder))


if __name__ == "__main__":
    main()
