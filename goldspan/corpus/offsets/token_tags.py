"""Convert between spans and one tag for each token."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import tokens_within

Scheme = Literal["iob2", "bilou"]
OUTSIDE = "O"


def spans_to_tags(tokens: Sequence[Range], spans: Iterable[Span], scheme: Scheme) -> list[str]:
    """Tag the tokens of spans that don't overlap.

    >>> spans_to_tags([(0, 3), (4, 8), (9, 13)], [Span(0, 8, "PER")], "bilou")
    ['B-PER', 'L-PER', 'O']
    """
    tags = [OUTSIDE] * len(tokens)
    for span in spans:
        inside = tokens_within(tokens, span)
        for index in inside:
            first, last = index == inside[0], index == inside[-1]
            if scheme == "bilou" and last:
                prefix = "U" if first else "L"
            else:
                prefix = "B" if first else "I"
            tags[index] = f"{prefix}-{span.label}"
    return tags


def tags_to_runs(tags: Sequence[str]) -> Iterator[tuple[range, str]]:
    """Yield the token indexes and label of each span in IOB1, IOB2, BILOU or BIOES tags.

    >>> list(tags_to_runs(["I-PER", "I-PER", "B-PER", "O", "U-LOC"]))
    [(range(0, 2), 'PER'), (range(2, 3), 'PER'), (range(4, 5), 'LOC')]
    """
    first = 0
    for index, tag in enumerate(tags):
        following = tags[index + 1] if index + 1 < len(tags) else OUTSIDE
        if tag[0] in "BI" and following[0] in "ILE" and following[2:] == tag[2:]:
            continue
        if tag != OUTSIDE:
            yield range(first, index + 1), tag[2:]
        first = index + 1
