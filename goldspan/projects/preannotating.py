"""Fill a model set with suggestions. It saves as it goes, so a second run resumes the first."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError, ProjectError
from goldspan.preannotators.protocol import Preannotator, Trainable, find_factory
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.store.revision import Revision

SAVE_EVERY_SECONDS = 1


@dataclass(slots=True)
class PreannotationReport:
    documents: int = 0
    spans: int = 0
    failed: dict[str, str] = field(default_factory=dict)
    notes: Counter[str] = field(default_factory=Counter)


def preannotate(
    project: Project,
    preannotator: str,
    set_name: str,
    *,
    settings: Mapping[str, Any] | None = None,
    split: str | None = None,
    limit: int | None = None,
    redo: bool = False,
    progress: Progress | None = None,
) -> PreannotationReport:
    """Do the documents that the set hasn't finished or, with `redo`, all of them again.

    `settings` override the pre-annotator's table in goldspan.toml.
    """
    store = project.store
    store.sets.check_kind(set_name, SetKind.MODEL)
    done = set() if redo else set(store.sets.done(set_name))
    ids = [doc for doc in store.documents.ids(split) if doc not in done][:limit]
    engine = load_preannotator(project, preannotator, settings or {})
    report = PreannotationReport()
    if seen := len(set(store.models.training_documents(preannotator)).intersection(ids)):
        report.notes[f"documents trained {preannotator}, so scores on them flatter it"] = seen
    unsaved: dict[str, Revision] = {}

    def save() -> None:
        with store.transaction():
            store.sets.ensure(set_name, SetKind.MODEL)
            for document_id, revision in unsaved.items():
                store.sets.save(set_name, document_id, revision)
        unsaved.clear()

    saved_at = time.monotonic()
    for document_id in tracked(ids, progress):
        try:
            annotation = _suggest(engine, store.documents.get(document_id), project)
            report.documents += 1
            report.spans += len(annotation.spans)
        except PreannotatorError as error:
            annotation, report.failed[document_id] = Annotation(status=Status.FAILED), str(error)
        unsaved[document_id] = Revision(
            annotation, preannotator, remark=report.failed.get(document_id)
        )
        if time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
            save()
            saved_at = time.monotonic()
    save()
    if report.documents and not report.spans:
        report.notes[f"documents were read, and {preannotator} found no span in any"] = (
            report.documents
        )
    return report


def load_preannotator(project: Project, name: str, overrides: Mapping[str, Any]) -> Preannotator:
    """Find a trained model, a table of goldspan.toml with a `kind`, or an installed kind."""
    settings = project.settings.table("preannotators", name) | dict(overrides)
    model = project.store.models.all().get(name)
    kind = str(settings.pop("kind", name))
    engine = find_factory(model.kind if model else kind)(project.guideline, settings)
    if isinstance(engine, Trainable):
        if not model:
            raise ProjectError(
                f"{name} is not trained yet. Run `goldspan train {kind} --from SET`."
            )
        engine.load(project.models_folder / model.folder)
    return engine


def _suggest(engine: Preannotator, document: Document, project: Project) -> Annotation:
    spans = tuple(engine.suggest(document))
    for span in spans:
        if span.end > len(document.text) or span.label not in project.guideline.by_name:
            raise PreannotatorError(
                f"it suggested {span.label} at {span.start}-{span.end}, which the text or the "
                "guideline doesn't have."
            )
    return Annotation(spans)
