"""Look up a roster's rows by a word, a number or a subject."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from goldspan.formats.roster.roster_row import RosterRow
from goldspan.guidelines.labels.kinds import Kind
from goldspan.preannotators.roster.context_words import NOT_NAMES, PARTICLES
from goldspan.preannotators.roster.lookup_keys import (
    PHONE_KEY_DIGITS,
    UNSPACED,
    WORD,
    Name,
    compact,
    digits_of,
    number_key,
    parse_name,
    phone_digits,
    subject_key,
    word_keys,
)

# Raise it whenever keys or packing change, so that stored indexes are made again.
INDEX_FORMAT = 1

NAMES = frozenset(kind for kind in Kind if kind.broad is Kind.NAME)
NUMBERS = frozenset(kind for kind in Kind if kind.broad is Kind.NUMBER)
PHONES = frozenset({Kind.PHONE, Kind.FAX})
# Many people share these, so they count only in a document that is about the row.
SHARED = frozenset({Kind.DATE, Kind.CITY, Kind.POSTCODE})
# "A-4471902" is also written without its letter.
_DIGITS_THAT_STAND_ALONE = 6


def value_keys(kind: Kind, value: str) -> Iterator[str]:
    """Yield the keys by which anything but a name in a spaced script is found."""
    if kind in PHONES:
        yield phone_digits(value)[-PHONE_KEY_DIGITS:]
    elif kind in NUMBERS:
        yield (key := number_key(value))
        if not key.isdigit() and len(digits := digits_of(key)) >= _DIGITS_THAT_STAND_ALONE:
            yield digits
    elif kind in NAMES:
        words = [compact(word) for word in WORD.findall(value)]
        yield from ("".join(words), "".join(reversed(words)))
        yield from (word for word in words if len(word) > 1)
    else:
        yield number_key(value)
        if "," in value:
            yield number_key(value.partition(",")[0])


class _PackedRows(Sequence[RosterRow]):
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, number: int) -> RosterRow:  # type: ignore[override]
        subject, identifiers = json.loads(self.lines[number])
        return RosterRow(subject, tuple((Kind(kind), value) for kind, value in identifiers))


@dataclass(frozen=True, slots=True, repr=False)
class RosterIndex:
    """A roster's rows, with lookup tables by subject, value and word of a name.

    Each table gives numbers joined by spaces, since strings load far faster than lists.

    A person's number tells both the row and the place of the name among its identifiers.
    """

    rows: Sequence[RosterRow]
    people: int
    by_subject: dict[str, str]
    by_value: dict[str, str]
    by_word: dict[str, str]
    # The first one, two and three characters of each value's key.
    openings: dict[str, str]

    @classmethod
    def of(cls, rows: Sequence[RosterRow], *, with_shared: bool = False) -> Self:
        """Index the rows. Towns and postcodes, which many share, are indexed only `with_shared`."""
        left_out, people = {Kind.DATE} if with_shared else SHARED, 0
        by_subject, by_value, by_word = (defaultdict[str, list[int]](list) for _ in range(3))
        for number, (subject, identifiers) in enumerate(rows):
            if subject:
                by_subject[subject_key(subject)].append(number)
            for place, (kind, value) in enumerate(identifiers):
                if kind in NAMES:
                    people += 1
                    for key in _name_keys(value):
                        by_word[key].append(place * len(rows) + number)
                if kind not in left_out and (kind not in NAMES or UNSPACED.search(value)):
                    for key in value_keys(kind, value):
                        by_value[key].append(number)
        openings = {key[:length]: "" for key in {k[:3] for k in by_value} for length in (1, 2, 3)}
        return cls(rows, people, _joined(by_subject), _joined(by_value), _joined(by_word), openings)

    def pack(self) -> str:
        """Return the index as JSON, for `unpack`."""
        rows = self.rows
        lines = rows.lines if isinstance(rows, _PackedRows) else list(map(json.dumps, rows))
        tables = (self.by_subject, self.by_value, self.by_word, self.openings)
        return json.dumps([lines, self.people, *tables])

    @classmethod
    def unpack(cls, packed: str) -> Self:
        lines, *rest = json.loads(packed)
        return cls(_PackedRows(lines), *rest)

    def rows_with(self, key: str) -> list[int]:
        return _numbers(self.by_value, key)

    def people_with(self, key: str) -> list[int]:
        return _numbers(self.by_word, key)

    def row_of(self, person: int) -> int:
        return person % len(self.rows)

    def name(self, person: int) -> Name:
        place, row = divmod(person, len(self.rows))
        return parse_name(*self.rows[row].identifiers[place])

    def rows_about(self, subject: str) -> list[int]:
        """Return a subject's rows. A row with no subject is matched by its record number."""
        key = number_key(subject)
        untied = (number for number in self.rows_with(key) if not self.rows[number].subject)
        by_record = [number for number in untied if key in record_keys(self.rows[number])]
        return [*_numbers(self.by_subject, subject_key(subject)), *by_record]


def _name_keys(name: str) -> set[str]:
    """Return a name's keys. The "van" of "van Dijk" is none, but "Le" may be a whole surname."""
    keys = {key for word in WORD.findall(name) for key in word_keys(word)}
    if particles := keys & PARTICLES:
        parsed = parse_name(Kind.NAME, name)
        keys -= {key for key in particles if {key} not in (parsed.given, parsed.surnames)}
    return {key for key in keys if len(key) > 1 and key not in NOT_NAMES}


def _joined(table: dict[str, list[int]]) -> dict[str, str]:
    return {key: " ".join(map(str, numbers)) for key, numbers in table.items()}


def _numbers(table: dict[str, str], key: str) -> list[int]:
    return list(map(int, table.get(key, "").split()))


def record_keys(row: RosterRow) -> set[str]:
    """Return the keys of a row's record numbers."""
    return {number_key(value) for kind, value in row.identifiers if kind is Kind.RECORD}
