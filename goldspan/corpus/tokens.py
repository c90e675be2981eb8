"""Split text into tokens fine enough that spans seldom end inside one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import regex

from goldspan.corpus.span import Range, Span

LINE_BREAKS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"

# analysis/agreement/token_edges.py follows the same rules, and a test compares the two.
_TOKEN = regex.compile(
    r"""
      (?: \p{Lu}\p{M}* )? \p{Ll} [\p{Ll}\p{M}]*
    | (?: \p{Lu}\p{M}*+ (?!\p{Ll}) )+
    | \d+
    | [[\p{Lo}\p{Lm}]--[\p{Han}\p{Hiragana}\p{Katakana}]]
      [[\p{Lo}\p{Lm}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}]]*
    | (?! [\s\p{Cc}\ufeff] ) \X
    """,
    regex.VERBOSE | regex.V1,
)
_LINE = regex.compile(f"[^{LINE_BREAKS}]+")


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Range]:
    """Return the range of each token. Tokens also end where case changes or digits begin.

    >>> text = "DRAna Ruiz, 70años"
    >>> [text[start:end] for start, end in tokenize(text)]
    ['DR', 'Ana', 'Ruiz', ',', '70', 'años']
    """
    return [match.span() for match in _TOKEN.finditer(text, start, end)]


def lines(text: str, start: int = 0, end: int | None = None) -> list[Range]:
    """Return the range of each line that is not empty, without its line break."""
    return [match.span() for match in _LINE.finditer(text, start, end)]


def tokenize_lines(text: str, spans: Iterable[Span] = ()) -> Iterator[list[Range]]:
    """Yield the tokens of each line that has some, cut wherever one of `spans` starts or ends."""
    cuts = sorted({edge for span in spans for edge in (span.start, span.end)})
    for line in lines(text):
        if tokens := tokenize(text, *line):
            yield [piece for token in tokens for piece in _cut(token, cuts)] if cuts else tokens


def cut_tokens(tokens: Iterable[Range], edges: Iterable[int]) -> list[Range]:
    """Split the tokens at each of the offsets in `edges`."""
    cuts = sorted(edges)
    return [piece for token in tokens for piece in _cut(token, cuts)]


def _cut(token: Range, cuts: list[int]) -> Iterable[Range]:
    start, end = token
    return pairwise([start, *cuts[bisect_right(cuts, start) : bisect_left(cuts, end)], end])


def tokens_within(tokens: Sequence[Range], span: Span) -> range:
    """Return the indexes of the tokens that start inside `span`."""
    return range(bisect_left(tokens, (span.start, 0)), bisect_left(tokens, (span.end, 0)))


def tokens_touched(tokens: Sequence[Range], span: Span) -> list[int]:
    """Return the indexes of the tokens that share a character with `span`."""
    touched: list[int] = []
    for start, end in span.extent:
        first = bisect_right(tokens, start, key=lambda token: token[1])
        touched += range(first, bisect_left(tokens, (end, 0)))
    return touched
