"""Facts about where each token stands in its line and its document."""

from collections.abc import Iterator, Sequence

from goldspan.corpus.tokens import LINE_BREAKS
from goldspan.preannotators.features.tokenized_document import EDGE, TokenizedDocument, shape_of

Facts = dict[str, list[str]]

_NEW_LINE = "line"
_SINCE = [str(distance.bit_length()) for distance in range(16)]


def surroundings(doc: TokenizedDocument) -> Facts:
    """Return each layout feature's value for every token."""
    doc.layout = doc.layout or _layout(doc)
    return doc.layout


def _layout(doc: TokenizedDocument) -> Facts:
    size, gaps = len(doc.words), list(_gaps(doc))
    lower = {word for word, as_is in zip(doc.words, doc.written, strict=True) if as_is.islower()}
    leads = _long_words_before(doc.words)
    return {
        "gap": gaps,
        "chunk": _chunks(doc, gaps),
        "place": ["3 3" if 120 <= i <= size - 90 else _place(i, size) for i in range(size)],
        "lead": [last for _, last in leads],
        "lead2": [earlier for earlier, _ in leads],
        "next": [last for _, last in reversed(_long_words_before(doc.words[::-1]))],
        "also_lower": [
            "yes" if as_is[0].isupper() and word in lower else ""
            for word, as_is in zip(doc.words, doc.written, strict=True)
        ],
        **_columns(("field", "since", "opening", "first_field"), _fields(doc, gaps)),
        **_columns(("bracket", "head"), _enclosures(doc, gaps)),
    }


def _place(index: int, size: int) -> str:
    return f"{min(index // 40, 3)} {min((size - index) // 30, 3)}"


def _columns(names: Sequence[str], rows: Iterator[tuple[str, ...]]) -> Facts:
    return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))


def _gaps(doc: TokenizedDocument) -> Iterator[str]:
    """Yield the white space before each token."""
    before = 0
    for start, end in doc.tokens:
        between = doc.text[before:start]
        if before and between in ("", " "):
            yield between
        else:
            breaks = not before or any(char in LINE_BREAKS for char in between)
            yield _NEW_LINE if breaks else " " * min(len(between), 2)
        before = end


def _chunks(doc: TokenizedDocument, gaps: Sequence[str]) -> list[str]:
    """Return the shape of the run without spaces that each token is in."""
    shapes: list[str] = []
    for after, gap in enumerate([*gaps[1:], _NEW_LINE], 1):
        if gap:
            chunk = doc.text[doc.tokens[len(shapes)][0] : doc.tokens[after - 1][1]][:60]
            shapes += [shape_of(chunk.rstrip(".,;") or chunk[0])] * (after - len(shapes))
    return shapes


def _long_words_before(words: Sequence[str]) -> list[tuple[str, str]]:
    pairs, last_two = [], (EDGE, EDGE)
    for word in words:
        pairs.append(last_two)
        if len(word) > 3 and word.isalpha():
            last_two = (last_two[1], word)
    return pairs


def _fields(doc: TokenizedDocument, gaps: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Yield the word before the line's last colon, how far back that is, the line's first word,
    and the field in which the token first stood, which often says what kind of name it is."""
    first_fields: dict[str, str] = {}
    field, since, opening = EDGE, 0, EDGE
    for index, (word, gap) in enumerate(zip(doc.words, gaps, strict=True)):
        if gap == _NEW_LINE:
            field, since, opening = EDGE, 0, word
        is_name = len(word) > 2 and (doc.written[index][0].isupper() or word.isdigit())
        first_field = first_fields.get(word, "") if is_name else ""
        yield field, _SINCE[since] if since < 16 else "5", opening, first_field
        if is_name and field != EDGE and since < 8:
            first_fields.setdefault(word, field)
        field, since = (doc.word(index - 1), 0) if word == ":" else (field, since + 1)


def _enclosures(doc: TokenizedDocument, gaps: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Yield the last mark within an open bracket, and the word that began a run of capitals."""
    bracket = head = EDGE
    for word, as_is, gap in zip(doc.words, doc.written, gaps, strict=True):
        if gap == _NEW_LINE:
            bracket = head = EDGE
        yield bracket, head
        if word == "(" or (bracket != EDGE and word in ",;®™"):
            bracket = word
        elif word == ")":
            bracket = EDGE
        if as_is[0].isupper():
            head = word if head == EDGE else head
        elif len(word) > 3 or word in ".,:;()":
            head = EDGE
