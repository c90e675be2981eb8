"""Apply a guideline's cues, patterns and dictionaries."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import regex

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.overlaps import longest_first, without_overlaps
from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.guideline import Cue, Guideline, Label
from goldspan.guidelines.lists.lexicons import lexicon
from goldspan.guidelines.patterns import compile_pattern
from goldspan.guidelines.violations import without_orphans
from goldspan.preannotators.protocol import PreannotatorSettings, read_settings
from goldspan.preannotators.roster.lazy_roster import Roster
from goldspan.preannotators.rules.allow_list import AllowList
from goldspan.preannotators.rules.dictionary import Dictionary
from goldspan.preannotators.rules.known_identifiers import KnownIdentifiers, with_known
from goldspan.preannotators.rules.matches import needs_overlapping_search, ranges_of
from goldspan.preannotators.rules.proper_names import is_ordinary_in_capitals
from goldspan.preannotators.rules.terms import Words, load_terms

# A pattern that backtracks without end fails one document instead of hanging the run.
PATTERN_SECONDS = 5
PATTERN_SECONDS_PER_CHARACTER = 2e-5

_BLANK = r"[^\S\r\n]"


class RulePreannotator:
    """The `rules` pre-annotator.

    Where matches overlap, a cue beats a pattern and a pattern a dictionary; then the longer match
    wins, and then the label that comes first in the guideline.
    """

    runs_in_parallel = True

    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        read_settings(PreannotatorSettings, settings, "rules")
        self._guideline = guideline
        self._levels = [_Level(labels, guideline) for labels in guideline.levels]
        self._known: KnownIdentifiers | None = None

    def use_roster(self, roster: Roster) -> None:
        """From now on, also mark what the roster and each document's metadata list."""
        self._known = KnownIdentifiers(self._guideline, roster)

    def suggest(self, document: Document) -> Sequence[Span]:
        return self.find(document, tokenize(document.text))

    def find(self, document: Document, tokens: Sequence[Range]) -> Sequence[Span]:
        """As `suggest`, for a caller that has the text's tokens."""
        text, folded = document.text, _folded(document.text)
        known = [
            Span(span.start, span.end, label)
            for span in (self._known.find(document) if self._known else ())
            for label in (span.label, *self._guideline.ancestors(span.label))
        ]
        try:
            spans = [
                span
                for level in self._levels
                for span in level.add_known(level.find(text, folded, tokens), known, text, tokens)
            ]
        except TimeoutError:
            raise PreannotatorError.coded("pattern_too_slow") from None
        return without_orphans(spans, self._guideline)


class _Level:
    """The rules of the labels that compete for the same words."""

    def __init__(self, labels: Sequence[Label], guideline: Guideline) -> None:
        self._language = guideline.language
        self._cues = [
            (label.name, _compile_phrases(cue), compile_pattern(cue.match, guideline))
            for label in labels
            for cue in label.cues
        ]
        self._patterns = [
            (label.name, compile_pattern(pattern, guideline))
            for label in labels
            for pattern in label.patterns
        ]
        self._terms = [
            (label.name, terms)
            for label in labels
            for terms in load_terms(label.dictionary, guideline, label.name)
        ]
        self._lexicons = Dictionary(
            (phrase.strip(), label.name)
            for label in labels
            for name in label.lexicons
            for phrase in lexicon(name, self._language)
        )
        self._allowed = AllowList(guideline)
        self._order = {label.name: place for place, label in enumerate(labels)}
        self._repeating = {label.name for label in labels if label.repeats}

    def find(self, text: str, folded: str, tokens: Sequence[Range]) -> tuple[Span, ...]:
        timeout = PATTERN_SECONDS + PATTERN_SECONDS_PER_CHARACTER * len(text)
        cued = [
            span
            for label, phrases, pattern in self._cues
            for cue in phrases.finditer(folded)
            if _starts_a_word(text, cue.start())
            and (match := pattern.match(text, cue.end(), timeout=timeout))
            for span in self._spans(match, label)
        ]
        matched = [
            span
            for label, pattern in self._patterns
            for match in pattern.finditer(
                text, overlapped=needs_overlapping_search(pattern), timeout=timeout
            )
            for span in self._spans(match, label)
        ]
        words = Words(text, tokens if self._terms or self._allowed else ())
        listed = [
            Span(*found, label) for label, terms in self._terms for found in terms.find(words)
        ]
        listed += self._lexicons.find(text, tokens)
        listed.sort(key=lambda span: (span.start, self._order[span.label]))
        ranked = [*longest_first(cued), *longest_first(matched), *longest_first(listed)]
        spans = without_overlaps(self._allowed.without_allowed(words, ranked))
        if not self._repeating:
            return spans
        repeated = longest_first(Dictionary(self._mentions(text, spans)).find(text, tokens))
        if self._language == "en":
            repeated = [s for s in repeated if not is_ordinary_in_capitals(s.quote(text), "en")]
        return without_overlaps([*spans, *self._allowed.without_allowed(words, repeated)])

    def add_known(
        self, spans: Sequence[Span], known: Sequence[Span], text: str, tokens: Sequence[Range]
    ) -> Sequence[Span]:
        if not (own := [span for span in known if span.label in self._order]):
            return spans
        words = Words(text, tokens if self._allowed else ())
        return with_known(spans, list(self._allowed.without_allowed(words, own)))

    def _spans(self, match: regex.Match[str], label: str) -> list[Span]:
        return [Span(start, end, label) for start, end in ranges_of(match, self._language)]

    def _mentions(self, text: str, spans: Iterable[Span]) -> Iterator[tuple[str, str]]:
        """Yield each span of a label that repeats, and each capitalised word of a name in it."""
        for quote, label in {(span.quote(text), span.label) for span in spans}:
            if label in self._repeating:
                yield quote, label
                if not regex.search(r"[\d@/]", quote):
                    yield from ((word, label) for word in regex.findall(r"\p{Lu}\p{L}{2,}", quote))


def _folded(text: str) -> str:
    """Fold case and accents one for one, so that offsets hold."""
    return text.translate({ord(one): fold(one)[:1] or one for one in set(text)})


def _compile_phrases(cue: Cue) -> regex.Pattern[str]:
    phrases = "|".join(
        f"{_BLANK}+".join(regex.escape(_folded(w)) for w in phrase.split())
        for phrase in sorted(cue.after, key=len, reverse=True)
    )
    gap = rf"\.?{_BLANK}{{0,3}}:{_BLANK}{{0,80}}" if cue.colon else rf"(?:[.:#]|{_BLANK}){{0,80}}"
    return regex.compile(rf"(?:{phrases})(?!\p{{L}}){gap}")


def _starts_a_word(text: str, offset: int) -> bool:
    """Whether a word starts here. Fields often run together, as in "RuizNHC: 12"."""
    before = text[offset - 1 : offset]
    return not before.isalpha() or (before.islower() and text[offset].isupper())
