"""The tag lattice, against counting every sequence by hand."""

from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldspan.corpus.offsets.token_tags import tags_to_runs
from goldspan.preannotators.taggers import tag_probabilities
from goldspan.preannotators.taggers.tag_probabilities import gradients, likely_runs, pieces

TAGS = ["O", "B-0", "I-0", "B-1", "I-1"]


def is_valid(path):
    return all(TAGS[b][0] != "I" or TAGS[a][1:] == TAGS[b][1:] for a, b in pairwise([0, *path]))


def chances(scores, transitions):
    odds = {
        path: np.exp(
            scores[range(len(path)), path].sum()
            + sum(transitions[step] for step in pairwise([0, *path, 0]))
        )
        for path in filter(is_valid, product(range(5), repeat=len(scores)))
    }
    total = sum(odds.values())
    return {path: value / total for path, value in odds.items()}


@pytest.mark.parametrize("seed", range(8))
def test_a_span_s_probability_is_that_of_the_valid_sequences_that_have_it(seed):
    random = np.random.default_rng(seed)
    scores, transitions = random.normal(size=(5, 5)) * 2, random.normal(size=(5, 5))
    scores[seed % 5, 0] += 40 * (seed % 2)  # A token that is surely outside.
    expected = Counter()
    for path, chance in chances(scores, transitions).items():
        for run, label in tags_to_runs([TAGS[tag] for tag in path]):
            expected[run[0], run[-1], int(label)] += chance
    found = {run[:3]: run[3] for run in likely_runs(scores, transitions, 0.01)}
    assert found == pytest.approx({run: p for run, p in expected.items() if p >= 0.01})


@pytest.mark.parametrize("inside_lead", [0, 4, 25])
@pytest.mark.parametrize("seed", range(3))
def test_sweeping_a_long_text_in_stretches_gives_what_one_sweep_does(
    seed, inside_lead, monkeypatch
):
    random = np.random.default_rng(seed)
    scores, transitions = random.normal(size=(203, 5)), random.normal(size=(5, 5))
    # Which of the two labels a long span has is then known only at its far end.
    scores[20:150, 2::2] += inside_lead
    in_stretches = {run[:3]: run[3] for run in likely_runs(scores, transitions, 0.01)}
    monkeypatch.setattr(tag_probabilities, "_STRETCH", len(scores))
    at_once = {run[:3]: run[3] for run in likely_runs(scores, transitions, 0.01)}
    assert len(at_once) > 20
    assert in_stretches == pytest.approx(at_once, rel=1e-4)


def test_the_slopes_are_those_of_the_likelihood_with_padding_too():
    random = np.random.default_rng(0)
    scores, transitions = random.normal(size=(3, 2, 5)), random.normal(size=(5, 5))
    paths = [(1, 2, 3), (0, 3)]

    def loss():
        return -sum(
            np.log(chances(scores[: len(path), n], transitions)[path])
            for n, path in enumerate(paths)
        )

    _, *slopes = gradients(scores, transitions, np.array([[1, 0], [2, 3], [3, -1]]))
    before = loss()
    for values, expected in zip((scores, transitions), slopes, strict=True):
        for place in np.ndindex(values.shape):
            values[place] += 1e-6
            assert (loss() - before) / 1e-6 == pytest.approx(expected[place], abs=1e-4)
            values[place] -= 1e-6


@given(st.lists(st.integers(0, 9)), st.integers(1, 6))
def test_pieces_cover_the_tags_and_cut_no_span(lengths, size):
    tags = [tag for length in lengths for tag in ([1] + [2] * (length - 1) if length else [0])]
    parts = [tags[part] for part in pieces(np.array([tags], int), size)]
    assert [tag for part in parts for tag in part] == tags
    assert all(part[0] != 2 for part in parts)
