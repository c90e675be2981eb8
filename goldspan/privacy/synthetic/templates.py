"""The templates and lexicons of synthetic notes: ours, with a user's laid over them."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from ruamel.yaml import YAML

from goldspan.corpus.errors import InputError

SLOT = re.compile(r"\{(\w+)\}")
# What the generator works out itself, so that they fit each other.
PERSONAL = (
    "given",
    "family",
    "patient",
    "doctor",
    "kin",
    "age",
    "birth",
    "visit",
    "earlier",
    "later",
    "email",
)
_PARTS = ("headers", "openings", "sentences", "closings")
_BY_SLOT = ("by_sex", "drawn", "labels")

_Some = Annotated[list[str], Field(min_length=1)]


class Templates(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    guideline: str
    locale: str
    surnames: int = Field(ge=1, le=4)
    age: str
    months: Annotated[list[str], Field(min_length=12, max_length=12)]
    dates: _Some
    by_sex: dict[str, tuple[str, str]]
    drawn: dict[str, _Some]
    # Taken as they are, where `drawn` has patterns.
    lexicons: dict[str, _Some] = {}
    labels: dict[str, str | None]
    headers: _Some
    fields: list[Annotated[list[str], Field(min_length=2)]] = []
    openings: _Some
    sentences: _Some
    sentences_each: int = Field(default=5, ge=0)
    closings: _Some
    # For an LLM that lengthens notes: the instruction, a note, and a good answer to it.
    lesson: tuple[str, str, str] | tuple[()] = ()

    @property
    def slots(self) -> set[str]:
        texts = [*self.headers, *self.openings, *self.sentences, *self.closings]
        return {
            slot for text in texts + [one[-1] for one in self.fields] for slot in SLOT.findall(text)
        }


def load_templates(
    language: str, *, varied: bool = False, own: Mapping[str, Any] | None = None, place: str = ""
) -> Templates:
    """A key of `own` replaces ours; in the tables of slots, each slot does so by itself."""
    plain, more = (
        YAML(typ="safe").load(Path(__file__).parent / name)
        for name in ("templates.yaml", "varied.yaml")
    )
    if (language := language.lower()) not in plain:
        raise InputError.coded("no_templates", names=", ".join(plain))
    merged = plain[language]
    if varied:
        joined = {part: merged[part] + more[language].get(part, []) for part in _PARTS}
        merged = _laid_over(merged, more[language]) | joined
    try:
        templates = Templates.model_validate(_laid_over(merged, own or {}))
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError.coded(
            "invalid_templates",
            place=place,
            names=".".join(map(str, first["loc"])),
            cause=first["msg"],
        ) from None
    known = {*PERSONAL, *templates.by_sex, *templates.drawn, *templates.lexicons}
    if unknown := templates.slots - known:
        raise InputError.coded("slot_unfilled", place=place, slot=min(unknown))
    return templates


def _laid_over(base: dict[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    tables = {key: base[key] | top[key] for key in _BY_SLOT if isinstance(top.get(key), dict)}
    # Headers of one's own are not to be mixed with ours.
    return base | ({"fields": []} if "headers" in top else {}) | dict(top) | tables
