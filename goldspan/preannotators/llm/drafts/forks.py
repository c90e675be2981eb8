"""An automaton's moves as tokens, and the forks at which a model must choose between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from typing import Generic, NamedTuple, Protocol, TypeVar

from goldspan.preannotators.llm.generation import LlmVocabulary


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


MoveT = TypeVar("MoveT", bound=Move)
# A move, after the tokens that it has left to write.
_Option = tuple[Sequence[int], MoveT]


class Automaton(Protocol[MoveT]):
    def moves(self, last: MoveT | None) -> Sequence[MoveT]:
        """Return the moves that may follow, which are none at the end."""

    def expectation(self, move: MoveT) -> int:
        """Rank a move by what the text and the taggers suggest. One of 0 is not expected."""


class BranchKind(IntEnum):
    """What all the moves of a branch do. A number is quicker to hash, as part of a feature."""

    OPENS = auto()
    NAMES_LABEL = auto()
    OTHER = auto()


class Stretch(NamedTuple, Generic[MoveT]):
    """The tokens and moves that are forced from one fork to the next."""

    tokens: list[int]
    finished: list[MoveT]
    fork: "Fork[MoveT] | None"


@dataclass(frozen=True, slots=True)
class Paths(Generic[MoveT]):
    """All the ways to write one answer."""

    automaton: Automaton[MoveT]
    vocabulary: LlmVocabulary

    def start(self) -> Stretch[MoveT]:
        return self.follow([], self._options(None))

    def _options(self, last: MoveT | None) -> list[_Option[MoveT]]:
        return [(self.vocabulary.encode(move.text), move) for move in self.automaton.moves(last)]

    def follow(self, tokens: list[int], options: list[_Option[MoveT]]) -> Stretch[MoveT]:
        """Add to `tokens` those that all the options share, up to the next fork."""
        finished = []
        while options:
            # Only a tokenizer that loses characters lets one option end while others go on.
            left, move = min(options, key=lambda option: len(option[0]))
            if len(options) == 1 or not left:
                tokens += left
                finished.append(move)
                options = self._options(move)
                continue
            branches: dict[int, list[_Option[MoveT]]] = {}
            for left, move in options:
                branches.setdefault(left[0], []).append((left[1:], move))
            if len(branches) > 1:
                return Stretch(tokens, finished, Fork(self, branches))
            [(token, options)] = branches.items()
            tokens.append(token)
        return Stretch(tokens, finished, None)


class Fork(Generic[MoveT]):
    """A point where the legal moves differ in their next token. Each such token is a branch."""

    def __init__(self, paths: Paths[MoveT], branches: dict[int, list[_Option[MoveT]]]) -> None:
        self._paths, self._branches, self.vocabulary = paths, branches, paths.vocabulary
        # Drafts look further ahead than the model reads, and so come to the same fork again.
        self._taken: dict[int, Stretch[MoveT]] = {}
        self.kinds = {token: _kind(options) for token, options in branches.items()}

    def take(self, token: int) -> Stretch[MoveT]:
        if token not in self._taken:
            self._taken[token] = self._paths.follow([token], self._branches[token])
        return self._taken[token]

    @cached_property
    def expected(self) -> int | None:
        """The branch that has the automaton's best move, if it expects any."""
        rank = self._paths.automaton.expectation
        ranks = {token: max(rank(m) for _, m in own) for token, own in self._branches.items()}
        return max(ranks, key=ranks.__getitem__) if any(ranks.values()) else None

    def openings(self) -> list[bool]:
        """Whether each branch surely opens a span."""
        return [kind is BranchKind.OPENS for kind in self.kinds.values()]

    def chooses_label(self) -> bool:
        return all(move.names_label for own in self._branches.values() for _, move in own)


def _kind(options: Sequence[_Option[MoveT]]) -> BranchKind:
    if all(move.opens for _, move in options):
        return BranchKind.OPENS
    names_label = all(move.names_label for _, move in options)
    return BranchKind.NAMES_LABEL if names_label else BranchKind.OTHER
