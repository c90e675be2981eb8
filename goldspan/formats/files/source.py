"""One file to read, on disk or in a ZIP, within limits of size."""

import io
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from goldspan.corpus.document import normalise_name
from goldspan.corpus.errors import InputError

MAX_FILE_BYTES = 128_000_000
MAX_LINE_CHARACTERS = 64_000_000
MAX_ZIP_RATIO = 200

_FIRST_READ = 1 << 16
_SUFFIX = re.compile(r"\.(?<=.\.)[A-Za-z][A-Za-z0-9]{0,7}$")
# What zipfile raises for a damaged, encrypted or oddly compressed member.
UNREADABLE = (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error)


@dataclass(slots=True)
class Source:
    """A file to read. `place` is how messages name it."""

    place: str
    name: str
    opener: Callable[[], IO[bytes]]
    # Standard input can be read only once.
    can_reopen: bool = True
    stem: str = field(init=False)
    suffix: str = field(init=False)
    # Known once `lines` has given the first.
    has_byte_order_mark: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        match = _SUFFIX.search(self.name)
        self.stem = normalise_name(self.name[: match.start()] if match else self.name)
        self.suffix = sys.intern(match[0].lower()) if match else ""

    @classmethod
    def of(cls, path: Path) -> "Source":
        return cls(str(path), path.name, lambda: path.open("rb"))

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """Open it for bytes. A failure to open or read it becomes an `InputError`."""
        try:
            with self.opener() as stream:
                yield stream
        except UNREADABLE as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError.coded("file_unreadable", place=self.place, cause=cause) from None

    def read_bytes(self) -> bytes:
        with self.open() as stream:
            # Asking for the limit at once would allocate it for every small file.
            content = stream.read(_FIRST_READ)
            if len(content) == _FIRST_READ:
                content += stream.read(MAX_FILE_BYTES)
        if len(content) > MAX_FILE_BYTES:
            raise InputError.coded("file_too_large", place=self.place, limit=MAX_FILE_BYTES)
        return content

    def read_text(self, encoding: str) -> str:
        """Return the text with its line ends and any byte-order mark as they are."""
        content = self.read_bytes()
        try:
            return content.decode(encoding)
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            raise _wrong_encoding(f"{self.place}:{line}", encoding) from None

    def lines(self, encoding: str) -> Iterator[str]:
        """Stream the lines with their ends, less the file's byte-order mark."""
        with self.open() as stream:
            text = io.TextIOWrapper(stream, encoding, newline="")
            number = 0
            try:
                while line := text.readline(MAX_LINE_CHARACTERS):
                    number += 1
                    if len(line) == MAX_LINE_CHARACTERS:
                        place = f"{self.place}:{number}"
                        raise InputError.coded("line_too_long", place=place, limit=len(line))
                    self.has_byte_order_mark |= number == 1 and line[0] == "\ufeff"
                    yield line.removeprefix("\ufeff") if number == 1 else line
            except UnicodeDecodeError as error:
                number += error.object.count(b"\n", 0, error.start) + 1
                raise _wrong_encoding(f"{self.place}:{number}", encoding) from None


def _wrong_encoding(place: str, encoding: str) -> InputError:
    return InputError.coded("wrong_encoding", place=place, encoding=encoding)


def check_expansion(archive: zipfile.ZipFile, place: str, packed_bytes: int) -> None:
    """Refuse a ZIP bomb. zipfile reads no more of a member than its declared size."""
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > max(MAX_FILE_BYTES, packed_bytes * MAX_ZIP_RATIO):
        raise InputError.coded(
            "zip_too_compressed", place=place, unpacked=unpacked, limit=MAX_ZIP_RATIO
        )
