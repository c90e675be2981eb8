"""The rows that an unfinished run has masked, from which the next run goes on."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from goldspan.corpus.errors import InputError


class Journal:
    """A hidden file beside the output, with a line for each row. It holds only masked text.

    Its first line is the `job`. Another job's lines are discarded.
    """

    def __init__(self, out: Path, job: str) -> None:
        self._out, self._job = out, f"{job}\n".encode()
        self._path = out.with_name(f".{out.name}.unfinished")
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = Path(f"{self._path}.lock")
        try:
            self._cleanup.enter_context(FileLock(lock, timeout=0))
        except Timeout:
            raise InputError.coded("output_in_use", path=self._out) from None
        self._cleanup.callback(lock.unlink, missing_ok=True)
        self._path.touch(mode=0o600)
        self._file = self._cleanup.enter_context(self._path.open("r+b"))
        if self._file.readline() != self._job:
            self._file.truncate(self._file.seek(0))
            self._file.write(self._job)
        return self

    def __exit__(self, error: object, *_: object) -> None:
        is_empty = self._file.tell() == len(self._job)
        self._cleanup.close()
        if not error or is_empty:
            self._path.unlink()

    def earlier(self) -> Iterator[Any]:
        """Yield each whole line. Read them all before adding any."""
        start = self._file.tell()
        while (line := self._file.readline()).endswith(b"\n"):
            yield json.loads(line)
            start += len(line)
        self._file.truncate(self._file.seek(start))

    def add(self, entry: object) -> None:
        self._file.write(f"{json.dumps(entry)}\n".encode())
