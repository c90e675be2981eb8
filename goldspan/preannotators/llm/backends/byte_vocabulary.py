"""A model's tokens as bytes, and its grammars, through outlines."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

# Outlines' default back end merges tokens that hold part of a character; this one doesn't.
from outlines.backends.llguidance import LLGuidanceLogitsProcessor

from goldspan.preannotators.llm.generation import Logits, Mask


class ByteVocabulary:
    """The `LlmVocabulary` of a real model."""

    def __init__(self, tokenizer: Any, is_end: Callable[[int], bool]) -> None:
        """`tokenizer` is llguidance's, which leaves out the space that SentencePiece puts first."""
        self._tokenizer, self._is_end = tokenizer, is_end
        self._encode = lru_cache(50_000)(lambda text: tuple(tokenizer.tokenize_str(text)))

    def encode(self, text: str) -> tuple[int, ...]:
        return self._encode(text)

    def spell(self, token: int) -> bytes:
        return bytes(self._tokenizer.decode_bytes([token]))

    def ends_turn(self, token: int) -> bool:
        return token == self._tokenizer.eos_token or self._is_end(token)

    def mask(self, lark_grammar: str) -> Mask:
        processor: Any = LLGuidanceLogitsProcessor(lark_grammar, self._tokenizer, "numpy")

        def masked(written: Sequence[int], logits: Logits) -> Logits:
            # It reads only the last token, and none at its first call.
            allowed: Logits = processor(np.array([0, *written[-1:]]), logits)
            return allowed

        return masked
