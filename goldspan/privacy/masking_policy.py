"""How each label is to be masked: the table `[deidentify]` of goldspan.toml."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Span
from goldspan.guidelines.labels.kinds import read_kind
from goldspan.privacy.mask_kinds import MaskKind, kind_of, masked_as

MOST_DAYS = 3653
_FIELD = re.compile(r"\{(\w*)\}")


def _loosely(value: Any) -> str:
    return str(value).strip().lower().replace("generalize", "generalise")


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

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.min_days > self.max_days:
            raise ValueError(message("min_days_above_max", days=self.min_days))
        for template in (self.tag, self.numbered):
            if set(_FIELD.findall(template)) - {"label", "LABEL", "kind", "n"}:
                raise ValueError(message("bad_mask_template"))
        if "{n}" not in self.numbered:
            raise ValueError(message("mask_template_unnumbered"))
        return self

    def strategy_of(self, label: str) -> str:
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
