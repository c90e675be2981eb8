"""Assign documents to the assisted and unassisted arms of a cross-over study."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

# Each annotator's documents come in blocks of so many.
BLOCK = 4


class Slot(NamedTuple):
    """Who annotates a document, in which arm, and when."""

    annotator: str
    assisted: bool
    # In the annotator's own order, from 1.
    place: int


def plan_crossover(
    lengths: Mapping[str, int], annotators: Sequence[str], seed: int
) -> dict[str, Slot]:
    """Pair the documents by length, and split each pair between the arms of one annotator.

    Each annotator works in blocks of ABBA or BAAB, which cancel a steady gain in speed.
    """
    random, team = Random(seed), sorted(annotators)
    ordered = sorted(lengths, key=lambda name: (lengths[name], name))
    pairs: dict[str, list[list[str]]] = {name: [] for name in team}
    for first in range(0, len(ordered), 2 * len(team)):
        for rank, name in enumerate(random.sample(team, len(team))):
            pairs[name].append(random.sample(ordered[first + 2 * rank : first + 2 * rank + 2], 2))
    slots = {}
    for rank, name in enumerate(random.sample(team, len(team)), random.randrange(2)):
        for number, pair in enumerate(random.sample(pairs[name], len(pairs[name]))):
            leads = (rank + number) % 2 == 0
            slots[pair[0]] = Slot(name, leads, 2 * number + 1)
            slots[pair[1]] = Slot(name, not leads, 2 * number + 2)
    return slots
