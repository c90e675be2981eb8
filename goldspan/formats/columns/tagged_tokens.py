"""Make a text and its spans from tokens that have tags."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from goldspan.corpus.span import Range, Span

# The label of a tag that is only B or I.
NO_LABEL = "ENTITY"
_OUTSIDE = ("O", "o", "_", "-")
_TAG = re.compile(r"([BILUESM])[-_](\S+)|([BI])", re.IGNORECASE)
_TAG_AFTER_LABEL = re.compile(r"(\S+)[-_]([BI])")
_BETWEEN_TAGS = re.compile(r"[,;|](?=[BILUES]-|O(?:$|[,;|]))")
# In CoNLL-U's last column.
_AMONG_FEATURES = re.compile(
    r"(?:^|\|)(?:name|ner?|label|bio|\w*(?:tags?|entity))=([^|]+)", re.IGNORECASE
)


class Tag(NamedTuple):
    """B begins a span, I goes on with one, L and E end one, and U and S are one by themselves."""

    prefix: str
    label: str
    # Keeps apart the tags of one token that belong to different spans.
    column: int = 0


class TaggedToken(NamedTuple):
    word: str
    tags: Sequence[Tag]
    has_space_after: bool = True


@lru_cache(maxsize=4096)
def read_tags(cell: str, column: int = 0, *, is_bare: bool = False) -> tuple[Tag, ...] | None:
    """Return the tags in a cell, or None if it holds something else.

    With `is_bare`, a label needs no prefix, and neighbours that share one are one span.

    >>> [tag[:2] for tag in read_tags("B-PER,I-ORG")], read_tags("SpaceAfter=No|name=O")
    ([('B', 'PER'), ('I', 'ORG')], ())
    """
    if "=" in cell:
        cell = found[1] if (found := _AMONG_FEATURES.search(cell)) else "O"
    tags = []
    for one in _BETWEEN_TAGS.split(cell):
        if one in _OUTSIDE:
            continue
        if is_bare and one:
            tags.append(Tag("I", one, column))
        elif match := _TAG.fullmatch(one):
            tags.append(
                Tag((match[1] or match[3]).upper().replace("M", "I"), match[2] or NO_LABEL, column)
            )
        elif match := _TAG_AFTER_LABEL.fullmatch(one):
            tags.append(Tag(match[2], match[1], column))
        else:
            return None
    return tuple(tags)


def is_tag(cell: str) -> bool:
    """Whether a cell gives a tag, O included, and is not just empty of others."""
    found = _AMONG_FEATURES.search(cell)
    return (found[1] if found else cell) in ("O", "o") or bool(read_tags(cell))


def joined(tokens: Sequence[TaggedToken]) -> str:
    spaced = "".join(token.word + " " * token.has_space_after for token in tokens)
    return spaced.removesuffix(" ")


def token_ranges(text: str, tokens: Iterable[TaggedToken], offset: int = 0) -> list[Range] | None:
    """Return where each token is, or None unless they are the text, white space aside."""
    ranges, end = [], 0
    for token in tokens:
        start = text.find(token.word, end)
        if start < 0 or text[end:start].strip():
            return None
        end = start + len(token.word)
        ranges.append((offset + start, offset + end))
    return None if text[end:].strip() else ranges


@dataclass(slots=True)
class _OpenSpan:
    first: Tag
    start: int
    end: int


def tagged_spans(sentences: Iterable[Iterable[tuple[Range, TaggedToken]]]) -> tuple[Span, ...]:
    """Return the spans. One that began with B goes on into the next sentence if its tags say so."""
    runs, unfinished = list[_OpenSpan](), dict[object, _OpenSpan]()
    for sentence in sentences:
        unfinished = {key: run for key, run in unfinished.items() if run.first.prefix == "B"}
        for (start, end), token in sentence:
            before, unfinished = unfinished, {}
            for key, tag in _keyed(token.tags):
                if tag.prefix not in "ILE" or not (run := before.get(key)):
                    runs.append(run := _OpenSpan(tag, start, end))
                run.end = end
                if tag.prefix in "BI":
                    unfinished[key] = run
    found = dict.fromkeys((run.start, run.end, run.first.label) for run in runs)
    return tuple(Span(*one) for one in found if one[0] < one[1])


def _keyed(tags: Sequence[Tag]) -> Iterator[tuple[object, Tag]]:
    """Spans of one label can nest, so each of a token's tags for it has a key of its own."""
    for at, tag in enumerate(tags):
        yield (tag[1:], sum(earlier[1:] == tag[1:] for earlier in tags[:at])), tag
