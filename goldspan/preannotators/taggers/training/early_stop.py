"""Stop training once the result on held-out documents no longer improves."""

from collections.abc import Iterable, Sequence
from math import inf

from pydantic import NonNegativeInt, PositiveInt

from goldspan.analysis.workload.edit_distance import Costs, edit_script
from goldspan.corpus.span import Span
from goldspan.preannotators.protocol import Example, PreannotatorSettings


class EpochSettings(PreannotatorSettings):
    """The settings that the neural taggers share."""

    # The maximum. By default it follows from the amount of text.
    epochs: PositiveInt | None = None
    patience: PositiveInt = 4
    seed: NonNegativeInt = 0


def count_edits(
    suggestions: Iterable[Sequence[Span]], examples: Iterable[Example], miss_cost: float = 1
) -> float:
    """Return the cost of the edits that turn the suggestions into the examples' spans."""
    costs = Costs(add=miss_cost)
    return sum(
        costs.of(edit.action)
        for suggested, (_, spans) in zip(suggestions, examples, strict=True)
        for edit in edit_script(suggested, spans, costs)
    )


class EarlyStopping:
    def __init__(self, patience: int) -> None:
        self._patience, self._fewest, self._since = patience, inf, 0

    def is_best(self, edits: float) -> bool:
        """Record an epoch's edits, and return whether they are the fewest so far.

        A tie goes to the later epoch, as a few documents often tie.
        """
        self._since = 0 if edits <= self._fewest else self._since + 1
        self._fewest = min(edits, self._fewest)
        return not self._since

    @property
    def should_stop(self) -> bool:
        return self._since >= self._patience
