"""Rewrite one patient's documents with their spans masked."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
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
from goldspan.privacy.surrogates.ages import OLDEST, age_band, moved_age, years_of
from goldspan.privacy.surrogates.marked_dates import MarkedDate
from goldspan.privacy.surrogates.name_words import NameCue
from goldspan.privacy.surrogates.patient_surrogates import Surrogates
from goldspan.privacy.surrogates.timeline import DatedSpan, Timeline, is_birth
from goldspan.privacy.surrogates.written_dates import (
    JOINED_TIME,
    is_vague,
    year_of,
)

Marked = tuple[Document, Sequence[Span]]
_REWRITTEN = "generalise", "surrogate"
_EVERY = *_REWRITTEN, "tag", "numbered", "remove", "keep"
_UNIT = re.compile(r"[ -]?([^\W\d]+)")
# In place of a date of which nothing may be shown.
_SHOWS_OLD_AGE = ""
_WHY_TAGGED = {None: "date_unread", _SHOWS_OLD_AGE: "date_shows_old_age"}
# A number that may be an age over 89.
_OLD_AGE = re.compile(r"9\d|\d{3}")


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
    # For documents that name no language, and whose text doesn't show one.
    language: str | None
    regions: Mapping[str, str] = field(default_factory=dict)
    notes: Notes = field(default_factory=Notes)

    def mask(
        self, documents: Sequence[Marked], fixed: Mapping[str, str] | None = None
    ) -> list[Masked]:
        """Mask all the documents of one patient, which must be given in the order of import.

        `fixed` has the surrogates of any ids that are replaced elsewhere too.
        """
        given, documents = documents, self._with_languages(documents)
        group = group_name(documents[0][0].id, documents[0][0].subject)
        originals = [span.quote(one.text) for one, spans in documents for span in spans]
        names = list(self._marked(documents, NAMES, ["surrogate"]))
        written = (span.quote(one.text) for one, span in names)
        surrogates = Surrogates(self.key, group, originals, fixed, written)
        patient = _Patient(surrogates, self._timeline(documents, group))
        # Whole names first, which show who an initial or a lone surname is.
        for document, span in sorted(names, key=lambda one: one[1].start - one[1].end):
            self._surrogate(document, span, patient)
        return [
            Masked(original, *self._mask(document, spans, patient))
            for (original, _), (document, spans) in zip(given, documents, strict=True)
        ]

    def _with_languages(self, documents: Sequence[Marked]) -> Sequence[Marked]:
        """Give a document that names no language the one of its text, or of the patient's others.

        Otherwise 03/04 in a French note would be shifted as the fourth of March.
        """
        if self.policy.language or not any(self._marked(documents, set(MaskKind), _REWRITTEN)):
            return documents
        usual = (self.language or "").strip().lower()[:2]
        shown = [None if one.language else languages.detected(one, usual) for one, _ in documents]
        of_others = next(filter(None, shown), None)
        found = []
        for (document, spans), code in zip(documents, shown, strict=True):
            if not document.language and (code := code or of_others) and code != usual:
                self.notes.add("language_detected", language=code)
                document = replace(document, language=code)
            found.append((document, spans))
        return found

    def _marked(
        self, documents: Sequence[Marked], kinds: Container[MaskKind], strategies: Container[str]
    ) -> Iterator[tuple[Document, Span]]:
        policy = self.policy
        for document, spans in documents:
            for span in spans:
                if (
                    policy.strategy_of(span.label) in strategies
                    and policy.kind_of(span.label) in kinds
                ):
                    yield document, span

    def _timeline(self, documents: Sequence[Marked], group: str) -> Timeline:
        dates, ages, kinds = [], [], (MaskKind.DATE, MaskKind.AGE)
        is_needed = any(self._marked(documents, kinds, _REWRITTEN))
        for one, span in self._marked(documents, kinds, _EVERY) if is_needed else ():
            words, language = span.quote(one.text).strip(), self._language(one)
            if self.policy.kind_of(span.label) is MaskKind.AGE:
                years = 0 if self._counts_months(one, span) else years_of(words, language)
                ages += [] if years is None else [years]
            else:
                birth, marked = is_birth(one, span), MarkedDate(one.text, span, (), language)
                dates += [DatedSpan(one.id, span.start, day, birth) for day in marked.days(birth)]
        return Timeline(dates, ages, self.key.random("surrogate", group, "age"))

    def offset(self, document: Document) -> int:
        """Return the days by which a document's dates are shifted, which is always backwards."""
        policy = self.policy
        encounter = (document.encounter or document.id) if policy.shift_by == "encounter" else None
        random = self.key.random("offset", group_name(document.id, document.subject), encounter)
        return -random.choice(policy.offsets)

    def _mask(
        self, document: Document, spans: Sequence[Span], patient: "_Patient"
    ) -> tuple[str, list[Change]]:
        splice, changes = Splice(document.text), []
        hidden = self.policy.hidden(spans)
        self.notes.add("span_kept", len(spans) - len(hidden))
        unions = list(_unions([self._with_its_time(document, span) for span in hidden]))
        mentions = sorted((one for one, _ in unions if one.entity), key=lambda s: s.end - s.start)
        patient.entities = {(one.entity, one.label): one for one in mentions}
        patient.dates = [s for s, _ in unions if self.policy.kind_of(s.label) is MaskKind.DATE]
        for span, is_mixed in unions:
            self.notes.add("mask_over_several", is_mixed)
            new, how = self._replacement(document, span, is_mixed, patient)
            changes.append(Change(span, *splice.put(span.start, span.end, new), how))
        return splice.text(), changes

    def _with_its_time(self, document: Document, span: Span) -> Span:
        """A timestamp that is cut to its year must lose its time too, marked or not."""
        time = not span.fragments and JOINED_TIME.match(document.text, span.end)
        if not time or self.policy.kind_of(span.label) is not MaskKind.DATE:
            return span
        is_cut = self.policy.strategy_of(span.label) == "generalise"
        return replace(span, end=time.end()) if is_cut else span

    def _replacement(
        self, document: Document, span: Span, is_mixed: bool, patient: "_Patient"
    ) -> tuple[str, str]:
        policy, old = self.policy, span.quote(document.text)
        how, kind = policy.strategy_of(span.label), policy.kind_of(span.label)
        if how == "remove":
            return "", how
        if how in _REWRITTEN:
            new = None if is_mixed else self._rewritten(document, span, kind, how, patient)
            if new and (fold(new) != fold(old.strip()) or self._may_stay(document, new, kind)):
                return old.replace(old.strip(), new, 1), how
            if kind is MaskKind.DATE:
                self.notes.add(_WHY_TAGGED.get(new, "date_unchanged"))
            else:
                form = "surrogate" if how == "surrogate" else "wider form"
                self.notes.add("span_tagged", label=span.label, form=form)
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

    def _may_stay(self, document: Document, words: str, kind: MaskKind) -> bool:
        """An infant's age or a weekday says nothing of who it is, and may have to stay."""
        if kind is MaskKind.DATE:
            return bool(self.policy.preset) or is_vague(words, self._language(document))
        return kind is MaskKind.AGE

    def _counts_months(self, document: Document, age: Span) -> bool:
        """Whether only a number is marked, and months, weeks or days follow it."""
        unit = age.quote(document.text).isalnum() and _UNIT.match(document.text, age.end)
        return bool(unit and fold(unit[1]) in self._language(document).shorter)

    def _language(self, document: Document) -> languages.Language:
        return languages.language(self.policy.language or document.language or self.language or "")

    def _rewritten(
        self, document: Document, span: Span, kind: MaskKind, how: str, patient: "_Patient"
    ) -> str | None:
        if kind is MaskKind.OTHER:
            return None
        language, old = self._language(document), span.quote(document.text).strip()
        if kind is MaskKind.AGE and self._counts_months(document, span):
            return old
        if kind is MaskKind.AGE and (years_of(old, language) or 0) > OLDEST:
            self.notes.add("very_old", oldest=OLDEST)
        if kind is MaskKind.DATE:
            return self._date(document, span, how, patient)
        if how == "generalise":
            return self._generalised(old, kind, language)
        if kind is MaskKind.AGE:
            return moved_age(old, patient.timeline.step, language)
        return self._surrogate(document, span, patient)

    def _date(self, document: Document, span: Span, how: str, patient: "_Patient") -> str | None:
        timeline = patient.timeline
        marked = MarkedDate(document.text, span, patient.dates, self._language(document))
        birth = is_birth(document, marked.opening)
        day = min(marked.days(birth), default=None)
        if how == "generalise":
            if day and timeline.year_shows_old_age(day, birth):
                return _SHOWS_OLD_AGE
            return marked.year(keeps_year=bool(self.policy.preset))
        if not (offset := patient.offsets.get(document.id)):
            offset = patient.offsets[document.id] = self.offset(document)
        days = timeline.days_to_shift(day, birth, offset) if day else offset
        return marked.shifted(days, timeline.near(document.id, marked.opening.start))

    def _surrogate(self, document: Document, span: Span, patient: "_Patient") -> str | None:
        kind, old = self.policy.kind_of(span.label), span.quote(document.text).strip()
        if longest := patient.entities.get((span.entity, span.label)):
            # The words of a name keep their own surrogates, so "Gil" follows "Ana Gil" as it is.
            words = longest.quote(document.text).strip()
            if not (kind in NAMES and {*fold(old).split()} <= {*fold(words).split()}):
                span, old = longest, words
        language = self._language(document)
        cue = NameCue.around(document.text, span) if kind in NAMES else None
        return patient.surrogates.replace(old, kind, language, cue)

    def _generalised(self, old: str, kind: MaskKind, language: languages.Language) -> str | None:
        if kind is MaskKind.PLACE:
            if old.isdecimal() and 4 <= len(old) <= 5:
                return old[:2] + "x" * (len(old) - 2)
            return self.regions.get(fold(old)) or language.regions.get(fold(old))
        if kind is MaskKind.DATE:
            return year_of(old, language, keeps_year=bool(self.policy.preset))
        if kind is not MaskKind.AGE:
            return None
        is_allowed = self.policy.preset and years_of(old, language) in range(OLDEST + 1)
        return old if is_allowed and not _OLD_AGE.search(old) else age_band(old, language)


@dataclass(slots=True)
class _Patient:
    surrogates: Surrogates
    timeline: Timeline
    numbers: defaultdict[str, dict[object, int]] = field(default_factory=lambda: defaultdict(dict))
    offsets: dict[str, int] = field(default_factory=dict)
    # The longest mention of each of the current document's entities, by entity and label.
    entities: dict[tuple[str | None, str], Span] = field(default_factory=dict)
    # The current document's, in reading order.
    dates: list[Span] = field(default_factory=list)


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
