"""The files of terms that a guideline names, under `dictionary` and `allow`."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from goldspan.corpus.errors import GuidelineError

MAX_TERM_FILE_BYTES = 64_000_000
TEXT_SUFFIXES = (".txt", ".lst", ".list")
TABLE_SUFFIXES = (".csv", ".tsv")
SPREADSHEET_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")

_READABLE = (*TEXT_SUFFIXES, *TABLE_SUFFIXES, *SPREADSHEET_SUFFIXES)
# These are refused, so that none is taken for a phrase.
_UNREADABLE = (".json", ".jsonl", ".yaml", ".yml", ".xml", ".docx", ".pdf", ".zip", ".gz")
_SUFFIXES = (*_READABLE, *_UNREADABLE)


def names_a_file(entry: str) -> bool:
    """Whether an entry under `dictionary` or `allow` is a file name rather than a phrase.

    >>> names_a_file("lists/Names.CSV"), names_a_file("St. Mary's")
    (True, False)
    """
    return "." in entry and entry.lower().endswith(_SUFFIXES)


class TermFiles:
    """The term files beside one guideline. Each is read on use, so edits take effect."""

    def __init__(
        self, folder: Path, names: Iterable[str], carried: Mapping[str, bytes] | None = None
    ) -> None:
        self.folder, self._names, self._carried = folder, tuple(names), carried or {}

    def read(self, name: str) -> bytes:
        if name in self._carried:
            return self._carried[name]
        path = self.path(name)
        if not name.lower().endswith(_READABLE):
            raise GuidelineError.coded("term_file_format", path=path)
        try:
            if not path.is_file():
                raise GuidelineError.coded("term_file_missing", path=path)
            if path.stat().st_size > MAX_TERM_FILE_BYTES:
                raise GuidelineError.coded(
                    "term_file_too_large", path=path, limit=MAX_TERM_FILE_BYTES
                )
            return path.read_bytes()
        except OSError as error:
            raise GuidelineError.coded(
                "term_file_unreadable", path=path, cause=error.strerror
            ) from None

    def path(self, name: str) -> Path:
        """Return where the file belongs. A guideline can't reach outside its own folder."""
        spelt = PureWindowsPath(name)
        if spelt.anchor or ".." in spelt.parts:
            raise GuidelineError.coded(
                "term_file_outside", name=name, folder=self.folder, file=spelt.name
            )
        return self.folder / PurePosixPath(*spelt.parts)

    def readable(self) -> dict[str, bytes]:
        """Return the contents of each file that can be read, by name."""
        contents = {}
        for name in self._names:
            with suppress(GuidelineError):
                contents[name] = self.read(name)
        return contents

    def __reduce__(self) -> tuple[type["TermFiles"], tuple[object, ...]]:
        # A worker on another machine can't open the folder, so the contents travel with it.
        return TermFiles, (self.folder, self._names, self.readable())
