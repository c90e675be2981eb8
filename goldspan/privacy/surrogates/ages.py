"""Move an age a little, or widen it to a band."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from goldspan.corpus.cache import word_cache
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.number_words import MOST_NUMBER_WORDS, value_of
from goldspan.privacy.surrogates.languages import Language, cased_like

# So few are older that such an age can single a person out.
OLDEST = 89
# Where each stage of life begins that an age must stay in: toddler, school child, teenager, and the
# ages of consent, majority, drinking and retirement. An infant's age never changes.
_STAGES = (1, 2, 6, 13, 16, 18, 21, 65, OLDEST + 1)
_DECADE = re.compile(r"(?:(?i:early|mid|late)[ -])?(\d{1,2}0)['’]?s")


class _Age(NamedTuple):
    """Where an age's first number stands, its value, and whether that counts years."""

    start: int
    end: int
    value: int
    is_years: bool
    # As in "her 40s".
    is_decade: bool


@word_cache
def _read_age(text: str, language: Language) -> _Age | None:
    """Return None unless there is a number, all other words are known, and none is an old age."""
    if decade := _DECADE.fullmatch(text):
        return _Age(*decade.span(1), int(decade[1]), is_years=True, is_decade=True)
    words, units = list(language.word_of_age.finditer(text)), language.years | language.shorter
    known, numbers, at = units | language.small, [], 0
    while at < len(words):
        run = [one[0] for one in words[at : at + MOST_NUMBER_WORDS]]
        if fold(run[0]) in known:
            at += 1
        elif found := _leading_number(run, language):
            size, value = found
            numbers.append((words[at].start(), words[at + size - 1].end(), value))
            at += size
        else:
            return None
    if not numbers or any(value > OLDEST for *_, value in numbers[1:]):
        return None
    unit = next((fold(one[0]) for one in words if fold(one[0]) in units), "")
    return _Age(*numbers[0], unit not in language.shorter, is_decade=False)


def _leading_number(words: Sequence[str], language: Language) -> tuple[int, int] | None:
    """Return how many of the first words make a number under 1,000, and its value."""
    if words[0].isdecimal():
        return (1, int(words[0])) if len(words[0]) <= 3 else None
    for size in range(len(words), 0, -1):
        if (value := value_of(words[:size], language.code)) is not None:
            return size, value
    return None


def years_of(text: str, language: Language) -> int | None:
    """Return an age in years, which is 0 if it counts months or less. None if it can't be read."""
    age = _read_age(text, language)
    return age and age.value * age.is_years


def safe_steps(ages: Sequence[int]) -> list[int]:
    """Return the steps by which all these ages can move, and each stay in its stage of life.

    >>> safe_steps([47]), safe_steps([17]), safe_steps([0, 30]), safe_steps([17, 18])
    ([-2, -1, 1, 2], [-1], [], [])
    """
    return [
        step
        for step in (-2, -1, 1, 2)
        if all(
            age + step > 0 and bisect_right(_STAGES, age) == bisect_right(_STAGES, age + step)
            for age in ages
            if age <= OLDEST
        )
    ]


def moved_age(text: str, step: int, language: Language) -> str | None:
    """Move an age in years by `step`, or down to 89. Return None if it can't be read.

    An age in months, weeks or days stays as it is, and so does a decade up to the 80s.
    """
    if not (age := _read_age(text, language)):
        return None
    new = OLDEST if age.value > OLDEST else age.value + step
    if age.is_decade:
        new = min(age.value, OLDEST // 10 * 10)
    if not age.is_years or new == age.value:
        return text
    old = text[age.start : age.end]
    is_spelt = not old.isdecimal() and new <= len(language.numbers)
    spelt = cased_like(old, language.numbers[new - 1]) if is_spelt else str(new)
    return text[: age.start] + spelt + text[age.end :]


def age_band(text: str, language: Language) -> str | None:
    """Return the age as a band of ten years, or None if it can't be read.

    >>> from goldspan.privacy.surrogates.languages import language
    >>> [age_band(age, language("es")) for age in ("47 años", "93", "tres meses")]
    ['40-49 años', '90+', '0-9 años']
    """
    if not (age := _read_age(text, language)):
        return None
    years = age.value if age.is_years else 0 if age.value < 120 else 10
    band = f"{OLDEST + 1}+" if years > OLDEST else f"{years // 10 * 10}-{years // 10 * 10 + 9}"
    if age.is_decade:
        return band if years > OLDEST else text[age.start :]
    rest = text[age.end :]
    is_plain = age.is_years and not _read_age(rest, language)
    return text[: age.start] + band + (rest if is_plain else f" {language.word_for_years}")
