"""One save of one document in one set."""

from dataclasses import dataclass
from enum import StrEnum

from goldspan.analysis.gold.detail_votes import DetailDecision
from goldspan.analysis.gold.rulings import Decision
from goldspan.analysis.gold.votes import Dispute
from goldspan.corpus.annotation import Annotation, Status
from goldspan.corpus.span import Span


class Review(StrEnum):
    """How a consolidated document came about."""

    SINGLE_READ = "single-read"
    AGREED = "agreed"
    REFEREED = "refereed"
    DISPUTED = "disputed"


@dataclass(frozen=True, slots=True)
class Revision:
    """One saved version of a document's annotation in a set, with who made it and how."""

    annotation: Annotation
    author: str
    # Names the version of the work in the tool that it came from, so it is taken only once.
    origin: str | None = None
    # For these two, None is unknown: it differs from no time and from no suggestions.
    seconds: float | None = None
    shown: tuple[Span, ...] | None = None
    # The edits made in our own editor, those undone included.
    actions: int | None = None
    remark: str | None = None
    review: Review | None = None
    sources: tuple[int, ...] = ()
    disputes: tuple[Dispute, ...] = ()
    decisions: tuple[Decision, ...] = ()
    details: tuple[DetailDecision, ...] = ()
    # The present one, unless the work was done under an earlier guideline.
    guideline_version: int | None = None
    # Given by the store.
    key: int = 0
    saved_at: str = ""

    @property
    def is_done(self) -> bool:
        return self.annotation.status is Status.DONE

    @property
    def open_details(self) -> list[DetailDecision]:
        """The attributes, codes and relations of its spans that are in dispute."""
        undecided = [one for one in self.details if one.accepted is None]
        keys = {span.key for span in self.annotation.spans} if undecided else set()
        return [one for one in undecided if keys.issuperset(one.detail.spans)]
