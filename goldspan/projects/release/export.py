"""Write a set's finished documents out, whole or not at all."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from io import BytesIO
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile

from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.atomic_files import has_content, staged
from goldspan.corpus.document import Document
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.formats.uima.project_writer import ProjectSetup
from goldspan.formats.writers import WriteOptions, choose_writer
from goldspan.preannotators.extras import require_extra
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project, StrPath, private_folder
from goldspan.projects.release.export_splits import USUAL_SHARES, split_documents
from goldspan.projects.suggestions.shown_suggestions import unassisted_documents
from goldspan.projects.tools.tool_lookup import tool_names

_FOR_TRAINING = ("spacy", "huggingface")


@dataclass(slots=True)
class ExportReport:
    """Where an export was written, its size, and what it left out."""

    path: Path
    documents: int = 0
    spans: int = 0
    notes: Notes = field(default_factory=Notes)


def export(
    project: Project,
    set_name: str,
    format: str,
    out: StrPath,
    *,
    split: str | None = None,
    disputed: Literal["refuse", "skip", "include"] = "refuse",
    overwrite: bool = False,
    layer: str | None = None,
    feature: str | None = None,
    recommender: str | None = None,
    splits: str | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> ExportReport:
    """Write a set's finished documents to `out` in a format.

    `disputed` says what to do with documents that have open disputes. To include them writes only
    the spans that were agreed. `splits`, such as "80/10/10", replaces the documents' own.
    """
    store, format = project.store, format.lower()
    is_model = store.sets.require(set_name) is SetKind.MODEL
    # Annotators will start from it, so it has every document, and no sealed one's suggestions.
    is_handout = is_model and format in tool_names()
    readers = store.assignments.readers() if is_handout else {}
    setup = ProjectSetup(project.folder.resolve().name, recommender=recommender, readers=readers)
    writing = WriteOptions(layer, feature, setup)
    write, path = choose_writer(format, Path(out), set_name, project.guideline, writing)
    _check(project, format, path, overwrite, splits)
    report, sealed, with_spans = ExportReport(path), store.seals.ids(), []
    unassisted = unassisted_documents(project)

    def documents(ids: list[str], drawn: dict[str, str]) -> Iterator[tuple[Document, Annotation]]:
        for document_id in tracked(ids, progress):
            head = store.sets.head(set_name, document_id)
            is_unassisted = is_handout and document_id in unassisted
            annotation = head.annotation if head and not is_unassisted else Annotation()
            with_spans.extend([document_id] * bool(annotation.spans))
            report.documents += 1
            report.spans += len(annotation.spans)
            unknown = sum(span.label not in project.guideline.by_name for span in annotation.spans)
            report.notes.add("export_unknown_label", unknown)
            document = store.documents.get(document_id)
            yield replace(document, split=drawn[document_id]) if drawn else document, annotation

    with store.snapshot():
        if is_handout:
            ids = store.documents.ids(split)
            lacking = set(ids) - set(store.sets.done(set_name)).difference(unassisted)
            report.notes.add("export_without_suggestions", len(lacking))
        else:
            ids = _choose(project, set_name, split, disputed, report.notes)
        if format in _FOR_TRAINING and not any(store.documents.count_by_split()):
            splits = splits or USUAL_SHARES
        if is_model and not is_handout:
            report.notes.add("export_sealed_suggestions", len(sealed.intersection(ids)))
        elif format in _FOR_TRAINING:
            code = (
                "export_sealed_held_out" if splits and not path.suffix else "export_sealed_included"
            )
            report.notes.add(code, len(sealed.intersection(ids)))
        drawn = split_documents(project, set_name, ids, splits, seed) if splits else {}
        with staged(path) as draft:
            write(documents(ids, drawn), draft, report.notes)
            if path.is_dir():
                leftovers = {file.name for file in path.iterdir() if file != draft.parent}
                leftovers -= {file.name for file in draft.iterdir()}
                report.notes.add("export_other_file", len(leftovers))
    if is_handout:
        store.seals.note_exposed(with_spans)
    return report


def export_zip(
    project: Project, set_name: str, format: str, *, progress: Progress | None = None
) -> tuple[bytes, ExportReport]:
    """Export a set as the bytes of a ZIP. Documents in dispute are left out."""
    with private_folder(project) as scratch:
        report = export(project, set_name, format, scratch, disputed="skip", progress=progress)
        with ZipFile(stream := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for file in sorted(scratch.rglob("*")):
                archive.write(file, file.relative_to(scratch))
    return stream.getvalue(), report


def _check(project: Project, format: str, path: Path, overwrite: bool, splits: str | None) -> None:
    if format == "spacy":
        require_extra("spacy", "This format")
    if splits and format not in (*_FOR_TRAINING, "jsonl"):
        raise ProjectError.coded("splits_not_supported", formats=", ".join(_FOR_TRAINING))
    if project.owns(path):
        raise ProjectError.coded("output_in_project", path=path)
    if not overwrite and has_content(path):
        raise ProjectError.coded("output_exists", path=path)


def _choose(
    project: Project, name: str, split: str | None, disputed: str, notes: Notes
) -> list[str]:
    sets, wanted = project.store.sets, project.store.documents.ids(split)
    statuses, in_dispute = sets.statuses(name), set(sets.disputed(name)).intersection(wanted)
    if in_dispute and disputed not in ("skip", "include"):
        raise ProjectError.coded("export_has_disputes", count=len(in_dispute), set_name=name)
    included = in_dispute if disputed == "include" else set()
    ids = [doc for doc in wanted if statuses.get(doc) is Status.DONE or doc in included]
    if not ids:
        raise ProjectError.coded("nothing_to_export", name=name)
    notes.add("export_without_disputed_spans", len(included))
    notes.add("export_disputed", len(in_dispute - included))
    notes.add("export_unfinished", len(wanted) - len(ids) - len(in_dispute - included))
    notes.add("export_stale", len(set(sets.stale(name)).intersection(ids)))
    return ids
