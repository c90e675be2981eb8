"""Read the name of a label or a column as words of `kinds.yaml`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import regex
from ruamel.yaml import YAML

from goldspan.guidelines.case_and_accents import fold

_WORD = regex.compile(r"\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{L}+")
_LONGEST_PHRASE = 4
_LONGEST_COMPOUND = 40
# Shorter words turn up inside others by chance, as "ort" and "per" do in "report" and "paper".
_SHORTEST_PART = 4
_SHORT_ENDINGS = ("id", "nr", "no", "num", "ort")
_LINKS = ("", "s", "n", "en")


@dataclass(frozen=True)
class Word:
    """One word of a name, and the kind that it indicates, if any.

    `role` is the section of `kinds.yaml` that lists the word, or "unknown".
    """

    role: str
    kind: str | None = None


@cache
def word_lists() -> dict[str, Any]:
    """Return the contents of `kinds.yaml`."""
    return dict(YAML(typ="safe").load(Path(__file__).parent / "kinds.yaml"))


@cache
def _vocabulary() -> dict[str, Word]:
    lists = word_lists()
    vocabulary = {
        word: Word(role)
        for role in ("fillers", "qualifiers", "never", "numbers", "names", "dates")
        for word in lists[role].split()
    }
    for role in ("numbered", "kinds"):
        for kind, words in lists[role].items():
            vocabulary |= dict.fromkeys(words.split(), Word(role, kind))
    return vocabulary


def split_name(name: str) -> list[str]:
    """Split a name into words, in lower case and without accents.

    >>> split_name("IPAddress_2"), split_name("Teléfono-móvil")
    (['ip', 'address'], ['telefono', 'movil'])
    """
    return [fold(word) for word in _WORD.findall(name)]


def read_words(name: str) -> list[Word]:
    """Look up the words of a name, joining phrases and splitting compounds.

    >>> [word.kind or word.role for word in read_words("Patientennummer")]
    ['patient', 'numbers']
    """
    vocabulary, rest = _vocabulary(), split_name(name)
    words: list[Word] = []
    while rest:
        sizes = range(min(len(rest), _LONGEST_PHRASE), 0, -1)
        size = next((size for size in sizes if "".join(rest[:size]) in vocabulary), 1)
        words += _parts("".join(rest[:size])) or _unknown_with_ending(rest[0])
        rest = rest[size:]
    return words


def _parts(compound: str) -> list[Word]:
    vocabulary = _vocabulary()
    if compound in vocabulary:
        return [vocabulary[compound]]
    if len(compound) > _LONGEST_COMPOUND:
        return []
    for cut in range(len(compound) - 2, _SHORTEST_PART - 1, -1):
        if compound[:cut] not in vocabulary:
            continue
        for link in _LINKS:
            rest = compound[cut:].removeprefix(link)
            if (len(rest) >= _SHORTEST_PART or rest in _SHORT_ENDINGS) and (parts := _parts(rest)):
                return [vocabulary[compound[:cut]], *parts]
    return []


def _unknown_with_ending(word: str) -> list[Word]:
    """German and Dutch make a date of anything, as in "Untersuchungsdatum"."""
    return [Word("unknown"), *([_vocabulary()["datum"]] if word.endswith("datum") else [])]
