"""Cluster the words that occur in similar contexts, which needs no annotation."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from scipy.sparse import coo_array, diags_array

from goldspan.corpus.document import Document
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.case_and_accents import fold
from goldspan.preannotators.features.word_features import shape_of
from goldspan.preannotators.folds import group_of
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers

GRAINS = {"coarse": 24, "medium": 96, "fine": 384}
FEWEST_SUBJECTS = 3
MOST_TOKENS = 600_000
MOST_WORDS = 12_000
CONTEXT_WORDS = 1_500
DIMENSIONS = 48

# Each common word's cluster at each grain.
Clusters = Mapping[str, Sequence[int]]


def as_clustered(written: str) -> str:
    """Return the form under which a token is clustered."""
    return shape_of(written) if written.isdigit() else fold(written)


def cluster_words(documents: Iterable[Document]) -> Clusters:
    """Cluster the common words of the first `MOST_TOKENS`. Too little text gives no clusters."""
    from scipy.cluster.vq import kmeans2  # Tagging alone should not wait for it.

    stream: list[str] = []
    vocabularies: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for document in documents:
        words = [as_clustered(document.text[a:b]) for a, b in tokenize(document.text)[:MOST_TOKENS]]
        vocabularies[group_of(document)].update(dict.fromkeys(words))
        stream += words
        if len(stream) >= MOST_TOKENS:
            break
    spread = Counter(word for vocabulary in vocabularies.values() for word in vocabulary)
    common = [word for word, count in spread.most_common(MOST_WORDS) if count >= FEWEST_SUBJECTS]
    if len(common) < 2 * max(GRAINS.values()):
        return {}
    numbers = {word: number for number, word in enumerate(common)}
    vectors = _embed(np.array([numbers.get(word, len(common)) for word in stream]))[: len(common)]
    random = np.random.default_rng(0)
    with warnings.catch_warnings(action="ignore"):  # An empty cluster does no harm.
        grains = [
            kmeans2(vectors, random.choice(vectors, count, False), 12, minit="matrix")[1]
            for count in GRAINS.values()
        ]
    return dict(zip(common, np.stack(grains, 1).tolist(), strict=True))


def _embed(stream: Integers) -> Floats:
    """Factorise each word's positive mutual information with its neighbours at each distance."""
    from scipy.sparse.linalg import svds

    contexts, distances = np.minimum(stream, CONTEXT_WORDS), (-2, -1, 1, 2)
    columns = [np.roll(contexts, d) + n * (CONTEXT_WORDS + 1) for n, d in enumerate(distances)]
    places = (np.tile(stream, len(distances)), np.concatenate(columns))
    counts = coo_array((np.ones(len(places[0])), places))
    counts.sum_duplicates()
    smoothed = counts.sum(0) ** 0.75
    expected = counts.sum(1)[counts.row] * smoothed[counts.col] / smoothed.sum()
    counts.data = np.maximum(np.log(counts.data / expected), 0) * np.log1p(counts.data)
    rows = diags_array(1 / (np.sqrt(counts.power(2).sum(1)) + 1e-9)) @ counts.tocsr()
    left, sizes, _ = svds(rows, DIMENSIONS, v0=np.ones(min(rows.shape)))
    vectors: Floats = left * np.sqrt(sizes)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    return vectors
