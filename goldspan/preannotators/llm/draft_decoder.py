"""Speculative decoding over an automaton: a model writes at close to its reading speed.

Each move of the automaton writes some text. The model is only asked where the tokens of the legal
moves differ. A run of guessed moves is checked in one batch, and kept up to the first fork where
the model chooses otherwise, so a guess changes the speed and never the result.
"""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

import numpy as np

from goldspan.preannotators.llm.generation import (
    LlmVocabulary,
    Logits,
    LogitsRequest,
    Prompt,
    Work,
    best_of,
)

# Wrong guesses come close together, so a draft after one has only so many tokens. Each right draft
# makes the next so many times as long. A passage starts as if it had had one.
SHORTEST_DRAFT, DRAFT_GROWTH = 4, 3


class Move(Protocol):
    @property
    def text(self) -> str:
        """What the move writes. Among rival moves, no text begins another."""

    @property
    def opens(self) -> bool:
        """Whether it starts a span, and so gets the bias."""

    @property
    def names_label(self) -> bool:
        """Whether it spells a label that the model may never have meant to write."""


_M = TypeVar("_M", bound=Move)


class Automaton(Protocol[_M]):
    def moves(self, last: _M | None) -> Sequence[_M]:
        """Return the moves that may follow, which are none at the end."""

    def expectation(self, move: _M) -> int:
        """Rank a move as a guess. One of 0 is never guessed."""


class Fork(NamedTuple, Generic[_M]):
    """A point where the legal moves differ in their next token, so that the model must choose."""

    # By the next token: the moves still possible, each with the tokens that it has left to write.
    branches: dict[int, list[tuple[Sequence[int], _M]]]

    def opens(self, token: int) -> bool:
        """Whether that token's branch surely opens a span."""
        return all(move.opens for _, move in self.branches[token])

    def openings(self) -> list[bool]:
        return list(map(self.opens, self.branches))


class Stretch(NamedTuple, Generic[_M]):
    """The tokens and moves that are forced from one fork to the next."""

    tokens: list[int]
    finished: list[_M]
    fork: Fork[_M] | None


class _Paths(Generic[_M]):
    def __init__(self, automaton: Automaton[_M], vocabulary: LlmVocabulary) -> None:
        self._automaton, self._encode = automaton, vocabulary.encode
        # A model that has passed over one expected span tends to pass over the next ones too.
        self.expects_spans = True

    def start(self) -> Stretch[_M]:
        return self._follow([], self._options(None))

    def take(self, fork: Fork[_M], token: int) -> Stretch[_M]:
        return self._follow([token], fork.branches[token])

    def guess(self, fork: Fork[_M]) -> int | None:
        best, guessed = 0, None
        for token, branch in fork.branches.items():
            if not self.expects_spans and fork.opens(token):
                continue
            if (rank := max(self._automaton.expectation(move) for _, move in branch)) > best:
                best, guessed = rank, token
        return guessed

    def _options(self, last: _M | None) -> list[tuple[Sequence[int], _M]]:
        return [(self._encode(move.text), move) for move in self._automaton.moves(last)]

    def _follow(self, tokens: list[int], options: list[tuple[Sequence[int], _M]]) -> Stretch[_M]:
        finished = []
        while options:
            # Only a tokenizer that loses characters lets one option end while others go on.
            left, move = min(options, key=lambda option: len(option[0]))
            if len(options) == 1 or not left:
                tokens += left
                finished.append(move)
                options = self._options(move)
                continue
            branches: dict[int, list[tuple[Sequence[int], _M]]] = {}
            for left, move in options:
                branches.setdefault(left[0], []).append((left[1:], move))
            if len(branches) > 1:
                return Stretch(tokens, finished, Fork(branches))
            [(token, options)] = branches.items()
            tokens.append(token)
        return Stretch(tokens, finished, None)


def steer(
    automaton: Automaton[_M], prompt: Prompt, bias: float = 0, draft: int = 0
) -> Work[list[tuple[_M, float]]]:
    """Return the moves that the model makes, each with its log probability."""
    paths, reach = _Paths(automaton, prompt.vocabulary), min(SHORTEST_DRAFT * DRAFT_GROWTH, draft)
    stretch = paths.start()
    prompt.tokens.extend(stretch.tokens)
    made, unspent = [(move, 0.0) for move in stretch.finished], 0.0
    while fork := stretch.fork:
        request, guesses = _draft(paths, fork, prompt.tokens, reach)
        rows = yield request
        for (fork, guessed), logits in zip(guesses, rows, strict=True):
            token, log_chance = _decide(fork, logits, bias)
            is_right = guessed is not None and guessed.tokens[0] == token
            stretch = guessed if guessed and is_right else paths.take(fork, token)
            prompt.tokens.extend(stretch.tokens)
            unspent += log_chance
            for move in stretch.finished:
                made.append((move, unspent))
                unspent = 0
            if not is_right:
                if fork.opens(token):
                    paths.expects_spans = True
                elif guessed and fork.opens(guessed.tokens[0]):
                    paths.expects_spans = False
                reach = min(SHORTEST_DRAFT, draft)
                break
        else:
            reach = min(DRAFT_GROWTH * reach, draft)
    return made


def _draft(
    paths: _Paths[_M], fork: Fork[_M], tokens: Sequence[int], reach: float
) -> tuple[LogitsRequest, list[tuple[Fork[_M], Stretch[_M] | None]]]:
    drafted, places, guesses = list(tokens), [], []
    while True:
        token = paths.guess(fork)
        guessed = None if token is None else paths.take(fork, token)
        places.append(len(drafted))
        guesses.append((fork, guessed))
        if not (guessed and guessed.fork) or len(drafted) - len(tokens) >= reach:
            return LogitsRequest(drafted, places), guesses
        drafted += guessed.tokens
        fork = guessed.fork


def _decide(fork: Fork[_M], logits: Logits, bias: float) -> tuple[int, float]:
    tokens = list(fork.branches)
    best, log_chance = best_of(logits[tokens] + np.float32(bias) * np.array(fork.openings()))
    if all(move.names_label for branch in fork.branches.values() for _, move in branch):
        # The best of labels that are all unlikely is no sure thing.
        top, top_chance = best_of(logits)
        log_chance = float(logits[tokens[best]] - logits[top]) + top_chance
    return tokens[best], log_chance


def teacher_force(automaton: Automaton[_M], prompt: Prompt) -> Work[list[tuple[float, bool]]]:
    """Follow the expected moves as if the model had chosen them.

    Wherever a span may open, return the model's log odds for that, and whether one does.
    """
    paths = _Paths(automaton, prompt.vocabulary)
    start = paths.start()
    if not start.fork:
        return []
    request, guesses = _draft(paths, start.fork, prompt.tokens + start.tokens, np.inf)
    found = []
    for (fork, truth), logits in zip(guesses, (yield request), strict=True):
        tokens, opens = list(fork.branches), np.array(fork.openings())
        if truth and opens.any() and not opens.all():
            odds = logits[tokens][opens].max() - logits[tokens][~opens].max()
            found.append((float(odds), bool(opens[tokens.index(truth.tokens[0])])))
    return found
