"""The kinds of thing that goldspan knows, whatever a guideline calls them."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

import regex

from goldspan.corpus.messages.message import message
from goldspan.guidelines.labels.kind_words import Word, read_words, split_name, word_lists


class Kind(StrEnum):
    """What a label or a column holds, such as a name, a date or a city."""

    NAME = "name"
    PATIENT = "patient"
    PROFESSIONAL = "professional"
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    DATE = "date"
    TIME = "time"
    AGE = "age"
    SEX = "sex"
    RELATIVE = "relative"
    OCCUPATION = "occupation"
    NATIONALITY = "nationality"
    AMOUNT = "amount"
    PLACE = "place"
    STREET = "street"
    CITY = "city"
    REGION = "region"
    POSTCODE = "postcode"
    COUNTRY = "country"
    ORGANISATION = "organisation"
    HOSPITAL = "hospital"
    EMAIL = "email"
    URL = "url"
    IP_ADDRESS = "ip_address"
    PHONE = "phone"
    FAX = "fax"
    NUMBER = "number"
    NATIONAL_ID = "national_id"
    RECORD = "record"
    INSURANCE = "insurance"
    ACCOUNT = "account"
    LICENCE = "licence"
    VEHICLE = "vehicle"
    DEVICE = "device"
    CASE = "case"
    OTHER = "other"

    @property
    def broad(self) -> "Kind":
        """The more general kind that this one belongs to, or else this kind itself.

        >>> Kind.CITY.broad.value, Kind.DATE.broad.value
        ('place', 'date')
        """
        return _BROADER.get(self, self)

    @property
    def close(self) -> tuple["Kind", ...]:
        """The kinds to fall back on when no label has this kind or its broad kind, best first."""
        return _CLOSE.get(self, ())


_NARROWER = {
    Kind.NAME: "patient professional first_name last_name",
    Kind.PLACE: "street city region postcode country",
    Kind.ORGANISATION: "hospital",
    Kind.PHONE: "fax",
    Kind.NUMBER: "national_id record insurance account licence vehicle device case",
}
_BROADER = {Kind(name): broad for broad, names in _NARROWER.items() for name in names.split()}
_CLOSE = {
    Kind.NAME: (Kind.PATIENT, Kind.LAST_NAME),
    Kind.PATIENT: (Kind.LAST_NAME,),
    Kind.PROFESSIONAL: (Kind.PATIENT, Kind.LAST_NAME),
    Kind.FIRST_NAME: (Kind.PATIENT,),
    Kind.LAST_NAME: (Kind.PATIENT,),
    Kind.PLACE: (Kind.CITY,),
}
_SPELLINGS = {
    "person": Kind.NAME,
    "location": Kind.PLACE,
    "organization": Kind.ORGANISATION,
    "license": Kind.LICENCE,
    "none": Kind.OTHER,
}
# Of the kinds that a name mentions, the first here is meant: `PATIENT_EMAIL_ADDRESS` is an email.
_PRECEDENCE = [
    Kind(name)
    for names in (
        "ip_address email url fax phone date time age sex nationality occupation amount",
        "postcode city region country street",
        "national_id vehicle device insurance account licence case record number",
        "first_name last_name hospital organisation place relative professional patient name",
    )
    for name in names.split()
]
_NUMBER_OF = {
    Kind.PATIENT: Kind.RECORD,
    Kind.HOSPITAL: Kind.RECORD,
    Kind.PROFESSIONAL: Kind.NUMBER,
    Kind.NAME: Kind.NUMBER,
    **{kind: kind for kind in (Kind.PHONE, Kind.FAX, Kind.EMAIL, Kind.IP_ADDRESS)},
    **{kind: kind for kind in (Kind.STREET, Kind.POSTCODE)},
}
_NAME_OF = {Kind.RELATIVE: Kind.NAME, Kind.INSURANCE: Kind.ORGANISATION}
_END_OF_SUBJECT = regex.compile(r"[,.;:(]| (?:or|such as|that|which|including|e\.g) ")
# "The amount" or "The location" describes a dose or a tumour as well as money or a town.
_VAGUE = (Kind.NAME, Kind.NUMBER, Kind.PLACE, Kind.REGION, Kind.AMOUNT, Kind.TIME, Kind.PATIENT)


def read_kind(spelling: object) -> Kind:
    """Return the kind that a user typed, in any case or usual spelling.

    >>> read_kind("First name").value, read_kind("PERSON").value
    ('first_name', 'name')
    """
    usual = regex.sub(r"[\s-]+", "_", str(spelling).strip().lower())
    try:
        return _SPELLINGS.get(usual) or Kind(usual)
    except ValueError:
        raise ValueError(message("no_such_kind", kind=spelling, names=", ".join(Kind))) from None


@lru_cache(maxsize=4096)
def guess_kind(name: str, description: str = "") -> Kind:
    """Return what a label or a column of this name holds: `other`, unless that is clear.

    >>> [guess_kind(name).value for name in ("PER", "Geburtsdatum", "patient_id", "DRUG_NAME")]
    ['name', 'date', 'record', 'other']
    >>> guess_kind("T1", "A telephone number, with its prefix.").value
    'phone'
    """
    if _label_only_kind(name):
        return Kind.OTHER
    words = read_words(name)
    kind = _kind_of_words(words)
    if kind is not Kind.OTHER or Word("never") in words:
        return kind
    words = read_words(_END_OF_SUBJECT.split(description, maxsplit=1)[0])
    words = [word for word in words if word.role != "fillers"]
    kind = _kind_of_words(words)
    return Kind.OTHER if Word("unknown") in words or (len(words) < 2 and kind in _VAGUE) else kind


def guess_label_kind(name: str, description: str = "") -> Kind:
    """Like `guess_kind`, for a name that is known to be a label's.

    >>> guess_label_kind("ID").value, guess_kind("ID").value
    ('number', 'other')
    """
    return _label_only_kind(name) or guess_kind(name, description)


def also_takes(label: str, kind: Kind) -> bool:
    """Whether a label of this name usually covers the kind too, as `ADDRESS` covers a city."""
    name = "".join(split_name(label))
    customs = word_lists()["also_take"].items()
    return any(name in names.split() and kind in kinds.split() for names, kinds in customs)


def narrowness(label: str) -> int:
    """Count the words that narrow a label's name.

    >>> narrowness("Full_Date"), narrowness("DATE_OF_BIRTH"), narrowness("YEAR")
    (0, 1, 1)
    """
    words = [word for word in read_words(label) if word.role not in ("fillers", "names", "numbers")]
    is_part = Word("dates") in words or "".join(split_name(label)) in word_lists()["narrow"].split()
    return max(len(words) - 1, 0) + is_part


def _label_only_kind(name: str) -> Kind | None:
    whole = "".join(split_name(name))
    listed = word_lists()["labels_only"].items()
    return next((Kind(kind) for kind, names in listed if whole in names.split()), None)


def _kind_of_words(words: Sequence[Word]) -> Kind:
    roles = {word.role for word in words}
    counted = ("kinds", "numbered") if "numbers" in roles else ("kinds",)
    kinds = {Kind(word.kind) for word in words if word.kind and word.role in counted}
    if "dates" in roles and "unknown" not in roles and Kind.AGE not in kinds:
        kinds.add(Kind.DATE)
    kind = min(kinds, key=_PRECEDENCE.index, default=None)
    if "never" in roles and kind not in (Kind.DATE, Kind.PHONE):
        return Kind.OTHER
    if "unknown" in roles and kind not in word_lists()["despite_unknown_words"].split():
        return Kind.OTHER
    if "numbers" in roles:
        if kind is None or kind.broad is Kind.NUMBER:
            return kind or Kind.NUMBER
        return _NUMBER_OF.get(kind, Kind.OTHER)
    if "names" in roles:
        if kind is None:
            return Kind.OTHER if "numbered" in roles else Kind.NAME
        return _NAME_OF.get(kind, Kind.OTHER if kind.broad is Kind.NUMBER else kind)
    return kind or Kind.OTHER
