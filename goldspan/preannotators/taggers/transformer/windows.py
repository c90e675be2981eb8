"""Cut a document into overlapping windows of an encoder's subwords."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise
from math import ceil
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from goldspan.corpus.span import Range
from goldspan.corpus.tokens import lines
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers, padded

# Encoders drop line breaks, which often are all that ends a name or an address.
LINE_MARK = "¶"
MAX_SUBWORDS_IN_TOKEN = 12
BATCH_SUBWORDS = 1024

# Given ids and a mask, both [window, place], returns scores[window, place, tag].
Encoder = Callable[[Integers, Integers], Floats]


@dataclass(frozen=True, slots=True)
class Window:
    """Some subwords that the encoder reads at once."""

    ids: Integers
    # The tokens that this window tags, and the place of each one's first subword in `ids`.
    tokens: slice
    places: Integers


class Windower:
    """Cuts texts into windows of `size` subwords, with the tokenizer in `folder`."""

    def __init__(self, folder: Path, size: int, *, mark_lines: bool) -> None:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.no_truncation()

        @lru_cache(maxsize=1 << 16)
        def subwords(word: str) -> list[int]:
            ids = tokenizer.encode([word], is_pretokenized=True, add_special_tokens=False).ids
            # A tokenizer drops some characters, and every token needs a place.
            return ids[:MAX_SUBWORDS_IN_TOKEN] or ([0] if word == "?" else subwords("?"))

        framed = tokenizer.encode("a")
        words = [place for place, special in enumerate(framed.special_tokens_mask) if not special]
        self._opening, self._closing = framed.ids[: words[0]], framed.ids[words[-1] + 1 :]
        self._subwords = subwords
        self._line_mark = subwords(LINE_MARK) if mark_lines else []
        self._room = size - len(self._opening) - len(self._closing)
        self._margin = size // 12

    def cut(self, text: str, tokens: Sequence[Range]) -> list[Window]:
        """Return the text's windows. Each token belongs to one, with context on both sides."""
        if not tokens:
            return []
        parts = [self._subwords(text[start:end]) for start, end in tokens]
        line_ends = np.searchsorted([start for start, _ in tokens], [end for _, end in lines(text)])
        for last in set(line_ends.tolist()) - {0, len(tokens)}:
            parts[last - 1] = parts[last - 1] + self._line_mark
        ids = list(chain.from_iterable(parts))
        firsts = np.cumsum([0, *map(len, parts[:-1])])
        margin = self._margin
        count = max(1, ceil((len(ids) - 2 * margin) / (self._room - 2 * margin)))
        edges = np.linspace(margin, len(ids) - margin, count + 1).astype(int).tolist()
        edges[0], edges[-1] = 0, len(ids)
        windows = []
        for start, end in pairwise(edges):
            seen_from = max(0, start - margin)
            own = slice(*np.searchsorted(firsts, [start, end]).tolist())
            framed = np.array(self._opening + ids[seen_from : end + margin] + self._closing)
            windows.append(Window(framed, own, firsts[own] - seen_from + len(self._opening)))
        return windows


def as_batch(windows: Sequence[Window]) -> tuple[Integers, Integers]:
    """Return the windows' padded ids and their attention mask."""
    ids = padded([window.ids for window in windows], -1)
    return np.maximum(ids, 0), (ids >= 0).astype(np.int64)


def token_scores(encoder: Encoder, documents: Sequence[Sequence[Window]]) -> list[Floats | None]:
    """Return scores[token, tag] for each document that has tokens. Batches are sorted by length."""
    windows = list(chain.from_iterable(documents))
    order = sorted(range(len(windows)), key=lambda index: -len(windows[index].ids))
    scores: dict[int, Floats] = {}
    while len(scores) < len(order):
        size = max(1, BATCH_SUBWORDS // len(windows[order[len(scores)]].ids))
        batch = order[len(scores) : len(scores) + size]
        for index, rows in zip(batch, encoder(*as_batch([windows[i] for i in batch])), strict=True):
            scores[index] = rows[windows[index].places]
    edges = pairwise(np.cumsum([0, *map(len, documents)]).tolist())
    return [np.concatenate([scores[i] for i in range(a, b)]) if b > a else None for a, b in edges]
