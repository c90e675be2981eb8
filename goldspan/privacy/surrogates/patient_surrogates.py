"""Invent one patient's surrogates: the same for each mention, and never one of the originals."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from itertools import pairwise
from random import Random
from typing import ClassVar, cast

import regex
from rapidfuzz.distance import OSA

from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.labels.edge_words import EdgeWord, leading
from goldspan.guidelines.number_words import value_of
from goldspan.privacy.mask_kinds import NAMES, MaskKind
from goldspan.privacy.secret_key import Key
from goldspan.privacy.splice import Splice
from goldspan.privacy.surrogates.ages import moved_age, safe_steps, years_of
from goldspan.privacy.surrogates.languages import FEMALE, MALE, WORD, Language, Ranking, cased_like
from goldspan.privacy.surrogates.name_words import NameCue, given_after_comma, read_name
from goldspan.privacy.surrogates.numbers import LOCAL_DIGITS, number_like, phone_like, scrambled
from goldspan.privacy.surrogates.place_names import (
    DOOR_LETTERS,
    NamePart,
    PartKind,
    identifying_parts,
)
from goldspan.privacy.surrogates.written_dates import WrittenDate, read_date

_TRIES = 60
# Set aside for examples, by RFC 2606 and RFC 5737, so that they reach nobody.
_DOMAINS = ("example.com", "example.org", "example.net")
_ADDRESSES = ("192.0.2", "198.51.100", "203.0.113")
# German and Dutch join these to the name of a street or a hospital.
_GENERIC_ENDING = regex.compile(
    r"(?<=..)(?:straat|laan|weg|plein|str(?:aße|asse)?|platz|allee|gasse"
    r"|(?:zieken|gast)?huis|kliniek|klinik(?:um)?|krankenhaus|spital)$"
)
_SHORT_MARIA = regex.compile(r"\bM\.?ª\.?")
# As in O'Neill and d'Arc. It would give away part of the name, and not suit the surrogate.
_ELIDED = regex.compile(r"\b\p{L}['’](?=\p{Lu})")
_FEMININE_ENDINGS = ("a", "in", "ster", "es", "euse", "rice", "ere", "te")
_SHORTEST_MISSPELT, _SHORTEST_PART = 5, 3
# Unlike "dois", these have no gender in any language.
_COUNTS_OF_RELATIVES = (3, 4)


class Surrogates:
    """The surrogates of one patient.

    `originals` are all the words that are masked in the patient's documents, and `names` those of
    them that name people. `fixed` has the surrogates that some ids must get.
    """

    def __init__(
        self,
        key: Key,
        patient: str,
        originals: Iterable[str],
        fixed: Mapping[str, str] | None = None,
        names: Iterable[str] = (),
    ) -> None:
        self._random = partial(key.random, "surrogate", patient)
        self._chosen: dict[tuple[str, str], str] = {}
        self._taken = {fold(w) for one in originals for w in (one, *WORD.findall(one))}
        self._fixed = fixed or {}
        self._given = {word for name in names for word in given_after_comma(name)}
        # The words of names that have been replaced, each with its gender if it is a given name.
        self._names: dict[str, int | None] = {}
        self._whole_names: dict[Hashable, str] = {}

    def replace(
        self, text: str, kind: MaskKind, language: Language, cue: NameCue | None = None
    ) -> str | None:
        """Return the surrogate for a span's text, or None if there is none."""
        if text in self._fixed:
            return self._fixed[text]
        if kind is MaskKind.NUMBER and (at := _after_number_sign(text, language)):
            number = self.replace(text[at:], kind, language)
            return number and text[:at] + number
        if kind is MaskKind.PLACE and text[:1].islower():
            text = text[leading(text, EdgeWord.ARTICLE, language.code) :]
        if kind in NAMES:
            new: str | None = self._name(text, language, kind, cue or NameCue())
        else:
            new = self._MAKERS[kind](self, text, language) if kind in self._MAKERS else None
        return new if new and fold(new) != fold(text) else None

    def _choose(self, sort: str, original: str, draw: Callable[[Random], str]) -> str:
        """Two originals get two surrogates, unless the list runs out."""
        if (key := (sort, fold(original))) not in self._chosen:
            random, last = self._random(*key), "X"
            for _ in range(_TRIES):
                if _differs(plain := fold(new := draw(random)), key[1], sort):
                    last = new
                    if plain not in self._taken:
                        break
            self._chosen[key] = last
            self._taken.add(fold(last))
        return self._chosen[key]

    def _name(self, text: str, language: Language, kind: MaskKind, cue: NameCue) -> str:
        """Word by word, so that "Ms Gil" still goes with "Ana Gil"."""
        if known := self._whole_names.get(mention := (text, language, kind, cue)):
            return known
        text, initials = _SHORT_MARIA.sub("María", _ELIDED.sub("", text)), []
        genders = read_name(text, kind, cue, language, self._given)

        def other(match: regex.Match[str]) -> str:
            if match.start() not in genders:
                return match[0]
            word, gender = match[0], genders[match.start()]
            if word.isdecimal():
                return self._short(word)
            is_dotted = "." in text[max(0, match.start() - 1) : match.end() + 1]
            if len(word) == 1 or (len(word) == 2 and is_dotted and word.istitle()):
                initials.append(word)
                return self._initial(word, language)
            names = language.last_names if gender is None else language.first_names[gender]
            return cased_like(
                word, self._choose("name", self._usual(word, gender, len(genders)), names.draw)
            )

        new: str = WORD.sub(other, text)
        # An initial may turn out to stand for a name that comes later.
        if not initials:
            self._whole_names[mention] = new
        return new

    def _usual(self, word: str, gender: int | None, words: int) -> str:
        """Return the first spelling that was met of the same name: Müller for Mueller or Muler.

        In a name of several `words`, it must also have the same role: Martin is not Martina Gil.
        """
        plain = fold(word)
        if plain not in self._names and len(plain) >= _SHORTEST_MISSPELT:
            alike = (
                one
                for one, own in self._names.items()
                if (own == gender or (words == 1 and gender is None))
                and len(one) >= _SHORTEST_MISSPELT
            )
            plain = next((one for one in alike if OSA.distance(one, plain) == 1), plain)
        self._names.setdefault(plain, gender)
        return plain

    def _initial(self, word: str, language: Language) -> str:
        """It stands for the surrogate of a name that it can stand for, given names first."""
        names = sorted(self._names, key=lambda one: self._names[one] is None)
        whole = next((one for one in names if one.startswith(fold(word))), None)
        new = (
            self._chosen["name", whole]
            if whole
            else self._choose("initial", word, lambda random: language.last_names.draw(random)[0])
        )
        return cased_like(word[0], new[0])

    def _short(self, word: str) -> str:
        return cased_like(word, self._choose("short", word, partial(scrambled, word)))

    def _organisation(self, text: str, language: Language) -> str:
        return self._renamed(text, language, language.of_organisations)

    def _street(self, text: str, language: Language) -> str:
        return self._renamed(text, language, language.generic)

    def _renamed(self, text: str, language: Language, generic: set[str]) -> str:
        """Keep `generic` words such as "Hospital", and replace the other parts."""
        splices = []
        for name in text.split(","):
            splices.append(splice := Splice(name))
            for part in identifying_parts(name, language, generic):
                splice.put(part.start, part.end, self._part(part, language))
        return ",".join(splice.text() for splice in splices)

    def _part(self, part: NamePart, language: Language) -> str:
        if part.kind is PartKind.CODE:
            return self._code(part.words, language)
        if part.kind is PartKind.DAY:
            return self._day(part.words, language)
        if part.kind is PartKind.PLACE:
            return self._place(part.words, language)
        words, given_names = WORD.findall(part.words), language.first_names[part.gender]
        if part.kind is PartKind.SAINT:
            return self._word(words[0], given_names)
        if part.kind is PartKind.PERSON:
            return f"{self._word(words[0], given_names)} {self._surname(words[-1], language)}"
        return self._surname(words[0], language)

    def _word(self, word: str, names: Ranking) -> str:
        return cased_like(word, self._choose("name", word, names.draw))

    def _surname(self, word: str, language: Language) -> str:
        stem = _GENERIC_ENDING.sub("", word)
        return self._word(stem, language.last_names) + word[len(stem) :]

    def _code(self, word: str, language: Language) -> str:
        if word.upper() in DOOR_LETTERS and len(word) == 1:
            return cased_like(
                word, self._choose("door", word, lambda r: r.choice(DOOR_LETTERS).lower())
            )
        return self._state(word, language) or self._short(word)

    def _day(self, words: str, language: Language) -> str:
        """A day of another month, and of an earlier year."""
        day = cast(WrittenDate, read_date(words, language))
        random = self._random("day", fold(words))
        return day.shifted(-365 * random.randint(1, 50) - random.randint(60, 300), None)

    def _state(self, text: str, language: Language) -> str | None:
        """Another state for a state, and another's code for its code."""
        names, codes = language.states
        own = codes if text.isupper() and fold(text) in codes.folded else names
        return (
            cased_like(text, self._choose("place", text, own.draw))
            if fold(text) in own.folded
            else None
        )

    def _place(self, text: str, language: Language) -> str:
        """Some guidelines give streets, towns, postcodes and countries one label."""
        if fold(text) not in language.cities.folded and (state := self._state(text, language)):
            return state
        words = WORD.findall(text)
        if all(word.isdecimal() or len(word) <= 2 for word in words):
            return self._number(text, language) or self._short(text)
        # A letter may follow a house's number.
        ends = words[0], next(word for word in reversed(words) if len(word) > 1 or word.isdecimal())
        is_address = any(word.isdecimal() or fold(word) in language.place_words for word in ends)
        is_town = fold(text) in language.regions or fold(text) in language.cities.folded
        if (is_address or "," in text) and not is_town:
            return self._street(text, language)
        is_country = fold(text) in language.territories
        draw = language.countries.draw if is_country else partial(language.town_like, text)
        return cased_like(text, self._choose("place", text, draw))

    def _age(self, text: str, language: Language) -> str | None:
        steps = safe_steps([years_of(text, language) or 0])
        return moved_age(text, self._random("age").choice(steps or [0]), language)

    def _sex(self, text: str, language: Language) -> str | None:
        """Another word for the same sex, since the names and the grammar keep theirs."""
        if letter := language.letters.get(fold(text)):
            return letter if text.isupper() else letter.lower()
        return self._of_gender(text, language, "sexes", "children")

    def _of_gender(self, word: str, language: Language, *lists: str) -> str | None:
        if not (others := language.others_like(word, lists)):
            return None
        # Words that differ only by an accent are of two sorts, and so get two surrogates.
        return cased_like(word, self._choose(" ".join(others), word, lambda r: r.choice(others)))

    def _relative(self, text: str, language: Language) -> str | None:
        """A count becomes another. Whatever else is said goes, as it may be a name or an age."""
        for before, word in pairwise(["", *WORD.findall(text)]):
            count = self._count(before, language)
            lists = ("plural_relatives",) if count else ("relatives", "plural_relatives")
            if new := self._of_gender(word, language, *lists):
                return f"{count} {new}" if count else new
        return self._age(text, language)

    def _count(self, word: str, language: Language) -> str | None:
        """Return another count, written in the same way, if the word is one of 2 to 9."""
        is_digit = word.isdecimal() and len(word) == 1
        if (old := int(word) if is_digit else value_of([word], language.code)) not in range(2, 10):
            return None
        new = self._random("count", old).choice([n for n in _COUNTS_OF_RELATIVES if n != old])
        return str(new) if is_digit else cased_like(word, language.numbers[new - 1])

    def _occupation(self, text: str, language: Language) -> str:
        first = fold(next(iter(WORD.findall(text)), ""))
        gender = FEMALE if first.endswith(_FEMININE_ENDINGS) else MALE
        jobs = [pair[gender % len(pair)] for pair in language.pairs("occupations")]
        return cased_like(text, self._choose("job", text, lambda random: random.choice(jobs)))

    def _email(self, text: str, language: Language) -> str:
        def draw(random: Random) -> str:
            first = random.choice(language.first_names).draw(random)
            last = language.last_names.draw(random)
            local = regex.sub(r"[^a-z.]", "", fold(f"{first}.{last}"))
            return f"{local}@{random.choice(_DOMAINS)}"

        new = self._choose("email", text, draw)
        return new.upper() if text.isupper() else new

    def _url(self, text: str, _: Language) -> str:
        start = regex.sub(r"(?is)^((?:https?://)?(?:www\.)?).*", r"\1", text)
        return start + self._choose(
            "url", text[len(start) :], lambda r: f"{r.choice(_DOMAINS)}/{scrambled('a' * 6, r)}"
        )

    def _ip_address(self, text: str, _: Language) -> str:
        def draw(random: Random) -> str:
            if ":" in text:
                return f"2001:db8::{random.getrandbits(16):x}"
            return f"{random.choice(_ADDRESSES)}.{random.randrange(1, 255)}"

        return self._choose("ip", text, draw)

    def _phone(self, text: str, _: Language) -> str | None:
        if not (number := "".join(filter(str.isdecimal, text))) or regex.search(r"\p{L}{4}", text):
            return None
        # Only the end of a number is the same with and without its country code.
        return phone_like(text, self._random("phone", number[-LOCAL_DIGITS:]))

    def _number(self, text: str, language: Language) -> str | None:
        if not any(map(str.isdigit, text)):
            return None
        compact = "".join(filter(str.isalnum, text)).upper()
        draw = partial(number_like, compact, language=language.code)
        new = iter(self._choose("number", compact, draw))
        return "".join(
            (next(new, "").lower() if c.islower() else next(new, "")) if c.isalnum() else c
            for c in text
        )

    _MAKERS: ClassVar[dict[MaskKind, Callable[..., str | None]]] = {
        MaskKind.SEX: _sex,
        MaskKind.RELATIVE: _relative,
        MaskKind.OCCUPATION: _occupation,
        MaskKind.STREET: _street,
        MaskKind.ORGANISATION: _organisation,
        MaskKind.PLACE: _place,
        MaskKind.EMAIL: _email,
        MaskKind.URL: _url,
        MaskKind.IP_ADDRESS: _ip_address,
        MaskKind.PHONE: _phone,
        MaskKind.NUMBER: _number,
    }


def _after_number_sign(text: str, language: Language) -> int:
    """Bare capitals, as in the plate "NR 123 AB", may be part of the number."""
    at = leading(text, EdgeWord.NUMBER_SIGN, language.code)
    sign = text[:at].strip()
    return 0 if sign.isascii() and sign.isalpha() and sign.isupper() else at


def _differs(new: str, old: str, sort: str) -> bool:
    """A name shares no part with its surrogate, as Ann does with Joanne, or Maria with Marta."""
    if sort != "name" or min(len(new), len(old)) < _SHORTEST_PART:
        return new != old
    return not any(
        old[at : at + _SHORTEST_PART] in new for at in range(len(old) - _SHORTEST_PART + 1)
    )
