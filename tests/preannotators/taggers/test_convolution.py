"""The network of the starter and of the ensemble's head."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import log_softmax

from goldspan.preannotators.taggers.network import convolution
from goldspan.preannotators.taggers.network.convolution import ConvNetwork, Tokens
from goldspan.preannotators.taggers.training.gradient_descent import Descent, DescentSchedule

COLUMNS = [slice(0, 3), slice(3, 8)]
NO_DROPOUT = DescentSchedule(
    steps=60,
    rate=0.003,
    embedding_rate=10,
    projection_rate=1,
    feature_dropout=0,
    vector_dropout=0,
    layer_dropout=0,
)


@pytest.fixture
def case():
    random = np.random.default_rng(0)
    vectors = random.integers(-60, 60, (40, 1536), np.int8)
    network = ConvNetwork.untrained(np.arange(30, dtype=np.uint64), vectors, 8)
    tags = np.array([random.integers(count, size=40) for count in (3, 5)])
    return network, Tokens(random.integers(30, size=(40, 4)), vectors), tags


def loss(network, tokens, tags):
    scores, every = network.scores(tokens), np.arange(tags.shape[1])
    layers = zip(COLUMNS, tags, strict=True)
    return -sum(log_softmax(scores[:, own], 1)[every, wanted].sum() for own, wanted in layers)


@pytest.mark.parametrize("name", ["embeddings", "projection", "convolutions", "output"])
def test_the_slopes_agree_with_finite_differences(case, name):
    network, tokens, tags = case
    used, by_rows, others, _ = Descent(network, COLUMNS, NO_DROPOUT, 0).slopes([(tokens, tags)])
    by_embeddings = np.zeros_like(network.embeddings)
    by_embeddings[used] = by_rows
    slopes = dict(zip(("projection", "convolutions", "output"), others, strict=True))
    slope = slopes.get(name, by_embeddings)
    step = 1e-6 * np.sign(slope) * np.random.default_rng(1).random(slope.shape)
    precise = replace(network, embeddings=network.embeddings.astype(float))
    up, down = (
        loss(replace(precise, **{name: getattr(precise, name) + sign * step}), tokens, tags)
        for sign in (1, -1)
    )
    assert (up - down) / 2 == pytest.approx((slope * step).sum(), rel=0.01)


def test_it_learns_and_is_the_same_when_loaded(case, tmp_path):
    network, tokens, tags = case
    before, descent = loss(*case), Descent(network, COLUMNS, NO_DROPOUT, 0)
    for _ in range(NO_DROPOUT.steps):
        descent.step([(tokens, tags)])
    assert loss(*case) < before / 20
    network.save(tmp_path / "network.npz")
    loaded = ConvNetwork.load(tmp_path / "network.npz")
    assert loaded.scores(tokens) == pytest.approx(network.scores(tokens), abs=0.05)


def test_a_long_text_is_scored_in_parts_as_it_would_be_whole(case, monkeypatch):
    network, tokens, _ = case
    whole = network.scores(tokens)
    monkeypatch.setattr(convolution, "_TOKENS_AT_ONCE", 7)
    assert network.scores(tokens) == pytest.approx(whole, abs=1e-5)
