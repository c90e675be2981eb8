"""Read a whole INCEpTION or WebAnno project export."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from goldspan.corpus.annotation import Annotation, Status
from goldspan.corpus.document import Document, normalise_name
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.blanks import with_plain_spaces
from goldspan.corpus.span import Span
from goldspan.formats.files.folders_and_zips import Export, type_system_among, unpacked
from goldspan.formats.files.source import Source
from goldspan.formats.records import ReadOptions, Record, Records
from goldspan.formats.uima.document_files import json_layers, tsv_layers, xmi_layers
from goldspan.formats.uima.document_names import name_to_id
from goldspan.formats.uima.event_log import seconds_spent
from goldspan.formats.uima.export_manifest import AnnotatorCopy, SourceDocument, read_manifest
from goldspan.formats.uima.span_layers import LayeredText

CURATION = "curation"

_INITIAL, _CURATOR = "INITIAL_CAS", "CURATION_USER"


def read_export(export: Export, options: ReadOptions) -> Records:
    """Yield a record for each annotator's copy of each document, and for its curation."""
    reader = _ExportReader(export, options)
    if reader.has("annotation_ser") and not (reader.has("annotation") or reader.has("curation")):
        raise InputError.coded("export_needs_java", place=export.place)
    for document in reader.manifest.source_documents:
        try:
            yield from reader.records(document)
        except InputError as error:
            yield error


class _ExportReader:
    def __init__(self, export: Export, options: ReadOptions) -> None:
        self._export, self._options = export, options
        self.manifest = read_manifest(export.manifest)
        self._folders: defaultdict[str, list[Source]] = defaultdict(list)
        # macOS spells the accents of unpacked names its own way.
        self._files = {normalise_name(path): source for path, source in export.files.items()}
        for path, source in self._files.items():
            self._folders[path.rpartition("/")[0]].append(source)
        self._copies: defaultdict[str, list[AnnotatorCopy]] = defaultdict(list)
        for copy in self.manifest.annotation_documents:
            if copy.user not in (_INITIAL, _CURATOR) and copy.state != "NEW":
                self._copies[copy.name].append(copy)

    def has(self, top: str) -> bool:
        return any(path.startswith(f"{top}/") for path in self._files)

    @cached_property
    def _is_unused(self) -> bool:
        """Whether nobody has annotated yet. Then the spans, if any, are in the source files."""
        return not (self.has("annotation") or self.has("annotation_ser"))

    @cached_property
    def _seconds(self) -> dict[tuple[str, str], float]:
        log = self._files.get("event.log")
        return seconds_spent(log.lines("utf-8"), self._options.notes) if log else {}

    def records(self, document: SourceDocument) -> Records:
        place = f"{self._export.place}: {document.name}"
        copies = self._copies[document.name].copy()
        if document.state.startswith("CURATION"):
            state = document.state.removeprefix("CURATION_")
            copies.append(AnnotatorCopy(name=document.name, user=_CURATOR, state=state))
        with located(place):
            layers = dict(self._layers_by_user(document, [copy.user for copy in copies]))
        initial = layers.get(_INITIAL) or self._source_layers(document)
        if not (first := initial or next(filter(None, layers.values()), None)):
            raise InputError.coded("no_readable_copy", place=place)
        with located(place):
            text = self._exact_text(document, first.text)
            base = Record(place, Document(name_to_id(document.name), text), blanks_vary=True)
        if self._options.texts_only:
            self._options.notes.add("already_annotated", bool(copies))
            yield base
            return
        with located(place):
            shown = self._options.layers.spans(initial, Notes()) if initial else None
            if initial and self._is_unused:
                spans = self._options.layers.spans(initial, self._options.notes)
                yield replace(base, annotation=Annotation(spans))
                return
        found = [self._record(base, copy, layers.get(copy.user), shown) for copy in copies]
        yield from list(filter(None, found)) or [base]

    def _record(
        self,
        base: Record,
        copy: AnnotatorCopy,
        layered: LayeredText | None,
        shown: tuple[Span, ...] | None,
    ) -> Record | InputError | None:
        is_curation, is_locked = copy.user == _CURATOR, copy.state == "IGNORE"
        name, notes = CURATION if is_curation else copy.user, self._options.notes
        place = f"{base.place} ({name})"
        record = replace(base, place=place, annotator=name, has_own_set=True, is_gold=is_curation)
        if copy.annotatorState == "IGNORE" and not layered:
            return replace(record, annotation=Annotation(status=Status.SKIPPED))
        if not layered and copy.state != "FINISHED":
            notes.add("unreadable_copy", not is_locked)
            return None
        if not layered:
            return InputError.coded("finished_copy_unreadable", place=place)
        if with_plain_spaces(layered.text) != with_plain_spaces(base.document.text):
            return InputError.coded("copies_differ", place=place)
        with located(place):
            annotation = Annotation(self._options.layers.spans(layered, notes))
        if is_locked and annotation == Annotation(shown or ()):
            annotation = Annotation(status=Status.SKIPPED)
            if copy.annotatorState != "IGNORE":
                return None
        elif copy.state != "FINISHED" and (is_locked or not self._options.unfinished):
            annotation = replace(annotation, status=Status.DRAFT)
            notes.add("unfinished_copy")
        seconds = self._seconds.get((copy.name, copy.user))
        shown = None if is_curation else shown
        return replace(record, annotation=annotation, shown=shown, seconds=seconds)

    def _layers_by_user(
        self, document: SourceDocument, users: list[str]
    ) -> Iterator[tuple[str, LayeredText | None]]:
        name = normalise_name(document.name)
        files = [*self._folders[f"annotation/{name}"], *self._folders[f"curation/{name}"]]
        packs = [unpacked(file) if file.suffix == ".zip" else [file] for file in files]
        mains = [next((one for one in pack if one.suffix != ".xml"), pack[0]) for pack in packs]
        waiting = dict(enumerate(mains))
        unmatched = {_INITIAL, _CURATOR, *users}
        # Older exports put random digits after a name, so `ana12` may be ana's or ana1's.
        while waiting:
            owners = {
                index: _possible_owners(main.stem, unmatched) for index, main in waiting.items()
            }
            index = min(owners, key=lambda index: len(owners[index]))
            if len(owners[index]) > 1:
                raise InputError.coded("copy_of_unknown_user", name=mains[index].name)
            for user in owners[index]:
                unmatched.remove(user)
                yield user, _layers(mains[index], packs[index])
            del waiting[index]

    def _source_layers(self, document: SourceDocument) -> LayeredText | None:
        source = self._files.get(f"source/{normalise_name(document.name)}")
        if source and document.format == "jsoncas":
            return json_layers(source)
        if source and document.format == "ctsv3":
            return tsv_layers(source)
        if source and document.format == "text":
            return LayeredText(source.read_text("utf-8"))
        return None

    def _exact_text(self, document: SourceDocument, text: str) -> str:
        """Return the plain source's text if it fits, since XMI and TSV lose some characters."""
        source = self._files.get(f"source/{normalise_name(document.name)}")
        if source and document.format.startswith("text"):
            original = source.read_bytes().decode(errors="replace")
            if len(original) >= len(text) and with_plain_spaces(original) == with_plain_spaces(
                text
            ):
                return original
        return text


def _possible_owners(stem: str, users: set[str]) -> list[str]:
    if stem in users:
        return [stem]
    return [user for user in users if re.fullmatch(rf"{re.escape(user)}_?\d{{6,}}", stem)]


def _layers(source: Source, beside: list[Source]) -> LayeredText | None:
    if source.suffix == ".xmi":
        return xmi_layers(source, type_system_among(beside))
    if source.suffix == ".json":
        return json_layers(source)
    return tsv_layers(source) if source.suffix == ".tsv" else None
