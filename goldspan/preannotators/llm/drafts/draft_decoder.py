"""Speculative decoding over an automaton: a model writes at close to its reading speed.

Each move of the automaton writes some text. The model is only asked where the tokens of the legal
moves differ. A run of guessed moves is checked in one batch, and kept up to the first fork where
the model chooses otherwise, so a guess changes the result only where rounding, which varies with
the batch, tips a near tie.
"""

from collections.abc import Sequence

import numpy as np

from goldspan.preannotators.llm.drafts.draft_length import forks_to_check
from goldspan.preannotators.llm.drafts.draft_model import AnswerSoFar, DraftModel, branch_features
from goldspan.preannotators.llm.drafts.forks import Automaton, Fork, MoveT, Paths
from goldspan.preannotators.llm.generation import Logits, LogitsRequest, Prompt, Work, best_of

# A draft looks no further than where it has this chance of being right so far.
LEAST_CHANCE = 0.3


class Drafter:
    """Drafts a model's answers, `most` tokens at a time. It learns from each for the next."""

    def __init__(self, most: int) -> None:
        self._most, self._model = most, DraftModel()

    def draft(
        self, prompt: Prompt, fork: Fork[MoveT], so_far: AnswerSoFar, read: int
    ) -> tuple[LogitsRequest, list[int]]:
        """Return the request for a model that has `read` so many tokens, and each fork's guess."""
        tokens, places, guesses = list(prompt.tokens), [len(prompt.tokens)], list[int]()
        if not self._most:
            # Nothing is read past this fork, so any guess will do.
            return LogitsRequest(tokens, places), [next(iter(fork.kinds))]
        chances, all_right = list[float](), 1.0
        while True:
            by_branch = self._model.chances(fork, branch_features(fork, so_far))
            guesses.append(guess := max(by_branch, key=by_branch.__getitem__))
            chances.append(by_branch[guess])
            all_right *= by_branch[guess]
            if all_right < LEAST_CHANCE or not (stretch := fork.take(guess)).fork:
                break
            if len(tokens) + len(stretch.tokens) - places[0] > self._most:
                break
            fork, so_far = stretch.fork, so_far.after(fork, guess)
            tokens += stretch.tokens
            places.append(len(tokens))
        count = forks_to_check([place - read for place in places], chances, prompt.reading_time)
        return LogitsRequest(tokens[: places[count - 1]], places[:count]), guesses[:count]

    def learn(self, fork: Fork[MoveT], so_far: AnswerSoFar, chosen: int) -> None:
        """Note which branch the model chose."""
        if self._most:
            self._model.learn(fork, branch_features(fork, so_far), chosen)


def steer(
    automaton: Automaton[MoveT], prompt: Prompt, bias: float = 0, drafter: Drafter | None = None
) -> Work[list[tuple[MoveT, float]]]:
    """Return the moves that the model makes, each with its log probability."""
    drafter, tokens = drafter or Drafter(0), prompt.tokens
    stretch = Paths(automaton, prompt.vocabulary).start()
    tokens.extend(stretch.tokens)
    so_far, read = AnswerSoFar.of(tokens), 0
    # `unspent` is the log probability of the choices since the last move was finished.
    made, unspent = [(move, 0.0) for move in stretch.finished], 0.0
    while stretch.fork:
        request, guesses = drafter.draft(prompt, stretch.fork, so_far, read)
        for guess, logits in zip(guesses, (yield request), strict=True):
            fork, read = stretch.fork, len(tokens)
            token, log_chance = _decide(fork, logits, bias)
            drafter.learn(fork, so_far, token)
            stretch, so_far = fork.take(token), so_far.after(fork, token)
            tokens.extend(stretch.tokens)
            unspent += log_chance
            for move in stretch.finished:
                made.append((move, unspent))
                unspent = 0
            if token != guess:
                break
    return made


def _decide(fork: Fork[MoveT], logits: Logits, bias: float) -> tuple[int, float]:
    tokens = list(fork.kinds)
    best, log_chance = best_of(logits[tokens] + np.float32(bias) * np.array(fork.openings()))
    if fork.chooses_label():
        # The best of labels that are all unlikely is no sure thing.
        top, top_chance = best_of(logits)
        log_chance = float(logits[tokens[best]] - logits[top]) + top_chance
    return tokens[best], log_chance


def teacher_force(automaton: Automaton[MoveT], prompt: Prompt) -> Work[list[tuple[float, bool]]]:
    """Follow the expected moves as if the model had chosen them.

    Wherever a span may open, return the model's log odds for that, and whether one does.
    """
    stretch, tokens = Paths(automaton, prompt.vocabulary).start(), list(prompt.tokens)
    places, choices = [], []
    while (fork := stretch.fork) and fork.expected is not None:
        tokens += stretch.tokens
        if any(opens := fork.openings()) and not all(opens):
            places.append(len(tokens))
            choices.append((list(fork.kinds), np.array(opens), fork.expected))
        stretch = fork.take(fork.expected)
    rows: Sequence[Logits] = (yield LogitsRequest(tokens[: places[-1]], places)) if places else ()
    return [
        (float(row[own][opens].max() - row[own][~opens].max()), bool(opens[own.index(expected)]))
        for (own, opens, expected), row in zip(choices, rows, strict=True)
    ]
