"""Share batches among the workers of a Ray cluster, each of which loads the model once."""

import logging
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from goldspan.corpus.atomic_files import scratch_folder
from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.preannotators.batch.single_batch import Result, do_batch
from goldspan.preannotators.extras import require_extra
from goldspan.preannotators.recipe import Recipe

LOCAL = "local"
# A batch is tried again this often after its worker dies.
RETRIES = 3
_BATCHES_AT_A_TIME = 500
# macOS allows a socket 103 bytes. Our scratch folder takes 25, and Ray's own names up to 64.
_LONGEST_PARENT = 103 - 25 - 64

Reader = Callable[[], Sequence[Document]]


def on_ray(
    recipe: Recipe, readers: Sequence[Reader], address: str, workers: int | None
) -> Iterator[list[Result]]:
    """Yield each batch's results from a Ray cluster.

    Each reader returns a batch. It runs on this machine, once a worker is about to be free.
    """
    # Ray prints notices about workers, which would corrupt the output of --json.
    with redirect_stdout(sys.stderr), _connected(address) as ray:
        yield from _results(ray, recipe, _sent(ray, recipe), readers, workers)


def on_ray_in_order(
    recipe: Recipe, batches: Iterator[Sequence[Document]], address: str, workers: int | None
) -> Iterator[list[Result]]:
    """As `on_ray`, for batches of unknown number. So many at a time are held in memory."""
    with _connected(address) as ray:
        ray.data.DataContext.get_current().execution_options.preserve_order = True
        files = _sent(ray, recipe)
        while some := list(islice(batches, _BATCHES_AT_A_TIME)):
            readers = [partial(list[Document], one) for one in some]
            with redirect_stdout(sys.stderr):
                results = list(_results(ray, recipe, files, readers, workers))
            yield from results


def _sent(ray: Any, recipe: Recipe) -> dict[Path, Any]:
    """Other machines have no access to the model's folder, so its files travel through Ray."""
    return {
        Path(str(number), path.relative_to(folder)): ray.put(path.read_bytes())
        for number, folder in enumerate(recipe.folders())
        for path in filter(Path.is_file, folder.rglob("*"))
    }


def _results(
    ray: Any, recipe: Recipe, files: dict[Path, Any], readers: Sequence[Reader], workers: int | None
) -> Iterator[list[Result]]:
    count = min(workers or int(ray.cluster_resources().get("CPU", 1)), len(readers))
    # Reading asks for no core, since the workers hold them all.
    batches = ray.data.read_datasource(
        _source(readers),
        override_num_blocks=len(readers),
        num_cpus=0,
        concurrency=2,
        label_selector={"ray.io/node-id": ray.get_runtime_context().get_node_id()},
    )
    results = batches.map_batches(
        _Worker,
        batch_size=None,
        fn_constructor_args=(recipe, files),
        compute=ray.data.ActorPoolStrategy(min_size=1, max_size=count, initial_size=count),
        num_cpus=1,
        max_task_retries=RETRIES,
    )
    try:
        for row in results.iter_rows():
            yield pickle.loads(row["cell"])
    except ray.exceptions.RayError as error:
        raise PreannotatorError.coded("ray_stopped", fault=type(error).__name__) from error


def _source(readers: Sequence[Reader]) -> Any:
    from ray.data import Datasource, ReadTask
    from ray.data.block import BlockMetadata

    class Batches(Datasource):
        def estimate_inmemory_data_size(self) -> None:
            return None

        def get_read_tasks(self, *_: Any, **__: Any) -> list[ReadTask]:
            about = BlockMetadata(num_rows=1, size_bytes=None, input_files=None, exec_stats=None)
            return [ReadTask(partial(_read, reader), about) for reader in readers]

    return Batches()  # type: ignore[no-untyped-call]


def _read(reader: Reader) -> list[Any]:
    return [_cell(reader())]


def _cell(content: object) -> Any:
    """A table of one opaque value, so that Arrow's types never touch text or metadata."""
    import pyarrow

    return pyarrow.table({"cell": [pickle.dumps(content)]})


class _Worker:
    def __init__(self, recipe: Recipe, files: dict[Path, Any]) -> None:
        import ray

        # Ray leaves GPUs visible to a worker that asks for none, and all would load on the first.
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
        self._guideline = recipe.guideline
        with scratch_folder(Path(gettempdir())) as scratch:
            for name, content in files.items():
                Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, name).write_bytes(ray.get(content))
            places = {folder: Path(scratch, str(n)) for n, folder in enumerate(recipe.folders())}
            self._engine = recipe.moved(places).build()

    def __call__(self, batch: dict[str, Any]) -> Any:
        documents = [document for cell in batch["cell"] for document in pickle.loads(cell)]
        return _cell(do_batch(self._engine, self._guideline, documents))


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    require_extra("ray", "--ray")
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if address == LOCAL:
        # Despite its name, this keeps a cluster on loopback on any system. Ray reads it on import.
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    import ray

    # Ray spills documents to disk when memory is short, which must be in the user's own folder.
    with scratch_folder(Path(gettempdir())) as spill, scratch_folder(_socket_parent()) as scratch:
        own: dict[str, Any] = {"include_dashboard": False, "_temp_dir": str(scratch)}
        own["object_spilling_directory"] = str(spill)
        try:
            ray.init(
                address,
                logging_level=logging.ERROR,
                log_to_driver=False,
                **(own if address == LOCAL else {}),
            )
        except (ConnectionError, ValueError, RuntimeError) as error:
            raise PreannotatorError.coded(
                "no_ray_cluster", address=address, fault=type(error).__name__
            ) from None
        try:
            ray.data.DataContext.get_current().enable_progress_bars = False
            logging.getLogger("ray.data").setLevel(logging.CRITICAL)
            yield ray
        finally:
            ray.shutdown()


def _socket_parent() -> Path:
    """Return a temporary folder that leaves room for the paths of Ray's sockets."""
    usual = Path(gettempdir())
    return usual if os.name == "nt" or len(bytes(usual)) <= _LONGEST_PARENT else Path("/tmp")
