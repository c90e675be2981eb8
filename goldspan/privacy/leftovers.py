"""Find masked words that still appear, unmasked, elsewhere in the output."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

import regex

from goldspan.corpus.overlaps import longest_first, untouched, without_overlaps
from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.mask_kinds import NAMES, MaskKind
from goldspan.privacy.surrogates.languages import WORD

# These are a leak in any patient's document, not only in that of their own.
_IDENTIFYING = (*NAMES, MaskKind.EMAIL, MaskKind.PHONE, MaskKind.NUMBER, MaskKind.STREET)
_SHORTEST_ID = 7
_MOST_GROUPS = 7


class _Known(NamedTuple):
    label: str
    # "Blanco" is a name, and "blanco" a colour.
    is_proper: bool


class MaskedWords:
    """An index of the strings that were masked.

    Strings are compared as whole words, whatever their accents and what stands between them.
    """

    def __init__(self, shortest: int) -> None:
        self._shortest = shortest
        self._known: dict[tuple[str | None, str], _Known] = {}
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)

    def add(self, patient: str, text: str, label: str, kind: MaskKind) -> None:
        """Record a string that was masked in one of a patient's documents."""
        words = WORD.findall(text)
        parts = [[word] for word in words if kind in NAMES and word[0].isupper()]
        if kind is MaskKind.STREET:
            parts = [own for one in regex.split(r"[\d,]", text) if len(own := _proper(one)) > 1]
        for own in (words, *parts):
            if (size := sum(map(len, own))) < self._shortest:
                continue
            is_plain = len(own) == 1 and not own[0].isdecimal()
            is_identifying = kind in _IDENTIFYING and size >= _SHORTEST_ID and not is_plain
            is_proper = is_plain and own[0][0].isupper() and kind in NAMES
            key = None if is_identifying else patient, _spelling(list(map(fold, own)))
            self._known.setdefault(key, _Known(label, is_proper))
            self._lengths[fold(own[0])].add(len(own))

    def find(self, patient: str, text: str, masks: Sequence[Span]) -> tuple[Span, ...]:
        """Return where recorded strings appear outside the masks.

        Where a mask covers some of a string, the rest of it is returned.
        """
        runs, found = list(self._runs(patient, text)), []
        unmasked = set(untouched([word for run, _ in runs for word in run], masks))
        for run, label in runs:
            for is_unmasked, group in groupby(run, unmasked.__contains__):
                rest = list(group)
                if is_unmasked and rest[-1].end - rest[0].start >= self._shortest:
                    found.append(Span(rest[0].start, rest[-1].end, label))
        return without_overlaps(longest_first(found))

    def _runs(self, patient: str, text: str) -> Iterator[tuple[list[Span], str]]:
        words = WORD.findall(text)
        plain, places = list(map(fold, words)), list[regex.Match[str]]()
        for at, word in enumerate(plain):
            lengths: Iterable[int] = self._lengths.get(word, ())
            if word.isdecimal():
                digits = takewhile(str.isdecimal, plain[at : at + _MOST_GROUPS - 1])
                lengths = {*lengths, *range(1, len(list(digits)) + 1)}
            for length in sorted(lengths) if lengths else ():
                key = _spelling(plain[at : at + length])
                known = self._known.get((patient, key)) or self._known.get((None, key))
                if known and not (known.is_proper and words[at][0].islower()):
                    places = places or list(WORD.finditer(text))
                    yield [Span(*one.span(), "") for one in places[at : at + length]], known.label


def _proper(text: str) -> list[str]:
    words = WORD.findall(text)
    return words if any(len(word) > 2 and word[0].isupper() for word in words) else []


def _spelling(words: list[str]) -> str:
    """A long number is the same however its digits are grouped."""
    joined = "".join(words)
    return joined if joined.isdecimal() and len(joined) >= _SHORTEST_ID else " ".join(words)
