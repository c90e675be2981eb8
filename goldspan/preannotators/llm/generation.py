"""One answer of a local model, written by a coroutine that asks for the logits it needs.

A coroutine knows nothing of caches or batches, so a back end can run many side by side.
"""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from goldspan.corpus.errors import PreannotatorError

Logits = NDArray[np.float32]
# Given the tokens of an answer so far, it rules out those that may not come next.
Mask = Callable[[Sequence[int], Logits], Logits]
# How long batches of these many tokens take, where a token of a very long batch takes 1.
ReadingTime = Callable[[NDArray[np.intp]], NDArray[np.floating[Any]]]
# As on a GPU, where the weights take far longer to fetch than to apply to one token.
_TOKENS_PER_CALL = 30.0


def usual_reading_time(tokens: NDArray[np.intp]) -> NDArray[np.floating[Any]]:
    return _TOKENS_PER_CALL + tokens


class LogitsRequest(NamedTuple):
    """A request for the logits that follow `tokens[:place]`, for each of some rising places."""

    tokens: Sequence[int]
    places: Sequence[int]


_T = TypeVar("_T")
Work = Generator[LogitsRequest, Sequence[Logits], _T]


class LlmVocabulary(Protocol):
    def encode(self, text: str) -> tuple[int, ...]:
        """Tokenize text that stands in the middle of an answer."""

    def spell(self, token: int) -> bytes:
        """Return a token's bytes."""

    def ends_turn(self, token: int) -> bool:
        """Whether the token ends the model's answer."""

    def mask(self, lark_grammar: str) -> Mask:
        """Return a function that rules out the tokens that the grammar doesn't allow next."""


class Prompt(NamedTuple):
    """One passage's tokens, which grow as its answer is written."""

    vocabulary: LlmVocabulary
    # The question, after the part of the prompt that all share; and the answer so far.
    tokens: list[int]
    reading_time: ReadingTime = usual_reading_time


class Reply(NamedTuple):
    """The text that a model wrote."""

    text: str
    # The bytes and the log probability of each token, if they are known.
    tokens: Sequence[tuple[int, float]] = ()

    def confidence(self, start: int, end: int) -> float | None:
        """Return the probability of the tokens that spell `text[start:end]`."""
        first, stop = (len(self.text[:at].encode(errors="replace")) for at in (start, end))
        total, at = 0.0, 0
        for size, log_chance in self.tokens:
            total += log_chance if at < stop and first < at + size else 0
            at += size
        return as_confidence(total) if self.tokens else None


def as_confidence(log_chance: float) -> float:
    """Turn a log probability into a rounded probability."""
    return round(float(np.exp(min(log_chance, 0))), 4)


def best_of(logits: Logits) -> tuple[int, float]:
    """Return the index of the highest logit, and its log probability."""
    best = int(logits.argmax())
    if not np.isfinite(logits[best]):
        raise PreannotatorError.coded("bad_logits")
    return best, -float(np.log(np.exp(logits - logits[best]).sum()))


def generate(prompt: Prompt, most: int, mask: Mask | None = None) -> Work[Reply]:
    """Extend the prompt greedily, a token at a time, until the model or the mask ends it."""
    written: list[int] = []
    chances: list[float] = []
    while len(written) < most:
        [logits] = yield LogitsRequest(prompt.tokens, [len(prompt.tokens)])
        token, log_chance = best_of(mask(written, logits) if mask else logits)
        if prompt.vocabulary.ends_turn(token):
            parts = list(map(prompt.vocabulary.spell, written))
            sizes = zip(map(len, parts), chances, strict=True)
            return Reply(b"".join(parts).decode(errors="replace"), list(sizes))
        prompt.tokens.append(token)
        written.append(token)
        chances.append(log_chance)
    raise PreannotatorError.coded("llm_answer_cut_off")
