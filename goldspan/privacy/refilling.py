"""Fill the placeholders of a masked text with invented identifiers, to make training data."""

from collections.abc import Callable
from datetime import date, timedelta
from random import Random

import regex
from babel.dates import format_date

from goldspan.corpus.span import Span
from goldspan.guidelines.lexicons import fold
from goldspan.privacy.kinds import Kind
from goldspan.privacy.languages import WORD, Language
from goldspan.privacy.numbers import scrambled

# As in __first_name__, [NAME], [**Name 2**], <NAME-2> and {{name}}.
PLACEHOLDER = regex.compile(
    r"(?|__(?<name>\p{L}[\w-]{0,80}?)__(?!_)|\[\*\*(?<name>[^][*\n]{1,80})\*\*\]"
    r"|\[(?<name>\p{L}[\w -]{0,80})\]|<(?<name>\p{L}[\w -]{0,80})>"
    r"|\{\{(?<name>\p{L}[\w -]{0,80})\}\})"
)
_NUMBERED = regex.compile(r"(.+?)[ _-]?(\d+)")
_CUE_CHARACTERS = 30
_EARLIEST = date(2010, 1, 1)

# Given a placeholder's name, it returns the label and its kind, or None if it is no label.
Recognise = Callable[[str], tuple[str, Kind] | None]


class Refiller:
    """One patient's. A numbered placeholder gets the same words each time, and dates move on."""

    def __init__(self, language: Language, random: Random, recognise: Recognise) -> None:
        self._language, self._random, self._recognise = language, random, recognise
        self._day = _EARLIEST + timedelta(random.randrange(4000))
        self._date_style = random.choice(["long", "dd/MM/y" if language.day_first else "MM/dd/y"])
        self._gender = random.randrange(2)
        self._cues = {fold(cue): g for pair in language.pairs("cues") for g, cue in enumerate(pair)}
        self._made: dict[tuple[str, str], str] = {}
        self.unfilled = 0

    def refill(self, text: str) -> tuple[str, list[Span]]:
        cues = [
            self._cues[word]
            for word in map(fold, WORD.findall(text))
            if word in self._cues and len(word) > 1
        ]
        if cues and not self._made:
            self._gender = int(2 * sum(cues) > len(cues))
        pieces, spans, at, length = [], [], 0, 0
        for match in PLACEHOLDER.finditer(text):
            before = WORD.findall(text[max(0, match.start() - _CUE_CHARACTERS) : match.start()])
            gender = self._cues.get(fold(before[-1]), self._gender) if before else self._gender
            if not (filled := self._fill(match["name"].strip(), gender)):
                self.unfilled += 1
                continue
            start = length + match.start() - at
            pieces += [text[at : match.start()], filled[1]]
            at, length = match.end(), start + len(filled[1])
            spans.append(Span(start, length, filled[0]))
        return "".join(pieces) + text[at:], spans

    def _fill(self, name: str, gender: int) -> tuple[str, str] | None:
        numbered = None if self._recognise(name) else _NUMBERED.fullmatch(name)
        if not (known := self._recognise(numbered[1] if numbered else name)):
            return None
        label, kind = known
        key = label, numbered[2] if numbered else f"unnumbered {len(self._made)}"
        if key not in self._made and (words := self._invent(kind, gender)):
            self._made[key] = words
        return (label, self._made[key]) if key in self._made else None

    def _invent(self, kind: Kind, gender: int) -> str | None:
        language, random = self._language, self._random
        first, last = language.first_names[gender].draw(random), language.last_names.draw(random)
        if kind is Kind.DATE:
            self._day += timedelta(random.randrange(1, 40))
            return format_date(self._day, self._date_style, language.code)
        lists = {Kind.SEX: "sexes", Kind.RELATIVE: "relatives", Kind.OCCUPATION: "occupations"}
        if kind in lists:
            pair = random.choice(language.pairs(lists[kind]))
            return pair[gender % len(pair)]
        values = {
            "first": first,
            "last": last,
            "n": random.randint(18, 89),
            "city": language.cities.draw(random),
        }
        values["mail"] = regex.sub("[^a-z]", "", fold(first[0] + last))
        form = random.choice(language.forms.get(kind) or _FORMS.get(kind) or [""])
        return (
            regex.sub("#+", lambda run: scrambled("1" * len(run[0]), random), form).format(**values)
            or None
        )


_FORMS = {
    Kind.NAME: ["{first} {last}"],
    Kind.FIRST_NAME: ["{first}"],
    Kind.LAST_NAME: ["{last}"],
    Kind.AGE: ["{n}"],
    Kind.PLACE: ["{city}"],
    Kind.EMAIL: ["{mail}@example.org"],
    Kind.URL: ["www.example.org/{mail}"],
    Kind.IP_ADDRESS: ["192.0.2.{n}"],
    Kind.NUMBER: ["#######", "## ########"],
}
