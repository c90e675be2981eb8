"""A project's goldspan.toml. It never holds secrets."""

from collections.abc import Callable
from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import tomlkit
from tomlkit.exceptions import TOMLKitError

from goldspan.corpus.atomic_files import replace_text
from goldspan.corpus.errors import ProjectError

TEMPLATE = """\
# Settings of this goldspan project. Tokens go in the environment, never here.

# [label-studio]
# url = "http://127.0.0.1:8080"

# [inception]
# url = "http://127.0.0.1:8080"

# [preannotators.llm]
# model = "path/to/model.gguf"
"""

_Parsed = TypeVar("_Parsed")


# The editor reads several tables for each document that it opens.
@lru_cache(maxsize=4)
def _values(source: str) -> dict[str, Any]:
    return tomlkit.parse(source).unwrap()


class Settings:
    def __init__(self, path: Path) -> None:
        self._path = path

    def table(self, *keys: str) -> dict[str, Any]:
        """Return a table's entries, or none if the file doesn't have it."""
        table: Any = self._parse(_values)
        for key in keys:
            table = table.get(key, {})
            if not isinstance(table, dict):
                raise ProjectError(f"{self._path}: `{key}` must be a table: [{'.'.join(keys)}].")
        return deepcopy(dict(table))

    def names(self, table: str, key: str) -> list[str]:
        names = self.table(table).get(key, [])
        if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
            raise ProjectError(f'{self._path}: `{key}` must be a list, such as ["ana", "ben"].')
        return names

    def put(self, table: str, key: str, value: str | float | list[str] | list[int]) -> None:
        if self.table(table).get(key) != value:
            document = self._parse(tomlkit.parse)
            document.setdefault(table, tomlkit.table())[key] = value
            replace_text(self._path, document.as_string())

    def _parse(self, parse: Callable[[str], _Parsed]) -> _Parsed:
        try:
            return parse(self._path.read_text(encoding="utf-8-sig"))
        except (TOMLKitError, UnicodeDecodeError) as error:
            raise ProjectError(f"{self._path}: this is not valid TOML: {error}.") from None
