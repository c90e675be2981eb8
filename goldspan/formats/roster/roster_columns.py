"""Tell which columns of a roster, or keys of a document's metadata, hold identifiers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import regex

from goldspan.formats.roster.roster_row import Identifier
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.labels.kinds import Kind, guess_kind


class Part(StrEnum):
    """What a column holds, where its kind doesn't say all."""

    VALUE = "value"
    FULL_NAME = "full name"
    GIVEN = "first name"
    MIDDLE = "middle name"
    PARTICLE = "particle"
    SURNAME = "last name"
    OTHER_NAME = "other name"
    SUBJECT = "subject"
    ROLE = "role"


class Column(NamedTuple):
    """What one column of a roster holds."""

    kind: Kind
    part: Part = Part.VALUE
    # The words that say whose it is. Columns that share them describe one person.
    owner: str = ""

    def __str__(self) -> str:
        return (self.kind if self.part is Part.VALUE else self.part).replace("_", " ")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PATIENT = _words("""patient patients pt pat patientin patienten patiente patientes paciente
    pacientes client clients clienten cliente resident member subject""")
_STAFF = _words("""staff employee employees doctor doctors dr md physician physicians attending
    provider providers clinician clinicians nurse nurses rn surgeon consultant therapist author
    gp pcp practitioner referrer signer signed dictated pharmacist midwife arzt arztin arzte
    hausarzt oberarzt mitarbeiter personal pflege pflegekraft verfasser medico medica medicos
    doctora enfermero enfermera facultativo autor medecin medecins docteur infirmier infirmiere
    praticien soignant personnel auteur arts artsen huisarts behandelaar verpleegkundige
    medewerker medewerkers personeel zorgverlener""")
_OTHERS = _words("""kin nok guardian guarantor spouse mother father partner relative caregiver
    carer contact angehoriger angehorige kontaktperson madre padre familiar conyuge tutor mere pere
    conjoint proche moeder vader contactpersoon""")
_FILLERS = _words("""of the by s next emergency primary care referring treating admitting ordering
    legal full complete display person des der behandelnder vollstandiger de del la completo y du
    d complet traitant et van volledige en and und""")
_NAME = _words("name names nm fullname naam nombre nombres nom noms")
# The first that a header has wins: "first last name" is a surname.
_NAME_PARTS = {
    Part.OTHER_NAME: _words("""alias aka nickname preferred maiden former previous geburtsname
        rufname apodo roepnaam meisjesnaam"""),
    Part.SURNAME: _words("""last lastname lname surname surnames family familyname nachname
        familienname zuname apellido apellidos famille usage achternaam familienaam"""),
    Part.GIVEN: _words("""first firstname fname given givenname forename forenames vorname vornamen
        pila prenom prenoms voornaam voornamen"""),
    Part.MIDDLE: _words("middle middlename mname mi initial initials voorletters"),
    Part.PARTICLE: _words("tussenvoegsel tussenvoegsels voorvoegsel namenszusatz"),
}
_NAME_WORDS = _NAME.union(*_NAME_PARTS.values())
_OF_NAMES = _words("primer segundo paterno materno second birth naissance")
_ROLE = _words("""role type category job profession position rolle typ funktion beruf rol tipo cargo
    categoria fonction functie soort""")
_NUMBER = _words("id no nr num number nummer numero n identifier identifiant identificador")
_VISIT = _words("encounter visit admission hadm csn accession fall episodio sejour opname")
_NO_IDENTIFIER = _words("""type typ tipo status count category kind flag version language length
    format source method reason score group class specialty diagnosis icd""")
_PART_OF_A_HOSPITAL = _words("""ward unit department dept service room bed floor station abteilung
    servicio planta unidad unite afdeling""")
_USUAL = {
    word: kind
    for kind, words in {
        Kind.RECORD: "mrn nhc ipp pid hospitalnumber hospitalno unitnumber unitno",
        Kind.DATE: "dob birthdate birthday born geburtsdatum gebdatum geboortedatum ddn",
        Kind.NATIONAL_ID: "ssn bsn dni nie nif nir",
        Kind.PHONE: "tel mobile cell handy mobil movil portable mobiel gsm",
    }.items()
    for word in words.split()
}
_IDENTIFYING = {
    *(kind for kind in Kind if kind.broad in (Kind.NUMBER, Kind.PHONE, Kind.PLACE)),
    *(Kind.DATE, Kind.EMAIL, Kind.URL, Kind.IP_ADDRESS, Kind.ORGANISATION, Kind.HOSPITAL),
} - {Kind.COUNTRY, Kind.REGION}
_WITH_DIGITS = {
    Kind.POSTCODE,
    *(k for k in Kind if k.broad in (Kind.NUMBER, Kind.PHONE, Kind.DATE)),
}
_NO_VALUE = _words("""na none null nan nil nat unknown unk unassigned anonymous tbd true false
    unbekannt desconocido inconnu onbekend""")
_WORD = regex.compile(r"\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+")
_COMPOUND = re.compile(r"\b(patient(?:en)?|arzt|arts)(name|naam|nummer|nr|id)\b")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_DIGIT = re.compile(r"\d")
_CODE = re.compile(r"\S*\d\S*")
_EXCEL_DECIMAL = re.compile(r"(\d+)[.,]00?")


def _header_words(header: str) -> list[str]:
    words = map(fold, _WORD.findall(regex.sub(r"\p{M}", "", header).replace("º", "")))
    return _COMPOUND.sub(r"\1 \2", " ".join(words)).split()


def role_of(description: str) -> Kind | None:
    """Return whether a cell, or the name of a file or sheet, speaks of patients or of staff.

    >>> role_of("Staff nurse").value, role_of("patients.csv").value, role_of("Sheet1")
    ('professional', 'patient', None)
    """
    words = set(_header_words(description))
    is_staff, is_patient = bool(words & _STAFF), bool(words & _PATIENT - {"resident", "member"})
    return None if is_staff == is_patient else Kind.PROFESSIONAL if is_staff else Kind.PATIENT


def is_role(cell: str) -> bool:
    """Whether a cell is just a word for a patient or a member of staff."""
    return fold(cell.strip()) in _PATIENT | _STAFF


@lru_cache(maxsize=4096)
def column_of(header: str) -> Column | None:
    """Return what a column of this name holds, or None if that is not an identifier.

    >>> [str(column_of(name)) for name in ("Nachname", "patientMRN", "drug name", "ward")]
    ['last name', 'record', 'None', 'None']
    """
    listed = _header_words(header)
    words = set(listed)
    if "".join(listed) in ("subject", "subjectid"):
        return Column(Kind.RECORD, Part.SUBJECT)
    if words & _ROLE and words <= _ROLE | _STAFF | {"person", "title"}:
        return Column(Kind.OTHER, Part.ROLE)
    if not words or words & _NO_IDENTIFIER:
        return None
    if column := _name_column(words):
        return column
    kind = _value_kind(header, listed)
    return Column(kind) if kind else None


def _name_column(words: set[str]) -> Column | None:
    """Return the column if its header is that of a person's name.

    Every word must be about a person, since wards, drugs and files have names too.
    """
    people = words & (_PATIENT | _STAFF | _OTHERS)
    naming = words & _NAME_WORDS
    if words - people - naming - _FILLERS - (_OF_NAMES if naming else set()):
        return None
    if not (people or naming):
        return None
    part = next((part for part, own in _NAME_PARTS.items() if words & own), Part.FULL_NAME)
    if words & {"birth", "naissance"}:
        part = Part.OTHER_NAME
    if people & _OTHERS:
        return Column(Kind.NAME, part, " ".join(sorted(people)))
    if people & _STAFF:
        return Column(Kind.PROFESSIONAL, part, " ".join(sorted(people | words & _FILLERS)))
    return Column(Kind.PATIENT if people else Kind.NAME, part)


def _value_kind(header: str, listed: list[str]) -> Kind | None:
    words = set(listed)
    kind = next((_USUAL[word] for word in ("".join(listed), *listed) if word in _USUAL), None)
    if kind:
        return kind
    if words & _NUMBER and (whose := words - _NUMBER - _FILLERS) <= _PATIENT | _STAFF | _VISIT:
        return Kind.RECORD if whose and whose <= _PATIENT else Kind.NUMBER
    kind = guess_kind(header)
    if words & _PART_OF_A_HOSPITAL and kind.broad is not Kind.PHONE:
        return None
    # Any other number may be that of a note, a bed or a page.
    return kind if kind in _IDENTIFYING and kind is not Kind.NUMBER else None


def clean_value(cell: str) -> str:
    """Return a cell's value, or "" if the cell only says that it is empty.

    >>> clean_value(" 4471902.0 "), clean_value("N/A"), clean_value("000-00-0000")
    ('4471902', '', '')
    """
    value = " ".join(cell.split()).lstrip("'=").strip('"')
    bare = (value if value.isalnum() else _NOT_ALPHANUMERIC.sub("", value)).casefold()
    # Na and Nan are names as well.
    if not bare.strip("0") or (bare in _NO_VALUE and value not in ("Na", "Nan", "Nat", "Nil")):
        return ""
    number = _EXCEL_DECIMAL.fullmatch(value)
    return number[1] if number else value


class Layout:
    """The columns of one table. `role` says whom its rows are about, if they don't say."""

    def __init__(self, header: Sequence[str], role: Kind | None = None) -> None:
        self.columns = list(map(column_of, header))
        self._role = role
        self._places: defaultdict[Part, list[int]] = defaultdict(list)
        self._people: dict[str, dict[Part, list[int]]] = {}
        self._kinds: dict[str, Kind] = {}
        self._values: list[tuple[int, Kind]] = []
        for index, column in enumerate(self.columns):
            if column and column.kind.broad is Kind.NAME:
                self._people.setdefault(column.owner, {}).setdefault(column.part, []).append(index)
                if self._kinds.get(column.owner, Kind.NAME) is Kind.NAME:
                    self._kinds[column.owner] = column.kind
            elif column and column.part is Part.VALUE:
                self._values.append((index, column.kind))
            elif column:
                self._places[column.part].append(index)
        for parts in self._people.values():
            self._complete(parts)

    def _complete(self, parts: dict[Part, list[int]]) -> None:
        """Beside "Vorname", "Name" is the surname. Beside "Apellidos", "Nombre" is not."""
        missing = {Part.GIVEN, Part.SURNAME} - parts.keys()
        if len(missing) == 1 and Part.FULL_NAME in parts:
            part = missing.pop()
            parts[part] = parts.pop(Part.FULL_NAME)
            for index in parts[part]:
                self.columns[index] = Column(Kind.NAME, part)

    @property
    def has_identifiers(self) -> bool:
        return bool(self._people or self._values)

    def subject(self, cells: Sequence[str]) -> str | None:
        """Return the subject id in a row, if it has one."""
        places = self._places[Part.SUBJECT]
        return next(filter(None, (cells[index].strip() for index in places)), None)

    def identifiers(self, cells: Sequence[str]) -> tuple[Identifier, ...]:
        """Return a row's identifiers, sorted so that the order of the columns doesn't matter."""
        found = {
            (kind, value)
            for index, kind in self._values
            if (value := clean_value(cells[index])) and _fits(kind, value)
        }
        role = self._role_in(cells, found)
        for owner, parts in self._people.items():
            kind = self._kinds[owner]
            kind = role if kind is Kind.NAME and not owner else kind
            for name in _names(parts, cells):
                found.update(_name_and_codes(kind, name))
        return tuple(sorted(found))

    def _role_in(self, cells: Sequence[str], values: set[Identifier]) -> Kind:
        for index in self._places[Part.ROLE]:
            if role := _cached_role(cells[index]):
                return role
        if self.subject(cells) or any(kind is Kind.RECORD for kind, _ in values):
            return Kind.PATIENT
        return self._role or Kind.NAME


_cached_role = lru_cache(maxsize=256)(role_of)


def _fits(kind: Kind, value: str) -> bool:
    """A column called "insurance" may hold the insurer, and one called "email" a yes or no."""
    if kind is Kind.EMAIL:
        return "@" in value
    return any(map(str.isdigit if kind in _WITH_DIGITS else str.isalpha, value))


def _names(parts: dict[Part, list[int]], cells: Sequence[str]) -> Iterator[str]:
    values = {
        part: [value for i in places if (value := clean_value(cells[i]))]
        for part, places in parts.items()
    }
    given = " ".join(values.get(Part.GIVEN, []) + values.get(Part.MIDDLE, []))
    surname = " ".join(values.get(Part.PARTICLE, []) + values.get(Part.SURNAME, []))
    if given or surname:
        yield f"{surname}, {given}".strip()
    for name in values.get(Part.FULL_NAME, []) + values.get(Part.OTHER_NAME, []):
        yield from map(str.strip, name.split(";"))


def _name_and_codes(kind: Kind, name: str) -> Iterator[Identifier]:
    """A column called "patient" may hold a number, or a name with one."""
    for code in _CODE.findall(name) if _DIGIT.search(name) else ():
        name = name.replace(code, "").strip()
        yield Kind.RECORD if kind is Kind.PATIENT else Kind.NUMBER, code.strip("()[],")
    if any(map(str.isalpha, name)):
        yield kind, name
