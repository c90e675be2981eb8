"""One document a file, as CAS XMI, CAS JSON or WebAnno TSV."""

from pathlib import Path

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.blanks import FORBIDDEN_IN_XML
from goldspan.formats.files.file_names import file_stem, write_new
from goldspan.formats.files.folders_and_zips import TYPE_SYSTEM
from goldspan.formats.files.source import Source
from goldspan.formats.json.typed_values import parse_json
from goldspan.formats.records import Annotated, ReadOptions, Record, Records, note_losses
from goldspan.formats.uima import cas
from goldspan.formats.uima.document_names import name_to_id
from goldspan.formats.uima.segments import trimmed
from goldspan.formats.uima.span_layers import LayerAnnotation, LayeredText, OutputLayer
from goldspan.formats.uima.tsv import read_tsv, tsv_lines

KEEPS = ("attributes", "note", "codes", "relations")


def xmi_layers(source: Source, types: Source | None) -> LayeredText:
    """Read the layers of an XMI file, given its type system."""
    if not types:
        raise InputError.coded("no_type_system", place=source.place, type_system=TYPE_SYSTEM)
    xmi, type_system = source.read_text("utf-8"), types.read_text("utf-8")
    is_beside = types.place.removesuffix(types.name) == source.place.removesuffix(source.name)
    with located(source.place if is_beside else f"{source.place}, read with {types.place}"):
        return cas.cas_to_layers(cas.load_xmi(xmi, type_system))


def json_layers(source: Source) -> LayeredText:
    """Read the layers of a CAS JSON file."""
    content = source.read_text("utf-8").removeprefix("\ufeff")
    parse_json(content, source.place)  # For its limits, and the line of a fault.
    with located(source.place):
        return cas.cas_to_layers(cas.load_json(content))


def tsv_layers(source: Source, encoding: str = "utf-8") -> LayeredText:
    """Read the layers of a WebAnno TSV file."""
    lines = list(source.lines(encoding))
    with located(source.place):
        return read_tsv(lines)


def read_xmi(source: Source, options: ReadOptions) -> Records:
    layer, feature = options.layers.layer, options.layers.feature
    if options.type_system or not (options.texts_only or (layer and feature)):
        return _records(source, xmi_layers(source, options.type_system), options)
    xmi = source.read_text("utf-8")
    with located(source.place):
        layered = cas.untyped_xmi_layers(xmi, layer or "", feature or "", options.notes)
    return _records(source, layered, options)


def read_cas_json(source: Source, options: ReadOptions) -> Records:
    return _records(source, json_layers(source), options)


def read_webanno(source: Source, options: ReadOptions) -> Records:
    return _records(source, tsv_layers(source, options.encoding), options)


def _records(source: Source, layered: LayeredText, options: ReadOptions) -> Records:
    # INCEpTION names a download after its annotator, and gives the document's name inside.
    is_download = layered.title and layered.owner == source.stem != name_to_id(layered.title)
    with located(source.place):
        document_id = name_to_id(layered.title or "") if is_download else source.stem
        document = Document(document_id, layered.text)
        if options.texts_only:
            options.notes.add("already_annotated", bool(layered.layers))
        spans = None if options.texts_only else options.layers.spans(layered, options.notes)
    annotation = None if spans is None else Annotation(spans)
    annotator = layered.owner if is_download else None
    yield Record(source.place, document, annotation, annotator, blanks_vary=True)


def write_xmi(documents: Annotated, folder: Path, notes: Notes, schema: OutputLayer) -> None:
    def allowed(text: str) -> str:
        text, count = FORBIDDEN_IN_XML.subn(" ", text)
        notes.add("xml_character", count)
        return text

    for document, annotation in documents:
        note_losses(annotation, notes, keeps=KEEPS)
        marks = [
            LayerAnnotation(
                start,
                end,
                {key: allowed(str(one)) for key, one in values.items()},
                tuple((allowed(label), target) for label, target in relations),
            )
            for start, end, values, relations in schema.marks(annotation.spans, notes)
        ]
        xmi = cas.marks_to_cas(allowed(document.text), marks, schema).to_xmi()
        write_new(folder, f"{file_stem(document.id, notes)}.xmi", xmi)
    write_new(folder, TYPE_SYSTEM, cas.types_of(schema).to_xml())


def write_cas_json(documents: Annotated, folder: Path, notes: Notes, schema: OutputLayer) -> None:
    for document, annotation in documents:
        note_losses(annotation, notes, keeps=KEEPS)
        content = cas.marks_to_json(document.text, schema.marks(annotation.spans, notes), schema)
        write_new(folder, f"{file_stem(document.id, notes)}.json", content)


def write_tsv(documents: Annotated, folder: Path, notes: Notes, schema: OutputLayer) -> None:
    for document, annotation in documents:
        note_losses(annotation, notes, keeps=KEEPS)
        marks = schema.marks(trimmed(annotation.spans, document.text, notes), notes)
        lines = list(tsv_lines(document.text, marks, schema))
        notes.add("tsv_white_space", read_tsv(lines).text != document.text)
        write_new(folder, f"{file_stem(document.id, notes)}.tsv", "\n".join([*lines, ""]))
