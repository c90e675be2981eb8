"""Find masked words that still stand elsewhere in the output."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from goldspan.corpus.overlaps import longest_first, untouched, without_overlaps
from goldspan.corpus.span import Span
from goldspan.guidelines.lexicons import fold
from goldspan.privacy.kinds import NAMES, Kind
from goldspan.privacy.languages import WORD

# Whoever's document these turn up in, they are a leak.
_TELLING = (*NAMES, Kind.EMAIL, Kind.PHONE, Kind.NUMBER, Kind.STREET)
_TELLING_CHARACTERS = 7


class _Known(NamedTuple):
    label: str
    # "Blanco" is a name, and "blanco" a colour.
    is_proper: bool


class MaskedWords:
    """Strings are compared as whole words, whatever their accents, spacing and punctuation."""

    def __init__(self, shortest: int) -> None:
        self._shortest = shortest
        self._known: dict[tuple[str | None, tuple[str, ...]], _Known] = {}
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)

    def add(self, patient: str, text: str, label: str, kind: Kind) -> None:
        words = WORD.findall(text)
        parts = [[word] for word in words if kind in NAMES and word[0].isupper()]
        for own in (words, *parts):
            if (size := sum(map(len, own))) < self._shortest:
                continue
            is_plain = len(own) == 1 and not own[0].isdecimal()
            is_telling = kind in _TELLING and size >= _TELLING_CHARACTERS and not is_plain
            key = None if is_telling else patient, tuple(map(fold, own))
            self._known.setdefault(
                key, _Known(label, is_plain and own[0][0].isupper() and kind in NAMES)
            )
            self._lengths[key[1][0]].add(len(own))

    def find(self, patient: str, text: str, masks: Iterable[Span]) -> tuple[Span, ...]:
        return without_overlaps(
            longest_first(untouched(list(self._all(patient, text)), list(masks)))
        )

    def _all(self, patient: str, text: str) -> Iterator[Span]:
        matches = list(WORD.finditer(text))
        words = [fold(match[0]) for match in matches]
        for place, word in enumerate(words):
            for length in self._lengths.get(word, ()):
                run = tuple(words[place : place + length])
                known = self._known.get((patient, run)) or self._known.get((None, run))
                if (
                    known
                    and len(run) == length
                    and not (known.is_proper and matches[place][0].islower())
                ):
                    yield Span(
                        matches[place].start(), matches[place + length - 1].end(), known.label
                    )
