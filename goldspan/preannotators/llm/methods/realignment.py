"""Carry the spans of a model's free copy of a passage back to the passage."""

from collections.abc import Sequence
from contextlib import suppress

import regex
from rapidfuzz.distance import Indel
from rapidfuzz.fuzz import partial_ratio_alignment, ratio

from goldspan.corpus.errors import OffsetError, PreannotatorError
from goldspan.corpus.offsets.alignment import align_spans
from goldspan.corpus.span import Span
from goldspan.preannotators.llm.passages import moved

# Out of 100: words this alike were respelt, and not replaced.
RESPELT = 75

_WORD = regex.compile(r"\w+")


def realigned(spans: Sequence[Span], copy: str, source: str) -> list[Span]:
    """Move the spans from `copy` to `source`, leaving out any whose words were changed.

    Raise if the copy lacks words of the source, since nothing is then known of those.
    """
    if _lacks_words(copy, source):
        raise PreannotatorError.coded("text_not_copied")
    start, slack = 0, len(source) // 20
    # Chat models put words of their own before and after.
    if len(copy) > len(source) and (best := partial_ratio_alignment(source, copy)):
        start = max(best.dest_start - slack, 0)
        copy = copy[start : best.dest_end + slack]
    kept: list[Span] = []
    for span in spans:
        with suppress(OffsetError):
            kept += align_spans(moved([span], -start), copy, source)
    return kept


def _lacks_words(copy: str, source: str) -> bool:
    wanted, given = (_WORD.findall(text.casefold()) for text in (source, copy))
    at = there = 0
    for block in Indel.opcodes(wanted, given).as_matching_blocks():
        lost, instead = "".join(wanted[at : block.a]), "".join(given[there : block.b])
        # At either end of the copy, the model's own words may stand beside them.
        beside = (instead, instead[: len(lost)], instead[-len(lost) :])
        if lost and max(ratio(lost, words) for words in beside) < RESPELT:
            return True
        at, there = block.a + block.size, block.b + block.size
    return False
