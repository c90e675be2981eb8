"""Bring texts, and optionally their annotations, into a project: all of them or none."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from os import PathLike
from pathlib import Path
from typing import Any

from rapidfuzz.distance import Prefix

from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.details import Detail, details_of
from goldspan.corpus.document import Document, normalise_name
from goldspan.corpus.errors import GoldspanError, InputError, ProjectError
from goldspan.corpus.messages.message import Notes, message
from goldspan.corpus.offsets.alignment import align_spans
from goldspan.corpus.offsets.blanks import with_plain_spaces
from goldspan.corpus.span import Span
from goldspan.formats.files.source import Source
from goldspan.formats.readers import File, find_files
from goldspan.formats.records import Columns, ReadOptions, Record
from goldspan.formats.uima.span_layers import LayerChoice
from goldspan.guidelines.labels.translation import LabelTranslator
from goldspan.projects.people.names import People
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project, StrPath, private_folder
from goldspan.store.revision import Revision
from goldspan.store.staged_changes import StagedChanges, staged_changes

MAX_PROBLEMS_LISTED = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportOptions:
    """The options of `goldspan import`. `label_map` sends a label to None to leave it out."""

    set_name: str | None = None
    kind: str | None = None
    format: str | None = None
    encoding: str = "utf-8"
    text_column: str | None = None
    id_column: str | None = None
    subject_column: str | None = None
    encounter_column: str | None = None
    split: str | None = None
    language: str | None = None
    label_map: Mapping[str, str | None] = field(default_factory=dict)
    align: bool = False
    skip_bad: bool = False
    layer: str | None = None
    feature: str | None = None
    unfinished: bool = False
    predictions: bool = False
    offsets: str | None = None
    token_column: str | None = None
    tag_column: str | None = None
    tag_names: Sequence[str] = ()
    type_system: StrPath | None = None


def read_options(options: ImportOptions) -> ReadOptions:
    """Return those of the options that say how files are read."""
    if options.type_system and not Path(options.type_system).is_file():
        raise InputError.coded("no_such_path", path=options.type_system)
    columns = Columns(
        *(options.text_column, options.id_column, options.subject_column),
        *(options.encounter_column, options.token_column, options.tag_column),
    )
    return ReadOptions(
        options.format,
        options.encoding,
        columns,
        layers=LayerChoice(options.layer, options.feature),
        unfinished=options.unfinished,
        predictions=options.predictions,
        offset_unit=options.offsets,
        tag_names=options.tag_names,
        type_system=Source.of(Path(options.type_system)) if options.type_system else None,
        needs_annotator="{annotator}" in (options.set_name or ""),
    )


@dataclass(slots=True)
class ImportReport:
    """What an import added, had already, and skipped."""

    documents_added: int = 0
    documents_known: int = 0
    annotations_saved: Counter[str] = field(default_factory=Counter)
    annotations_known: int = 0
    skipped: list[str] = field(default_factory=list)
    notes: Notes = field(default_factory=Notes)


def import_files(
    project: Project,
    paths: Iterable[StrPath] | StrPath,
    options: ImportOptions | None = None,
    *,
    progress: Progress | None = None,
) -> ImportReport:
    """Import files, folders, ZIPs or a DataFrame.

    One bad file changes nothing, unless `skip_bad` is set.
    """
    if hasattr(paths, "to_json"):
        return _import_frame(project, paths, options, progress)
    given = [paths] if isinstance(paths, str | PathLike) else paths
    options, paths = options or ImportOptions(), [Path(path) for path in given]
    with staged_changes(project.store, project.folder) as staged:
        importer = _Importer(project, staged, options, progress)
        report = importer.report
        for file in find_files(paths, importer.reading):
            importer.import_file(file)
        importer.reading.layers.check_found()
        if report.skipped and not options.skip_bad:
            raise importer.refusal()
        places = ", ".join(map(str, paths))
        if not (report.documents_added or report.documents_known or report.skipped):
            raise InputError.coded("nothing_to_import", places=places)
        has_annotations = report.annotations_saved or report.annotations_known
        if options.set_name and not (has_annotations or report.skipped):
            raise InputError.coded("no_annotations_for_set", places=places)
        for name, _ in staged.publish():
            report.annotations_saved[name] -= 1
            report.notes.add("saved_during_import")
    return report


def _import_frame(
    project: Project, frame: Any, options: ImportOptions | None, progress: Progress | None
) -> ImportReport:
    """Its rows are read as lines of JSON, so a column `spans` may hold their annotations."""
    table = frame.to_frame("text") if hasattr(frame, "to_frame") else frame
    with private_folder(project) as scratch:
        file = Path(scratch, "row.jsonl")
        table.to_json(file, orient="records", lines=True, date_format="iso", default_handler=str)
        try:
            return import_files(project, file, options, progress=progress)
        except GoldspanError as error:
            renamed = error.message.changed(lambda words: words.replace(f"{file}:", "row "))
            raise type(error)(renamed) from None


class _Importer:
    def __init__(
        self,
        project: Project,
        staged: StagedChanges,
        options: ImportOptions,
        progress: Progress | None,
    ) -> None:
        self._staged, self._options, self._progress = staged, options, progress
        self._guideline, self._plants = project.guideline, project.store.plants
        self._labels = LabelTranslator(project.guideline, options.label_map)
        self.report = ImportReport()
        self.reading = replace(
            read_options(options),
            is_label=self._labels.knows,
            notes=self.report.notes,
            texts_only=not options.set_name,
        )
        self._documents = project.store.documents
        self._annotated_at: dict[tuple[str, str], str] = {}
        self._last_id = ""
        self._people = People(project)

    def import_file(self, file: File | InputError) -> None:
        """A bad row or line is left out by itself. A file that breaks off is left out whole."""
        if isinstance(file, InputError):
            self._reject(file)
            return
        report = self.report
        before = report.documents_added, report.documents_known, report.annotations_known
        saved_before = report.annotations_saved.copy()
        try:
            with self._staged.all_or_nothing() if self._options.skip_bad else nullcontext():
                for record in file.read():
                    self._import_record(record, file.folder)
        except InputError as error:
            report.documents_added, report.documents_known, report.annotations_known = before
            report.annotations_saved = saved_before
            self._reject(error)

    def _import_record(self, record: Record | InputError, folder: str) -> None:
        if isinstance(record, InputError):
            self._reject(record)
            return
        try:
            self._import(record, folder)
        except InputError as error:
            self._reject(error.at(record.place))

    def _reject(self, error: InputError) -> None:
        self.report.skipped.append(error.message)
        if not self._options.skip_bad and len(self.report.skipped) == MAX_PROBLEMS_LISTED:
            raise self.refusal()

    def refusal(self) -> ProjectError:
        problems = self.report.skipped
        more = " There may be more." if len(problems) == MAX_PROBLEMS_LISTED else ""
        listed = reduce(lambda above, one: message("two_lines", first=above, second=one), problems)
        return ProjectError.coded("import_refused", problems=listed, more=more)

    def _import(self, record: Record, folder: str) -> None:
        """Check everything before the first write, so that a bad record leaves no trace."""
        options, report, notes = self._options, self.report, Notes()
        record, stored = self._with_stored(record, notes)
        record = self._completed(record, stored)
        document = record.document
        described = stored and self._reconcile(stored, document, notes)
        name = revision = None
        if record.annotation and options.set_name:
            name = self._set_name(options.set_name, folder, record)
            revision = self._revision(record, record.annotation, stored or document, notes)
            if stored and (head := self._staged.head(name, document.id)):
                revision = self._plants.undo(document.id, revision, self._staged.kinds()[name])
                revision = self._successor(head, name, record, revision, notes)
                notes = notes if revision else Notes()
        elif options.set_name:
            notes.add("no_annotations")
        elif record.annotation and record.annotation.spans:
            notes.add("already_annotated")

        if not described:
            self._staged.put(document)
            report.documents_added += 1
            if not document.text:
                notes.add("no_text")
            elif hash(document.text) in self._stored_texts:
                notes.add("same_text_stored")
        else:
            if described != stored:
                self._staged.put(described)
            # A task or a project's document comes once for each of its annotators.
            report.documents_known += not record.annotator or document.id != self._last_id
        self._last_id = document.id
        if name:
            self._save(name, record, revision)
        if notes:
            report.notes.update(notes)
        if self._progress:
            self._progress(report.documents_added + report.documents_known, None)

    def _with_stored(self, record: Record, notes: Notes) -> tuple[Record, Document | None]:
        """Return the record, under its spare id if need be, and the document of that id."""
        stored = self._staged.find(record.document.id)
        if stored and record.spare_id and not self._options.align and _is_unrelated(record, stored):
            notes.add("id_taken")
            record = replace(record, document=replace(record.document, id=record.spare_id))
            stored = self._staged.find(record.document.id)
        return record, stored

    @cached_property
    def _stored_texts(self) -> set[int]:
        return set(map(hash, self._documents.texts()))

    def _completed(self, record: Record, stored: Document | None) -> Record:
        """Add what the options say of its document, and the blanks that its format lost."""
        options, document = self._options, record.document
        if options.split or options.language:
            split, language = options.split or document.split, options.language or document.language
            document = replace(document, split=split, language=language)
        if stored and record.blanks_vary and _differ_in_blanks(record, stored.text):
            document = replace(document, text=stored.text)
        return record if document is record.document else replace(record, document=document)

    def _save(self, name: str, record: Record, revision: Revision | None) -> None:
        document_id = record.document.id
        by = f", by {record.annotator}," if record.annotator and not record.has_own_set else ""
        self._annotated_at[name, document_id] = record.place + by
        if name not in self.report.annotations_saved:
            # People's work can go straight into gold; a model's must be declared as such.
            is_gold = record.is_gold or self._staged.kinds().get(name) is SetKind.GOLD
            usual = SetKind.GOLD if is_gold else SetKind.PERSON
            kind = self._options.kind or (SetKind.MODEL if self._options.predictions else usual)
            if kind not in tuple(SetKind):
                raise ProjectError.coded("unknown_set_kind", names=", ".join(SetKind))
            self._staged.ensure(name, SetKind(kind))
        self.report.annotations_saved[name] += revision is not None
        if revision:
            self._staged.save(name, document_id, revision)
        else:
            self.report.annotations_known += 1

    def _set_name(self, template: str, folder: str, record: Record) -> str:
        annotator = record.annotator
        if record.has_own_set and "{annotator}" not in template:
            template += "-{annotator}"
        if "{annotator}" in template and not annotator:
            raise InputError.coded("annotator_unknown")
        name = normalise_name(
            template.replace("{folder}", folder).replace("{annotator}", annotator or "")
        )
        is_a_person = self._options.kind in (None, SetKind.PERSON) and not self._options.predictions
        return self._people.spelling_of(name) if is_a_person else name

    def _reconcile(self, stored: Document, new: Document, notes: Notes) -> Document:
        """Return the stored document with what the new copy adds to it."""
        if new.text != stored.text and not self._options.align:
            at = Prefix.similarity(new.text, stored.text)
            raise InputError.coded("other_text", document=new.id, offset=at)
        if new.text != stored.text:
            notes.add("text_differs")
        known = {}
        for name in ("subject", "encounter", "language", "split"):
            old, given = getattr(stored, name), getattr(new, name)
            if old and given and old != given:
                raise InputError.coded("document_details_differ", id=new.id, name=name)
            known[name] = old or given
        differs = (stored.metadata.get(key, value) != value for key, value in new.metadata.items())
        notes.add("metadata_differs", sum(differs))
        return replace(stored, **known, metadata={**new.metadata, **stored.metadata})

    def _revision(
        self, record: Record, annotation: Annotation, stored: Document, notes: Notes
    ) -> Revision:
        spans = self._labels.translate(annotation.spans, notes)
        shown = record.shown and self._labels.translate_known(record.shown)
        if record.document.text != stored.text:
            spans = align_spans(spans, record.document.text, stored.text)
            shown = shown and align_spans(shown, record.document.text, stored.text)
        if spans is not annotation.spans:
            annotation = replace(annotation, spans=spans)
        return Revision(
            annotation, record.annotator or "import", seconds=record.seconds, shown=shown
        )

    def _successor(
        self, head: Revision, name: str, record: Record, revision: Revision, notes: Notes
    ) -> Revision | None:
        """Return what to save over the set's present revision, if anything."""
        old, new, document_id = head.annotation, revision.annotation, record.document.id
        earlier = self._annotated_at.get((name, document_id))
        spans = self._guideline.under_present_labels(new.spans)
        if old.status is new.status and _without_ids(old.spans) == _without_ids(spans):
            if head.seconds is None and revision.seconds is not None:
                shown = head.shown if revision.shown is None else revision.shown
                return replace(revision, origin=head.origin, shown=shown)
            return None if new.carried.items() <= old.carried.items() else revision
        if record.has_own_set and head.origin:
            self.report.notes.add("copy_differs_from_pull")
            return None
        if new.status is Status.DRAFT and (earlier or head.is_done):
            self.report.notes.add("draft_superseded")
            return None
        if earlier and earlier.startswith(f"{record.place}, by"):
            raise InputError.coded("several_annotators", document_id=document_id)
        if earlier:
            raise InputError.coded("annotated_twice", earlier=earlier, document_id=document_id)
        notes.add("annotations_replaced")
        return revision


def _is_unrelated(record: Record, stored: Document) -> bool:
    return "".join(record.document.text.split()) != "".join(stored.text.split())


def _differ_in_blanks(record: Record, stored: str) -> bool:
    spans = [*(record.annotation.spans if record.annotation else ()), *(record.shown or ())]
    is_within = all(span.end <= len(stored) for span in spans)
    return is_within and with_plain_spaces(record.document.text) == with_plain_spaces(stored)


def _without_ids(spans: Sequence[Span]) -> Counter[Span | Detail]:
    bare = (replace(span, id=None, relations=(), event=span.event and "event") for span in spans)
    return Counter([*bare, *details_of(spans)])
