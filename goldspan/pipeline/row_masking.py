"""Mask one row: its texts, and its dates and ids to match."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import regex

from goldspan.corpus.document import Document, normalise_name
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.span import Span
from goldspan.formats.fields import cell_text, find_fields
from goldspan.formats.records import Columns
from goldspan.pipeline.model import unnamed_document
from goldspan.pipeline.tables import JSON_LINE, TEXT, Row
from goldspan.privacy.mask_kinds import MaskKind
from goldspan.privacy.masker import Masker
from goldspan.privacy.surrogates.marked_dates import names_a_birth
from goldspan.privacy.surrogates.numbers import pseudonym

# The labels of cells that are a date or an id, and of an id's mentions that the model missed.
_DATE, _BIRTH, _ID = "date_column", "birth_date_column", "id"
_ISO_DAY = regex.compile(r"\d{4}-\d\d-\d\d(?=[T ]\d|$)")
# A shorter id is as likely to be a dose.
_SHORTEST_MENTION = 4


@dataclass(frozen=True, slots=True)
class ColumnChoice:
    """The columns that the user named. The text's and the subject's have usual names."""

    texts: tuple[str, ...] = ()
    dates: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()
    subject: str | None = None


class ColumnPlaces(NamedTuple):
    """Where those columns are in a table."""

    texts: list[int]
    dates: list[int]
    ids: list[int]
    subject: int | None
    encounter: int | None


@lru_cache(maxsize=64)
def _places(names: tuple[str, ...], choice: ColumnChoice, is_sparse: bool) -> ColumnPlaces:
    """In JSON, a line may leave out a key that it has no value for, but not its first text."""

    def find(name: str, may_lack: bool = is_sparse) -> list[int]:
        try:
            return [find_fields(names, Columns(text=name))["text"]]
        except InputError:
            if may_lack:
                return []
            raise InputError.coded("column_missing", name=name, names=", ".join(names)) from None

    first, *others = choice.texts or ["text"]
    dates, ids = ([at for name in own for at in find(name)] for own in (choice.dates, choice.ids))
    usual = find_fields(names, Columns())
    subject = [*(find(choice.subject) if choice.subject else ()), usual.get("subject"), *ids]
    texts = [*find(first, False), *(at for name in others for at in find(name))]
    known = next((at for at in subject if at is not None), None)
    return ColumnPlaces(texts, dates, ids, known, usual.get("encounter"))


def check_found(choice: ColumnChoice, names: Sequence[str]) -> None:
    """Refuse a column that is not among the `names` of all rows together."""
    _places(tuple(names), choice, False)


class RowMasker:
    """Turns a row into the documents to tag, and their spans into the row's new cells."""

    def __init__(self, masker: Masker, choice: ColumnChoice, language: str | None) -> None:
        self._choice, self._language = choice, language
        policy = masker.policy
        widens = policy.preset or policy.strategy == "generalise"
        how = dict.fromkeys([_DATE, _BIRTH], "generalise" if widens else "surrogate")
        kinds = {_DATE: MaskKind.DATE, _BIRTH: MaskKind.DATE, _ID: MaskKind.NUMBER}
        extra = {"labels": {**policy.labels, **how}, "kinds": {**policy.kinds, **kinds}}
        self._masker = replace(masker, policy=policy.model_copy(update=extra))

    def places(self, row: Row) -> ColumnPlaces:
        if row.part == TEXT:
            return ColumnPlaces([0], [], [], None, None)
        with located(row.place):
            return _places(tuple(row.names), self._choice, row.part is JSON_LINE)

    def documents(self, row: Row) -> dict[int, Document]:
        """Return a document for each of its texts that isn't empty, by its place."""
        if not row.names:
            return {}
        places = self.places(row)
        for at in places.texts:
            if isinstance(value := _cell(row, at), list | dict | bytes):
                raise InputError.coded(
                    "cell_not_text", name=row.names[at], kind=type(value).__name__
                ).at(row.place)
        about = {
            name: text
            for at, name in enumerate(row.names)
            if at not in places.texts and 0 < len(text := _text(row, at)) < 200
        }
        with located(row.place):
            return {
                at: self._document(text, row, places, metadata=about)
                for at in places.texts
                if (text := _text(row, at)).strip()
            }

    def _document(self, text: str, row: Row, places: ColumnPlaces, **more: Any) -> Document:
        subject, encounter = (normalise_name(_text(row, at)) or None for at in places[3:])
        # All the cells of a row with no subject share its first text's.
        subject = subject or self._masker.key.name("row", _text(row, places.texts[0]))
        known = {"subject": subject, "encounter": encounter, "language": self._language}
        return unnamed_document(text, self._masker.key, **known, **more)

    def changes(
        self, row: Row, found: Mapping[int, tuple[Document, Sequence[Span]]]
    ) -> tuple[dict[int, str], Counter[str]]:
        """Return the new text of each cell that changes, and a count of the strategies used."""
        if not row.names:
            return {}, Counter()
        places = self.places(row)
        ids = {at: old for at in places.ids if (old := _text(row, at).strip())}
        new_ids = {old: pseudonym(old, self._masker.key) for old in ids.values()}
        marked = {
            at: (one, [*spans, *_mentions(one.text, spans, new_ids)])
            for at, (one, spans) in found.items()
        }
        for at in places.dates:
            if text := _text(row, at).strip():
                label = _BIRTH if names_a_birth(row.names[at]) else _DATE
                marked[at] = self._document(text, row, places), [Span(0, len(text), label)]
        masked = self._masker.mask(list(marked.values()), new_ids) if marked else []
        changes = {at: new_ids[old] for at, old in ids.items()}
        changes |= {at: one.text for at, one in zip(marked, masked, strict=True)}
        return changes, Counter(change.how for one in masked for change in one.changes)


def _cell(row: Row, at: int | None) -> Any:
    return row.cells[at] if at is not None and at < len(row.cells) else None


def _text(row: Row, at: int | None) -> str:
    value = _cell(row, at)
    return "" if value is None or value != value else cell_text(value)


def _mentions(text: str, spans: Sequence[Span], ids: Iterable[str]) -> Iterator[Span]:
    for old in (one for one in ids if len(one) >= _SHORTEST_MENTION and one in text):
        for match in regex.finditer(rf"(?<!\w){regex.escape(old)}(?!\w)", text):
            if not any(s.start <= match.start() and match.end() <= s.end for s in spans):
                yield Span(*match.span(), _ID)


def with_changes(row: Row, changes: dict[int, str]) -> Row:
    """Return the row with its new cells, each of the old one's type."""
    cells = list(row.cells)
    for at, new in changes.items():
        cells[at] = _typed_like(cells[at], new)
    return replace(row, cells=cells)


def _typed_like(old: object, new: str) -> object:
    if isinstance(old, date):
        if not _ISO_DAY.match(new):
            # A typed date can hold a year only as its first day, and a tag not at all.
            return type(old)(int(new), 1, 1) if new.isdecimal() else None
        if not isinstance(old, datetime):
            return date.fromisoformat(new)
        # A zone of pytz would keep the old day's summer time.
        zone = ZoneInfo(name) if (name := getattr(old.tzinfo, "zone", None)) else old.tzinfo
        return datetime.fromisoformat(new).replace(tzinfo=zone)
    is_number = isinstance(old, int | float) and new.lstrip("-").isdecimal()
    return int(new) if is_number else new
