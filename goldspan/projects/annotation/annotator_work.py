"""Open a document for an annotator, and save what they make of it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import SystemRandom

from goldspan.analysis.span_pairs import unshared
from goldspan.analysis.study.planted_errors import choose_plant
from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.document import Document
from goldspan.corpus.errors import AccessError, ConflictError, PreannotatorError
from goldspan.corpus.span import Span
from goldspan.projects.annotation.practice_documents import is_practice, practice_left
from goldspan.projects.annotation.span_checks import as_a_persons, checked
from goldspan.projects.app_settings import setup_of
from goldspan.projects.learning.retraining import FALLBACK
from goldspan.projects.project import Project
from goldspan.projects.suggestions.live_suggester import Suggester
from goldspan.projects.suggestions.withheld_suggestions import Withholding
from goldspan.store.revision import Revision
from goldspan.store.team.drafts import Draft

ORIGIN = "editor"
# It stands in while the set of suggestions lacks a document.
_STARTER = Suggester(FALLBACK)


@dataclass(frozen=True, slots=True)
class Sheet:
    document: Document
    spans: Sequence[Span]
    version: str
    seconds: float
    actions: int
    # That of its last save, if it has had one.
    status: Status | None
    is_practice: bool
    is_unaided: bool
    sent_back_for: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Work:
    """`seconds` and `actions` are the document's totals."""

    spans: Sequence[Span]
    version: str
    status: Status = Status.DRAFT
    seconds: float = 0
    actions: int = 0


def next_document(project: Project, annotator: str) -> str | None:
    return next(iter(practice_left(project, annotator)), None) or project.store.worklists.next(
        annotator
    )


def require_own(project: Project, annotator: str, document_id: str) -> None:
    """The answer is the same whether or not there is such a document."""
    is_own = project.store.worklists.may_open(annotator, document_id)
    if not (is_own or is_practice(project, annotator, document_id)):
        raise AccessError("That document is not one of yours.")


def open_sheet(project: Project, annotator: str, document_id: str) -> Sheet:
    """The first opening fixes the suggestions, so that those on record are those that were seen."""
    store = project.store
    require_own(project, annotator, document_id)
    document, practises = (
        store.documents.get(document_id),
        is_practice(project, annotator, document_id),
    )
    head, draft = _state(project, annotator, document_id)
    if not draft:
        shown = () if practises else _suggestions(project, annotator, document)
        with store.transaction():
            store.sets.ensure(annotator, SetKind.PERSON)
            # Another tab may have opened it meanwhile, or a lead sealed it.
            head, draft = _state(project, annotator, document_id)
            if not draft:
                shown = () if _is_unaided(project, annotator, document_id) else shown
                shown = _with_plant(project, document_id, shown)
                draft = Draft(secrets.token_hex(8), shown, shown, 0, 0)
                store.drafts.put(annotator, document_id, draft)
    return Sheet(
        document,
        draft.spans,
        _version(head, draft),
        draft.seconds or 0,
        draft.actions or 0,
        head.annotation.status if head else None,
        practises,
        _is_unaided(project, annotator, document_id),
        store.worklists.why_sent_back(annotator, document_id),
    )


def save_work(project: Project, annotator: str, document_id: str, work: Work) -> str:
    """Return the version that the next save must name."""
    store = project.store
    with store.transaction():
        require_own(project, annotator, document_id)
        head, old = _state(project, annotator, document_id)
        if not old:
            raise ConflictError("Open the document before saving it.")
        text = store.documents.get(document_id).text
        spans = checked(work.spans, text, project.guideline, old.spans)
        # A save whose answer was lost is sent again, and then finds its own spans there.
        if work.version != _version(head, old) and any(unshared(spans, old.spans)):
            raise ConflictError("This document was changed in another tab or tool.")
        seconds = None if old.seconds is None else max(old.seconds, work.seconds)
        actions = None if old.actions is None else max(old.actions, work.actions)
        draft = Draft(secrets.token_hex(8), old.shown, spans, seconds, actions)
        if work.status is not Status.DRAFT:
            _finish(project, annotator, document_id, draft, work.status)
        elif any(unshared(spans, old.spans)):
            store.drafts.put(annotator, document_id, draft)
        elif old.version:
            store.drafts.put(annotator, document_id, draft._replace(version=old.version))
        return _version(*_state(project, annotator, document_id))


def _finish(
    project: Project, annotator: str, document_id: str, draft: Draft, status: Status
) -> None:
    store = project.store
    if is_practice(project, annotator, document_id):
        raise AccessError("A practice document is checked, and never saved.")
    head = store.sets.head(annotator, document_id)
    is_reread = store.worklists.why_sent_back(annotator, document_id) is not None
    store.drafts.drop(annotator, document_id)
    if head and head.is_done and status is Status.SKIPPED:
        store.worklists.put_off(annotator, document_id)
        return
    store.worklists.note_reread(annotator, document_id)
    # A second look that changes nothing makes no gold stale.
    is_same = (
        head
        and status is head.annotation.status
        and not any(unshared(draft.spans, head.annotation.spans))
    )
    if is_same and not is_reread:
        return
    spans = as_a_persons(draft.spans) if status is Status.DONE else draft.spans
    work = replace(head.annotation if head else Annotation(), spans=spans, status=status)
    revision = Revision(work, annotator, ORIGIN, draft.seconds, draft.shown, draft.actions)
    store.sets.save(annotator, document_id, revision)


def _state(
    project: Project, annotator: str, document_id: str
) -> tuple[Revision | None, Draft | None]:
    """A saved document that has not been edited since is its own draft, with no version."""
    head = project.store.sets.head(annotator, document_id)
    draft = project.store.drafts.get(annotator, document_id)
    # Work that came from another tool replaces suggestions that nobody has touched.
    if head and (not draft or (not draft.actions and draft.spans == draft.shown)):
        draft = Draft("", head.shown, head.annotation.spans, head.seconds, head.actions)
    return head, draft


def _version(head: Revision | None, draft: Draft | None) -> str:
    return f"{head.key if head else 0}.{draft.version if draft else ''}"


def _is_unaided(project: Project, annotator: str, document_id: str) -> bool:
    slot = project.store.study.slot(document_id)
    is_bare = slot and not (slot.assisted and slot.annotator == annotator)
    return bool(is_bare) or project.store.seals.covers(document_id)


def _suggestions(project: Project, annotator: str, document: Document) -> tuple[Span, ...]:
    name = setup_of(project).suggestions
    if not name or _is_unaided(project, annotator, document.id):
        return ()
    project.store.sets.check_kind(name, SetKind.MODEL)
    withholding = Withholding(project, name)
    if (head := project.store.sets.head(name, document.id)) and head.is_done:
        if withholding.of(document.id, head):
            return ()
        return tuple(one for one in head.annotation.spans if one.label in project.guideline.by_name)
    try:
        if withholding.of(document.id, _STARTER.made_by(project)):
            return ()
        return _STARTER.suggest(project, document.text, document.id)
    except PreannotatorError:
        return ()  # The document can still be read, and it goes on record as unassisted.


def _with_plant(project: Project, document_id: str, spans: tuple[Span, ...]) -> tuple[Span, ...]:
    store, random = project.store, SystemRandom()
    plant = store.plants.get(document_id)
    is_drawn = not plant and random.random() < setup_of(project).plant
    is_free = is_drawn and store.queue.is_waiting(document_id) and not store.study.slot(document_id)
    if is_free and (plant := choose_plant(spans, list(project.guideline.by_name), random)):
        store.plants.add(document_id, plant)
    return tuple(plant.put_into(spans)) if plant and spans else spans
