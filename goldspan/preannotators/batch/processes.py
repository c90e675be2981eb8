"""Share batches among processes on this machine, each of which loads the model once."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from typing import Any

# Unlike the standard library's pool, this doesn't run the caller's script again in each process.
import loky
from loky.backend.context import LokyContext

from goldspan.corpus.document import Document
from goldspan.preannotators.batch.single_batch import Result, died, do_batch
from goldspan.preannotators.protocol import Preannotator
from goldspan.preannotators.recipe import Recipe

# By name it would be joblib's copy, once scikit-learn is imported, and each worker would load that.
LOKY = LokyContext()
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

# In a worker.
_recipe: Recipe
_engine: Preannotator | None = None


def core_count() -> int:
    """Count the cores that this process may use, which in a container is not all of them."""
    return int(loky.cpu_count())


def in_processes(
    recipe: Recipe, batches: Iterable[Sequence[Document]], workers: int
) -> Iterator[list[Result]]:
    """Yield each batch's results, in order. Only a few batches are read ahead."""
    pool = _Pool(recipe, workers)
    running: deque[tuple[Sequence[Document], Future[list[Result]]]] = deque()
    try:
        for batch in batches:
            running.append((batch, pool.submit(batch)))
            if len(running) > 2 * workers:
                yield pool.collect(*running.popleft())
        while running:
            yield pool.collect(*running.popleft())
    finally:
        pool.close()


class _Pool:
    def __init__(self, recipe: Recipe, workers: int) -> None:
        self._recipe, self._workers = recipe, workers
        self._shared, self._solitary = self._start(workers), self._start(1)

    def _start(self, workers: int) -> Any:
        """Make an executor. Its processes start with the first task."""
        arguments = (self._recipe, os.getpid())
        return loky.ProcessPoolExecutor(
            workers, context=LOKY, initializer=_begin, initargs=arguments, env=_ONE_THREAD
        )

    def submit(self, batch: Sequence[Document]) -> Future[list[Result]]:
        try:
            future: Future[list[Result]] = self._shared.submit(_work, batch)
        except BrokenExecutor:
            self._shared = self._start(self._workers)
            return self.submit(batch)
        return future

    def collect(self, batch: Sequence[Document], future: Future[list[Result]]) -> list[Result]:
        try:
            return future.result()
        except BrokenExecutor:
            # A dead worker fails every running batch, so each document is retried alone.
            return list(map(self._alone, batch))

    def _alone(self, document: Document) -> Result:
        try:
            result: Result = self._solitary.submit(_work, [document]).result()[0]
        except BrokenExecutor:
            self._solitary = self._start(1)
            return died(document)
        return result

    def close(self) -> None:
        for executor in (self._shared, self._solitary):
            executor.shutdown(kill_workers=True)


def _begin(recipe: Recipe, parent: int) -> None:
    global _recipe
    _recipe = recipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for all.
    threading.Thread(target=_end_with, args=[parent], daemon=True).start()


def _end_with(parent: int) -> None:
    """Exit when the parent does, since a parent that is killed can't end its workers."""
    while os.getppid() == parent or os.name == "nt":
        time.sleep(1)
    os._exit(1)


def _work(batch: Sequence[Document]) -> list[Result]:
    global _engine
    _engine = _engine or _recipe.build()
    return do_batch(_engine, _recipe.guideline, batch)
