"""Which suggestions a person is shown. The editor, the tools and live suggestions all ask here."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from random import SystemRandom
from typing import NamedTuple

from goldspan.analysis.study.planted_errors import choose_plant
from goldspan.corpus.offsets.blanks import with_plain_spaces
from goldspan.corpus.span import Span
from goldspan.projects.project import Project
from goldspan.projects.suggestions.withheld_suggestions import Withheld, why_withheld
from goldspan.store.suggestions.track_record import Version


class WhyNone(Enum):
    """Why a document goes without suggestions."""

    SEALED = auto()
    UNASSISTED_IN_STUDY = auto()
    NOT_MADE = auto()
    WITHHELD = auto()


class Offer(NamedTuple):
    """A document's suggestions, or why it has none."""

    spans: tuple[Span, ...] = ()
    why_none: WhyNone | None = None
    # How many were left out because the guideline lacks their label.
    unknown_labels: int = 0


def unassisted_documents(project: Project) -> set[str]:
    """Return those that nobody may be shown suggestions for: the sealed ones, and a study's."""
    return project.store.seals.ids() | project.store.study.unassisted()


@dataclass(slots=True)
class SuggestionPolicy:
    """Decides what is shown of one set."""

    project: Project
    set_name: str
    # For a referee or an auditor. No study applies to them, and nothing is withheld or planted.
    is_review: bool = False
    # A referee of a sealed document is shown what its readers marked, never what a model did.
    is_readers_work: bool = False
    # For each version of a model that was asked about, the counts that tell against it.
    withheld: dict[Version, Withheld | None] = field(default_factory=dict)

    def why_unassisted(self, document_id: str, annotator: str | None = None) -> WhyNone | None:
        """Return why a document must be read without suggestions, or None.

        Without `annotator`, answer for a copy that all of its readers start from.
        """
        store = self.project.store
        slot = None if self.is_review else store.study.slot(document_id)
        if slot and not (slot.assisted and annotator in (None, slot.annotator)):
            return WhyNone.UNASSISTED_IN_STUDY
        is_sealed = not self.is_readers_work and store.seals.covers(document_id)
        return WhyNone.SEALED if is_sealed else None

    def offer(self, document_id: str, annotator: str | None = None) -> Offer:
        """Return the set's spans for the document. It changes nothing."""
        if why := self.why_unassisted(document_id, annotator):
            return Offer(why_none=why)
        head = self.project.store.sets.head(self.set_name, document_id)
        if not head or not (head.is_done or head.disputes):
            return Offer(why_none=WhyNone.NOT_MADE)
        if self.withholds(document_id, Version(head.author, head.origin)):
            return Offer(why_none=WhyNone.WITHHELD)
        spans = [*head.annotation.spans, *(dispute.span for dispute in head.disputes)]
        known = tuple(span for span in spans if span.label in self.project.guideline.by_name)
        return Offer(known, unknown_labels=len(spans) - len(known))

    def withholds(self, document_id: str, made_by: Version) -> bool:
        """Whether this version's suggestions are withheld, because they cost more than they save.

        A study's assisted documents keep their suggestions, since it measures their effect.
        """
        slot = self.project.store.study.slot(document_id)
        if self.is_review or (slot and slot.assisted):
            return False
        if made_by not in self.withheld:
            self.withheld[made_by] = why_withheld(self.project, self.set_name, made_by)
        return bool(self.withheld[made_by])

    def with_planted_error(
        self, document_id: str, spans: Sequence[Span], share: float
    ) -> tuple[Span, ...]:
        """Plant one in this share of documents, as they first go out. All readers get the same."""
        if self.is_review or not spans:
            return tuple(spans)
        # Not seeded: annotators must not be able to work out which documents have one.
        store, random = self.project.store, SystemRandom()
        plant = store.plants.get(document_id)
        is_drawn = not plant and random.random() < share and not store.study.slot(document_id)
        is_wanted = is_drawn and store.queue.is_waiting(document_id)
        if is_wanted and (plant := choose_plant(spans, [*self.project.guideline.by_name], random)):
            store.plants.add(document_id, plant)
        return tuple(plant.put_into(spans) if plant else spans)

    def allows_live(self, document_id: str, text: str, *, is_stored: bool) -> bool:
        """Whether a tool may have suggestions for a text, which it calls `document_id`."""
        store, unassisted = self.project.store, unassisted_documents(self.project)
        texts = (_words(store.documents.get(name).text) for name in unassisted)
        if document_id in unassisted or _words(text) in texts:
            return False
        # New suggestions would give a planted error away.
        return not (is_stored and store.plants.get(document_id))


def _words(text: str) -> list[str]:
    return with_plain_spaces(text.replace("\ufeff", "")).split()
