"""Read one document's spans for masking: the stretches to replace, and their dates and ages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from goldspan.corpus.document import Document
from goldspan.corpus.overlaps import split_fragments
from goldspan.corpus.span import Span, in_reading_order
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.mask_kinds import NAMES, MaskKind
from goldspan.privacy.masking_policy import Policy
from goldspan.privacy.surrogates.ages import years_of
from goldspan.privacy.surrogates.languages import Language, language
from goldspan.privacy.surrogates.marked_dates import MarkedDate, marked_dates
from goldspan.privacy.surrogates.written_dates import JOINED_TIME

# The strategies that read a span's words to write others.
REWRITTEN = "generalise", "surrogate"
OF_TIME = MaskKind.DATE, MaskKind.AGE

_REST_OF_DECADE = re.compile(r"(?<=\d0)['’]?s\b")
_PAST_AGE_CUE = re.compile(
    r"(?i)\b(?:at(?: (?:the )?age(?: of)?)?|when \w+ was|a los|a la edad de|à(?: l['’]âge de)?"
    r"|im alter von|mit|op(?: de leeftijd van)?|aos)\s+$"
)
_CUE_CHARACTERS = 30
_UNIT = re.compile(r"[ -]?([^\W\d]+)")


class Mask(NamedTuple):
    """A span, its words without the space around them, and the policy for its label."""

    span: Span
    words: str
    kind: MaskKind
    how: str
    # Whether it joins overlapping spans, and is longer than any of them.
    is_mixed: bool = False

    @property
    def length(self) -> int:
        return self.span.end - self.span.start


class MaskPlan:
    """`marked` has a document's spans as given, and `masks` the stretches to replace, in order."""

    def __init__(
        self, document: Document, spans: Sequence[Span], policy: Policy, language_tag: str
    ) -> None:
        self.document, self._policy, self._language_tag = document, policy, language_tag
        self.marked = list(map(self._mask_of, spans))
        hidden = (self._whole(one) for one in self.marked if one.how != "keep")
        self.masks = [self._mask_of(span, is_mixed) for span, is_mixed in _unions(hidden)]
        mentions = sorted(
            (one for one in self.masks if one.span.entity), key=lambda one: one.length
        )
        self._fullest = {(one.span.entity, one.span.label): one for one in mentions}

    def _mask_of(self, span: Span, is_mixed: bool = False) -> Mask:
        words, label = span.quote(self.document.text).strip(), span.label
        return Mask(
            span, words, self._policy.kind_of(label), self._policy.strategy_of(label), is_mixed
        )

    def _whole(self, mask: Mask) -> Span:
        """Return the span, with the unmarked rest of its date or decade.

        A shifted "1970" before an "s" would show the shift, and a timestamp that is cut to its year
        must lose its time too.
        """
        span, text = mask.span, self.document.text
        if mask.kind not in OF_TIME or mask.how not in REWRITTEN or span.fragments:
            return span
        time = JOINED_TIME.match(text, span.end) if mask.how == "generalise" else None
        rest = time or _REST_OF_DECADE.match(text, span.end)
        return Span(span.start, rest.end(), span.label, entity=span.entity) if rest else span

    @cached_property
    def language(self) -> Language:
        return language(self._language_tag)

    @cached_property
    def dates(self) -> dict[Span, MarkedDate]:
        """Those of the masks, and also those that are kept or lie inside another span."""
        own = [one.span for one in self.masks if one.kind is MaskKind.DATE and not one.is_mixed]
        taken = {span.extent for span in own}
        given = [one.span for one in self.marked if one.kind is MaskKind.DATE]
        others = in_reading_order(span for span in given if span.extent not in taken)
        return {
            span: date
            for spans in filter(None, (others, own))
            for span, date in marked_dates(self.document.text, spans, self.language, given).items()
        }

    def ages(self) -> Iterator[int]:
        """Yield each marked age that can be read, in years."""
        for one in (one for one in self.marked if one.kind is MaskKind.AGE):
            years = 0 if self.counts_months(one) else years_of(one.words, self.language)
            if years is not None:
                yield years

    def counts_months(self, age: Mask) -> bool:
        """Whether only a number is marked, and months, weeks or days follow it."""
        unit = age.words.isalnum() and _UNIT.match(self.document.text, age.span.end)
        return bool(unit and fold(unit[1]) in self.language.shorter)

    def is_in_the_past(self, age: Mask) -> bool:
        """Whether words such as "at the age of" come before it."""
        start = age.span.start
        return bool(_PAST_AGE_CUE.search(self.document.text, start - _CUE_CHARACTERS, start))

    def fullest_mention(self, mask: Mask) -> Mask:
        """Return the longest mention of the same entity, whose surrogate this one shares.

        The words of a name keep their own surrogates, so "Gil" follows "Ana Gil" as it is.
        """
        fullest = self._fullest.get((mask.span.entity, mask.span.label), mask)
        if fullest is not mask and mask.kind in NAMES:
            is_part = {*fold(mask.words).split()} <= {*fold(fullest.words).split()}
            return mask if is_part else fullest
        return fullest


def _unions(spans: Iterable[Span]) -> Iterator[tuple[Span, bool]]:
    """Merge overlapping spans, under the longest one's label.

    Each comes with whether it is longer than that span.
    """
    whole = [
        one for span in spans for one in (split_fragments([span]) if span.fragments else [span])
    ]
    groups: list[list[Span]] = []
    reach = 0
    for span in in_reading_order(whole):
        if span.start >= reach:
            groups.append([])
        groups[-1].append(span)
        reach = max(reach, span.end)
    for group in groups:
        longest = max(group, key=lambda span: span.end - span.start)
        start, end = group[0].start, max(span.end for span in group)
        is_mixed = end - start > longest.end - longest.start
        yield Span(start, end, longest.label, entity=longest.entity), is_mixed
