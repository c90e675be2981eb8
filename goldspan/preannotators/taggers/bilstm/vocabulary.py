"""Number the words and characters of a text."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from pydantic import BaseModel

from goldspan.corpus.span import Range
from goldspan.corpus.tokens import lines, tokenize
from goldspan.guidelines.case_and_accents import fold
from goldspan.preannotators.taggers.tag_probabilities import Integers

PADDING, UNKNOWN = 0, 1
# A token's row is its word, its layout, and then its first and last characters.
WORD, LAYOUT, CHARACTERS = 0, 1, slice(2, None)
LAYOUTS = 1 + 3 * 4
_EACH_END = 6


class BilstmVocabulary(BaseModel):
    words: list[str]
    characters: list[str]

    @classmethod
    def of(cls, texts: Iterable[str]) -> "BilstmVocabulary":
        """Collect the words and characters of the training texts.

        A word of only one text stays unknown, so that the network learns what to do with one.
        """
        words, characters = Counter[str](), Counter[str]()
        for text in texts:
            words.update({fold(text[start:end]) for start, end in tokenize(text)})
            characters.update(set(text))
        common = sorted(word for word, count in words.items() if count > 1)
        return cls(words=common, characters=sorted(characters))

    @cached_property
    def _numbers(self) -> list[dict[str, int]]:
        return [
            {x: n for n, x in enumerate(xs, UNKNOWN + 1)} for xs in (self.words, self.characters)
        ]

    def encode(self, text: str, tokens: Sequence[Range]) -> Integers:
        """Return a row of numbers for each token."""
        words, characters = self._numbers
        rows = np.full((len(tokens), 2 + 2 * _EACH_END), PADDING, np.int64)
        line_starts = [start for start, _ in lines(text)]
        openings = set(np.searchsorted([start for start, _ in tokens], line_starts).tolist())
        for index, (start, end) in enumerate(tokens):
            word = text[start:end]
            gap = 2 if index in openings else tokens[index - 1][1] < start
            case = 3 if word.isdigit() else word[0].isupper() + word.isupper()
            ends = word[:_EACH_END] + word[_EACH_END:][-_EACH_END:]
            spelling = [characters.get(character, UNKNOWN) for character in ends]
            layout = 1 + 4 * gap + case
            rows[index, : 2 + len(ends)] = [words.get(fold(word), UNKNOWN), layout, *spelling]
        return rows
