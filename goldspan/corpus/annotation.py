"""What one annotation set says about one document."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from immutabledict import immutabledict

from goldspan.corpus.span import Span, in_reading_order


class SetKind(StrEnum):
    """Who or what made an annotation set."""

    PERSON = "person"
    MODEL = "model"
    GOLD = "gold"
    SIMULATED = "simulated"


class Status(StrEnum):
    """How far a set has got with a document.

    Only `DONE` says that the spans are all there is. A set may also lack a document.
    """

    DRAFT = "draft"
    DONE = "done"
    SKIPPED = "skipped"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Annotation:
    """One set's spans on one document, in reading order, and their status.

    `carried` holds what no span can, such as a note on a relation, under the name of the format
    that it came in and in that format's own syntax, for an export in the same format.
    """

    spans: tuple[Span, ...] = ()
    status: Status = Status.DONE
    carried: Mapping[str, tuple[str, ...]] = immutabledict()

    def __post_init__(self) -> None:
        object.__setattr__(self, "spans", in_reading_order(self.spans))
        carried = {name: tuple(items) for name, items in self.carried.items() if items}
        object.__setattr__(self, "carried", immutabledict(carried))
