"""Read a roster into a project, count it, and find the rows that an erasure must take."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from pathlib import Path, PureWindowsPath

from goldspan.corpus.document import Document
from goldspan.corpus.messages.message import Notes
from goldspan.formats.files.source import Source
from goldspan.formats.roster.roster_file import RosterFile, read_roster
from goldspan.formats.roster.roster_row import RosterRow
from goldspan.guidelines.labels.kinds import Kind
from goldspan.preannotators.roster.index import (
    INDEX_FORMAT,
    NAMES,
    NUMBERS,
    RosterIndex,
    record_keys,
)
from goldspan.preannotators.roster.lookup_keys import number_key, parse_name, subject_key
from goldspan.preannotators.roster.metadata import row_of
from goldspan.projects.project import Project, StrPath


@dataclass(frozen=True, slots=True)
class RosterReport:
    """What one file added."""

    rows_added: int
    rows_known: int
    columns_used: dict[str, str]
    columns_ignored: list[str]
    notes: Notes = field(default_factory=Notes)


@dataclass(frozen=True, slots=True)
class RosterCounts:
    """How many rows the roster has, and how many identifiers of each kind."""

    rows: int
    # Those that are tied to a subject of the project's documents.
    rows_with_documents: int
    identifiers: dict[str, int]


def read_roster_file(path: StrPath, encoding: str = "utf-8") -> RosterFile:
    path = Path(path)
    return read_roster(Source.of(path), encoding)


def add_roster(project: Project, read: RosterFile, *, replace: bool = False) -> RosterReport:
    """Add a file's rows to the roster, except those that it has already."""
    with project.store.transaction():
        if replace:
            project.store.roster.clear()
        added = project.store.roster.add(read.rows)
        store_index(project)
    notes = Notes(read.notes)
    unlabelled = {kind for kind in Kind if not project.guideline.label_for(kind)}
    for kind in (kind for row in read.rows for kind, _ in row.identifiers if kind in unlabelled):
        notes.add("kind_without_label", kind=kind)
    return RosterReport(added, len(read.rows) - added, read.used, read.ignored, notes)


def store_index(project: Project) -> None:
    """Store the roster's index, if it has none. Call it in the transaction that changed it."""
    roster = project.store.roster
    if roster.version() and not roster.index(INDEX_FORMAT):
        roster.put_index(INDEX_FORMAT, RosterIndex.of(roster.all()).pack())


def add_uploaded_roster(project: Project, name: str, content: bytes) -> RosterReport:
    name = PureWindowsPath(name).name
    return add_roster(project, read_roster(Source(name, name, partial(BytesIO, content))))


def clear_roster(project: Project) -> None:
    """Delete every row."""
    project.store.roster.clear()


def roster_size(project: Project) -> int:
    """Count the rows, without reading them."""
    return project.store.roster.count()


def count_roster(project: Project) -> RosterCounts:
    rows = project.store.roster.all()
    kinds = Counter(kind.value for row in rows for kind, _ in row.identifiers)
    tied = rows_of_subjects(rows, project.store.documents.subjects())
    return RosterCounts(len(rows), len(tied), dict(kinds.most_common()))


def rows_of_subjects(rows: Iterable[RosterRow], subjects: Collection[str]) -> list[RosterRow]:
    """Return the rows that belong to these subjects.

    A row with no subject of its own is tied by its record number.
    """
    numbers, keys = set(map(number_key, subjects)), set(map(subject_key, subjects))
    return [
        row
        for row in rows
        if (subject_key(row.subject) in keys if row.subject else record_keys(row) & numbers)
    ]


def untied_rows_of(
    rows: Iterable[RosterRow], tied: Sequence[RosterRow], documents: Iterable[Document]
) -> list[RosterRow]:
    """Return the rows with no subject that list the patients of these rows and documents.

    They match by a record number or, where one side has none, by the whole name.
    """
    patients = {*tied, *(row_of(document)._replace(subject=None) for document in documents)}
    records = {key for patient in patients for key in record_keys(patient)}
    names = {name for patient in patients for name in _patient_names(patient)}
    unnumbered = {name for one in patients if not record_keys(one) for name in _patient_names(one)}

    def is_listed(row: RosterRow) -> bool:
        own = record_keys(row)
        rivals = unnumbered if own else names
        return bool(own & records or (rivals and _patient_names(row) & rivals))

    return [row for row in rows if not row.subject and is_listed(row)]


def rows_with(rows: Iterable[RosterRow], identifier: str) -> list[RosterRow]:
    """Return the rows that have this number, or this whole name in any order and spelling."""
    words, key = parse_name(Kind.NAME, identifier).words, number_key(identifier)
    is_number = any(map(str.isdigit, identifier))

    def is_same(kind: Kind, value: str) -> bool:
        if is_number:
            return kind in NUMBERS and number_key(value) == key
        return kind in NAMES and _plain(parse_name(kind, value).words) == _plain(words)

    return [row for row in rows if any(is_same(*one) for one in row.identifiers)]


def _patient_names(row: RosterRow) -> set[frozenset[str]]:
    """Beside a patient's name, one of the kind NAME is a relative's."""
    kinds = {kind for kind, _ in row.identifiers}
    wanted = Kind.PATIENT if Kind.PATIENT in kinds else Kind.NAME
    names = (_plain(parse_name(kind, v).words) for kind, v in row.identifiers if kind is wanted)
    return {name for name in names if len(name) > 1}


def _plain(words: frozenset[str]) -> frozenset[str]:
    """Initials aside, and with Müller, Mueller and Muller as one."""
    long = (word for word in words if len(word) > 1)
    return frozenset(w.replace("ae", "a").replace("oe", "o").replace("ue", "u") for w in long)
