"""Find where a name ends when capitals don't show it, as in "DR. LEE DECLINES"."""

from typing import NamedTuple

import regex

from goldspan.corpus.cache import word_cache
from goldspan.corpus.span import Range
from goldspan.guidelines.case_and_accents import fold

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}'\u2019-]*")
_HONORIFIC = regex.compile(r"(?r)\b(?:(?:Drs?|Mrs?|Ms|Mx|Miss|Prof)\.?|(?:DRS?|MRS|PROF)\.) {0,2}$")
_PARTICLES = {"van", "von", "der", "den", "de", "del", "la", "da", "di", "dos", "bin", "al", "el"}
_INFLECTED = ("s", "ed", "ing", "ly")


class _Word(NamedTuple):
    is_ordinary: bool = False
    is_rare: bool = False
    is_first_name: bool = False
    is_last_name: bool = False
    is_place: bool = False

    @property
    def may_be_a_name(self) -> bool:
        return not self.is_ordinary or self.is_first_name or self.is_last_name


@word_cache
def _about(word: str, language: str | None) -> _Word:
    from goldspan.guidelines.lists import word_lists

    folded = fold(word)
    if len(word) == 1 or folded in _PARTICLES:
        return _Word(is_first_name=True)
    lists = word_lists.Listed(0)
    for _, listed in word_lists.listings([folded]):
        lists |= listed
    frequency = word_lists.frequency_of(folded, language)
    is_rare = bool(frequency <= word_lists.Frequency.RARE)
    # The commonest words are some people's names, but hardly ever in a given text.
    is_listable = bool(frequency < word_lists.Frequency.VERY_COMMON) or not word.isupper()
    return _Word(
        # The dictionary has many rare names, so there a capital is believed.
        word_lists.is_ordinary_word(word, language) and (word.isupper() or not is_rare),
        is_rare,
        is_listable and bool(lists & word_lists.Listed.FIRST_NAME),
        is_listable and bool(lists & word_lists.Listed.LAST_NAME),
        is_listable and bool(lists & (word_lists.Listed.LARGE_TOWN | word_lists.Listed.REGION)),
    )


def is_ordinary_in_capitals(words: str, language: str | None) -> bool:
    """Whether it is one word, such as "BROWN" or "WILL", whose case says nothing."""
    if not (words.isupper() and words.isalpha()):
        return False
    about = _about(words, language)
    return about.is_ordinary and not about.is_rare


def end_before_verb(text: str, start: int, end: int) -> int:
    """Return where an English name in capitals ends, leaving out a verb that it has run into.

    >>> end_before_verb("LEE DECLINES", 0, 12), end_before_verb("ANN WATERS", 0, 10)
    (3, 10)
    """
    name, _, last = text[start:end].rpartition(" ")
    if not (name[-1:].isalpha() and last.isupper() and last.lower().endswith(_INFLECTED)):
        return end
    return end if _about(last, "en").may_be_a_name else start + len(name)


def person_name(
    text: str, start: int, end: int, language: str | None, *, from_the_end: bool = False
) -> Range | None:
    """Return the part of a run of capitalised words that is a name, from the end beside its cue.

    >>> person_name("DR. LEE DECLINES", 4, 16, "en"), person_name("DR. JOHN BROWN", 4, 14, "en")
    ((4, 7), (4, 14))
    >>> person_name("CALLED ANN LEE MD", 0, 14, "en", from_the_end=True)
    (7, 14)
    """
    words = list(_WORD.finditer(text, start, end))
    known = [_about(word[0], language) for word in words]
    if not words:
        return start, end
    if from_the_end:
        first = len(words) - 1
        while first and (not known[first - 1].is_ordinary or known[first - 1].is_first_name):
            first -= 1
        is_name = known[-1].may_be_a_name or known[first].is_first_name
        return (words[first].start(), end) if is_name else None
    has_title = bool(_HONORIFIC.search(text, max(start - 8, 0), start))
    has_given_name = len(words) > 1 and known[1].is_first_name
    is_listed = text.startswith(",", words[0].end())
    if not (has_title or known[0].may_be_a_name or (has_given_name and is_listed)):
        return None
    last = 0
    while last + 1 < len(words) and _goes_on(
        known[last], known[last + 1], words[last + 1][0], has_title, is_listed and not last
    ):
        last += 1
    if last + 1 == len(words):
        return start, end
    while last and fold(words[last][0]) in _PARTICLES:
        last -= 1
    return start, words[last].end()


def _goes_on(before: _Word, about: _Word, word: str, has_title: bool, after_comma: bool) -> bool:
    if not about.is_ordinary:
        return True
    if after_comma:
        return about.may_be_a_name or about.is_rare
    if not word.isupper():
        return before.is_first_name or about.may_be_a_name
    if not before.is_first_name:
        return False
    # After a title, a surname is a whole name. Elsewhere a second word is to be expected.
    is_expected = not (has_title and before.is_last_name)
    is_unusual = about.is_rare and not word.lower().endswith(_INFLECTED)
    return about.is_last_name or (is_expected and is_unusual)


def full_name(text: str, start: int, end: int, language: str | None) -> Range | None:
    """Accept a given name and a surname that no cue stands beside: not "FRANK BLOOD"."""
    known = [_about(word, language) for word in _WORD.findall(text, start, end)]
    if len(known) < 2:
        return None
    first, last = known[0], known[-1]
    if text[start:end].isupper():
        is_name = last.is_last_name and not (first.is_ordinary and last.is_ordinary)
    else:
        is_name = last.is_last_name or not (first.is_ordinary or last.is_ordinary)
    return (start, end) if is_name and first.may_be_a_name else None


def place_name(
    text: str, start: int, end: int, language: str | None, *, from_the_end: bool = False
) -> Range | None:
    """Return the part of a run of words in capitals that is a place.

    >>> place_name("IN DAYTON ALONE", 3, 15, "en"), place_name("IN ASSISTED LIVING", 3, 18, "en")
    ((3, 9), None)
    """
    from goldspan.guidelines.lists.word_lists import Listed, listings

    if not text[start:end].isupper():
        return start, end
    words = list(regex.finditer(r"\w+|\S", text, pos=start, endpos=end))
    places = Listed.TOWN | Listed.LARGE_TOWN | Listed.REGION | Listed.COUNTRY
    listed = listings([fold(word[0]) for word in words])
    runs = [run for run, lists in listed if lists & places and len(run) > 1]
    for index, word in enumerate(words):
        about = _about(word[0], language)
        # A short word that no list has is a ward or the like, as ICU is.
        if about.is_place or (not about.is_ordinary and len(word[0]) > 4):
            runs.append(range(index, index + 1))
    if from_the_end:
        first = min((run.start for run in runs), default=len(words) - 1)
        return words[first].start(), end
    stop = max((run.stop for run in runs if not run.start), default=0)
    return (start, words[stop - 1].end()) if stop else None
