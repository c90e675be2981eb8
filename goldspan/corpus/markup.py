"""Text with its spans written in as tags: `<NAME>Ana</NAME>` or `<TAG TYPE="NAME">Ana</TAG>`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import regex

from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Span, in_reading_order

_NAME = r"[^\W\d][\w.-]*+"
_TAG = regex.compile(
    rf"""<(?: /(?P<closes>{_NAME})
          | (?P<opens>{_NAME}) (?: \s+ (?i:type|label) \s*=\s* (?: "(?P<label>[^"<>]+)"
                                                                | '(?P<label>[^'<>]+)' ) )? )\s*>
    """,
    regex.VERBOSE,
)
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&"}
_ENTITY = regex.compile("|".join(_ENTITIES))
_COULD_START_A_TAG = regex.compile(r"<(?=/?[^\W\d])")


def paired_labels(marked: str) -> Iterator[str]:
    """Yield the label of each tag that is closed later on."""
    opened: dict[str, str] = {}
    for tag in _TAG.finditer(marked):
        if tag["opens"]:
            opened[tag["opens"].casefold()] = tag["label"] or tag["opens"]
        elif label := opened.pop(tag["closes"].casefold(), None):
            yield label


def markup_to_spans(marked: str, place: str) -> tuple[str, tuple[Span, ...]]:
    """Return the text without its tags, and the spans that they marked.

    >>> text, [span] = markup_to_spans("K < 3, <NAME>Ana</NAME>", "note.txt")
    >>> text, span.start, span.end
    ('K < 3, Ana', 7, 10)
    """

    def problem(tag: regex.Match[str], code: str) -> InputError:
        line = marked.count("\n", 0, tag.start()) + 1
        column = tag.start() - marked.rfind("\n", 0, tag.start())
        cause = message(code)
        return InputError.coded("bad_tag", place=place, line=line, column=column, cause=cause)

    pieces: list[str] = []
    spans = []
    unclosed: defaultdict[str, list[tuple[int, regex.Match[str]]]] = defaultdict(list)
    length = position = 0
    for tag in _TAG.finditer(marked):
        pieces.append(_unescape(marked[position : tag.start()]))
        length += len(pieces[-1])
        position = tag.end()
        stack = unclosed[(tag["opens"] or tag["closes"]).casefold()]
        if tag["opens"]:
            stack.append((length, tag))
            continue
        if not stack:
            raise problem(tag, "tag_never_opened")
        start, opening = stack.pop()
        if start == length:
            raise problem(opening, "tag_without_text")
        spans.append(Span(start, length, opening["label"] or opening["opens"]))
    for stack in unclosed.values():
        if stack:
            raise problem(stack[0][1], "tag_never_closed")
    return "".join(pieces) + _unescape(marked[position:]), in_reading_order(spans)


def spans_to_markup(text: str, spans: Iterable[Span]) -> str:
    """Return the text with continuous spans as tags. They must not cross: see `nestable`."""
    pieces = []
    position = 0
    for offset, opens, span in tag_events(spans):
        plain = regex.fullmatch(_NAME, span.label)
        opening = f"<{span.label}>" if plain else f'<TAG TYPE="{span.label}">'
        closing = f"</{span.label}>" if plain else "</TAG>"
        pieces += [_escape(text[position:offset]), opening if opens else closing]
        position = offset
    return "".join(pieces) + _escape(text[position:])


def tag_events(spans: Iterable[Span]) -> Iterator[tuple[int, bool, Span]]:
    """Yield the offset of each tag, whether it opens, and its span, in the order written."""
    stack: list[Span] = []
    for span in in_reading_order(spans):
        while stack and stack[-1].end <= span.start:
            yield stack[-1].end, False, stack.pop()
        stack.append(span)
        yield span.start, True, span
    for span in reversed(stack):
        yield span.end, False, span


def nestable(spans: Iterable[Span]) -> list[Span]:
    """Leave out each span that starts inside another and ends outside it."""
    kept, ends = [], list[int]()
    for span in in_reading_order(spans):
        while ends and ends[-1] <= span.start:
            ends.pop()
        if not ends or span.end <= ends[-1]:
            ends.append(span.end)
            kept.append(span)
    return kept


def _unescape(text: str) -> str:
    return _ENTITY.sub(lambda entity: _ENTITIES[entity[0]], text)


def _escape(text: str) -> str:
    # Only what would be misread is escaped, so that "K < 3" and "R&D" stay as they are.
    return _COULD_START_A_TAG.sub("&lt;", _ENTITY.sub(lambda entity: f"&amp;{entity[0][1:]}", text))
