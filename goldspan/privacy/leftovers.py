"""Find masked words that still appear, unmasked, elsewhere in the output."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, count, groupby
from typing import NamedTuple

import regex

from goldspan.corpus.overlaps import longest_first, without_overlaps
from goldspan.corpus.span import Range, Span
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.mask_kinds import NAMES, MaskKind
from goldspan.privacy.surrogates.languages import WORD

# These are a leak in any patient's document, not only in that of their own.
_IDENTIFYING = (*NAMES, MaskKind.EMAIL, MaskKind.PHONE, MaskKind.NUMBER, MaskKind.STREET)
_SHORTEST_ID = 7
_MOST_GROUPS = 6
_WORD_AS_GROUP = regex.compile(f"({WORD.pattern})")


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
        # By patient, the strings' first words, their first two, and so on.
        self._openings = defaultdict[str | None, set[str]](set)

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
            owner, plain = None if is_identifying else patient, list(map(fold, own))
            self._known.setdefault((owner, _spelling(plain)), _Known(label, is_proper))
            self._openings[owner].update(accumulate(plain, "{} {}".format))

    def find(self, patient: str, text: str, masks: Sequence[Span]) -> tuple[Span, ...]:
        """Return where recorded strings appear outside the masks.

        Where a mask covers some of a string, the rest of it is returned.
        """
        is_masked, found = bytearray(len(text)), []
        for start, end in (one for mask in masks for one in mask.extent):
            is_masked[start:end] = b"\1" * (end - start)
        for run, label in self._runs(patient, text, is_masked):
            for is_left, group in groupby(run, lambda word: is_masked.find(1, *word) < 0):
                rest = list(group)
                if is_left and rest[-1][1] - rest[0][0] >= self._shortest:
                    found.append(Span(rest[0][0], rest[-1][1], label))
        return without_overlaps(longest_first(found))

    def _runs(
        self, patient: str, text: str, is_masked: bytearray
    ) -> Iterator[tuple[list[Range], str]]:
        """Yield the words and the label of each recorded string that isn't wholly masked."""
        pieces = _WORD_AS_GROUP.split(text)
        words, edges = pieces[1::2], list(accumulate(map(len, pieces)))
        plain, starts, ends = list(map(fold, words)), edges[:-1:2], edges[1::2]
        for at, stop in sorted({*self._opened(patient, plain), *_long_numbers(plain)}):
            if is_masked.find(0, starts[at], ends[stop - 1]) >= 0:
                key = _spelling(plain[at:stop])
                known = self._known.get((patient, key)) or self._known.get((None, key))
                if known and not (known.is_proper and words[at][0].islower()):
                    yield list(zip(starts[at:stop], ends[at:stop], strict=True)), known.label

    def _opened(self, patient: str, words: Sequence[str]) -> Iterator[Range]:
        """Yield each run of folded words that a recorded string starts with."""
        for openings in (self._openings.get(patient, ()), self._openings[None]):
            for at in compress(count(), map(openings.__contains__, words)):
                run, stop = words[at], at + 1
                yield at, stop
                while stop < len(words) and (run := f"{run} {words[stop]}") in openings:
                    yield at, (stop := stop + 1)


def _long_numbers(words: Sequence[str]) -> Iterator[Range]:
    """Yield each run of words that are together a long number."""
    for at in compress(count(), map(str.isdecimal, words)):
        size = 0
        for stop, word in enumerate(words[at : at + _MOST_GROUPS], at + 1):
            if not word.isdecimal():
                break
            if (size := size + len(word)) >= _SHORTEST_ID:
                yield at, stop


def _proper(text: str) -> list[str]:
    words = WORD.findall(text)
    return words if any(len(word) > 2 and word[0].isupper() for word in words) else []


def _spelling(words: list[str]) -> str:
    """A long number is the same however its digits are grouped."""
    joined = "".join(words)
    return joined if joined.isdecimal() and len(joined) >= _SHORTEST_ID else " ".join(words)
