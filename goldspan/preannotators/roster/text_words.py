"""The words of a text, and what their neighbours say of them."""

from collections.abc import Callable

import regex

from goldspan.corpus.span import Range
from goldspan.guidelines.lists.word_lists import frequencies, is_ordinary_word
from goldspan.preannotators.roster import context_words
from goldspan.preannotators.roster.lookup_keys import WORD, word_keys

_SENTENCE_CHARACTERS = 400
_ORDINARY = context_words.PARTICLES | context_words.MONTHS | context_words.CLINICAL_WORDS
_ELIDED = regex.compile(r"(?:[dl]|qu)['’]", regex.IGNORECASE)
_APOSTROPHES = ("'", "’")
_AFTER_A_TITLE = regex.compile(r"\.?\p{Zs}{1,2}|\.")
_AFTER_AN_INTRODUCTION = regex.compile(r"[:,]?[\p{Zs}\t]{1,8}\(?|:")
_BEFORE_A_CREDENTIAL = regex.compile(r",?\p{Zs}")
_IN_A_SENTENCE = regex.compile(r"[,;]?\p{Zs}\(?")
_DAY_BEFORE = regex.compile(r"(?r)\d(?:st|nd|rd|th|\.)?[\p{Zs}/-]\Z")
_DAY_AFTER = regex.compile(r"\.?[\p{Zs}/-]'?\d")


class TextWords:
    """A text's words. Each method takes a word's index; beyond either end, a word is empty."""

    def __init__(self, text: str, language: str | None, is_known: Callable[[str], bool]) -> None:
        self._text, self._language = text, language
        self._ranges: list[Range] = []
        self.keys: list[tuple[str, ...]] = []
        for match in WORD.finditer(text):
            (start, end), keys = match.span(), word_keys(match[0])
            # "D'Angelo" is a name, and "d'Okafor" ends in one.
            if (elided := _ELIDED.match(match[0])) and not is_known(keys[0]):
                start += elided.end()
                keys = word_keys(text[start:end])
            if text[end : end + 2].lower() in ("'t", "’t"):
                keys = (f"{keys[0]}'t",)
            self._ranges.append((start, end))
            self.keys.append(keys)

    def __len__(self) -> int:
        return len(self._ranges)

    def text(self, place: int) -> str:
        return self._text[slice(*self._ranges[place])] if 0 <= place < len(self) else ""

    def key(self, place: int) -> str:
        return self.keys[place][0] if 0 <= place < len(self) else ""

    def gap(self, place: int) -> str:
        """Return what stands between the word and the one before it."""
        if not 0 < place < len(self):
            return "\n"
        return self._text[self._ranges[place - 1][1] : self._ranges[place][0]]

    def extent(self, first: int, last: int) -> Range:
        """Return the range of a run of words, with the dot of a final initial."""
        return self._ranges[first][0], self._ranges[last][1] + self.is_dotted_initial(last)

    def key_before(self, place: int) -> str:
        """Return the key of the word before, if only a dot or spaces come between."""
        return self.key(place - 1) if _AFTER_A_TITLE.fullmatch(self.gap(place)) else ""

    def _key_after(self, place: int) -> str:
        return self.key(place + 1) if self.gap(place + 1) in (" ", "-") else ""

    def is_ordinary(self, place: int) -> bool:
        return self.key(place) in _ORDINARY or any(
            is_ordinary_word(form, self._language) for form in self._forms(place)
        )

    def _forms(self, place: int) -> list[str]:
        """Return the word's key, and its singular forms.

        Dictionaries lack many plurals, such as "días". With a capital, it is rather Dias.
        """
        key = self.key(place)
        is_plural = key.endswith("s") and len(key) > 3 and not self.text(place).istitle()
        return [key, key[:-1], key.removesuffix("es")] if is_plural else [key]

    def is_written_as_a_word(self, place: int) -> bool:
        """Whether it is in the dictionary and in lower case, among words that aren't."""
        start = self._ranges[place][0]
        line = self._text[max(0, start - _SENTENCE_CHARACTERS) : start].rpartition("\n")[2]
        if not self.text(place)[0].islower() or line == line.lower():
            return False
        return bool(frequencies(self._forms(place), self._language).any())

    def is_initial(self, place: int) -> bool:
        if len(self.key(place)) != 1:
            return False
        start, end = self._ranges[place]
        before, after = self._text[start - 1 : start], self._text[end : end + 1]
        is_joined = before.isdigit() or after.isdigit() or "/" in (before, after)
        return not (is_joined or before in _APOSTROPHES or after == ":")

    def is_dotted_initial(self, place: int) -> bool:
        return self.is_initial(place) and self._text.startswith(".", self._ranges[place][1])

    def is_auxiliary(self, place: int) -> bool:
        """Whether it is a "will" or "may" with no capital of its own, and a word after it."""
        is_listed = self.key(place) in context_words.AUXILIARIES
        return is_listed and not self.text(place).istitle() and bool(self._key_after(place))

    def has_title(self, place: int) -> bool:
        title, word = self.text(place - 1), self.text(place)
        if title == "M" and self.gap(place) == ". ":
            return self._language == "fr" and not word.islower()
        if self.key_before(place) not in context_words.TITLES:
            return False
        # In "MS flare" and "14 Fr Foley", they are no titles.
        is_size = title.lower() in ("fr", "hr") and _DAY_BEFORE.search(self._before(place - 1))
        is_unlike = title.isupper() and word.islower()
        return not (is_size or is_unlike or (title.lower() == "med" and not word.istitle()))

    def has_credential(self, place: int) -> bool:
        is_next = _BEFORE_A_CREDENTIAL.fullmatch(self.gap(place + 1))
        if not is_next or self.key(place + 1) not in context_words.CREDENTIALS:
            return False
        # "Page MD if worse".
        is_alike = self.text(place).islower() == self.text(place + 1).islower()
        return "," in self.gap(place + 1) and is_alike

    def is_introduced(self, place: int) -> bool:
        """Whether it follows a word such as "patient" or "dear"."""
        gap, before = self.gap(place), self.key(place - 1)
        is_next = _AFTER_AN_INTRODUCTION.fullmatch(gap.removeprefix(".") if before == "pt" else gap)
        return bool(is_next) and before in context_words.INTRODUCTIONS

    def is_eponym(self, first: int, last: int) -> bool:
        """Whether the words are part of a medical term, as in "Foley catheter"."""
        for _ in range(2):  # "Charcot-Marie-Tooth disease"
            if self.gap(last + 1) == "-" and self.key(last + 1) not in context_words.AFTER_EPONYMS:
                last += 1
        if self.gap(last + 1) in _APOSTROPHES and self.key(last + 1) == "s":
            # "Okafor's disease has progressed" has the same form as "Parkinson's disease".
            return self._key_after(last + 1) in ("disease", "syndrome", "sign", "palsy")
        before = first - 1 - (self.key_before(first) in ("de", "van"))
        return (
            self._key_after(last) in context_words.AFTER_EPONYMS
            or self.key_before(before + 1) in context_words.BEFORE_EPONYMS
        )

    def is_month(self, place: int) -> bool:
        return self.key(place) in context_words.MONTHS and bool(
            self.key_before(place) in context_words.BEFORE_MONTHS
            or _DAY_BEFORE.search(self._before(place))
            or _DAY_AFTER.match(self._text, self._ranges[place][1])
        )

    def reads_as_a_name(self, place: int) -> bool:
        """Whether an ordinary word has its capital for no other reason, or does what people do."""
        if self.key_before(place) in context_words.ARTICLES:
            return False
        is_possessive = self.gap(place + 1) in _APOSTROPHES and self.key(place + 1) == "s"
        # German gives every noun a capital.
        is_inside = self._language != "de" and _IN_A_SENTENCE.fullmatch(self.gap(place))
        return bool(is_inside) or is_possessive or self._key_after(place) in context_words.VERBS

    def _before(self, place: int) -> str:
        start = self._ranges[place][0]
        return self._text[max(0, start - 4) : start]
