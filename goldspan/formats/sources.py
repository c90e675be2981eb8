"""The files under a path, in folders or ZIPs. Nothing in a ZIP is ever extracted."""

import io
import os
import re
import sys
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from goldspan.corpus.document import tidy_name
from goldspan.corpus.errors import InputError

MAX_FILE_BYTES = 128_000_000
MAX_LINE_CHARACTERS = 64_000_000
MAX_ZIP_RATIO = 200

_FIRST_READ = 1 << 16
_SUFFIX = re.compile(r"\.(?<=.\.)[A-Za-z][A-Za-z0-9]{0,7}$")
_ZIP_SIGNATURE = b"PK\x03\x04"
# What zipfile raises for a damaged, encrypted or oddly compressed member.
_UNREADABLE = (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error)


@dataclass(slots=True)
class Source:
    """A file to read. `place` is how messages name it."""

    place: str
    name: str
    opener: Callable[[], IO[bytes]]
    stem: str = field(init=False)
    suffix: str = field(init=False)

    def __post_init__(self) -> None:
        match = _SUFFIX.search(self.name)
        self.stem = tidy_name(self.name[: match.start()] if match else self.name)
        self.suffix = sys.intern(match[0].lower()) if match else ""

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.opener() as stream:
                yield stream
        except _UNREADABLE as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"{self.place}: the file can't be read: {cause}.") from None

    def read_bytes(self) -> bytes:
        with self.open() as stream:
            # Asking for the limit at once would allocate it for every small file.
            content = stream.read(_FIRST_READ)
            if len(content) == _FIRST_READ:
                content += stream.read(MAX_FILE_BYTES)
        if len(content) > MAX_FILE_BYTES:
            raise InputError(
                f"{self.place}: the file is over the limit of {MAX_FILE_BYTES:,} bytes. "
                "Split it, or use JSONL or CSV, which have no limit."
            )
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
                        raise InputError(
                            f"{self.place}:{number}: the line is over the limit of "
                            f"{MAX_LINE_CHARACTERS:,} characters."
                        )
                    yield line.removeprefix("\ufeff") if number == 1 else line
            except UnicodeDecodeError as error:
                number += error.object.count(b"\n", 0, error.start) + 1
                raise _wrong_encoding(f"{self.place}:{number}", encoding) from None


def _wrong_encoding(place: str, encoding: str) -> InputError:
    return InputError(
        f"{place}: this is not {encoding} text. Save the file as UTF-8, or name its encoding "
        "with --encoding (Windows often uses cp1252 or utf-16)."
    )


@dataclass(frozen=True, slots=True)
class Folder:
    """Files that lie side by side. `named` says that the user named the first, and only it."""

    name: str
    files: list[Source]
    named: bool = False


def walk(path: Path) -> Iterator[Folder | InputError]:
    """Yield the folders under `path` in order of name, without hidden files."""
    if path.is_dir():
        yield from _walk_folder(path)
    elif not path.is_file():
        raise InputError(f"{path}: there is no such file or folder.")
    elif _is_archive(source := _on_disk(str(path.parent), path.name)):
        yield from _walk_zip(path)
    else:
        partners = [f"{path.stem}{suffix}" for suffix in (".txt", ".TXT", ".ann", ".ANN")]
        beside = [_on_disk(str(path.parent), n) for n in partners if path.with_name(n).is_file()]
        yield Folder(path.absolute().parent.name, [source, *beside], named=True)


def _on_disk(folder: str, name: str) -> Source:
    # Plain strings, since a folder can hold hundreds of thousands of files.
    place = name if folder == "." else f"{folder}{os.sep}{name}"
    return Source(place, name, partial(_open_file, place))


def _open_file(path: str) -> IO[bytes]:
    return io.BufferedReader(io.FileIO(path))


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _is_archive(source: Source) -> bool:
    if source.suffix not in (".xml", ".xmi"):
        return source.suffix == ".zip"
    # Annotation tools hand out ZIPs under these names.
    with source.open() as stream:
        return stream.read(4) == _ZIP_SIGNATURE


def _walk_folder(path: Path) -> Iterator[Folder | InputError]:
    try:
        with os.scandir(path) as entries:
            listed = sorted(
                (entry.name, entry.is_dir(follow_symlinks=False), entry.is_file())
                for entry in entries
                if not _is_hidden(entry.name)
            )
    except OSError as error:
        yield InputError(f"{path}: the folder can't be read: {error.strerror}.")
        return
    files = []
    for name, is_folder, is_file in listed:
        source = _on_disk(str(path), name)
        try:
            if is_folder:
                yield from _walk_folder(path / name)
            elif not is_file:
                yield InputError(
                    f"{source.place}: this is a link to a folder, or not a regular file. "
                    "Name its target instead."
                )
            elif _is_archive(source):
                yield from _walk_zip(path / name)
            else:
                files.append(source)
        except InputError as error:
            yield error
    yield Folder(path.resolve().name, files)


def _walk_zip(path: Path) -> Iterator[Folder | InputError]:
    try:
        with zipfile.ZipFile(path) as archive:
            check_expansion(archive, str(path), path.stat().st_size)
            folders: defaultdict[str, list[Source]] = defaultdict(list)
            for member in sorted(archive.infolist(), key=lambda member: member.filename):
                inner = PurePosixPath(member.filename.replace("\\", "/"))
                place = f"{path}/{inner}"
                if ".." in inner.parts or PureWindowsPath(inner).anchor:
                    yield InputError(f"{place}: this path leads out of the ZIP. Pack it again.")
                elif not member.is_dir() and not any(map(_is_hidden, inner.parts)):
                    source = Source(place, inner.name, partial(archive.open, member))
                    folders[str(inner.parent)].append(source)
            for name, files in folders.items():
                yield Folder(PurePosixPath(name).name or path.stem, files)
    except InputError as error:
        yield error
    except _UNREADABLE as error:
        yield InputError(f"{path}: this ZIP can't be read: {error}.")


def check_expansion(archive: zipfile.ZipFile, place: str, packed_bytes: int) -> None:
    """Refuse a ZIP bomb. zipfile reads no more of a member than its declared size."""
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > max(MAX_FILE_BYTES, packed_bytes * MAX_ZIP_RATIO):
        raise InputError(
            f"{place}: it would unpack to {unpacked:,} bytes, over the limit of {MAX_ZIP_RATIO} "
            "times its size. If you trust it, unpack it yourself."
        )
