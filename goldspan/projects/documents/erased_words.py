"""Recognise the words of erased documents elsewhere, such as in a guideline."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

import regex

from goldspan.corpus.document import Document
from goldspan.corpus.tokens import tokenize
from goldspan.formats.roster.roster_row import Identifier, RosterRow
from goldspan.guidelines.case_and_accents import fold, without_accents
from goldspan.guidelines.labels.kinds import Kind
from goldspan.projects.project import Project

Phrase = tuple[str, ...]

# A date, a town or an age in a guideline says nothing about a patient.
_DIRECT = (Kind.NAME, Kind.NUMBER, Kind.PHONE, Kind.EMAIL, Kind.STREET)
_SHORTEST_WORD = 3
_ESCAPE = regex.compile(r"\\[A-Za-z]")


def as_phrase(text: str) -> Phrase:
    r"""Return the words without case, accents, punctuation or a pattern's escapes.

    >>> as_phrase(r"\blucía\s+FERRER-Gil")
    ('lucia', 'ferrer', 'gil')
    """
    text = _ESCAPE.sub(" ", text)
    return tuple(word for start, end in tokenize(text) if (word := fold(text[start:end])).isalnum())


class ErasedWords:
    """What some documents and rows of the roster say. Make it before they go, and ask it after."""

    def __init__(self, project: Project, ids: Iterable[str], rows: Iterable[RosterRow]) -> None:
        self._project = project
        self.documents = list(map(project.document, ids))
        self._identifiers = [one for row in rows for one in row.identifiers]
        self._identifiers += self._marked(self.documents)
        self._remains = cache(self._is_in_a_document)

    def identify(self, wording: str) -> bool:
        """Whether it has a name or number of theirs, which no remaining document has."""
        words = as_phrase(wording)
        return any(
            words[at : at + len(phrase)] == phrase and not self._remains(phrase)
            for at, word in enumerate(words)
            for phrase in self._by_first_word.get(word, ())
        )

    def are_source_of(self, text: str) -> bool:
        """Whether it is a passage of one of these documents, and of no remaining one."""
        is_quoted = any(text in document.text for document in self.documents)
        return is_quoted and not self._remains(as_phrase(text))

    @cached_property
    def vocabulary(self) -> set[str]:
        """All their words, marked or not."""
        texts = [*(one.text for one in self.documents), *(words for _, words in self._identifiers)]
        return {word for text in texts for word in as_phrase(text)}

    def _marked(self, documents: Sequence[Document]) -> Iterator[Identifier]:
        sets, kind_of = self._project.store.sets, cache(self._project.guideline.kind_of)
        for name in sets.kinds():
            for document in documents:
                if head := sets.head(name, document.id):
                    spans = head.annotation.spans
                    yield from ((kind_of(span.label), span.quote(document.text)) for span in spans)

    @cached_property
    def _by_first_word(self) -> dict[str, set[Phrase]]:
        index = defaultdict(set)
        for kind, words in set(self._identifiers):
            if (kind in _DIRECT or kind.broad in _DIRECT) and (phrase := as_phrase(words)):
                if len(phrase) > 1 or len(phrase[0]) >= _SHORTEST_WORD:
                    index[phrase[0]].add(phrase)
                for word in phrase if kind.broad is Kind.NAME else ():
                    if len(word) >= _SHORTEST_WORD:
                        index[word].add((word,))
        return index

    def _is_in_a_document(self, phrase: Phrase) -> bool:
        longest, wanted = max(phrase, key=len, default=""), f" {' '.join(phrase)} "
        return any(
            longest in without_accents(document.text.casefold())
            and wanted in f" {' '.join(as_phrase(document.text))} "
            for document in self._project.documents()
        )
