"""A project's goldspan.toml, which never holds secrets, and the options of a workflow."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Annotated, Any, TypeVar

import tomlkit
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from tomlkit.exceptions import TOMLKitError

from goldspan.corpus.atomic_files import replace_text
from goldspan.corpus.cache import Cache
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


class SettingsFile:
    """A project's goldspan.toml. It is read anew each time, so that an edit counts at once."""

    def __init__(self, path: Path, cache: Cache) -> None:
        self._path, self._cache = path, cache

    def table(self, *keys: str) -> dict[str, Any]:
        """Return a table's entries, or none if the file doesn't have it."""
        table: Any = self._parse(self._values)
        for key in keys:
            table = table.get(key, {})
            if not isinstance(table, dict):
                raise ProjectError.coded(
                    "setting_not_a_table", path=self._path, key=key, names=".".join(keys)
                )
        return deepcopy(dict(table))

    def names(self, table: str, key: str) -> list[str]:
        """Return a setting that must be a list of strings."""
        names = self.table(table).get(key, [])
        if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
            raise ProjectError.coded("setting_not_a_list", path=self._path, key=key)
        return names

    def text(self, table: str, key: str) -> str:
        """Return a setting that must be a string. It is empty if the file doesn't have it."""
        if not isinstance(text := self.table(table).get(key, ""), str):
            raise ProjectError.coded("setting_not_text", path=self._path, key=key)
        return text

    def put(self, table: str | tuple[str, ...], key: str, value: object) -> None:
        """Write one setting, or with None remove it, and keep the file's comments and layout."""
        names = (table,) if isinstance(table, str) else table
        if self.table(*names).get(key) != value:
            inner = document = self._parse(tomlkit.parse)
            for name in names:
                inner = inner.setdefault(name, tomlkit.table())
            if value is None:
                del inner[key]
            else:
                inner[key] = value
            replace_text(self._path, document.as_string())

    def _values(self, source: str) -> dict[str, Any]:
        return self._cache.get("settings", source, lambda: tomlkit.parse(source).unwrap())

    def _parse(self, parse: Callable[[str], _Parsed]) -> _Parsed:
        try:
            return parse(self._path.read_text(encoding="utf-8-sig"))
        except (TOMLKitError, UnicodeDecodeError) as error:
            raise ProjectError.coded("bad_toml", path=self._path, cause=error) from None


def _as_names(names: object) -> object:
    return [names] if isinstance(names, str) else names or ()


# Several names, or just one.
Names = Annotated[Sequence[str], BeforeValidator(_as_names)]
Fraction = Annotated[float, Field(ge=0, le=1)]


class Options(BaseModel):
    """The base of a workflow's options, which a program gives as keywords."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def __init__(self, **given: Any) -> None:
        try:
            super().__init__(**given)
        except ValidationError as error:
            first = error.errors()[0]
            if first["type"] == "extra_forbidden":
                raise TypeError(f"unexpected keyword argument {first['loc'][0]!r}") from None
            raise ProjectError.coded(
                "bad_option", option=first["loc"][0], cause=first["msg"]
            ) from None
