"""Train a model for each fold of the documents, several at once."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from threadpoolctl import threadpool_limits

from goldspan.preannotators.batch.processes import core_count
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.folds import fold_numbers
from goldspan.preannotators.protocol import StepReport

Model = TypeVar("Model")

# Each holds its own weights in memory.
MOST_AT_ONCE = 3


def trained_folds(
    docs: Sequence[TokenizedDocument],
    wanted: int,
    train: Callable[[list[int], int], Model],
    report: StepReport,
) -> Iterator[tuple[Model, list[int]]]:
    """Yield each fold's model, with the indexes of the documents that it didn't learn from.

    `train` takes the indexes of the others, and a seed. A lone fold learns from every document.
    """
    folds = fold_numbers([doc.document for doc in docs], wanted)
    count, at_once = max(folds) + 1, MOST_AT_ONCE if core_count() > 1 else 1
    running: deque[Future[Model]] = deque()
    # The matrices are small, so a core does more for a fold of its own than for another's.
    with threadpool_limits(1), ThreadPoolExecutor(at_once) as pool:
        for fold in range(count):
            for ahead in range(fold + len(running), min(fold + at_once, count)):
                kept = [place for place, own in enumerate(folds) if own != ahead or count == 1]
                running.append(pool.submit(train, kept, ahead))
            held = [place for place, own in enumerate(folds) if own == fold and count > 1]
            yield running.popleft().result(), held
            report(fold + 1, count)
