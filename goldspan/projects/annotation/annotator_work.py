"""Open a document for an annotator, and save their work on it."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.details import without_confidence
from goldspan.corpus.document import Document
from goldspan.corpus.errors import AccessError, ConflictError, PreannotatorError
from goldspan.corpus.span import Span
from goldspan.projects.annotation.practice_documents import is_practice, practice_left
from goldspan.projects.annotation.span_checks import are_same, checked
from goldspan.projects.app_settings import app_settings_of
from goldspan.projects.project import Project
from goldspan.projects.suggestions.live_suggester import Suggester
from goldspan.projects.suggestions.recipe_lookup import STARTER
from goldspan.projects.suggestions.shown_suggestions import SuggestionPolicy, WhyNone
from goldspan.store.revision import Revision
from goldspan.store.team.drafts import Draft
from goldspan.store.team.worklists import SavedDocument

ORIGIN = "editor"


@dataclass(frozen=True, slots=True)
class StoredWork:
    """An annotator's spans on a document, as the project has them."""

    spans: Sequence[Span]
    # What the next save must name.
    version: str
    # The spans as they were last accepted, if the document is finished.
    accepted: Sequence[Span] | None


@dataclass(frozen=True, slots=True)
class OpenDocument(StoredWork):
    """A document as the editor opens it, with the annotator's work on it so far."""

    document: Document
    seconds: float
    actions: int
    # That of its last save, if it has had one.
    status: Status | None
    is_practice: bool
    is_unassisted: bool
    sent_back_for: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Work:
    """What the editor sends with a save.

    `seconds` and `actions` are the document's totals.
    """

    spans: Sequence[Span]
    version: str
    status: Status = Status.DRAFT
    seconds: float = 0
    actions: int = 0


def next_document(project: Project, annotator: str) -> str | None:
    """Return the id of the annotator's next document. Practice documents come first."""
    practice = practice_left(project, annotator)
    return practice[0] if practice else project.store.worklists.next(annotator)


def saved_documents(
    project: Project,
    annotator: str,
    most: int,
    before: str | None = None,
    status: str | None = None,
) -> list[SavedDocument]:
    """Return a person's documents, newest first; with `before`, those saved ahead of that one."""
    return project.store.worklists.latest(annotator, most, before, status)


def own_document(project: Project, annotator: str, document_id: str) -> Document:
    """Return a document that the annotator may open.

    The refusal is the same whether or not there is such a document.
    """
    is_own = project.store.worklists.may_open(annotator, document_id)
    if not (is_own or is_practice(project, annotator, document_id)):
        raise AccessError.coded("not_your_document")
    return project.store.documents.get(document_id)


def open_document(project: Project, annotator: str, document_id: str) -> OpenDocument:
    """Return a document with the annotator's draft, saved work or suggestions.

    The first opening fixes the suggestions, so that those on record are those that were seen.
    """
    store, setup = project.store, app_settings_of(project)
    document = own_document(project, annotator, document_id)
    policy = SuggestionPolicy(project, setup.suggestions)
    practises = is_practice(project, annotator, document_id)
    head, draft = _state(project, annotator, document_id)
    if not draft:
        shown = () if practises else _suggestions(policy, annotator, document)
        with store.transaction():
            store.sets.ensure(annotator, SetKind.PERSON)
            # Another tab may have opened it meanwhile, or a lead sealed it.
            head, draft = _state(project, annotator, document_id)
            if not draft:
                shown = () if policy.why_unassisted(document_id, annotator) else shown
                shown = policy.with_planted_error(document_id, shown, setup.plant)
                draft = Draft(secrets.token_hex(8), shown, shown, 0, 0)
                store.drafts.put(annotator, document_id, draft)
    return OpenDocument(
        draft.spans,
        _version(head, draft),
        _accepted(head),
        document,
        draft.seconds or 0,
        draft.actions or 0,
        head.annotation.status if head else None,
        practises,
        bool(policy.why_unassisted(document_id, annotator)),
        store.worklists.why_sent_back(annotator, document_id),
    )


def save_work(project: Project, annotator: str, document_id: str, work: Work) -> StoredWork:
    """Save a draft or a submission."""
    store = project.store
    with store.transaction():
        text = own_document(project, annotator, document_id).text
        head, old = _state(project, annotator, document_id)
        if not old:
            raise ConflictError.coded("not_opened")
        earlier = [*old.spans, *(old.shown or ()), *(head.annotation.spans if head else ())]
        spans = checked(work.spans, text, project.guideline, earlier)
        if work.version != _version(head, old):
            # A save whose answer was lost is sent again, and then finds its own spans there.
            is_resent = are_same(without_confidence(spans), without_confidence(old.spans))
            # Whoever skips may not know that it is accepted, and that its edits would be discarded.
            if not is_resent or (work.status is Status.SKIPPED and head and head.is_done):
                raise ConflictError.coded("changed_elsewhere")
            spans = old.spans
        seconds = None if old.seconds is None else max(old.seconds, work.seconds)
        actions = None if old.actions is None else max(old.actions, work.actions)
        draft = Draft(secrets.token_hex(8), old.shown, spans, seconds, actions)
        if work.status is not Status.DRAFT:
            _finish(project, annotator, document_id, draft, work.status)
        elif not are_same(spans, old.spans):
            store.drafts.put(annotator, document_id, draft)
        elif old.version:
            store.drafts.put(annotator, document_id, draft._replace(version=old.version))
        head, new = _state(project, annotator, document_id)
        return StoredWork((new or draft).spans, _version(head, new), _accepted(head))


def _finish(
    project: Project, annotator: str, document_id: str, draft: Draft, status: Status
) -> None:
    store = project.store
    if is_practice(project, annotator, document_id):
        raise AccessError.coded("practice_not_saved")
    head = store.sets.head(annotator, document_id)
    is_reread = store.worklists.why_sent_back(annotator, document_id) is not None
    store.drafts.drop(annotator, document_id)
    if head and head.is_done and status is Status.SKIPPED:
        store.worklists.postpone(annotator, document_id)
        return
    store.worklists.note_reread(annotator, document_id)
    spans = without_confidence(draft.spans) if status is Status.DONE else draft.spans
    # A second look that changes nothing makes no gold stale.
    is_same = (
        head
        and status is head.annotation.status
        and (are_same(spans, head.annotation.spans) or are_same(draft.spans, head.annotation.spans))
    )
    if is_same and not is_reread:
        return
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
    if head and (not draft or (draft.actions == 0 and draft.spans == draft.shown)):
        draft = Draft("", head.shown, head.annotation.spans, head.seconds, head.actions)
    return head, draft


def _accepted(head: Revision | None) -> tuple[Span, ...] | None:
    return head.annotation.spans if head and head.is_done else None


def _version(head: Revision | None, draft: Draft | None) -> str:
    return f"{head.key if head else 0}.{draft.version if draft else ''}"


def _suggestions(policy: SuggestionPolicy, annotator: str, document: Document) -> tuple[Span, ...]:
    """The starter stands in while the set of suggestions lacks the document."""
    if not policy.set_name:
        return ()
    project = policy.project
    project.store.sets.check_kind(policy.set_name, SetKind.MODEL)
    if (offer := policy.offer(document.id, annotator)).why_none is not WhyNone.NOT_MADE:
        return offer.spans
    starter = project.cache.get(STARTER, None, lambda: Suggester(STARTER))
    with suppress(PreannotatorError):  # It can still be read, and goes on record as unassisted.
        if not policy.withholds(document.id, starter.made_by(project)):
            return starter.suggest(project, document.text, document.id)
    return ()
