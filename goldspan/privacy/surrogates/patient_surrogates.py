"""Invent one patient's surrogates: the same for each mention, and never one of the originals."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

import regex

from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.mask_kinds import NAMES, MaskKind
from goldspan.privacy.secret_key import Key
from goldspan.privacy.surrogates.ages import moved_age
from goldspan.privacy.surrogates.languages import FEMALE, MALE, WORD, Language, cased_like
from goldspan.privacy.surrogates.name_words import NameCue, is_affix, read_name
from goldspan.privacy.surrogates.numbers import number_like, phone_like, scrambled

_TRIES = 60
# Set aside for examples, by RFC 2606 and RFC 5737, so that they reach nobody.
_DOMAINS = ("example.com", "example.org", "example.net")
_ADDRESSES = ("192.0.2", "198.51.100", "203.0.113")
_STREET_ENDING = regex.compile(
    r"(?<=..)(?:straat|laan|weg|plein|str(?:aße|asse)?|platz|allee|gasse)$"
)
_ENDS_IN_ITS_TYPE = ("en", "de", "nl")
_FEMININE_ENDINGS = ("a", "in", "ster", "es", "euse", "rice", "ere", "te")
_LOCAL_DIGITS = 7


class Surrogates:
    """The surrogates of one patient.

    `originals` are all the words that are masked in the patient's documents.
    """

    def __init__(self, key: Key, patient: str, originals: Iterable[str]) -> None:
        self._random = partial(key.random, "surrogate", patient)
        self._chosen: dict[tuple[str, str], str] = {}
        self._taken = {fold(w) for one in originals for w in (one, *WORD.findall(one))}

    def replace(
        self, text: str, kind: MaskKind, language: Language, cue: NameCue | None = None
    ) -> str | None:
        """Return the surrogate for a span's text, or None if there is none."""
        makers: dict[MaskKind, Callable[[str, Language], str | None]] = {
            **dict.fromkeys(NAMES, partial(self._name, kind=kind, cue=cue or NameCue())),
            MaskKind.AGE: self._age,
            MaskKind.SEX: self._sex,
            MaskKind.RELATIVE: self._relative,
            MaskKind.OCCUPATION: self._occupation,
            MaskKind.STREET: self._proper_words,
            MaskKind.ORGANISATION: self._proper_words,
            MaskKind.PLACE: self._place,
            MaskKind.EMAIL: self._email,
            MaskKind.URL: self._url,
            MaskKind.IP_ADDRESS: self._ip_address,
            MaskKind.PHONE: self._phone,
            MaskKind.NUMBER: self._number,
        }
        new = makers[kind](text, language) if kind in makers else None
        return new if new and fold(new) != fold(text) else None

    def _choose(self, sort: str, original: str, draw: Callable[[Random], str]) -> str:
        """Two originals get two surrogates, unless the list runs out."""
        if (key := (sort, fold(original))) not in self._chosen:
            random = self._random(*key)
            drawn = (new for _ in range(_TRIES) if fold(new := draw(random)) != key[1])
            last = "X"
            for last in drawn:
                if fold(last) not in self._taken:
                    break
            self._chosen[key] = last
            self._taken.add(fold(last))
        return self._chosen[key]

    def _name(self, text: str, language: Language, kind: MaskKind, cue: NameCue) -> str:
        """Word by word, so that "Ms Gil" still goes with "Ana Gil"."""
        genders = read_name(text, kind, cue, language)

        def other(match: regex.Match[str]) -> str:
            if match.start() not in genders:
                return match[0]
            if (word := match[0]).isdecimal() or len(word) == 1:
                return self._short(word)
            if (gender := genders[match.start()]) is None:
                return self._surname(word, language)
            return cased_like(word, self._choose("name", word, language.first_names[gender].draw))

        return WORD.sub(other, text)

    def _surname(self, word: str, language: Language) -> str:
        return cased_like(word, self._choose("name", word, language.last_names.draw))

    def _short(self, word: str) -> str:
        return cased_like(word, self._choose("short", word, partial(scrambled, word)))

    def _proper_words(self, text: str, language: Language) -> str:
        """Keep words such as "Street" and "Hospital", and replace the others."""

        def other(match: regex.Match[str], keeps: set[str]) -> str:
            if fold(word := match[0]) in keeps or word in "ºª" or is_affix(match):
                return word
            if word.isdecimal() or len(word) == 1 or (word.isupper() and not text.isupper()):
                return self._short(word)
            if fold(word) in language.regions:
                return cased_like(word, self._choose("place", word, language.cities.draw))
            stem = _STREET_ENDING.sub("", word)
            return self._surname(stem, language) + word[len(stem) :]

        parts = (WORD.sub(partial(other, keeps=_kept(p, language)), p) for p in text.split(","))
        return ",".join(parts)

    def _place(self, text: str, language: Language) -> str:
        """Some guidelines give streets, towns, postcodes and countries one label."""
        words = WORD.findall(text)
        if all(word.isdecimal() or len(word) <= 2 for word in words):
            return self._number(text, language) or self._short(text)
        ends, generic = (words[0], words[-1]), language.generic - language.small
        is_address = any(word.isdecimal() or fold(word) in generic for word in ends)
        if is_address and fold(text) not in language.regions:
            return self._proper_words(text, language)
        places = language.countries if fold(text) in language.territories else language.cities
        return cased_like(text, self._choose("place", text, places.draw))

    def _age(self, text: str, language: Language) -> str | None:
        return moved_age(text, self._random("age").choice((-2, -1, 1, 2)), language)

    def _sex(self, text: str, language: Language) -> str | None:
        """Another word for the same sex, since the names and the grammar keep theirs."""
        if letter := language.letters.get(fold(text)):
            return letter if text.isupper() else letter.lower()
        adult = self._of_gender(text, language, "sexes")
        return adult or self._of_gender(text, language, "children")

    def _of_gender(self, word: str, language: Language, name: str) -> str | None:
        """Return another entry of the list that has `word`, in the same form."""
        pairs = language.pairs(name)
        forms = ((len(p), g) for p in pairs for g, own in enumerate(p) if fold(own) == fold(word))
        if not (form := next(forms, None)):
            return None
        usable = pairs[:2] if name == "sexes" else pairs
        alike = [pair[form[1]] for pair in usable if len(pair) == form[0]]
        return cased_like(word, self._choose(name, word, lambda random: random.choice(alike)))

    def _relative(self, text: str, language: Language) -> str | None:
        """Whatever else is said of the relative goes, as it may be a name or an age."""
        words = (self._of_gender(word, language, "relatives") for word in WORD.findall(text))
        return next(filter(None, words), None) or self._age(text, language)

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
        return phone_like(text, self._random("phone", number[-_LOCAL_DIGITS:]))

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


def _kept(part: str, language: Language) -> set[str]:
    """Where all its words are generic, as in "College Court", all but one are its name."""
    words = [fold(word) for word in WORD.findall(part) if len(word) > 2 and word[0].isupper()]
    if len(words) < 2 or not language.generic.issuperset(words):
        return language.generic
    return language.generic - set(words[:-1] if language.code in _ENDS_IN_ITS_TYPE else words[1:])
