"""Erase documents with all their history, and their subjects' rows of the roster."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field

from filelock import FileLock

from goldspan.corpus.cache import clear_word_caches
from goldspan.corpus.document import normalise_name
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import message
from goldspan.formats.roster.roster_row import RosterRow
from goldspan.guidelines.labels.kinds import Kind
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.projects.documents import guideline_erasure, leftover_files
from goldspan.projects.documents.erased_words import ErasedWords
from goldspan.projects.documents.roster_changes import (
    rows_of_subjects,
    rows_with,
    store_index,
    untied_rows_of,
)
from goldspan.projects.project import LEARNING_LOCK, Project
from goldspan.projects.suggestions.model_training import remove_unused_models
from goldspan.projects.tools.exchange import delete_forgotten


@dataclass(frozen=True, slots=True)
class ForgetReport:
    """What an erasure deleted, and where copies may remain."""

    documents: int
    models_deleted: list[str]
    tasks_pushed: int
    # Each says where a copy may remain, and what to do about it.
    warnings: list[str]
    roster_rows: int = 0
    # The guideline's worked examples that were copied from the documents.
    examples_removed: int = 0
    reports_deleted: list[str] = field(default_factory=list)


def forget(
    project: Project,
    document_ids: Iterable[str] = (),
    *,
    subjects: Iterable[str] = (),
    roster_entries: Iterable[str] = (),
) -> ForgetReport:
    """Erase documents or subjects, and each model that learnt from them, as it holds their words.

    Each of `roster_entries` is a whole name or a number, whose rows of the roster are erased.
    """
    subjects = list(map(normalise_name, subjects))
    # A round of the learning loop may be training on them, or an import about to store them.
    with FileLock(project.folder / LEARNING_LOCK), project.store.long_work():
        return _forget(project, document_ids, subjects, list(roster_entries))


def _forget(
    project: Project, document_ids: Iterable[str], subjects: Sequence[str], entries: Sequence[str]
) -> ForgetReport:
    store = project.store
    with store.transaction():
        # A subject's seal must outlive the document by which it was named.
        store.seals.add(store.seals.ids())
        ids = {store.documents.get(normalise_name(document_id)).id for document_id in document_ids}
        roster = store.roster.all()
        for subject in subjects:
            about = store.documents.ids_about(subject)
            if not (about or rows_of_subjects(roster, [subject])):
                nor = ", nor has any row of the roster" if roster else ""
                raise ProjectError.coded("unknown_subject", subject=subject, nor=nor)
            ids.update(about)
        if not (ids or subjects or entries):
            raise ProjectError.coded("nothing_to_forget")
        rows = _rows_of_patients(project, roster, ids, subjects) | _rows_listing(roster, entries)
        erased = ErasedWords(project, ids, rows)
        store.roster.delete(rows)
        store_index(project)
        models = sorted({name for doc in ids for name in store.models.trained_on(doc)})
        for name in models:
            store.models.delete(name)
        tools = {tool for doc in ids for tool in store.remotes.tools_holding(doc)}
        tasks = sum(store.remotes.forget(document_id) for document_id in ids)
        for document_id in ids:
            store.documents.delete(document_id)
        # Before the commit: after it, a second run could no longer tell what to look for.
        reports = leftover_files.remove_reports(project, erased.documents)
        examples = guideline_erasure.remove_quoted_examples(project, erased)
        guideline_erasure.erase_from_versions(project, erased)
        guideline_erasure.erase_from_models(project, erased)
    remove_unused_models(project)
    drafts_in_use = leftover_files.remove_drafts(project)
    VectorCache(project.vectors_folder).keep_only(store.documents.ids())
    warnings = [*scrub(project), *delete_forgotten(project, tools)]
    warnings += guideline_erasure.mentions_left(project, erased)
    if drafts_in_use:
        warnings.append(message("drafts_in_use"))
    if (ids or subjects) and (untied := sum(map(_may_be_anyone, set(roster) - rows))):
        warnings.append(message("roster_rows_remain", untied=untied))
    clear_word_caches()
    return ForgetReport(len(ids), models, tasks, warnings, len(rows), examples, reports)


def scrub(project: Project) -> list[str]:
    """Remove the last bytes of deleted rows from the database, and return any warning."""
    # Deleted rows are zeroed, but copies left by earlier page splits go only with a rebuild.
    project.store.run("VACUUM")
    return [] if project.store.purge_log() else [message("old_pages_remain")]


def _rows_of_patients(
    project: Project, roster: Sequence[RosterRow], ids: Set[str], subjects: Sequence[str]
) -> set[RosterRow]:
    """A subject whose last document goes is forgotten too, or only their name would be left."""
    if not roster:
        return set()
    documents = project.store.documents
    erased = list(map(documents.get, ids))
    concerned = {document.subject for document in erased if document.subject}
    gone = {one for one in concerned if ids >= {*documents.ids_about(one)}} | {*subjects}
    tied = rows_of_subjects(roster, gone)
    return {*tied, *untied_rows_of(roster, tied, [one for one in erased if one.subject in gone])}


def _rows_listing(roster: Sequence[RosterRow], entries: Sequence[str]) -> set[RosterRow]:
    rows = set()
    for number, entry in enumerate(entries, 1):
        if not (listing := rows_with(roster, entry)):
            raise ProjectError.coded("unknown_roster_entry", number=number)
        rows.update(listing)
    return rows


def _may_be_anyone(row: RosterRow) -> bool:
    kinds = {kind for kind, _ in row.identifiers}
    is_staff = Kind.PROFESSIONAL in kinds and Kind.PATIENT not in kinds
    return not (row.subject or is_staff)
