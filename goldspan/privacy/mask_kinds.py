"""What sort of thing a label marks, which decides how it can be generalised or replaced."""

from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

import regex

from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels import kinds
from goldspan.guidelines.labels.kind_words import word_lists


class MaskKind(StrEnum):
    """The values of `Kind` that masking tells apart."""

    NAME = "name"
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    DATE = "date"
    AGE = "age"
    SEX = "sex"
    RELATIVE = "relative"
    OCCUPATION = "occupation"
    STREET = "street"
    PLACE = "place"
    ORGANISATION = "organisation"
    EMAIL = "email"
    URL = "url"
    IP_ADDRESS = "ip_address"
    PHONE = "phone"
    NUMBER = "number"
    OTHER = "other"


NAMES = (MaskKind.NAME, MaskKind.FIRST_NAME, MaskKind.LAST_NAME)


def masked_as(kind: kinds.Kind) -> MaskKind:
    """Return how a kind is masked: as itself, as its broad kind, or as `other`.

    >>> [masked_as(kinds.Kind(name)).value for name in ("street", "city", "amount")]
    ['street', 'place', 'other']
    """
    by_name = MaskKind.__members__
    return by_name.get(kind.name) or by_name.get(kind.broad.name, MaskKind.OTHER)


def kinds_of(guideline: Guideline) -> dict[str, MaskKind]:
    """Return how each label is masked. A declared kind comes before any guess."""
    return {
        label.name: masked_as(label.kind)
        if label.kind
        else _by_one_word(label.name) or masked_as(guideline.kind_of(label.name))
        for label in guideline.labels
    }


@lru_cache(maxsize=1024)
def kind_of(label: str) -> MaskKind:
    """Guess from a label's name how it is masked.

    >>> [kind_of(n).value for n in ("ID_SUJETO_ASISTENCIA", "FirstName", "PESSOA", "LAST_VISIT")]
    ['number', 'first_name', 'name', 'other']
    """
    return _by_one_word(label) or masked_as(kinds.guess_label_kind(label))


def _by_one_word(label: str) -> MaskKind | None:
    parts = regex.split(r"[-_ ]|(?<=\p{Ll})(?=\p{Lu})", label)
    words = set(map(fold, [*parts, *map("".join, pairwise(parts))]))
    listed = word_lists()["for_masking"].items()
    return next((MaskKind(kind) for kind, terms in listed if words & set(terms.split())), None)
