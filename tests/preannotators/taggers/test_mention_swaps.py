import numpy as np

from goldspan.preannotators.taggers.network.convolution import Tokens
from goldspan.preannotators.taggers.training.mention_swaps import MentionSwaps


def passage(words, *layers):
    rows = np.array([[ord(word)] for word in words])
    return Tokens(rows, rows.astype(np.int8)), np.array([list(map(int, row)) for row in layers])


def variants(passages, number, share=1):
    swaps, found = MentionSwaps(passages, share, 0), set()
    for tokens, tags in (swaps.varied(number) for _ in range(60)):
        assert np.array_equal(tokens.rows, tokens.vectors)
        layers = ("".join(map(str, row)) for row in tags)
        found.add(("".join(map(chr, tokens.rows[:, 0])), *layers))
    return found


def test_a_mention_gives_way_only_to_one_of_its_label():
    passages = [passage("aBCdX", "01203"), passage("EF", "11")]
    assert variants(passages, 0) == {("aBCdX", "01203"), ("aEdX", "0103"), ("aFdX", "0103")}
    assert variants(passages, 0, share=0) == {("aBCdX", "01203")}


def test_an_inner_span_goes_along_and_one_that_crosses_an_edge_is_never_cut():
    passages = [passage("aB", "01", "00"), passage("CD", "12", "01"), passage("EFg", "120", "012")]
    assert variants(passages, 0) == {("aB", "01", "00"), ("aCD", "012", "001")}
    assert variants(passages, 2) == {("EFg", "120", "012")}
