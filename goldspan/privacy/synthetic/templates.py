"""The templates and lexicons of synthetic notes: built-in ones, which a user's can override."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from ruamel.yaml import YAML

from goldspan.corpus.errors import InputError

SLOT = re.compile(r"\{(\w+)\}")
# The slots that the generator fills itself, so that their values fit each other.
_PERSON_SLOTS = ("given", "family", "patient", "doctor", "kin", "age", "email")
_DATE_SLOTS = ("birth", "visit", "earlier", "later")
_PARTS = ("headers", "openings", "sentences", "closings")
_BY_SLOT = ("by_sex", "drawn", "labels")

_Some = Annotated[list[str], Field(min_length=1)]


class Templates(BaseModel):
    """What one language's synthetic notes are built from."""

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
        """The names of the slots that the templates use."""
        texts = [*self.headers, *self.openings, *self.sentences, *self.closings]
        texts += [field[-1] for field in self.fields]
        return {slot for text in texts for slot in SLOT.findall(text)}


def load_templates(
    language: str, *, varied: bool = False, own: Mapping[str, Any] | None = None, place: str = ""
) -> Templates:
    """Return a language's templates, with the user's `own` keys in place of the built-in ones.

    In the tables of slots, each slot is replaced by itself.
    """
    plain, more = (
        YAML(typ="safe").load(Path(__file__).parent / name)
        for name in ("templates.yaml", "varied.yaml")
    )
    if (language := language.lower()) not in plain:
        raise InputError.coded("no_templates", names=", ".join(plain))
    merged = plain[language]
    if varied:
        joined = {part: merged[part] + more[language].get(part, []) for part in _PARTS}
        merged = _overridden(merged, more[language]) | joined
    try:
        templates = Templates.model_validate(_overridden(merged, own or {}))
    except ValidationError as error:
        first = error.errors()[0]
        names, cause = ".".join(map(str, first["loc"])), first["msg"]
        raise InputError.coded("invalid_templates", place=place, names=names, cause=cause) from None
    known = {*_PERSON_SLOTS, *_DATE_SLOTS, *templates.by_sex, *templates.drawn, *templates.lexicons}
    if unknown := templates.slots - known:
        raise InputError.coded("slot_unfilled", place=place, slot=min(unknown))
    return templates


def _overridden(base: dict[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    tables = {key: base[key] | top[key] for key in _BY_SLOT if isinstance(top.get(key), dict)}
    # A user's headers are not to be mixed with the built-in ones.
    return base | ({"fields": []} if "headers" in top else {}) | dict(top) | tables
