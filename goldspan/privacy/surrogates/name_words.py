"""Tell given names from surnames, and from the words of a name that identify nobody."""

from collections.abc import Container
from itertools import takewhile
from typing import NamedTuple

import regex

from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold, fold_text
from goldspan.guidelines.labels.edge_words import EdgeWord, leading
from goldspan.privacy.mask_kinds import MaskKind, kind_of
from goldspan.privacy.surrogates.languages import WORD, Language

_SUFFIXES = ("md", "phd", "jr", "sr")
# These could be names or initials, except after a whole name and a comma.
_CREDENTIALS = regex.compile(
    r"(?<=^[^,]*\p{L}[. ]+\p{Lu}\p{Ll}[^,]*)"
    r"(?:,\s*(?:MD|PhD|DO|PA(?:-C)?|RN|F?NP|LPN|APRN|CRNA|[BM]SN|LCSW|PharmD|DDS|DPT))+$"
)
_LETTER = regex.compile(r"\p{Lu}(?: ?\.)? ")
_FIELD = regex.compile(r"(?:\p{L}+ )?\p{L}+(?=\s*:\s*$)")
# As in María del Carmen. Elsewhere a surname follows a particle.
_PARTICLES_IN_GIVEN_NAMES = ("es", "pt")
CONJUNCTIONS = {"and", "e", "et", "i", "und", "y"}
_CUE_CHARACTERS, _PRONOUN_CHARACTERS = 30, 300


class NameCue(NamedTuple):
    """What stands just before a span: the name of its field, if it has one, and the last word."""

    field: str = ""
    word: str = ""
    # The text that follows it, in which a word such as "she" may give the gender.
    after: str = ""

    @classmethod
    def around(cls, text: str, span: Span) -> "NameCue":
        field, word, _ = cls.before(text, span.start)
        return cls(field, word, text[span.end : span.end + _PRONOUN_CHARACTERS])

    @classmethod
    def before(cls, text: str, start: int) -> "NameCue":
        """Return the cue that precedes the offset `start`.

        >>> NameCue.before("Last name: Gil", 11).field, NameCue.before("Saw Mrs. Gil", 9).word
        ('last name', 'mrs')
        """
        near = fold_text(text[max(0, start - _CUE_CHARACTERS) : start])
        field = _FIELD.search(near) if near.rstrip().endswith(":") else None
        return cls(field[0] if field else "", ["", *WORD.findall(near)][-1])

    def refined(self, kind: MaskKind) -> MaskKind:
        """Narrow a name to a first or last name, if its field says which it is."""
        own = kind_of(self.field)
        is_part = own in (MaskKind.FIRST_NAME, MaskKind.LAST_NAME)
        return own if kind is MaskKind.NAME and is_part else kind


def is_affix(word: regex.Match[str]) -> bool:
    """Whether a word is only a prefix or suffix, as in O'Brien, Mary's and 5th."""
    start, end = word.span()
    before, after = word.string[max(0, start - 1) : start], word.string[end : end + 1]
    if len(word[0]) == 1 and after in ("'", "’"):
        return True
    is_joined = before.isdecimal() or before in ("'", "’")
    return is_joined and len(word[0]) <= 2 and word[0].islower()


def _without_credentials(name: str) -> str:
    return _CREDENTIALS.sub("", name) if "," in name else name


def given_after_comma(name: str) -> list[str]:
    """Return the given names of a name that is written surname first.

    >>> given_after_comma("QUILL, Eleanor May"), given_after_comma("Eleanor Quill, RN")
    (['eleanor', 'may'], [])
    """
    parts = _without_credentials(name).split(",")
    words = map(fold, WORD.findall(parts[1]) if len(parts) == 2 and parts[0] else ())
    return [word for word in words if word not in _SUFFIXES]


def read_name(
    text: str, kind: MaskKind, cue: NameCue, language: Language, known_given: Container[str] = ()
) -> dict[int, int | None]:
    """Return where each word to replace starts, with its gender if it is a given name.

    `known_given` has the words that another mention shows to be given names.
    """
    text = _without_credentials(text)
    every = [word for word in WORD.finditer(text) if not is_affix(word)]
    words = [word for word in every if not _is_kept(word, every, language)]
    if cue.word not in language.titles and _opens_with_letter_for_title(every, language):
        del words[0]
    kept = (fold(word[0]) for word in takewhile(lambda word: word not in words, every))
    title = next((word for word in kept if word in language.titles), cue.word)
    is_titled, kind, given = title in language.titles, cue.refined(kind), []
    comma = text.find(",") if given_after_comma(text) else -1
    first_whole = next((word for word in words[:-1] if len(word[0]) > 1), None)
    for place, word in enumerate(words):
        before = text[words[place - 1].end() : word.start()] if place else ""
        if kind is not MaskKind.NAME:
            is_given = kind is MaskKind.FIRST_NAME
        elif comma > 0:
            is_given = word.start() > comma
        elif fold(word[0]) in known_given:
            is_given = True
        elif before == "-":
            is_given = words[place - 1] in given
        elif _has_particle(before, language):
            is_given = False
        elif fold(word[0]) in language.surnames:
            leads = word is first_whole or (len(words) == 1 and not is_titled)
            is_given = leads and language.knows(word[0])
        elif place or (is_titled and len(words) == 1):
            is_given = fold(word[0]) in language.given_names
        else:
            is_given = len(words) > 1 or language.knows(word[0]) or cue.field == "nombre"
        given += [word] * is_given
    # All follow the title or the first, since José María is a man.
    gender = language.gender_of(given[0][0], cue.after) if given else None
    gender = language.cues.get(title, gender) if is_titled else gender
    return {word.start(): gender if word in given else None for word in words}


def _opens_with_letter_for_title(words: list[regex.Match[str]], language: Language) -> bool:
    """Whether "M." is Monsieur, or "D." is Don, which needs a given name after it."""
    if len(words) < 2 or not _LETTER.match(text := words[0].string):
        return False
    letter, following = (fold(word[0]) for word in words[:2])
    suits = letter in language.titles or following in language.given_names
    return suits and bool(leading(text, EdgeWord.TITLE, language.code))


def _has_particle(between: str, language: Language) -> bool:
    """Whether what stands between two words shows that the second is a surname."""
    words = set(map(fold, WORD.findall(between))) & language.particles - CONJUNCTIONS
    return bool(words) and language.code not in _PARTICLES_IN_GIVEN_NAMES


def _is_kept(word: regex.Match[str], every: list[regex.Match[str]], language: Language) -> bool:
    """Whether a word is a title or a particle.

    The last word is neither, "Le" may be a surname, and "D." an initial.
    """
    plain, is_first = fold(word[0]), word is every[0]
    if word is every[-1]:
        return plain in _SUFFIXES and not is_first
    if plain in language.particles:
        # As in "De heer".
        opens_title = is_first and every[1][0].islower() and _is_title(every[1], language)
        is_inner = word.string.isupper() and not is_first and len(plain) > 1
        return word[0].islower() or is_inner or opens_title
    return _is_title(word, language)


def _is_title(word: regex.Match[str], language: Language) -> bool:
    """One that a comma follows is a surname."""
    plain, after = fold(word[0]), word.string[word.end() : word.end() + 1]
    is_listed = plain in language.titles and plain not in language.given_names
    return is_listed and len(plain) > 1 and after != ","
