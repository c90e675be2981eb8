"""Erase documents with all their history."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass

from filelock import FileLock

from goldspan.corpus.document import tidy_name
from goldspan.corpus.errors import ProjectError
from goldspan.projects.project import LEARNING_LOCK, Project
from goldspan.projects.sync.everywhere import delete_forgotten


@dataclass(frozen=True, slots=True)
class ForgetReport:
    documents: int
    models_deleted: list[str]
    tasks_pushed: int
    # Each says where a copy may remain, and what to do about it.
    warnings: list[str]


def forget(
    project: Project, document_ids: Iterable[str] = (), *, subjects: Iterable[str] = ()
) -> ForgetReport:
    """Also delete each model that learnt from them, since it holds their words."""
    # A round of the learning loop may be training on them.
    with FileLock(project.folder / LEARNING_LOCK):
        return _forget(project, document_ids, subjects)


def _forget(project: Project, document_ids: Iterable[str], subjects: Iterable[str]) -> ForgetReport:
    store = project.store
    with store.transaction():
        # A subject's seal must outlive the document by which it was named.
        store.seals.add(store.seals.ids())
        ids = {store.documents.get(tidy_name(document_id)).id for document_id in document_ids}
        for subject in subjects:
            if not (about := store.documents.ids_about(tidy_name(subject))):
                raise ProjectError(f"No document has the subject {subject}. Nothing was erased.")
            ids.update(about)
        if not ids:
            raise ProjectError("Name the documents to forget, or a subject with --subject.")
        models = sorted({name for doc in ids for name in store.models.trained_on(doc)})
        for name in models:
            store.models.delete(name)
        tools = {tool for doc in ids for tool in store.remotes.tools_holding(doc)}
        tasks = sum(store.remotes.forget(document_id) for document_id in ids)
        for document_id in ids:
            store.documents.delete(document_id)
    # This also takes what an interrupted training run left behind.
    in_use = {model.folder for model in store.models.all().values()}
    for folder in project.models_folder.glob("goldspan-*"):
        if folder.name not in in_use:
            shutil.rmtree(folder)
    warnings = []
    # Deleted rows are zeroed, but copies left by earlier page splits go only with a rebuild.
    store.run("VACUUM")
    if not store.purge_log():
        warnings.append(
            "Another program is reading the project, so old pages remain in project.db-wal "
            "until it closes."
        )
    warnings += delete_forgotten(project, tools)
    return ForgetReport(len(ids), models, tasks, warnings)
