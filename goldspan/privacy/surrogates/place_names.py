"""Find the parts of a street's or an organisation's name that identify it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import regex

from goldspan.corpus.span import Range
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.surrogates.languages import FEMALE, MALE, WORD, Language
from goldspan.privacy.surrogates.name_words import CONJUNCTIONS, is_affix
from goldspan.privacy.surrogates.written_dates import read_date

DOOR_LETTERS = "ABCDEFGH"
_YEAR = r"(?:1[6-9]|20)\d\d(?!\d)"
# As in "rue du 8 Mai 1945" and "Hospital 12 de Octubre". A bare number is a house's in
# "10 May Street", and in "Rua 7 de Setembro 1820".
_DAY = regex.compile(
    r"(?i)(?<!\w)(?!^\s*\d+ (?!de ))\d\d?(?:er|st|nd|rd|th|[º.])?"
    rf"(?: (?:de|of) \p{{L}}{{3,}}+(?: de {_YEAR})?|[ -]\p{{L}}{{3,}}+(?:[ -]{_YEAR})?)"
)
# Words that identify a place even where they are also generic: a door's letter, as in "7 A", and
# a last word with an article, as in "Hospital Virgen de la Salud".
_NEVER_GENERIC = regex.compile(
    rf"(?<=\d[ºª°]?[ -]?)[{DOOR_LETTERS}](?![/\w])|(?<= )[{DOOR_LETTERS}]\s*$"
    r"|(?<=\b(?i:de l(?:[ao]s? |['’])|del ))\p{L}+\s*$"
)
_SAINT = regex.compile(
    r"(?ir)\b(?:st|saint|sankt|sint|san|s[aã]o|(?P<female>ste|sainte|santa))\.?[ -]"
)
_LAST_WORD = regex.compile(r"(?r)(?<![\w/.])(?P<whole>\p{L}+) |\b\p{L}['’]")
_ENDS_IN_ITS_TYPE = ("en", "de", "nl")
# A longer word in capitals is spoken as a name.
_LONGEST_CODE = 4


class PartKind(Enum):
    # A number, a letter or an abbreviation.
    CODE = auto()
    DAY = auto()
    PLACE = auto()
    SAINT = auto()
    # A given name and what follows it.
    PERSON = auto()
    # Any other words, for which a surname can stand.
    OTHER = auto()


class NamePart(NamedTuple):
    """Some words to replace. Any particles before them, from `start` on, go with them."""

    start: int
    end: int
    words: str
    kind: PartKind
    gender: int = MALE


def identifying_parts(name: str, language: Language, generic: set[str]) -> Iterator[NamePart]:
    """Yield what isn't `generic`, as "Hospital" is, in a name that has no comma.

    >>> from goldspan.privacy.surrogates.languages import language
    >>> french = language("fr")
    >>> parts = identifying_parts("9 rue de la Paix", french, french.generic)
    >>> [(part.start, part.words, part.kind.name) for part in parts]
    [(0, '9', 'CODE'), (6, 'Paix', 'OTHER')]
    """
    days = [match.span() for match in _DAY.finditer(name) if _names_a_month(match[0], language)]
    keeps, done = _kept(name, language, generic), 0
    for start, end in (*days, (len(name), len(name))):
        for run in _runs(name, (done, start), keeps):
            yield _part(name, run, done, language)
            done = run[1]
        if start < end:
            yield NamePart(start, end, name[start:end], PartKind.DAY)
        done = end


def _names_a_month(words: str, language: Language) -> bool:
    return bool((date := read_date(words, language)) and "month" in date.places)


def _part(name: str, run: Range, earliest: int, language: Language) -> NamePart:
    start, end = run
    if _is_code(words := name[start:end], name):
        return NamePart(start, end, words, PartKind.CODE)
    if fold(words) in language.regions or fold(words) in language.cities.folded:
        return NamePart(start, end, words, PartKind.PLACE)
    if saint := _SAINT.match(name, 0, start):
        return NamePart(start, end, words, PartKind.SAINT, FEMALE if saint["female"] else MALE)
    start = _start_of_particles(name, (earliest, start), language)
    first, *others = WORD.findall(words)
    if others and fold(first) in language.given_names:
        return NamePart(start, end, words, PartKind.PERSON, language.gender_of(first))
    return NamePart(start, end, words, PartKind.OTHER)


def _start_of_particles(name: str, within: Range, language: Language) -> int:
    """An article suits few names, so "rue de la Paix" becomes "rue Martin". A lone "de" stays."""
    earliest, start = within
    while last := _LAST_WORD.match(name, earliest, start):
        if last["whole"] and fold(last["whole"]) not in language.particles - CONJUNCTIONS:
            break
        start = last.start()
    return within[1] if fold(name[start : within[1]]) == "de " else start


def _is_code(word: str, name: str) -> bool:
    is_abbreviation = word.isupper() and len(word) <= _LONGEST_CODE and not name.isupper()
    return word.isdecimal() or len(word) == 1 or is_abbreviation


def _runs(name: str, within: Range, keeps: set[str]) -> list[Range]:
    """Return the stretches to replace: each number or code, and each run of proper words."""
    runs: list[Range] = []
    was_proper = False
    for match in WORD.finditer(name, *within):
        word = match[0]
        is_generic = fold(word) in keeps and not _NEVER_GENERIC.match(name, match.start())
        is_kept = is_generic or word in "ºª" or is_affix(match)
        is_proper = not (is_kept or _is_code(word, name))
        if is_proper and was_proper and name[runs[-1][1] : match.start()] in (" ", "-"):
            runs[-1] = runs[-1][0], match.end()
        elif not is_kept:
            runs.append(match.span())
        was_proper = is_proper
    return runs


def _kept(name: str, language: Language, generic: set[str]) -> set[str]:
    """Where all its words are generic, as in "College Court", all but one are its name."""
    words = [fold(word) for word in WORD.findall(name) if len(word) > 2 and word[0].isupper()]
    if len(words) < 2 or not generic.issuperset(words):
        return generic
    return generic - set(words[:-1] if language.code in _ENDS_IN_ITS_TYPE else words[1:])
