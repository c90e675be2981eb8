"""Words at a span's edge that some guidelines mark with it and others leave out."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import cache
from itertools import product

import regex

from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Range, Span
from goldspan.guidelines.labels.parts import loosely

# As in "Herr Prof. Dr. med.".
_MOST_TITLES = 4
# In characters. No run of such words is longer.
_REACH = 60
# A label includes a sort of word if so many of its spans do, and so many for each that doesn't.
_FEWEST_SPANS, _LEAST_SHARE, _LEAST_RATIO = 3, 0.05, 2
_SPACE = r"[^\S\r\n]"
_FIRST_WORD = regex.compile(r"\p{L}{0,12}+\W{0,3}+(?<!\G)(?=\w)")
_LAST_DIGIT = regex.compile(r"(?r)\d")


class EdgeWord(StrEnum):
    """A value of a label's `includes`."""

    TITLE = "title"
    ARTICLE = "article"
    NUMBER_SIGN = "number_sign"
    UNIT = "unit"

    @property
    def instruction(self) -> str:
        return _INSTRUCTIONS[self]


_NEAREST_FIRST = EdgeWord.UNIT, EdgeWord.NUMBER_SIGN, EdgeWord.TITLE, EdgeWord.ARTICLE
_INSTRUCTIONS = {
    EdgeWord.TITLE: 'Include a title before it, such as "Dr." or "Mrs".',
    EdgeWord.ARTICLE: 'Include "the", or its like in another language, before it.',
    EdgeWord.NUMBER_SIGN: 'Include "no." or "#" before it.',
    EdgeWord.UNIT: 'Include a unit of time after it, such as "years".',
}
# Text that was joined from tokens has a space before its full stops and around its apostrophes.
_DOT, _APOSTROPHE = r"(?: ?\.)?", " ?['’]"
# By language. Those under `None` hold in every one.
_WORDS: dict[EdgeWord, dict[str | None, str]] = {
    EdgeWord.TITLE: {
        None: rf"(?:dra?|drs|dres|prof|mrs?|(?-i:Ms|Mx)|mme|mlle|sra?|srta){_DOT}",
        "de": r"herrn?|frau|doktor|professor(?:in)?"
        rf"|(?:[fh]r|pd|med|dent|dipl|mag|rer\. ?nat|univ\.-prof){_DOT}",
        "en": rf"mister|doctor|professor|(?-i:M[Ii][Ss][Ss]|Sir|Dame|Lord|Lady)|rev{_DOT}",
        "es": rf"señora?|señorita|don|doña|doctora?|profesora?|(?-i:D)\.|(?:dña|d\.?ª|lic){_DOT}",
        "fr": rf"monsieur|madame|mademoiselle|maître|docteure?|professeure?|sir|lord|lady"
        rf"|(?-i:MM?|Me|Mmes|Pr|Dre){_DOT}",
        "nl": rf"meneer|mevrouw|(?:de )?heer|dokter|professor|(?:dhr|mevr|mw|ir){_DOT}",
        "pt": rf"senhora?|dona|doutora?|professora?|(?-i:D)\.|[ds]r\.?ª{_DOT}",
    },
    EdgeWord.ARTICLE: {
        "de": "de[rmns]|die|das",
        "en": "the",
        "es": "el|la|los|las",
        "fr": f"les?|la|l{_APOSTROPHE}",
        "nl": "de|het",
        # "A" is as often a preposition.
        "pt": "os?|as",
    },
    EdgeWord.NUMBER_SIGN: {
        None: rf"[#№]|n ?\.? ?[°º]s?{_DOT}|(?:nr|n[uú]m){_DOT}|nos? ?\.",
        "fr": "no",
    },
    EdgeWord.UNIT: {
        "de": r"(?:jahr|monat|tag)(?:en?)?|wochen?|jährig(?:e[mnrs]?)?",
        "en": r"(?:year|yr|month|week|day)s?(?: ?[ -] ?old)?|y/?o|y\.o\.",
        "es": "años?|mes(?:es)?|semanas?|días?",
        "fr": "ans?|mois|semaines?|jours?",
        "nl": "jaar|jarige?|maand(?:en)?|week|weken|dag(?:en)?",
        "pt": "anos?|mês|meses|semanas?|dias?",
    },
}


def read_edge_words(given: object) -> list[EdgeWord]:
    """Read `includes` as people type it.

    >>> [word.value for word in read_edge_words("Titles, number sign, title")]
    ['title', 'number_sign']
    """
    parts = given if isinstance(given, list | tuple) else str(given or "").split(",")
    words = list[EdgeWord]()
    for spelling in filter(None, (str(part).strip() for part in parts)):
        try:
            words.append(EdgeWord(loosely(spelling).removesuffix("s")))
        except ValueError:
            names = ", ".join(EdgeWord)
            raise ValueError(message("no_such_edge_word", word=spelling, names=names)) from None
    return list(dict.fromkeys(words))


@cache
def _pattern(word: EdgeWord, language: str | None) -> regex.Pattern[str]:
    """It matches from a span's edge outwards: forwards for a unit, and otherwise backwards."""
    choices = "|".join(own for key, own in _WORDS[word].items() if key in (None, language))
    one = f"(?:{choices or '(?!)'})"
    if word is EdgeWord.UNIT:
        return regex.compile(rf"(?i){_SPACE}?(?:-{_SPACE}?)?{one}(?!\w)")
    most = _MOST_TITLES if word is EdgeWord.TITLE else 1
    return regex.compile(rf"(?ir)(?:(?<![\w-]){one}(?:{_SPACE}|(?<![a-z]))){{1,{most}}}")


def _with(word: EdgeWord, text: str, start: int, end: int, language: str | None) -> Range:
    pattern = _pattern(word, language)
    if word is EdgeWord.UNIT:
        after = pattern.match(text, end, end + _REACH)
        return start, after.end() if after else end
    before = pattern.match(text, max(start - _REACH, 0), start)
    return before.start() if before else start, end


def widened(text: str, extent: Range, words: Collection[EdgeWord], language: str | None) -> Range:
    """Return the extent with any such words that stand beside it.

    >>> widened("vu le Dr Petit", (9, 14), [EdgeWord.TITLE], "fr")
    (6, 14)
    >>> widened("vu le Dr Petit", (9, 14), [EdgeWord.ARTICLE, EdgeWord.TITLE], "fr")
    (3, 14)
    """
    for word in filter(words.__contains__, _NEAREST_FIRST):
        extent = _with(word, text, *extent, language)
    return extent


def leading(words: str, word: EdgeWord, language: str | None) -> int:
    """Return where some words go on after a first word of this sort, or 0 if theirs is none.

    >>> leading("no. 4471", EdgeWord.NUMBER_SIGN, "en"), leading("NO4471", EdgeWord.TITLE, "en")
    (4, 0)
    """
    at = first.end() if (first := _FIRST_WORD.match(words)) else 0
    return at if at and _with(word, words, at, len(words), language)[0] == 0 else 0


class EdgeWordUsage:
    """How often a corpus's spans include each sort of word, and how often they stop short of it."""

    def __init__(self) -> None:
        self._spans = Counter[str]()
        self._inside, self._outside = (Counter[tuple[str, EdgeWord]]() for _ in range(2))

    def observe(self, text: str, spans: Sequence[Span], language: str | None) -> None:
        self._spans.update(span.label for span in spans)
        for span, word in product(spans, EdgeWord):
            whole = span.start, span.end
            if _with(word, text, *whole, language) != whole:
                self._outside[span.label, word] += 1
            elif _has_inside(word, span.quote(text), language):
                # A capital may make it part of a name, as in "La Paz".
                is_name = word is EdgeWord.ARTICLE and text[span.start].isupper()
                self._inside[span.label, word] += not is_name

    def included_in(self, label: str) -> list[EdgeWord]:
        """Return the sorts of word that the label's spans include as a rule."""
        fewest = max(_FEWEST_SPANS, _LEAST_SHARE * self._spans[label])
        return [
            word
            for word in EdgeWord
            if self._inside[label, word] >= max(fewest, _LEAST_RATIO * self._outside[label, word])
        ]


def _has_inside(word: EdgeWord, words: str, language: str | None) -> bool:
    if word is not EdgeWord.UNIT:
        return bool(leading(words, word, language))
    digit, size = _LAST_DIGIT.search(words), len(words)
    end = digit.end() if digit else size
    return end < size and _with(word, words, 0, end, language) == (0, size)
