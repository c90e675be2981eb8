"""How each label is to be masked: the table `[deidentify]` of goldspan.toml."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from goldspan.corpus.errors import GuidelineError, ProjectError
from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import read_kind
from goldspan.privacy.mask_kinds import MaskKind, kind_of, kinds_of, masked_as

MOST_DAYS = 3653
SAFE_HARBOR = "45 CFR 164.514(b)(2), for the identifiers that were marked"
_FIELD = re.compile(r"\{(\w*)\}")


def _loosely(value: Any) -> str:
    return str(value).strip().lower().replace("generalize", "generalise")


def _as_preset(value: Any) -> str:
    return re.sub(r"[ _]", "-", _loosely(value)).replace("harbour", "harbor")


_ANY_CASE = BeforeValidator(_loosely)
Strategy = Annotated[
    Literal["remove", "tag", "numbered", "generalise", "surrogate", "keep"], _ANY_CASE
]


class Policy(BaseModel):
    """The strategy for each label, and the settings of tags and date shifts."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    strategy: Strategy = "tag"
    labels: Mapping[str, Strategy] = {}
    kinds: Mapping[
        str, Annotated[MaskKind, BeforeValidator(lambda name: masked_as(read_kind(name)))]
    ] = {}
    tag: str = "__{label}__"
    numbered: str = "__{label}_{n}__"
    language: str | None = None
    shift_by: Annotated[Literal["patient", "encounter"], _ANY_CASE] = "patient"
    # Dates move back by so many days. Over a year, so that no year stays as it was.
    min_days: int = Field(default=366, ge=1)
    max_days: int = Field(default=1825, le=MOST_DAYS)
    most_risk: float = Field(default=0.05, gt=0, lt=1)
    shortest_leftover: int = Field(default=3, ge=1)
    regions: str | None = None
    whole_weeks: bool = False
    preset: Annotated[Literal["safe-harbor"], BeforeValidator(_as_preset)] | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.min_days > self.max_days:
            raise ValueError(message("min_days_above_max", days=self.min_days))
        for template in (self.tag, self.numbered):
            if set(_FIELD.findall(template)) - {"label", "LABEL", "kind", "n"}:
                raise ValueError(message("bad_mask_template"))
        if "{n}" not in self.numbered:
            raise ValueError(message("mask_template_unnumbered"))
        if not self.offsets:
            raise ValueError(message("no_whole_week"))
        if self.preset and {self.strategy, *self.labels.values()} - {"tag", "numbered", "remove"}:
            raise ValueError(message("weaker_than_preset"))
        return self

    @property
    def offsets(self) -> range:
        """The numbers of days by which dates may be shifted."""
        step = 7 if self.whole_weeks else 1
        return range(self.min_days + -self.min_days % step, self.max_days + 1, step)

    @property
    def uses_key(self) -> bool:
        return "surrogate" in (self.strategy, *self.labels.values())

    def strategy_of(self, label: str) -> str:
        if self.preset and self.kind_of(label) in (MaskKind.DATE, MaskKind.AGE):
            return "generalise"
        return self.labels.get(label, self.strategy)

    def hidden(self, spans: Iterable[Span]) -> list[Span]:
        """Return the spans that are to be masked."""
        return [span for span in spans if self.strategy_of(span.label) != "keep"]

    def kind_of(self, label: str) -> MaskKind:
        return self.kinds.get(label) or kind_of(label)

    def spell(self, template: str, label: str, number: int) -> str:
        """Fill in a tag's template.

        >>> Policy().spell("[{LABEL} {n}] __{label}__", "First_Name", 2)
        '[FIRST_NAME 2] __first_name__'
        """
        values = {"label": label.lower(), "LABEL": label.upper(), "kind": self.kind_of(label)}
        return _FIELD.sub(lambda field: values.get(field[1], str(number)), template)


def policy_for(
    guideline: Guideline, table: Mapping[str, Any], overrides: Mapping[str, Any]
) -> Policy:
    """Return the policy of a table `[deidentify]`, with `overrides` on top.

    A preset among them takes the place of the table's strategies.
    """
    if overrides.get("preset"):
        table = {key: value for key, value in table.items() if key not in ("strategy", "labels")}
    merged = {**table, **overrides}
    for key in ("labels", "kinds"):
        given = {**table.get(key, {}), **overrides.get(key, {})}
        merged[key] = {_label(guideline, name): value for name, value in given.items()}
    merged["kinds"] = kinds_of(guideline) | merged["kinds"]
    return checked_policy(merged)


def checked_policy(settings: Mapping[str, Any]) -> Policy:
    """Build a policy, or raise `ProjectError` naming the wrong setting."""
    try:
        return Policy.model_validate(settings)
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"{part}: " for part in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        raise ProjectError.coded("bad_masking_setting", where=where, cause=cause) from None


def _label(guideline: Guideline, spelling: str) -> str:
    if not (name := guideline.recognise(spelling)):
        raise GuidelineError.coded("strategy_for_unknown_label", spelling=spelling)
    return guideline.retired.get(name) or name
