"""Share documents among folds, keeping each subject's together."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from goldspan.corpus.document import Document, group_name
from goldspan.preannotators.protocol import Example

HELD_OUT_SHARE = 0.12
MOST_HELD_OUT = 200


def group_of(document: Document) -> str:
    """Return the name that a subject's documents share, so that they are kept together."""
    return group_name(document.id, document.subject)


def stable_random(group: str, purpose: str = "") -> float:
    """Return a number from 0 to 1 that is as good as random, and the same in every run."""
    return int.from_bytes(sha256(f"{purpose} {group}".encode()).digest()[:6]) / 2**48


def _groups(documents: Iterable[Document]) -> list[str]:
    return sorted(set(map(group_of, documents)), key=stable_random)


def fold_numbers(documents: Sequence[Document], folds: int) -> list[int]:
    """Return each document's fold. There are fewer folds if there are fewer subjects."""
    numbers = {group: place % folds for place, group in enumerate(_groups(documents))}
    return [numbers[group_of(document)] for document in documents]


def hold_out(examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    """Split into training and validation examples. With too few, there are no validation ones.

    Every tagger holds out the same ones, so that an ensemble can weigh them all there.
    """
    groups = _groups(document for document, _ in examples)
    held = set(groups[: min(round(len(groups) * HELD_OUT_SHARE), MOST_HELD_OUT)])
    return (
        [example for example in examples if group_of(example[0]) not in held],
        [example for example in examples if group_of(example[0]) in held],
    )
