"""What sort of thing a label marks, which decides how it can be generalised or replaced."""

from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

import regex

from goldspan.guidelines.lexicons import fold


class Kind(StrEnum):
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


NAMES = (Kind.NAME, Kind.FIRST_NAME, Kind.LAST_NAME)
# The first kind wins that has one of these among the words of a label's name, or two joined.
_CLUES = {
    Kind.IP_ADDRESS: "ip ipaddr prot",
    Kind.EMAIL: "email mail correo courriel",
    Kind.URL: "url web",
    Kind.PHONE: "phone telephone fax telefono telefon telefoon",
    Kind.NUMBER: "id idnum identif identifier numero number ssn mrn record plan account "
    "license licence vehicle device iban bsn dni",
    Kind.DATE: "date dates dob day month year fecha fechas datum",
    Kind.AGE: "age edad alter leeftijd",
    Kind.SEX: "sex gender sexo sexe geschlecht geslacht",
    Kind.RELATIVE: "relative familymember familiares",
    Kind.OCCUPATION: "occupation profession job profesion beruf beroep",
    Kind.STREET: "street address calle direccion strasse straat rue adresse adres",
    Kind.PLACE: "location loc gpe place city state country territory postcode zip territorio pais "
    "ort plaats lieu ville",
    Kind.ORGANISATION: "org organisation organization hospital institution institucion centro "
    "careunit",
    Kind.FIRST_NAME: "givenname firstname vorname voornaam prenom",
    Kind.LAST_NAME: "familyname lastname surname apellido apellidos nachname achternaam",
    Kind.NAME: "name per person patient doctor provider nombre naam nom",
}


@lru_cache(maxsize=1024)
def kind_of(label: str) -> Kind:
    """
    >>> [kind_of(n).value for n in ("ID_SUJETO_ASISTENCIA", "FirstName", "PER", "LAST_VISIT")]
    ['number', 'first_name', 'name', 'other']
    """
    parts = regex.split(r"[-_ ]|(?<=\p{Ll})(?=\p{Lu})", label)
    words = set(map(fold, [*parts, *map("".join, pairwise(parts))]))
    return next((kind for kind, clues in _CLUES.items() if words & set(clues.split())), Kind.OTHER)
