"""Recognise each file's format, and read it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from pathlib import Path

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.errors import InputError, OffsetError, located
from goldspan.corpus.markup import paired_labels
from goldspan.corpus.offsets.offset_check import OffsetCheck
from goldspan.corpus.offsets.units import unit_named
from goldspan.formats.brat.config_files import read_annotation_conf
from goldspan.formats.brat.detail_lines import with_carried_lines_read
from goldspan.formats.brat.standoff import read_brat
from goldspan.formats.columns.conll import read_conll
from goldspan.formats.columns.conll_layout import looks_like_conll
from goldspan.formats.columns.pubtator import STARTS_PUBTATOR, read_pubtator
from goldspan.formats.columns.text_table import read_csv, read_spreadsheet
from goldspan.formats.declarations import Declarations
from goldspan.formats.files.folders_and_zips import Export, Folder, walk
from goldspan.formats.files.source import Source
from goldspan.formats.json.json_relations import with_json_relations
from goldspan.formats.json.jsonl import read_jsonl
from goldspan.formats.json.label_studio_config import read_config
from goldspan.formats.json.label_studio_details import with_detail_results
from goldspan.formats.json.lists import read_json
from goldspan.formats.office import read_docx, read_pdf
from goldspan.formats.plain_text import read_text
from goldspan.formats.records import ReadOptions, Record, Records
from goldspan.formats.uima import tsv
from goldspan.formats.uima.document_files import read_webanno, read_xmi
from goldspan.formats.uima.export_manifest import read_manifest
from goldspan.formats.uima.project_reader import read_export
from goldspan.formats.xml.inline_tags import read_inline
from goldspan.formats.xml.standoff_xml import read_xml, with_links_read

_Reader = Callable[[Source, ReadOptions], Records]

_PLAIN = ("", ".txt", ".text")
_CONLL = (".conll", ".conllu", ".conllup", ".iob", ".iob2", ".bio", ".bilou")
_COULD_BE_CONLL = (*_PLAIN, ".tsv", ".csv")
# Each format's reader, the suffixes that mean it, and those that it shares with others.
_FORMATS: dict[str, tuple[_Reader, tuple[str, ...], tuple[str, ...]]] = {
    "text": (read_text, (), _PLAIN),
    "inline": (read_inline, (), (*_PLAIN, ".xml")),
    "xml": (read_xml, (".xml",), ()),
    "conll": (read_conll, _CONLL, _COULD_BE_CONLL),
    "pubtator": (read_pubtator, (".pubtator",), _PLAIN),
    "jsonl": (read_jsonl, (".jsonl", ".ndjson"), (".json",)),
    "json": (read_json, (".json",), ()),
    "csv": (read_csv, (".csv", ".tsv"), ()),
    "excel": (read_spreadsheet, (".xlsx", ".xlsm", ".xls", ".ods"), ()),
    "pdf": (read_pdf, (".pdf",), ()),
    "docx": (read_docx, (".docx",), ()),
    "xmi": (read_xmi, (".xmi",), (".xml",)),
    "webanno-tsv": (read_webanno, (), (".tsv",)),
}
_BY_SUFFIX = {suffix: name for name, (_, suffixes, _) in _FORMATS.items() for suffix in suffixes}
_SYNONYMS = {
    "brat-editor": "brat",
    "cas-json": "json",
    "conll-bilou": "conll",
    "conllu": "conll",
    "doccano": "jsonl",
    "huggingface": "jsonl",
    "inception": "json",
    "label-studio": "json",
    "prodigy": "jsonl",
    "tsv": "csv",
    "txt": "text",
    "xlsx": "excel",
}
_OPENING_BYTES = 20_000
# Spares most texts the search for columns.
_COULD_BE_A_TAG = re.compile(r"(?:[\t ,;|=]|^)(?:O|[BILUES]-\S+)(?:\t|[ \r]*$)", re.MULTILINE)
_STARTS_A_LIST = re.compile(r'\ufeff?\s*\[\s*[{[]\s*"')
_STARTS_AN_OBJECT = re.compile(r'\ufeff?\s*\{\s*"')
_STARTS_LINES = re.compile(r"\ufeff?\s*\{.*\}\s*\{")
_STARTS_A_CONFIG = re.compile(r"\ufeff?\s*(<\?xml[^>]*>\s*)?<View\b")
_ABOUT_THE_CORPUS = re.compile(
    r"(readme|licen[cs]e|copying)(\.txt)?|typesystem\.xml", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class File:
    """A file, not read yet. `read` raises InputError if it is bad as a whole."""

    folder: str
    read: Callable[[], Records]


def find_files(paths: Iterable[Path], options: ReadOptions) -> Iterator[File | InputError]:
    """Yield each file under the paths, ready to read, or an error in its place."""
    wanted = options.format and _SYNONYMS.get(options.format.lower(), options.format.lower())
    if wanted and wanted not in ("brat", *_FORMATS):
        known = ", ".join(sorted(["brat", *_FORMATS, *_SYNONYMS]))
        raise InputError.coded("unknown_input_format", format=options.format, known=known)
    try:
        "".encode(options.encoding)
    except LookupError:
        raise InputError.coded("unknown_encoding", encoding=options.encoding) from None
    if options.offset_unit:
        unit_named(options.offset_unit)
    for path in paths:
        for folder in walk(path):
            if isinstance(folder, InputError):
                yield folder
            elif isinstance(folder, Export):
                yield File(Path(folder.place).stem, partial(read_export, folder, options))
            else:
                yield from _FolderReader(folder, wanted, options).files()


def declared_in_configs(paths: Iterable[Path], options: ReadOptions) -> Declarations:
    """Return the labels and their details that brat, Label Studio or INCEpTION was set up with."""
    declared = Declarations()
    labels = declared.labels
    for found in (found for path in paths for found in walk(path)):
        if isinstance(found, Export):
            manifest = read_manifest(found.manifest)
            with located(found.place):
                labels |= manifest.tags(options.layers)
        for source in found.files if isinstance(found, Folder) else ():
            if source.name == "annotation.conf":
                read_annotation_conf(source.lines(options.encoding), declared)
            elif _is_config(source):
                config = source.read_text(options.encoding)
                with located(source.place):
                    labels |= {name: control.hint for name, control in read_config(config).items()}
    return declared


def with_carried_items_read(annotation: Annotation) -> Annotation:
    """Give the spans the relations and codes that an earlier release only carried."""
    readers = with_carried_lines_read, with_json_relations, with_detail_results, with_links_read
    return reduce(lambda done, read: read(done), readers, annotation)


def _is_config(source: Source) -> bool:
    return source.suffix == ".xml" and bool(_STARTS_A_CONFIG.match(_opening(source, "utf-8")))


def _opening(source: Source, encoding: str) -> str:
    with source.open() as stream:
        return stream.read(_OPENING_BYTES).decode(encoding, errors="replace")


class _FolderReader:
    """Recognises the files of one folder by their suffix, content and neighbours."""

    def __init__(self, folder: Folder, wanted: str | None, options: ReadOptions) -> None:
        self._folder, self._wanted = folder, wanted
        self._options = replace(options, type_system=options.type_system or folder.type_system)
        brat_files = folder.files if wanted in (None, "brat") else []
        self._ann_files = {source.stem: source for source in brat_files if source.suffix == ".ann"}

    def files(self) -> Iterator[File | InputError]:
        folder = self._folder
        texts = {
            s.stem: s for s in folder.files if s.suffix == ".txt" and s.stem in self._ann_files
        }
        for source in folder.files[:1] if folder.named else folder.files:
            if source.suffix in (".txt", ".ann") and source.stem in self._ann_files:
                if source.stem not in texts:
                    yield InputError.coded(
                        "brat_text_missing", place=source.place, stem=source.stem
                    )
                elif folder.named or source.suffix == ".txt":
                    pair = texts[source.stem], self._ann_files[source.stem]
                    yield File(
                        folder.name,
                        partial(self._checked, pair[1].place, partial(read_brat, *pair)),
                    )
            elif folder.named or self._is_wanted(source):
                yield File(folder.name, partial(self._read, source))
            elif source.suffix != ".conf":
                suffix = "other" if source.suffix in _PLAIN else source.suffix
                self._options.notes.add("file_passed_over", suffix=suffix)

    def _is_wanted(self, source: Source) -> bool:
        if _ABOUT_THE_CORPUS.fullmatch(source.name):
            return False
        if self._wanted == "brat":
            return source.suffix == ".txt"
        if self._wanted:
            _, own, shared = _FORMATS[self._wanted]
            return source.suffix in own + shared
        if source.suffix in (".pdf", ".docx"):
            # Beside annotations it is their guideline or paper, and beside its own text, a copy.
            return self._options.texts_only and source.stem not in self._plain_stems
        return source.suffix in (*_BY_SUFFIX, *_PLAIN, ".zip")

    def _read(self, source: Source) -> Records:
        name = "text" if self._wanted == "brat" else self._wanted or self._recognise(source)
        if name == "xml" and _is_config(source):
            self._options.notes.add("config_passed_over")
            return ()
        return self._checked(source.place, partial(_FORMATS[name][0], source))

    def _checked(self, place: str, read: Callable[[ReadOptions], Records]) -> Records:
        """Refuse a file whose offsets seem to count another unit. Only the whole file tells."""
        check = OffsetCheck(self._options.offset_unit, self._options.notes)
        first = None
        for record in read(replace(self._options, offsets=check)):
            if not first and isinstance(record, Record) and check.suspicion():
                first = record.place
            yield record
        if (suspicion := check.suspicion()) and not self._options.texts_only:
            raise OffsetError.coded("spans_cut_words", place=first or place, suspicion=suspicion)
        self._options.notes.add("spans_mostly_ragged", check.is_mostly_ragged)

    @cached_property
    def _plain_stems(self) -> set[str]:
        return {source.stem for source in self._folder.files if source.suffix in _PLAIN}

    def _recognise(self, source: Source) -> str:
        is_tsv = source.suffix == ".tsv"
        if is_tsv and self._opening(source).lstrip("\ufeff").startswith(tsv.HEADER):
            return "webanno-tsv"
        if source.suffix == ".xml" and "<xmi:XMI" in self._opening(source)[:200]:
            return "xmi"
        if source.suffix in _COULD_BE_CONLL and not self._ann_files:
            opening = self._opening(source)
            if STARTS_PUBTATOR.match(opening):
                return "pubtator"
            if self._is_conll(source, opening):
                return "conll"
        # People save a list as .jsonl, an object on each line as .json, and either with no suffix.
        if source.suffix in ("", ".json", ".jsonl"):
            opening = self._opening(source)
            if _STARTS_A_LIST.match(opening):
                return "json"
            if (_STARTS_LINES if source.suffix else _STARTS_AN_OBJECT).match(opening):
                return "jsonl"
        if source.suffix in _PLAIN:
            return "inline" if self._holds_inline_files else "text"
        if source.suffix == ".zip":
            raise InputError.coded("zip_in_zip", place=source.place)
        if source.suffix not in _BY_SUFFIX:
            raise InputError.coded(
                "unknown_suffix",
                place=source.place,
                suffix=source.suffix,
                formats=", ".join(_FORMATS),
            )
        return _BY_SUFFIX[source.suffix]

    def _is_conll(self, source: Source, opening: str) -> bool:
        columns, is_plain = self._options.columns, source.suffix in _PLAIN
        if columns.token or columns.tags:
            return True
        if (is_plain and not _COULD_BE_A_TAG.search(opening)) or (columns.text and not is_plain):
            return False
        lines = re.split(r"\r\n?|\n", opening.removeprefix("\ufeff"))
        whole = lines[:-1] if len(opening.encode()) >= _OPENING_BYTES else lines
        return looks_like_conll(whole, columns, may_be_prose=is_plain)

    def _opening(self, source: Source) -> str:
        return _opening(source, self._options.encoding)

    @cached_property
    def _holds_inline_files(self) -> bool:
        """Among tagged files, one without tags is a document that has no spans."""
        sources = self._folder.files[:1] if self._folder.named else self._folder.files
        return not self._ann_files and any(
            self._has_labels(source)
            for source in sources
            if source.suffix in _PLAIN and (self._folder.named or self._is_wanted(source))
        )

    def _has_labels(self, source: Source) -> bool:
        try:
            text = source.read_text(self._options.encoding)
        except InputError:  # It is reported when the file itself is read.
            return False
        return any(map(self._options.is_label, paired_labels(text)))
