"""Word lists and patterns that don't depend on the guideline's labels."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import regex
from babel import Locale
from ruamel.yaml import YAML

from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.lists.lexicons import LEXICONS, lexicon
from goldspan.guidelines.patterns import builtin_piece, compile_pattern
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.rules.dictionary import Dictionary

_LANGUAGES = ("ca", "da", "de", "en", "es", "fr", "it", "nl", "no", "pl", "pt", "sv")
_PIECES = ("email", "url", "ip", "iban", "year", "time")
# As in "3. Mai 2019", "May 3rd, 2019" and "mayo del 2019".
_WRITTEN_DATE = (
    r"\b(?:\d\d?(?:\.|\p{L}{2})?[ /-](?:\p{Ll}{2,3} )?)?(?i:MONTHS)"
    r"(?: \d\d?(?:\p{L}{2})?)?,?[ /-](?:\p{Ll}{2,3} ){0,2}\d{4}\b"
)


class WordClasses:
    """The lists and patterns of the guideline's language or, if we lack it, of all languages."""

    def __init__(self, guideline: Guideline) -> None:
        language = guideline.language
        self._word_lists, self._classes = _word_lists(language), _word_classes(language)
        plain = guideline.model_copy(update={"pieces": {}})
        written = _WRITTEN_DATE.replace("MONTHS", "|".join(map(regex.escape, _months(language))))
        self._patterns = {name: builtin_piece(name) for name in _PIECES}
        self._patterns["date"] = compile_pattern(f"(?&numeric_date)|{written}", plain)

    def listed(self, doc: TokenizedDocument) -> Iterator[Span]:
        """Yield the mentions of list entries, each labelled with its list's name."""
        return self._word_lists.find(doc.text, doc.tokens, doc.words)

    def class_of(self, word: str) -> str:
        """Return a folded word's class in word_classes.yaml, or "" if it has none."""
        return self._classes.get(word, "")

    def matched(self, doc: TokenizedDocument) -> Iterator[Span]:
        """Yield the emails, dates and the like, each labelled with its pattern's name."""
        for name, pattern in self._patterns.items():
            yield from (Span(*match.span(), name) for match in pattern.finditer(doc.text))


def _locales(language: str | None) -> list[Locale]:
    return [Locale(name) for name in _LANGUAGES if language not in _LANGUAGES or name == language]


def _months(language: str | None) -> list[str]:
    names = (locale.months["format"]["wide"].values() for locale in _locales(language))
    return sorted({month.lower() for months in names for month in months})


@cache
def _word_classes(language: str | None) -> dict[str, str]:
    listed = YAML(typ="safe").load(Path(__file__).with_name("word_classes.yaml"))
    return {
        fold(word) + ending: name
        for name, languages in listed.items()
        for own, words in languages.items()
        if language not in languages or own == language
        for word in words.split()
        for ending in (("", "n", "en") if own in ("de", "nl") else ("", "s", "es"))
    }


@cache
def _word_lists(language: str | None) -> Dictionary:
    entries = [
        (entry.lower() if name == "occupations" else entry, name)
        for name in LEXICONS
        for entry in lexicon(name, language)
    ]
    entries += [(month, "months") for month in _months(language)]
    for locale in _locales(language):
        entries += [(name, "countries") for name in locale.territories.values()]
    return Dictionary(entries)
