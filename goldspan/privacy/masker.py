"""Rewrite one patient's documents with their spans masked."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from goldspan.corpus.document import Document, group_name
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.overlaps import split_fragments
from goldspan.corpus.span import Span, in_reading_order
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.mask_kinds import NAMES, MaskKind
from goldspan.privacy.masking_policy import Policy
from goldspan.privacy.secret_key import Key
from goldspan.privacy.splice import Splice
from goldspan.privacy.surrogates import languages
from goldspan.privacy.surrogates.ages import OLDEST, age_band
from goldspan.privacy.surrogates.name_words import NameCue
from goldspan.privacy.surrogates.patient_surrogates import Surrogates
from goldspan.privacy.surrogates.written_dates import read_date, shift_date, year_of

Marked = tuple[Document, Sequence[Span]]
_SHIFTED = MaskKind.DATE, "surrogate"


class Change(NamedTuple):
    """One span's replacement.

    `start` and `end` are in the new text. `how` is the strategy that was in fact used.
    """

    old: Span
    start: int
    end: int
    how: str


class Masked(NamedTuple):
    """A document, its masked text, and the changes between them."""

    original: Document
    text: str
    changes: list[Change]

    @property
    def spans(self) -> list[Span]:
        """The spans of the masked text, without notes or attributes, which could leak."""
        return [Span(start, end, old.label) for old, start, end, _ in self.changes if start < end]

    def pairs(self) -> Iterator[tuple[Change, str, str]]:
        """Yield each change with its old and its new words."""
        for change in self.changes:
            yield change, change.old.quote(self.original.text), self.text[change.start : change.end]


@dataclass(slots=True)
class Masker:
    """Masks documents by a policy. The same key gives the same surrogates and date shifts."""

    policy: Policy
    key: Key
    # For documents that have no language of their own.
    language: str | None
    regions: Mapping[str, str] = field(default_factory=dict)
    notes: Notes = field(default_factory=Notes)

    def mask(self, documents: Sequence[Marked]) -> list[Masked]:
        """Mask all the documents of one patient, which must be given in the order of import."""
        first = documents[0][0]
        originals = [span.quote(one.text) for one, spans in documents for span in spans]
        patient = _Patient(Surrogates(self.key, group_name(first.id, first.subject), originals))
        return [self._mask(document, spans, patient) for document, spans in documents]

    def offset(self, document: Document) -> int:
        """Return the days by which a document's dates are shifted, which is always backwards."""
        is_own = self.policy.shift_by == "encounter"
        encounter = (document.encounter or document.id) if is_own else None
        random = self.key.random("offset", group_name(document.id, document.subject), encounter)
        return -random.randint(self.policy.min_days, self.policy.max_days)

    def _mask(self, document: Document, spans: Sequence[Span], patient: "_Patient") -> Masked:
        splice, changes = Splice(document.text), []
        hidden = self.policy.hidden(spans)
        self.notes.add("span_kept", len(spans) - len(hidden))
        unions = list(_unions(hidden))
        mentions = sorted((one for one, _ in unions if one.entity), key=lambda s: s.end - s.start)
        patient.entities = {(one.entity, one.label): one for one in mentions}
        patient.years = self._years(document, (span for span, _ in unions))
        for span, is_mixed in unions:
            self.notes.add("mask_over_several", is_mixed)
            new, how = self._replacement(document, span, is_mixed, patient)
            changes.append(Change(span, *splice.put(span.start, span.end, new), how))
        return Masked(document, splice.text(), changes)

    def _replacement(
        self, document: Document, span: Span, is_mixed: bool, patient: "_Patient"
    ) -> tuple[str, str]:
        policy, old = self.policy, span.quote(document.text)
        how, kind = policy.strategy_of(span.label), policy.kind_of(span.label)
        if how == "remove":
            return "", how
        if how in ("generalise", "surrogate"):
            new = None if is_mixed else self._rewritten(document, span, kind, how, patient)
            if new and fold(new) != fold(old.strip()):
                return old.replace(old.strip(), new, 1), how
            form = "surrogate" if how == "surrogate" else "wider form"
            code = "date_unread" if kind is MaskKind.DATE else "span_tagged"
            self.notes.add(code, label=span.label, form=form)
        template = policy.numbered if how == "numbered" else policy.tag
        known = patient.numbers[span.label]
        entity = (document.id, span.entity) if span.entity else " ".join(fold(old).split())
        number = known.setdefault(entity, len(known) + 1)
        return policy.spell(template, span.label, number), how if how == "numbered" else "tag"

    def shown(self, document: Document, label: str, words: str) -> str | None:
        """Return what generalising still shows of some words, or None if masking hides them."""
        if self.policy.strategy_of(label) != "generalise":
            return None
        kind = self.policy.kind_of(label)
        return self._generalised(words.strip(), kind, self._language(document))

    def _language(self, document: Document) -> languages.Language:
        return languages.language(self.policy.language or document.language or self.language or "")

    def _years(self, document: Document, spans: Iterable[Span]) -> list[tuple[int, int]]:
        policy, years = self.policy, []
        for span in spans:
            if (policy.kind_of(span.label), policy.strategy_of(span.label)) == _SHIFTED:
                written = read_date(span.quote(document.text).strip(), self._language(document))
                if written and "year" in written.places:
                    years.append((span.start, written.day.year))
        return years

    def _rewritten(
        self, document: Document, span: Span, kind: MaskKind, how: str, patient: "_Patient"
    ) -> str | None:
        if kind is MaskKind.OTHER:
            return None
        language, old = self._language(document), span.quote(document.text).strip()
        if kind is MaskKind.AGE and f"{OLDEST + 1}+" in (age_band(old, language) or ""):
            self.notes.add("very_old", oldest=OLDEST)
        if how == "generalise":
            return self._generalised(old, kind, language)
        if kind is MaskKind.DATE:
            return shift_date(old, self.offset(document), language, patient.year_near(span.start))
        if kind is not MaskKind.AGE and (
            longest := patient.entities.get((span.entity, span.label))
        ):
            # The words of a name keep their own surrogates, so "Gil" follows "Ana Gil" as it is.
            words = longest.quote(document.text).strip()
            if not (kind in NAMES and {*fold(old).split()} <= {*fold(words).split()}):
                span, old = longest, words
        cue = NameCue.before(document.text, span.start)
        return patient.surrogates.replace(old, kind, language, cue)

    def _generalised(self, old: str, kind: MaskKind, language: languages.Language) -> str | None:
        if kind is MaskKind.PLACE:
            if old.isdecimal() and 4 <= len(old) <= 5:
                return old[:2] + "x" * (len(old) - 2)
            return self.regions.get(fold(old)) or language.regions.get(fold(old))
        widen = {MaskKind.AGE: age_band, MaskKind.DATE: year_of}.get(kind)
        return widen(old, language) if widen else None


@dataclass(slots=True)
class _Patient:
    surrogates: Surrogates
    numbers: defaultdict[str, dict[object, int]] = field(default_factory=lambda: defaultdict(dict))
    # The longest mention of each of the current document's entities, by entity and label.
    entities: dict[tuple[str | None, str], Span] = field(default_factory=dict)
    # Where the current document has dates with a year, and which.
    years: list[tuple[int, int]] = field(default_factory=list)

    def year_near(self, start: int) -> int | None:
        after = bisect_left(self.years, (start, 0))
        beside = self.years[max(0, after - 1) : after + 1]
        return min(beside, key=lambda one: abs(one[0] - start))[1] if beside else None


def _unions(spans: Sequence[Span]) -> Iterator[tuple[Span, bool]]:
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
