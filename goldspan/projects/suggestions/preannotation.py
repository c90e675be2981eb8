"""Fill a model set with suggestions. It saves as it goes, so a second run resumes the first."""

import time
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any
from zlib import crc32

from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.document import Document
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.preannotators.batch.processes import core_count, in_processes
from goldspan.preannotators.batch.ray_data import on_ray
from goldspan.preannotators.batch.single_batch import Result, batch_size, do_batch
from goldspan.preannotators.encoder.install import (
    ENCODING_KINDS,
    prepare_encoder_for,
    ready_encoders,
)
from goldspan.preannotators.recipe import Recipe
from goldspan.projects.progress import Progress
from goldspan.projects.project import DATABASE_FILE, Project
from goldspan.projects.suggestions.detail_learning import detail_model
from goldspan.projects.suggestions.recipe_lookup import find_recipe, training_documents_of
from goldspan.store.database import Database
from goldspan.store.revision import Revision
from goldspan.store.suggestions.backlog import Backlog, KeyRange
from goldspan.store.suggestions.models import DETAILS

SAVE_EVERY_SECONDS = 1
# Fewer are done sooner than more processes would start.
WORTH_PROCESSES = 200


@dataclass(slots=True)
class PreannotationReport:
    """How many documents and spans were suggested, and which documents failed."""

    documents: int = 0
    spans: int = 0
    failed: dict[str, str] = field(default_factory=dict)
    notes: Notes = field(default_factory=Notes)


def preannotate(
    project: Project,
    preannotator: str,
    set_name: str,
    *,
    settings: Mapping[str, Any] | None = None,
    split: str | None = None,
    limit: int | None = None,
    redo: bool = False,
    workers: int | None = None,
    ray: str | None = None,
    progress: Progress | None = None,
) -> PreannotationReport:
    """Suggest spans for the documents that the set hasn't finished or, with `redo`, for all.

    `settings` override the pre-annotator's table in goldspan.toml. `ray` is a cluster's address, or
    "local".
    """
    project.store.sets.check_kind(set_name, SetKind.MODEL)
    project.store.documents.check_split(split)
    prepare_encoder_for(find_recipe(project, preannotator, settings or {}).kind)
    run = PreannotationRun(project, preannotator, settings or {}, workers, ray)
    return run.process_backlog(Backlog(set_name=set_name, split=split, redo=redo), limit, progress)


def version_of(project: Project, name: str, recipe: Recipe) -> str:
    """Return a string that changes whenever the pre-annotator's suggestions may."""
    parts = [folder.name for folder in recipe.folders()]
    if not recipe.folder:
        parts.append(f"{name} {project.store.guidelines.present_version()}")
    if recipe.kind in ENCODING_KINDS:
        parts += [f"encoder-{encoder.size}" for encoder in ready_encoders()]
    if details := project.store.models.of_details():
        parts.append(details.folder)
    if lists := project.guideline.lists_version():
        parts.append(f"lists-{lists}")
    if recipe.roster.version:
        parts.append(f"roster-{recipe.roster.version}")
    return f"{' '.join(parts)} {crc32(repr(recipe.settings).encode()):x}"


class PreannotationRun:
    """A loaded pre-annotator, ready to fill a model set."""

    def __init__(
        self,
        project: Project,
        name: str,
        overrides: Mapping[str, Any],
        workers: int | None = None,
        ray: str | None = None,
    ) -> None:
        self._project, self._name, self._workers, self._ray = project, name, workers, ray
        self._recipe = find_recipe(project, name, overrides)
        self.engine = self._recipe.build()
        self.version = version_of(project, name, self._recipe)
        self._details = detail_model(project)

    def with_details(self, text: str, spans: tuple[Span, ...]) -> tuple[Span, ...]:
        """Add the attributes, codes and relations that the project has learnt, if any."""
        return (
            self._details.suggest(text, spans, self._project.guideline) if self._details else spans
        )

    def _detailed(self, result: Result) -> Result:
        document = self._project.store.documents.find(result.document_id) if self._details else None
        return (
            result._replace(spans=self.with_details(document.text, result.spans))
            if document
            else result
        )

    def process_backlog(
        self, backlog: Backlog, limit: int | None, progress: Progress | None
    ) -> PreannotationReport:
        """Suggest spans for up to `limit` documents of the backlog, saving as it goes."""
        store, report = self._project.store, PreannotationReport()
        if getattr(self.engine, "asks_llm", False):
            backlog = replace(backlog, unsealed=True)
            report.notes.add("sealed_from_llm", len(store.seals.ids()))
        if getattr(self.engine, "could_use_examples", False) and not self._recipe.folder:
            people = [n for n, kind in store.sets.kinds().items() if kind is not SetKind.MODEL]
            finished = {document_id for name in people for document_id in store.sets.done(name)}
            report.notes.add("llm_untrained", len(finished))
        keys, batches, total = backlog.keys(store, limit), [], 0
        while batch := list(islice(keys, batch_size(self.engine))):
            batches.append((batch[0], batch[-1]))
            total += len(batch)
        trained = training_documents_of(self._project, self._name, self._recipe)
        trained.update(store.models.training_documents(DETAILS))
        unsaved: list[Result] = []
        saved_at, done = time.monotonic(), 0
        with closing(self._results(backlog, batches, total)) as stream:
            for results in stream:
                unsaved += map(self._detailed, results)
                done += len(results)
                seen = sum(result.document_id in trained for result in results)
                report.notes.add("trained_on_document", seen, model=self._name)
                if time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
                    self._save(unsaved, backlog.set_name, trained, report)
                    unsaved, saved_at = [], time.monotonic()
                if progress:
                    progress(done, total)
        self._save(unsaved, backlog.set_name, trained, report)
        if not (self._workers or self._ray) and getattr(self.engine, "has_been_idle", False):
            report.notes.add("llm_not_asked", report.documents)
        if not report.spans:
            report.notes.add("no_span_found", report.documents, model=self._name)
        return report

    def _results(
        self, backlog: Backlog, batches: Sequence[KeyRange], total: int
    ) -> Generator[list[Result], None, None]:
        recipe, store = self._recipe, self._project.store
        is_parallel = getattr(self.engine, "runs_in_parallel", False)
        by_default = core_count() if is_parallel and total >= WORTH_PROCESSES else 1
        documents = filter(None, (backlog.read(store, keys) for keys in batches))
        if self._ray and batches:
            file = (self._project.folder / DATABASE_FILE).resolve()
            readers = [partial(_read_elsewhere, file, backlog, keys) for keys in batches]
            yield from on_ray(recipe, readers, self._ray, self._workers)
        elif (workers := self._workers or by_default) > 1:
            yield from in_processes(recipe, documents, min(workers, len(batches) or 1))
        else:
            yield from (do_batch(self.engine, recipe.guideline, batch) for batch in documents)

    def _save(
        self,
        results: Sequence[Result],
        set_name: str,
        trained: set[str],
        report: PreannotationReport,
    ) -> None:
        store = self._project.store
        with store.transaction():
            store.sets.ensure(set_name, SetKind.MODEL)
            for document_id, spans, failure, invalid, skipped_lines in results:
                if not store.documents.has(document_id):  # It was forgotten meanwhile.
                    continue
                annotation = Annotation(spans, Status.FAILED if failure else Status.DONE)
                revision = Revision(annotation, self._name, self.version, remark=failure)
                store.sets.save(set_name, document_id, revision)
                if document_id in trained:
                    store.models.note_trained_suggestion(set_name, document_id)
                if failure:
                    report.failed[document_id] = failure
                report.documents += not failure
                report.spans += len(spans)
                report.notes.add("invalid_answer", invalid)
                report.notes.add("lines_skipped", skipped_lines)


def _read_elsewhere(file: Path, backlog: Backlog, keys: KeyRange) -> list[Document]:
    with closing(Database(file)) as database:
        return backlog.read(database, keys)
