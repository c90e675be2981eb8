"""Move an age a little, or widen it to a band."""

from bisect import bisect_right
from collections.abc import Sequence

import regex

from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.surrogates.languages import WORD, Language, cased_like

# So few are older that such an age can single a person out.
OLDEST = 89
# Where each stage of life begins that an age must stay in: toddler, school child, teenager, and the
# ages of consent, majority, drinking and retirement. An infant's age never changes.
_STAGES = (1, 2, 6, 13, 16, 18, 21, 65, OLDEST + 1)


def _first_number(text: str, language: Language) -> tuple[regex.Match[str], int, bool] | None:
    """Return the first number, its value and whether it counts years, if all words are known."""
    values, every_unit = language.number_values, language.years | language.shorter
    words, known = list(WORD.finditer(text)), language.small | every_unit
    numbers = [w for w in words if (w[0].isdecimal() and len(w[0]) <= 3) or fold(w[0]) in values]
    if not numbers or any(w not in numbers and fold(w[0]) not in known for w in words):
        return None
    units = (fold(w[0]) for w in words if fold(w[0]) in every_unit)
    first, is_years = numbers[0], next(units, "") not in language.shorter
    return first, values.get(fold(first[0])) or int(first[0]), is_years


def years_of(text: str, language: Language) -> int | None:
    """Return an age in years, which is 0 if it counts months or less. None if it can't be read."""
    found = _first_number(text, language)
    return found and found[1] * found[2]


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

    An age in months, weeks or days stays as it is.
    """
    if not (found := _first_number(text, language)):
        return None
    number, value, is_years = found
    new = OLDEST if value > OLDEST else value + step
    if not is_years or new == value:
        return text
    is_spelt = not number[0].isdecimal() and new <= len(language.numbers)
    spelt = cased_like(number[0], language.numbers[new - 1]) if is_spelt else str(new)
    return text[: number.start()] + spelt + text[number.end() :]


def age_band(text: str, language: Language) -> str | None:
    """Return the age as a band of ten years, or None if it can't be read.

    >>> from goldspan.privacy.surrogates.languages import language
    >>> [age_band(age, language("es")) for age in ("47 años", "93", "tres meses")]
    ['40-49 años', '90+', '0-9 años']
    """
    if not (found := _first_number(text, language)):
        return None
    number, value, is_years = found
    years = value if is_years else 0 if value < 120 else 10
    band = f"{OLDEST + 1}+" if years > OLDEST else f"{years // 10 * 10}-{years // 10 * 10 + 9}"
    rest = text[number.end() :]
    is_plain = is_years and not _first_number(rest, language)
    return text[: number.start()] + band + (rest if is_plain else f" {language.word_for_years}")
