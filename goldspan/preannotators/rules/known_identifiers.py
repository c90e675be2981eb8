"""Mark the identifiers that the roster and a document's own metadata list."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from goldspan.corpus.document import Document
from goldspan.corpus.overlaps import covered, longest_first, overlapping_pairs, without_overlaps
from goldspan.corpus.span import Range, Span
from goldspan.formats.roster.roster_row import RosterRow
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.lists.word_lists import is_ordinary_word, language_of
from goldspan.preannotators.roster.date_finder import find_dates
from goldspan.preannotators.roster.index import NUMBERS, RosterIndex
from goldspan.preannotators.roster.lazy_roster import Roster
from goldspan.preannotators.roster.lookup_keys import WORD
from goldspan.preannotators.roster.metadata import row_of
from goldspan.preannotators.roster.name_finder import NameFinder, NameMention
from goldspan.preannotators.roster.text_words import TextWords
from goldspan.preannotators.roster.value_finder import ValueFinder
from goldspan.preannotators.rules.matches import folded_lexicon

# A number that more rows share says nothing of whom a document is about.
MOST_ROWS_OF_A_PERSON = 5


class KnownIdentifiers:
    """Finds the listed names, numbers and dates in a document.

    A document is about the rows that are tied to its subject or whose number it has. Their names
    need less context, and their dates and towns are marked too.
    """

    def __init__(self, guideline: Guideline, roster: Roster | None = None) -> None:
        self._language, self._roster = guideline.language, roster or Roster()
        self._labels = {kind: guideline.label_for(kind) for kind in Kind}
        first, last = self._labels[Kind.FIRST_NAME], self._labels[Kind.LAST_NAME]
        whole = self._labels[Kind.NAME]
        self._splits_names = bool(first and last and first != last) and whole in (None, first, last)

    def find(self, document: Document) -> list[Span]:
        """Return spans that don't overlap, in reading order."""
        described = row_of(document)
        if not (described.identifiers or self._roster.rows):
            return []
        roster, text = self._roster.index, document.text
        language = language_of(document, self._language)
        values = ValueFinder(text, language)
        listed = list(values.find(roster, is_own=False))
        about = _rows_about(described, roster)
        for mention in listed:
            if mention.kind in NUMBERS and len(mention.rows) <= MOST_ROWS_OF_A_PERSON:
                about.update(mention.rows)
        rows = [_without_other_names(described, language), *(roster.rows[n] for n in sorted(about))]
        own = RosterIndex.of(rows, with_shared=True)
        words = TextWords(text, language, lambda key: key in own.by_word or key in roster.by_word)
        finder = NameFinder(words, own, roster)
        names = [one for mention in finder.find() for one in self._names(mention, finder, words)]
        if named := finder.rows_named() - about:
            rows = [*rows, *(roster.rows[n] for n in sorted(named))]
            own = RosterIndex.of(rows, with_shared=True)
        dates = (value for row in own.rows for kind, value in row.identifiers if kind is Kind.DATE)
        found = [
            *names,
            *((extent, Kind.DATE) for extent in find_dates(text, dates)),
            *(((m.start, m.end), m.kind) for m in (*values.find(own, is_own=True), *listed)),
        ]
        spans = (Span(*extent, label) for extent, kind in found if (label := self._labels[kind]))
        return list(without_overlaps(longest_first(spans)))

    def _names(
        self, mention: NameMention, finder: NameFinder, words: TextWords
    ) -> Iterator[tuple[Range, Kind]]:
        if not self._splits_names:
            yield words.extent(mention.first, mention.last), finder.kind(mention)
            return
        for kind, run in groupby(finder.part_kinds(mention), key=lambda part: part[1]):
            places = [place for place, _ in run]
            yield words.extent(places[0], places[-1]), kind


def with_known(spans: Sequence[Span], known: Sequence[Span]) -> tuple[Span, ...]:
    """Join two lists that have no overlaps of their own, so that no marked character is lost.

    A span that holds a known identifier stays as it is. Other overlaps become one span.

    >>> [(s.start, s.end, s.label) for s in with_known([Span(0, 4, "A")], [Span(2, 6, "B")])]
    [(0, 6, 'B')]
    """
    pairs = overlapping_pairs(known, spans)
    held = {one for one, other in pairs if spans[other].contains(known[one])}
    new = [span for index, span in enumerate(known) if index not in held]
    stretches = [Span(start, end, "") for start, end in covered([*spans, *new])]
    joined = (
        replace(stretches[one], label=new[other].label)
        for one, other in overlapping_pairs(stretches, new)
    )
    return without_overlaps([*joined, *spans])


def _rows_about(described: RosterRow, roster: RosterIndex) -> set[int]:
    subjects = [value for kind, value in described.identifiers if kind is Kind.RECORD]
    subjects += filter(None, [described.subject])
    return {number for subject in subjects for number in roster.rows_about(subject)}


def _without_other_names(row: RosterRow, language: str | None) -> RosterRow:
    """Leave out a `name` or subject such as "Discharge summary"."""
    kept = (
        (kind, value)
        for kind, value in row.identifiers
        if kind is not Kind.NAME or _is_personal(WORD.findall(value.lower()), language)
    )
    return RosterRow(row.subject, tuple(kept))


def _is_personal(words: Sequence[str], language: str | None) -> bool:
    if not all(is_ordinary_word(word, language) for word in words):
        return True
    return not folded_lexicon("first_names", language).isdisjoint(map(fold, words))
