"""Spans that are scored whole, beside their tags."""

from itertools import compress, pairwise, product

import numpy as np
import pytest

from goldspan.preannotators.taggers.run_probabilities import run_chances, run_scores
from goldspan.preannotators.taggers.tag_layers import TagLayer, TagLayers

TOKENS = [(at, at + 1) for at in range(0, 10, 2)]


@pytest.mark.parametrize("seed", range(5))
def test_chances_agree_with_a_sum_over_every_set(seed):
    random = np.random.default_rng(seed)
    firsts, scores = random.integers(8, size=9), random.normal(0, 3, 9)
    lasts, odds = firsts + random.integers(3, size=9), {}
    for chosen in product((0, 1), repeat=9):
        runs = sorted(compress(zip(firsts, lasts, strict=True), chosen))
        if all(one[1] < other[0] for one, other in pairwise(runs)):
            odds[chosen] = np.exp(scores @ chosen)
    expected = np.average(list(odds), 0, list(odds.values()))
    assert run_chances(firsts, lasts, scores) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("run", "tags"),
    [((0, 0, 0), [1, 0, 0, 0]), ((1, 2, 1), [0, 3, 4, 0]), ((0, 3, 0), [1, 2, 2, 2])],
)
def test_a_spans_score_is_what_its_tags_gain(run, tags):
    random = np.random.default_rng(0)
    scores, steps = random.normal(size=(4, 5)), random.normal(size=(5, 5))

    def total(tags):
        return scores[range(4), tags].sum() + sum(steps[pair] for pair in pairwise([0, *tags, 0]))

    [found] = run_scores(scores, steps, *np.array(run)[:, None])
    assert found == pytest.approx(total(tags) - total([0] * 4))


def likely(layers, scores, span_scores):
    found = layers.decode_whole_spans(TOKENS, scores, np.zeros((layers.width,) * 2), span_scores, 1)
    return [(span.start, span.end, span.label) for span in found if span.confidence > 0.5]


def test_a_whole_spans_score_parts_two_names_that_the_tags_run_together():
    layers = TagLayers(layers=[TagLayer(level=0, depth=0, labels=["NAME"])])
    # As in "Ana Gil , Eva Paz".
    scores = np.array([[0, 6, 0], [0, 0, 6], [1, 0, 2], [0, 5, 6], [0, 0, 6.0]])
    assert likely(layers, scores, lambda a, _: np.zeros((len(a), 1))) == [(0, 9, "NAME")]
    parted = likely(layers, scores, lambda a, b: -8.0 * ((a <= 2) & (b >= 2))[:, None])
    assert parted == [(0, 3, "NAME"), (6, 9, "NAME")]


def test_each_layer_takes_the_scores_of_its_own_labels():
    layers = TagLayers(layers=[TagLayer(level=n, depth=0, labels=[k]) for n, k in enumerate("AB")])
    scores = np.tile([20.0, 0, 0], (5, 2))
    assert likely(layers, scores, lambda a, _: np.zeros((len(a), 2))) == []
    scores[1] = [0, 0, -20] * 2
    assert likely(layers, scores, lambda a, _: np.tile([-3, 3], (len(a), 1))) == [(2, 3, "B")]
