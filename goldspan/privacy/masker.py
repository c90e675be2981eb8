"""Rewrite one patient's documents with their spans masked."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from goldspan.corpus.document import Document, group_name
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.mask_kinds import NAMES, MaskKind
from goldspan.privacy.mask_plan import OF_TIME, REWRITTEN, Mask, MaskPlan
from goldspan.privacy.masking_policy import Policy
from goldspan.privacy.secret_key import Key
from goldspan.privacy.splice import Splice
from goldspan.privacy.surrogates import languages
from goldspan.privacy.surrogates.ages import OLDEST, age_band, moved_age, years_of
from goldspan.privacy.surrogates.date_forms import is_vague, read_form
from goldspan.privacy.surrogates.marked_dates import MarkedDate
from goldspan.privacy.surrogates.name_words import NameCue
from goldspan.privacy.surrogates.patient_surrogates import Surrogates
from goldspan.privacy.surrogates.timeline import DatedSpan, Timeline

Marked = tuple[Document, Sequence[Span]]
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
        tags = zip(documents, self._language_tags(documents), strict=True)
        plans = [MaskPlan(one, spans, self.policy, tag) for (one, spans), tag in tags]
        group = group_name(documents[0][0].id, documents[0][0].subject)
        originals = [one.words for plan in plans for one in plan.marked]
        names = [
            (plan, one)
            for plan in plans
            for one in plan.marked
            if one.kind in NAMES and one.how == "surrogate"
        ]
        surrogates = Surrogates(self.key, group, originals, fixed, (one.words for _, one in names))
        patient = _Patient(surrogates, self._timeline(plans, group))
        # Whole names first, which show who an initial or a lone surname is.
        for plan, name in sorted(names, key=lambda one: -one[1].length):
            _surrogate(plan, name, surrogates)
        return [self._masked(plan, patient) for plan in plans]

    def _language_tag(self, document: Document) -> str:
        return self.policy.language or document.language or self.language or ""

    def _language_tags(self, documents: Sequence[Marked]) -> list[str]:
        """Give a document that names no language the one of its text, or of the patient's others.

        Otherwise 03/04 in a French note would be shifted as the fourth of March.
        """
        tags = [self._language_tag(one) for one, _ in documents]
        used = (self.policy.strategy_of(span.label) for _, spans in documents for span in spans)
        if self.policy.language or not any(how in REWRITTEN for how in used):
            return tags
        usual = (self.language or "").strip().lower()[:2]
        unnamed = {place: one for place, (one, _) in enumerate(documents) if not one.language}
        shown = {place: languages.detected(one, usual) for place, one in unnamed.items()}
        of_others = next(filter(None, shown.values()), None)
        for place, own in shown.items():
            if (code := own or of_others) and code != usual:
                self.notes.add("language_detected", language=code)
                tags[place] = code
        return tags

    def _timeline(self, plans: Sequence[MaskPlan], group: str) -> Timeline:
        dates, ages = list[DatedSpan](), list[int]()
        if any(one.kind in OF_TIME and one.how in REWRITTEN for p in plans for one in p.marked):
            for plan in plans:
                ages += plan.ages()
                dates += [
                    DatedSpan(plan.document.id, one.start, day, one.is_birth)
                    for one in plan.dates.values()
                    for day in one.days
                ]
        return Timeline(dates, ages, self.key.random("surrogate", group, "age"))

    def offset(self, document: Document) -> int:
        """Return the days by which a document's dates are shifted, which is always backwards."""
        policy = self.policy
        encounter = (document.encounter or document.id) if policy.shift_by == "encounter" else None
        random = self.key.random("offset", group_name(document.id, document.subject), encounter)
        return -random.choice(policy.offsets)

    def _masked(self, plan: MaskPlan, patient: "_Patient") -> Masked:
        splice, changes = Splice(plan.document.text), []
        self.notes.add("span_kept", sum(one.how == "keep" for one in plan.marked))
        self.notes.add("mask_over_several", sum(one.is_mixed for one in plan.masks))
        for mask in plan.masks:
            new, how = self._replacement(plan, mask, patient)
            changes.append(Change(mask.span, *splice.put(mask.span.start, mask.span.end, new), how))
        return Masked(plan.document, splice.text(), changes)

    def _replacement(self, plan: MaskPlan, mask: Mask, patient: "_Patient") -> tuple[str, str]:
        policy, span, how = self.policy, mask.span, mask.how
        if how == "remove":
            return "", how
        if how in REWRITTEN:
            of_time = {MaskKind.DATE: self._date, MaskKind.AGE: self._age}
            rewrite = of_time.get(mask.kind, self._rewritten)
            if new := rewrite(plan, mask, patient):
                return span.quote(plan.document.text).replace(mask.words, new, 1), how
        template = policy.numbered if how == "numbered" else policy.tag
        known, words = patient.numbers[span.label], " ".join(fold(mask.words).split())
        entity = (plan.document.id, span.entity) if span.entity else words
        number = known.setdefault(entity, len(known) + 1)
        return policy.spell(template, span.label, number), how if how == "numbered" else "tag"

    def shown(self, document: Document, label: str, words: str) -> str | None:
        """Return what generalising still shows of some words, or None if masking hides them."""
        if self.policy.strategy_of(label) != "generalise":
            return None
        language = languages.language(self._language_tag(document))
        return self._generalised(words.strip(), self.policy.kind_of(label), language)

    def _rewritten(self, plan: MaskPlan, mask: Mask, patient: "_Patient") -> str | None:
        """Return the new words for what is no date or age, or else note that it gets a tag."""
        if mask.is_mixed or mask.kind is MaskKind.OTHER:
            new = None
        elif mask.how == "generalise":
            new = self._generalised(mask.words, mask.kind, plan.language)
        else:
            new = _surrogate(plan, plan.fullest_mention(mask), patient.surrogates)
        if new and fold(new) != fold(mask.words):
            return new
        self._note_tag(mask)
        return None

    def _note_tag(self, mask: Mask) -> None:
        form = "surrogate" if mask.how == "surrogate" else "wider form"
        self.notes.add("span_tagged", label=mask.span.label, form=form)

    def _age(self, plan: MaskPlan, mask: Mask, patient: "_Patient") -> str | None:
        """Return the words for an age, which may be the same, or else note why it gets a tag."""
        # An infant's age says nothing of who it is.
        if not mask.is_mixed and plan.counts_months(mask):
            return mask.words
        if mask.is_mixed or (years := years_of(mask.words, plan.language)) is None:
            self._note_tag(mask)
            return None
        timeline, is_past = patient.timeline, plan.is_in_the_past(mask)
        then = timeline.near(plan.document.id, mask.span.start) if is_past else None
        if timeline.age_shows_old_age(years, then):
            self.notes.add("age_shows_old_age")
            return None
        if years > OLDEST:
            self.notes.add("very_old", oldest=OLDEST)
        if mask.how == "generalise":
            return self._generalised(mask.words, mask.kind, plan.language)
        return moved_age(mask.words, timeline.step, plan.language)

    def _date(self, plan: MaskPlan, mask: Mask, patient: "_Patient") -> str | None:
        """Return the new words for a date, or else note why it gets a tag."""
        if not (marked := plan.dates.get(mask.span)):
            self.notes.add("date_unread")
            return None
        if _date_would_show_old_age(marked, mask.how, patient.timeline):
            self.notes.add("date_shows_old_age")
            return None
        if mask.how == "surrogate":
            new: str | None = self._shifted(marked, plan.document, patient)
        else:
            new = marked.form.year(keeps_year=bool(self.policy.preset))
        if new and (fold(new) != fold(mask.words) or self.policy.preset or is_vague(marked.form)):
            return new
        self.notes.add("date_unchanged" if new else "date_unread")
        return None

    def _shifted(self, marked: MarkedDate, document: Document, patient: "_Patient") -> str:
        if not (offset := patient.offsets.get(document.id)):
            offset = patient.offsets[document.id] = self.offset(document)
        timeline, day = patient.timeline, min(marked.days, default=None)
        days = timeline.days_to_shift(day, marked.is_birth, offset) if day else offset
        return marked.form.shifted(days, timeline.near(document.id, marked.start))

    def _generalised(self, old: str, kind: MaskKind, language: languages.Language) -> str | None:
        if kind is MaskKind.PLACE:
            if old.isdecimal() and 4 <= len(old) <= 5:
                return old[:2] + "x" * (len(old) - 2)
            return self.regions.get(fold(old)) or language.regions.get(fold(old))
        if kind is MaskKind.DATE:
            form = read_form(old, language)
            return form.year(keeps_year=bool(self.policy.preset)) if form else None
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


def _date_would_show_old_age(date: MarkedDate, how: str, timeline: Timeline) -> bool:
    if not (days := date.days):
        return False
    first = min(days)
    if date.is_birth and date.form.has_short_year and timeline.may_be_a_century_earlier(first):
        return True
    if how == "generalise":
        return timeline.year_shows_old_age(first, date.is_birth)
    # Both ends of a range are shifted alike.
    return max(days).year - first.year > OLDEST


def _surrogate(plan: MaskPlan, mask: Mask, surrogates: Surrogates) -> str | None:
    cue = NameCue.around(plan.document.text, mask.span) if mask.kind in NAMES else None
    return surrogates.replace(mask.words, mask.kind, plan.language, cue)
