"""Fill the placeholders of a masked text with invented identifiers, to make training data."""

from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from random import Random

import regex
from babel.dates import format_date

from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.mask_kinds import MaskKind
from goldspan.privacy.splice import Splice
from goldspan.privacy.surrogates.languages import WORD, Language
from goldspan.privacy.surrogates.marked_dates import names_a_birth
from goldspan.privacy.surrogates.name_words import NameCue
from goldspan.privacy.surrogates.numbers import scrambled

# As in __first_name__, [NAME], [**Name 2**], <NAME-2> and {{name}}.
PLACEHOLDER = regex.compile(
    r"(?|__(?<name>\p{L}[\w-]{0,80}?)__(?!_)|\[\*\*(?<name>[^][*\n]{1,80})\*\*\]"
    r"|\[(?<name>\p{L}[\w -]{0,80})\]|<(?<name>\p{L}[\w -]{0,80})>"
    r"|\{\{(?<name>\p{L}[\w -]{0,80})\}\})"
)
_NUMBERED = regex.compile(r"(.+?)[ _-]?(\d+)")
_EARLIEST = date(2010, 1, 1)

# Given a placeholder's name, it returns the label and its kind, or None if it is no label.
Recognise = Callable[[str], tuple[str, MaskKind] | None]


class Refiller:
    """Fills the placeholders in one patient's documents.

    A numbered placeholder gets the same words each time, and each new date is later than the last.
    """

    def __init__(self, language: Language, random: Random, recognise: Recognise) -> None:
        self._language, self._random, self._recognise = language, random, recognise
        self._day = _EARLIEST + timedelta(random.randrange(4000))
        self._date_style = random.choice(["long", "dd/MM/y" if language.day_first else "MM/dd/y"])
        self._gender = random.randrange(2)
        self._cues = language.genders_in("relatives") | language.cues
        self._age = random.randint(18, 89)
        self._birth = self._day - timedelta(self._age * 365.25 + random.randint(2, 250))
        self._made: dict[tuple[str, MaskKind, str], str] = {}
        self.unfilled = Counter[str]()

    def refill(self, text: str) -> tuple[str, list[Span]]:
        """Return the text with its placeholders filled, and the spans of the invented words."""
        words = (fold(word) for word in WORD.findall(text) if len(word) > 1)
        cues = [self._language.cues[word] for word in words if word in self._language.cues]
        if cues and not self._made:
            self._gender = int(2 * sum(cues) > len(cues))
        splice, spans = Splice(text), []
        for match in PLACEHOLDER.finditer(text):
            cue = NameCue.before(text, match.start())
            if not (filled := self._fill(match["name"].strip(), cue)):
                self.unfilled[match[0]] += 1
                continue
            label, invented = filled
            spans.append(Span(*splice.put(*match.span(), invented), label))
        return splice.text(), spans

    def _fill(self, name: str, cue: NameCue) -> tuple[str, str] | None:
        numbered = None if self._recognise(name) else _NUMBERED.fullmatch(name)
        if not (known := self._recognise(numbered[1] if numbered else name)):
            return None
        label, kind = known
        key = label, kind, numbered[2] if numbered else f"unnumbered {len(self._made)}"
        if key not in self._made and (words := self._invent(cue.refined(kind), name, cue)):
            self._made[key] = words
        return (label, self._made[key]) if key in self._made else None

    def _invent(self, kind: MaskKind, name: str, cue: NameCue) -> str | None:
        language, random = self._language, self._random
        gender = self._cues.get(cue.word, self._gender)
        hints = {cue.word, *WORD.findall(fold(name))}
        if kind is MaskKind.DATE:
            self._day += timedelta(random.randrange(1, 40))
            day = self._birth if any(map(names_a_birth, hints)) else self._day
            return format_date(day, self._date_style, language.code)
        if kind in _LISTS:
            pairs = language.pairs(_LISTS[kind])
            pair = random.choice(pairs[:2] if kind is MaskKind.SEX else pairs)
            return pair[gender % len(pair)]
        first, last = language.first_names[gender].draw(random), language.last_names.draw(random)
        values = {
            "first": first,
            "last": last,
            "n": self._age if kind is MaskKind.AGE else random.randint(1, 99),
            "city": language.cities.draw(random),
            "country": language.countries.draw(random),
            "mail": regex.sub("[^a-z]", "", fold(first[0] + last)),
        }
        hinted = [
            form for own, words, form in _HINTED if own is kind and hints & set(words.split())
        ]
        form = random.choice(hinted or language.forms.get(kind) or _FORMS.get(kind) or [""])
        form = regex.sub("#+", lambda run: scrambled("1" * len(run[0]), random), form)
        return form.format(**values) or None


_LISTS = {MaskKind.SEX: "sexes", MaskKind.RELATIVE: "relatives", MaskKind.OCCUPATION: "occupations"}
# Words of a placeholder's name, or before it, that say more than its label does.
_HINTED = [
    (MaskKind.PLACE, "country pais land pays", "{country}"),
    (MaskKind.PLACE, "zip postcode postal cp plz", "#####"),
    (MaskKind.NUMBER, "ssn", "###-##-####"),
]
_FORMS = {
    MaskKind.NAME: ["{first} {last}"],
    MaskKind.FIRST_NAME: ["{first}"],
    MaskKind.LAST_NAME: ["{last}"],
    MaskKind.AGE: ["{n}"],
    MaskKind.PLACE: ["{city}"],
    MaskKind.EMAIL: ["{mail}@example.org"],
    MaskKind.URL: ["www.example.org/{mail}"],
    MaskKind.IP_ADDRESS: ["192.0.2.{n}"],
    MaskKind.NUMBER: ["#######", "## ########"],
}
