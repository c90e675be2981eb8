"""Run a job with the goldspan of an earlier commit, to have it as a peer."""

import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from shutil import unpack_archive
from typing import Any
from unittest.mock import patch

CLONE = Path(__file__).resolve().parents[1]


def code_of(commit: str, scratch: Path) -> Path:
    folder, archive = scratch / commit, scratch / f"{commit}.zip"
    subprocess.run(["git", "archive", "-o", archive, commit], cwd=CLONE, check=True)
    unpack_archive(archive, folder)
    return folder


def with_code_of(clone: Path, job: Callable[..., Any], *arguments: object) -> Any:
    """Run a job in a new process, which imports goldspan from that folder."""
    with (
        patch.object(sys, "path", [str(clone), *sys.path]),
        patch.dict("os.environ", OPENBLAS_NUM_THREADS="1"),
        ProcessPoolExecutor(1, get_context("spawn")) as process,
    ):
        return process.submit(job, *arguments).result()
