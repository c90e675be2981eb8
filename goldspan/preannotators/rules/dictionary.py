"""Look up many phrases in a text at once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count
from typing import Any

from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.case_and_accents import fold

_ENTRIES = ""


class Dictionary:
    """Labelled phrases, which match as whole words, whatever their accents.

    One in lower case matches in any case. One that starts with a capital needs that capital, so
    that "Granada" is a town and "granada" is not. One in capitals needs them all.
    """

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        self._trie: dict[str, Any] = {}
        for phrase, label in entries:
            node = self._trie
            for start, end in tokenize(phrase):
                node = node.setdefault(fold(phrase[start:end]), {})
            node.setdefault(_ENTRIES, {})[label, phrase[0].isupper(), phrase.isupper()] = None

    def find(self, text: str, tokens: Sequence[Range], words: Sequence[str] = ()) -> Iterator[Span]:
        """Yield every mention, including those that overlap. `words` are the folded tokens."""
        if not (trie := self._trie):
            return
        words = words or [fold(text[start:end]) for start, end in tokens]
        for first in compress(count(), map(trie.__contains__, words)):
            node, last, start = trie.get(words[first]), first, tokens[first][0]
            while node is not None:
                end = tokens[last][1]
                for label, capitalised, capitals in node.get(_ENTRIES, ()):
                    has_first_capital = text[start].isupper() or not capitalised
                    has_case = text[start:end].isupper() if capitals else has_first_capital
                    if has_case and _is_whole(text, start, end):
                        yield Span(start, end, label)
                last += 1
                node = node.get(words[last]) if last < len(words) else None


def _is_whole(text: str, start: int, end: int) -> bool:
    return not (text[start - 1 : start].isdigit() or text[end : end + 1].isdigit())
