"""Train the span layer: on the right spans, and on wrong ones that the tags make plausible."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from goldspan.preannotators.taggers.network.linear_layers import affine, affine_slopes
from goldspan.preannotators.taggers.network.span_layer import WholeSpanLayer
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers, softmax, tagged_runs

# Of each batch. A right span is learnt whatever its length.
SPANS_DRAWN, MOST_DRAWN_TOKENS = 250, 40


class TrainingSpans(NamedTuple):
    """Spans to learn from. `wanted[layer, span]` is 0 for no span, and n + 1 for label n."""

    firsts: Integers
    lasts: Integers
    wanted: Integers


def draw_spans(
    chances: Sequence[Floats], tags: Integers, random: np.random.Generator
) -> TrainingSpans:
    """Return the spans of tags[layer, token], and others between likely first and last tokens.

    `chances` has each layer's [token, tag].
    """
    count = tags.shape[1]
    in_span = np.max([1 - own[:, 0] for own in chances], 0)
    goes_on = np.max([own[1:, 2::2].sum(1) for own in chances], 0)
    # Any token has some chance, and one inside a span has more.
    begins = np.max([own[:, 1::2].sum(1) for own in chances], 0) + 0.02 * in_span + 0.002
    ends = in_span * (1.02 - np.append(goes_on, 0)) + 0.002
    right = list(map(tagged_runs, tags))
    for firsts, lasts, _ in right:
        begins[firsts] = ends[lasts] = 1
    reach = np.arange(MOST_DRAWN_TOKENS)
    by_end = np.pad(ends, (0, MOST_DRAWN_TOKENS))[np.arange(count)[:, None] + reach]
    weights = (np.sqrt(begins[:, None] * by_end) / (8 + reach)).ravel()
    keys = weights * random.standard_exponential(len(weights))
    best = np.argpartition(-keys, min(SPANS_DRAWN, len(keys) - 1))[:SPANS_DRAWN]
    firsts, more = np.divmod(best[keys[best] > 0], MOST_DRAWN_TOKENS)
    right_places = [own_firsts * count + own_lasts for own_firsts, own_lasts, _ in right]
    places = np.unique(np.concatenate([firsts * count + firsts + more, *right_places]))
    wanted = np.zeros((len(tags), len(places)), np.int64)
    for row, own, (_, _, labels) in zip(wanted, right_places, right, strict=True):
        row[np.searchsorted(places, own)] = labels + 1
    return TrainingSpans(*np.divmod(places, count), wanted)


def span_slopes(
    layer: WholeSpanLayer,
    states: Floats,
    spans: TrainingSpans,
    label_counts: Sequence[int],
    dropout: Callable[[Floats], Floats],
) -> tuple[Floats, list[Floats], Floats]:
    """Return the slopes by the states and by the layer's weights, and each token's loss.

    A span's loss counts for its first token. `label_counts` is by layer of tags.
    """
    firsts, lasts, wanted = spans
    hidden, places, classes = layer.hidden(states, firsts, lasts)
    gate = (hidden > 0) * dropout(hidden)
    hidden *= gate
    scores, every, losses = affine(hidden, layer.output), np.arange(len(firsts)), 0.0
    for own, right in zip(np.split(scores, np.cumsum(label_counts)[:-1], 1), wanted, strict=True):
        chances = softmax(np.pad(own, ((0, 0), (1, 0))))
        losses -= np.log(chances[every, right] + 1e-9)
        chances[every, right] -= 1
        own[:] = chances[:, 1:]
    scores[abs(scores) < 1e-6] = 0  # Arithmetic on subnormal numbers is very slow.
    by_hidden = (scores @ layer.output[:-1].T) * gate
    by_projected = np.zeros((len(states), layer.projection.shape[1]), np.float32)
    for own in places:
        np.add.at(by_projected.ravel(), own.ravel(), by_hidden.ravel())
    by_lengths = np.eye(len(layer.lengths), dtype=np.float32)[classes].T @ by_hidden
    slopes = [affine_slopes(states, by_projected), by_lengths, affine_slopes(hidden, scores)]
    by_states = by_projected @ layer.projection[:-1].T
    return by_states, slopes, np.bincount(firsts, losses, len(states)).astype(float)
