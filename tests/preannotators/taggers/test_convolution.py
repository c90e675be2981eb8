"""The network of the starter and of the ensemble's head."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import log_softmax

from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.ensemble import encoder_head
from goldspan.preannotators.taggers.network import convolution, span_layer
from goldspan.preannotators.taggers.network.convolution import ConvNetwork, Tokens
from goldspan.preannotators.taggers.network.network_mean import NetworkMean
from goldspan.preannotators.taggers.tag_layers import TagLayer, TagLayers
from goldspan.preannotators.taggers.tag_probabilities import softmax, tagged_runs
from goldspan.preannotators.taggers.training import gradient_descent
from goldspan.preannotators.taggers.training.gradient_descent import Descent, DescentSchedule
from goldspan.preannotators.taggers.training.span_loss import draw_spans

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
    network = ConvNetwork.untrained(np.arange(30, dtype=np.uint64), vectors, 8, 3)
    tags = np.array([random.integers(count, size=40) for count in (3, 5)])
    return network, Tokens(random.integers(30, size=(40, 4)), vectors), tags


def read(network, tokens):
    return NetworkMean([(1, network, tokens)])


def drawn(tags):
    chances = [softmax(np.zeros((tags.shape[1], own.stop - own.start))) for own in COLUMNS]
    return draw_spans(chances, tags, np.random.default_rng(0))


def loss(network, tokens, tags):
    def cross_entropy(scores, wanted):
        return -log_softmax(scores, 1)[np.arange(len(wanted)), wanted].sum()

    networks, (firsts, lasts, labels) = read(network, tokens), drawn(tags)
    by_tag = [networks.tag_scores()[:, own] for own in COLUMNS]
    by_label = np.split(networks.span_scores(firsts, lasts), [1], 1)
    by_label = [np.pad(own, ((0, 0), (1, 0))) for own in by_label]
    return sum(map(cross_entropy, [*by_tag, *by_label], [*tags, *labels]))


def with_weights(network, weights):
    embeddings, projection, convolutions, output, *spans = weights
    return replace(
        network,
        embeddings=embeddings,
        projection=projection,
        convolutions=convolutions,
        output=output,
        spans=span_layer.WholeSpanLayer(*spans),
    )


@pytest.mark.parametrize("place", range(7))
def test_the_slopes_agree_with_finite_differences(case, place, monkeypatch):
    network, tokens, tags = case
    monkeypatch.setattr(gradient_descent, "draw_spans", lambda *_: drawn(tags))
    used, by_rows, others, _ = Descent(network, COLUMNS, NO_DROPOUT, 0).slopes([(tokens, tags)])
    by_embeddings = np.zeros_like(network.embeddings)
    by_embeddings[used] = by_rows
    slope = [by_embeddings, *others][place]
    step = 1e-6 * np.sign(slope) * np.random.default_rng(1).random(slope.shape)

    def moved(sign):
        weights = [own.astype(float) for own in (network.embeddings, *network.weights)]
        weights[place] += sign * step
        return loss(with_weights(network, weights), tokens, tags)

    assert (moved(1) - moved(-1)) / 2 == pytest.approx((slope * step).sum(), rel=0.01)


def test_it_learns_and_is_the_same_when_loaded(case, tmp_path):
    network, tokens, tags = case
    before, descent = loss(*case), Descent(network, COLUMNS, NO_DROPOUT, 0)
    for _ in range(NO_DROPOUT.steps):
        descent.step([(tokens, tags)])
    assert loss(*case) < before / 20
    firsts, lasts, labels = tagged_runs(tags[1])
    trained = read(network, tokens)
    scores = trained.span_scores(firsts, lasts)[:, 1:]
    assert scores.min(1).max() < scores.max(1).min() and (scores.argmax(1) == labels).all()
    network.save(tmp_path / "network.npz")
    loaded = read(ConvNetwork.load(tmp_path / "network.npz"), tokens)
    assert loaded.tag_scores() == pytest.approx(trained.tag_scores(), abs=0.05)
    assert loaded.span_scores(firsts, lasts)[:, 1:] == pytest.approx(scores, abs=0.05)


def test_a_network_that_was_saved_without_a_span_layer_goes_by_its_tags(case, tmp_path):
    network, tokens, tags = case
    network.save(file := tmp_path / "network.npz")
    with np.load(file) as saved:
        earlier = {name: saved[name] for name in saved if not name.startswith("span_")}
    np.savez(file, **earlier)
    loaded = read(ConvNetwork.load(file), tokens)
    assert loaded.tag_scores() == pytest.approx(read(network, tokens).tag_scores(), abs=0.05)
    firsts, lasts, _ = drawn(tags)
    assert loaded.span_scores(firsts, lasts)[:, :3].tolist() == [[0, 0, 0]] * len(firsts)


def test_a_long_text_is_scored_in_parts_as_it_would_be_whole(case, monkeypatch):
    network, tokens, tags = case
    firsts, lasts, _ = drawn(tags)
    states = network.states(tokens)
    hidden = network.spans.hidden(states, firsts, lasts).values
    whole = hidden @ network.spans.output[:-1] + network.spans.output[-1]
    monkeypatch.setattr(convolution, "_TOKENS_AT_ONCE", 7)
    monkeypatch.setattr(span_layer, "_SPANS_AT_ONCE", 3)
    assert network.states(tokens) == pytest.approx(states, abs=1e-5)
    assert network.spans.scores(states, firsts, lasts) == pytest.approx(whole, abs=1e-5)


def test_the_largest_value_of_every_range_is_found():
    values = np.random.default_rng(0).random((37, 5))
    firsts, lasts = np.triu_indices(len(values))
    pairs = zip(firsts, lasts, strict=True)
    plain = [first + values[first : last + 1].argmax(0) for first, last in pairs]
    assert (span_layer.largest_between(values, firsts, lasts) == plain).all()


@pytest.mark.parametrize("length", [1, 2, 90])
def test_every_right_span_is_drawn_once_with_its_label_in_each_layer(length):
    tags = np.array([[1] + [2] * (length - 1), [3] + [0] * (length - 1)])
    firsts, lasts, wanted = drawn(tags)
    assert (firsts <= lasts).all() and lasts.max() < length
    found = [[(firsts[at], lasts[at], row[at]) for at in np.flatnonzero(row)] for row in wanted]
    assert found == [[(0, length - 1, 1)], [(0, 0, 2)]]


def test_a_folds_early_network_knows_nothing_of_the_documents_that_it_holds_out(monkeypatch):
    monkeypatch.setattr(encoder_head, "MOST_EPOCHS", 5)
    random = np.random.default_rng(0)
    codes, vectors = random.integers(1, 9, (2, 12, 3), np.uint64), np.ones((12, 1536), np.int8)
    layers = TagLayers(layers=[TagLayer(level=0, depth=0, labels=["NAME"])])
    guideline = Guideline(name="names", labels=[{"name": "NAME"}])

    def trained(held_out_tags):
        tags = np.array([[[1, 2, 0] * 4], [held_out_tags * 4]])
        documents = [(codes[number], vectors, tags[number]) for number in (0, 1)]
        return encoder_head.HeadTrainer(documents, layers, guideline).train([0], 0)

    (early, final), (other_early, other_final) = trained([0, 0, 1]), trained([0, 1, 0])
    assert (early.output == other_early.output).all()
    assert (final.output != other_final.output).any()
