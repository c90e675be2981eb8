"""Who proposed and who decided each gold span, and how a referee's decisions outlast a new vote."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from goldspan.analysis.gold.votes import Ballot, Dispute, VoteResult
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Extent, Span

_Key = tuple[Extent, str]


class DecisionMethod(StrEnum):
    """How a gold span was decided."""

    MAJORITY = "majority"
    UNANIMOUS = "unanimous"
    UNION = "union"
    RELIABILITY = "reliability"
    SINGLE_READ = "single reading"
    # A referee read the whole document, or ruled on this one span.
    READING = "referee's reading"
    RULING = "referee's ruling"


@dataclass(frozen=True, slots=True)
class Decision:
    """Who proposed a span, and how it was accepted or rejected."""

    span: Span
    proposed_by: tuple[str, ...]
    method: DecisionMethod
    referee: str | None = None
    # Only a referee's rejections are kept.
    accepted: bool = True


@dataclass(frozen=True, slots=True)
class Resolution:
    """One document's decisions and open disputes, and how many rulings were reopened."""

    decisions: tuple[Decision, ...]
    disputes: tuple[Dispute, ...] = ()
    reopened: int = 0

    @property
    def spans(self) -> tuple[Span, ...]:
        """The accepted spans that are not in dispute."""
        disputed = {one.span.key for one in self.disputes}
        return tuple(d.span for d in self.decisions if d.accepted and d.span.key not in disputed)


def keep_rulings(
    ballot: Ballot,
    verdict: VoteResult,
    method: DecisionMethod,
    earlier: Sequence[Decision],
    left_open: Sequence[Dispute] = (),
) -> Resolution:
    """Combine a new vote with the referee's earlier rulings, and the disputes `left_open`.

    A ruling stands unless those who marked the span have changed, and the vote now goes the other
    way. It is then a dispute again, and stays among the decisions, so that the next vote can't
    settle it either.
    """
    decided = {span.key: Decision(span, who, method) for span, who in verdict.proposers.items()}
    disputes, reopened = {one.span.key: one for one in verdict.disputes}, []
    for ruling in (one for one in earlier if one.referee):
        key, voters = ruling.span.key, ballot.marked_by(ruling.span)
        is_contradicted = key not in disputes and ruling.accepted != (key in decided)
        if is_contradicted and voters != ruling.proposed_by:
            decided.pop(key, None)
            disputes[key] = Dispute(Span.over(*key), voters)
            reopened.append(ruling)
        else:
            disputes.pop(key, None)
            decided[key] = replace(ruling, proposed_by=voters)
    _split_joined_spans(ballot, decided, disputes)
    # The referee never saw these, and they conflict with a span that the referee accepted.
    # Such a dispute stays open if the referee then rejects that span.
    known = {one.span.key for one in earlier}
    was_open = {(one.span.key, one.marked_by) for one in left_open}
    new = [one for key, one in decided.items() if key not in known]
    ruled = [one for one in decided.values() if one.referee]
    for mine, theirs in overlapping_pairs([d.span for d in new], [d.span for d in ruled]):
        key, voters, ruling = new[mine].span.key, new[mine].proposed_by, ruled[theirs]
        is_rival = set(voters).isdisjoint(ruling.proposed_by)
        if is_rival and (ruling.accepted or (key, voters) in was_open):
            decided.pop(key, None)
            disputes[key] = Dispute(Span.over(*key), voters)
    return Resolution((*decided.values(), *reopened), tuple(disputes.values()), len(reopened))


def _split_joined_spans(
    ballot: Ballot, decided: dict[_Key, Decision], disputes: dict[_Key, Dispute]
) -> None:
    """Undo each span that a union joined from rivals, if a referee ruled on one of them.

    The other rivals become disputes.
    """
    ruled = {key for key, one in decided.items() if one.referee}
    joins = [d.span for d in decided.values() if not (d.referee or ballot.marked_by(d.span))]
    parts: defaultdict[int, list[Span]] = defaultdict(list)
    for join, part in overlapping_pairs(joins, ballot.candidates):
        parts[join].append(ballot.candidates[part])
    for join, own in parts.items():
        if any(span.key in ruled for span in own):
            del decided[joins[join].key]
            left = (span for span in own if span.key not in decided)
            disputes |= {span.key: Dispute(span, ballot.marked_by(span)) for span in left}


def accept_referees_reading(
    ballot: Ballot,
    verdict: VoteResult,
    method: DecisionMethod,
    referee: str,
    reading: Sequence[Span],
) -> Resolution:
    """Take a referee's annotation of the whole document as gold.

    The referee is recorded as deciding each span that the vote disputed, or decided otherwise.
    """
    agreed = {span.key: who for span, who in verdict.proposers.items()}
    kept = {span.key for span in reading}
    decisions = [
        Decision(span, agreed[span.key], method)
        if span.key in agreed
        else Decision(span, ballot.marked_by(span), DecisionMethod.READING, referee)
        for span in reading
    ]
    decisions += [
        Decision(span, ballot.marked_by(span), DecisionMethod.READING, referee, accepted=False)
        for span in (*verdict.spans, *(dispute.span for dispute in verdict.disputes))
        if span.key not in kept
    ]
    return Resolution(tuple(decisions))
