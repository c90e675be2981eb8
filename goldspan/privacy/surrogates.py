"""Invent one patient's stand-ins: each the same wherever its original is, and never an original."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

import regex

from goldspan.guidelines.lexicons import fold
from goldspan.privacy.ages import moved_age
from goldspan.privacy.keys import Key
from goldspan.privacy.kinds import NAMES, Kind
from goldspan.privacy.languages import FEMALE, MALE, WORD, Language, cased_like
from goldspan.privacy.numbers import number_like, phone_like, scrambled

_TRIES = 60
# Set aside for examples, by RFC 2606 and RFC 5737, so that they reach nobody.
_DOMAINS = ("example.com", "example.org", "example.net")
_ADDRESSES = ("192.0.2", "198.51.100", "203.0.113")
_STREET_ENDING = regex.compile(
    r"(?<=..)(?:straat|laan|weg|plein|straße|strasse|platz|allee|gasse)$"
)


class Surrogates:
    """`originals` are all the words that are masked in the patient's documents."""

    def __init__(self, key: Key, patient: str, originals: Iterable[str]) -> None:
        self._random = partial(key.random, "surrogate", patient)
        self._chosen: dict[tuple[str, str], str] = {}
        self._taken = {fold(w) for one in originals for w in (one, *WORD.findall(one))}

    def replace(self, text: str, kind: Kind, language: Language) -> str | None:
        """Return None if there is no surrogate for it."""
        makers: dict[Kind, Callable[[str, Language], str | None]] = {
            **dict.fromkeys(NAMES, partial(self._name, kind=kind)),
            Kind.AGE: self._age,
            Kind.SEX: self._sex,
            Kind.RELATIVE: self._relative,
            Kind.OCCUPATION: self._occupation,
            Kind.STREET: self._proper_words,
            Kind.ORGANISATION: self._proper_words,
            Kind.PLACE: self._place,
            Kind.EMAIL: self._email,
            Kind.URL: self._url,
            Kind.IP_ADDRESS: self._ip_address,
            Kind.PHONE: self._phone,
            Kind.NUMBER: self._number,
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

    def _name(self, text: str, language: Language, kind: Kind) -> str:
        """Word by word, so that "Ms Gil" still goes with "Ana Gil"."""
        words = [w for w in WORD.finditer(text) if not _is_small(w[0], text, language)]
        first = {w.start(): place == 0 for place, w in enumerate(words)}

        def other(match: regex.Match[str]) -> str:
            word, plain = match[0], fold(match[0])
            if match.start() not in first:
                return word
            if word.isdecimal() or len(word) == 1:
                return self._short(word)
            is_first, is_surname = first[match.start()], plain in language.surnames
            is_given = (
                (is_first or not is_surname)
                if plain in language.given_names
                else is_first and len(words) > 1 and not is_surname
            )
            if kind is Kind.FIRST_NAME or (kind is Kind.NAME and is_given):
                names = language.first_names[language.gender_of(word)]
                return cased_like(word, self._choose("name", word, names.draw))
            return self._surname(word, language)

        return WORD.sub(other, text)

    def _surname(self, word: str, language: Language) -> str:
        return cased_like(word, self._choose("name", word, language.last_names.draw))

    def _short(self, word: str) -> str:
        return cased_like(word, self._choose("short", word, partial(scrambled, word)))

    def _proper_words(self, text: str, language: Language) -> str:
        """Keep words such as "Street" and "Hospital", and replace the others."""

        def other(match: regex.Match[str]) -> str:
            if fold(word := match[0]) in language.generic or word in "ºª":
                return word
            if word.isdecimal() or len(word) == 1 or (word.isupper() and not text.isupper()):
                return self._short(word)
            stem = _STREET_ENDING.sub("", word)
            return self._surname(stem, language) + word[len(stem) :]

        if (new := WORD.sub(other, text)) == text and (words := list(WORD.finditer(text))):
            last = words[-1]
            return text[: last.start()] + self._surname(last[0], language) + text[last.end() :]
        return new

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
        return self._of_gender(text, language, "sexes") or self._of_gender(
            text, language, "children"
        )

    def _of_gender(self, word: str, language: Language, name: str) -> str | None:
        """Return another entry of the list that has `word`, in the same form."""
        pairs = language.pairs(name)
        forms = ((len(p), g) for p in pairs for g, own in enumerate(p) if fold(own) == fold(word))
        if not (form := next(forms, None)):
            return None
        alike = [pair[form[1]] for pair in pairs if len(pair) == form[0]]
        return cased_like(word, self._choose(name, word, lambda random: random.choice(alike)))

    def _relative(self, text: str, language: Language) -> str | None:
        """Whatever else is said of the relative goes, as it may be a name or an age."""
        words = (self._of_gender(word, language, "relatives") for word in WORD.findall(text))
        return next(filter(None, words), None) or self._age(text, language)

    def _occupation(self, text: str, language: Language) -> str:
        first = fold(next(iter(WORD.findall(text)), ""))
        gender = (
            FEMALE
            if first.endswith(("a", "in", "ster", "es", "euse", "rice", "ere", "te"))
            else MALE
        )
        jobs = [pair[gender % len(pair)] for pair in language.pairs("occupations")]
        return cased_like(text, self._choose("job", text, lambda random: random.choice(jobs)))

    def _email(self, text: str, language: Language) -> str:
        def draw(random: Random) -> str:
            names = (
                random.choice(language.first_names).draw(random),
                language.last_names.draw(random),
            )
            local = regex.sub(r"[^a-z.]", "", fold(".".join(names)))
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
        plus = "+" * ("+" in text)
        new = iter(
            self._choose("phone", plus + number, partial(phone_like, plus + number))[len(plus) :]
        )
        return regex.sub(r"\d", lambda _: next(new, "0"), text)

    def _number(self, text: str, language: Language) -> str | None:
        if not any(map(str.isdigit, text)):
            return None
        compact = "".join(filter(str.isalnum, text)).upper()
        new = iter(
            self._choose("number", compact, partial(number_like, compact, language=language.code))
        )
        return "".join(
            (next(new, "").lower() if c.islower() else next(new, "")) if c.isalnum() else c
            for c in text
        )


def _is_small(word: str, name: str, language: Language) -> bool:
    """A particle or a title. "De" or "Don" may be a name itself, and "A." is an initial."""
    if fold(word) not in language.small or word == name:
        return False
    is_name = fold(word) in language.given_names or fold(word) in language.surnames
    return word.islower() or (len(word) > 1 and not is_name)
