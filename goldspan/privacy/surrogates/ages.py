"""Move an age a little, or widen it to a band."""

import regex

from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.surrogates.languages import WORD, Language, cased_like

# So few are older that such an age can single a person out.
OLDEST = 89


def _first_number(text: str, language: Language) -> tuple[regex.Match[str], int, bool] | None:
    """Return the first number, its value and whether it counts years, if all words are known."""
    values = {fold(word): value for value, word in enumerate(language.numbers, 1)}
    words, known = list(WORD.finditer(text)), language.small | language.years | language.shorter
    numbers = [w for w in words if (w[0].isdecimal() and len(w[0]) <= 3) or fold(w[0]) in values]
    if not numbers or any(w not in numbers and fold(w[0]) not in known for w in words):
        return None
    units = (fold(w[0]) for w in words if fold(w[0]) in language.years | language.shorter)
    first, is_years = numbers[0], next(units, "") not in language.shorter
    return first, values.get(fold(first[0])) or int(first[0]), is_years


def moved_age(text: str, step: int, language: Language) -> str | None:
    """Move an age by `step`, or the other way where it must. Return None if it can't be read.

    It never lands on 1, which would call for the singular.
    """
    if not (found := _first_number(text, language)):
        return None
    number, value, _ = found
    most = OLDEST if number[0].isdecimal() else len(language.numbers)
    start = min(value, most)
    new = start + step if 2 <= start + step <= most else start - step
    new = new if 2 <= new <= most else start + 2
    spelt = str(new) if number[0].isdecimal() else cased_like(number[0], language.numbers[new - 1])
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
