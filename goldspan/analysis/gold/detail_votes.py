"""Vote on the attributes, codes and relations of a document's gold spans, and keep the rulings."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from goldspan.analysis.gold.rulings import DecisionMethod
from goldspan.analysis.gold.votes import Readings, outcome_among_rivals
from goldspan.analysis.matched_details import details_on
from goldspan.corpus.details import Detail, DetailKind, has_details, in_order, moved_detail
from goldspan.corpus.span import Span, SpanKey

# True is in the gold, False is not, and None is in dispute.
Outcome = bool | None


@dataclass(frozen=True, slots=True)
class DetailDecision:
    """Who gave a span a detail, and how that was decided, if it has been."""

    detail: Detail
    proposed_by: tuple[str, ...]
    method: DecisionMethod
    referee: str | None = None
    accepted: Outcome = True


class DetailBallot:
    """The details that the readers gave to `spans`, which are a document's gold.

    A reader has a vote only on spans that they marked, if with other boundaries or another label.
    Of the `doubtful` relations a reader said more than the gold can hold, so only a referee can
    accept them.
    """

    def __init__(
        self,
        readings: Readings,
        spans: Sequence[Span],
        method: DecisionMethod,
        undirected: Container[str] = (),
        doubtful: Iterable[Detail] = (),
    ) -> None:
        self._doubtful = {in_order(one, undirected) for one in doubtful}
        self._keys, self._method = {span.key for span in spans}, method
        self._voters: defaultdict[Detail, list[str]] = defaultdict(list)
        self._marked: list[set[SpanKey]] = []
        entities = {}
        for reader in sorted(readings) if any(map(has_details, readings.values())) else ():
            marked, details = details_on(spans, readings[reader], undirected)
            self._marked.append(marked)
            entities[reader] = _first_mentions(details)
            for detail in details:
                self._voters[detail].append(reader)
        self._alternatives = defaultdict(list)
        for detail in self._voters:
            if detail.kind is DetailKind.ENTITY:
                # A reader who has another mention between the two joins them too.
                self._voters[detail] = [
                    reader
                    for reader, first in entities.items()
                    if len({first.get(key, key) for key in detail.spans}) == 1
                ]
            self._alternatives[detail.question].append(detail)

    def decide(
        self,
        earlier: Iterable[DetailDecision] = (),
        wanted: Mapping[Detail, Outcome] | None = None,
        referee: str | None = None,
        method: DecisionMethod = DecisionMethod.RULING,
    ) -> tuple[DetailDecision, ...]:
        """Combine the vote with earlier rulings. What is `wanted` otherwise is the referee's.

        A ruling stands as one on a span does. One on a span that has left the gold is kept.
        """
        voted = {detail: self._vote(detail) for detail in self._voters}
        decided = voted | {one.detail: self._upheld(one, voted) for one in earlier if one.referee}
        self._dispute_new_values(decided)
        for detail, outcome in (wanted or {}).items():
            if not self.applies(detail) or _outcome(decided, detail) is outcome:
                continue
            voters = tuple(self._voters.get(detail, ()))
            ruling = DetailDecision(detail, voters, method, referee, outcome)
            is_as_voted = _outcome(voted, detail) is outcome
            decided[detail] = self._vote(detail) if is_as_voted else ruling
        return tuple(one for one in decided.values() if one.referee or one.accepted is not False)

    def applies(self, detail: Detail) -> bool:
        return self._keys.issuperset(detail.spans)

    def _vote(self, detail: Detail) -> DetailDecision:
        if not (voters := self._voters.get(detail)):
            return DetailDecision(detail, (), self._method, accepted=False)
        readers = sum(marked.issuperset(detail.spans) for marked in self._marked)
        others = [set(self._voters[one]) for one in self._alternatives[detail.question]]
        rivals = [who for who in others if who.isdisjoint(voters)]
        outcome = outcome_among_rivals(
            frozenset(voters), rivals, lambda who: self._rule(len(who), readers)
        )
        # Its readers may have marked the span twice, with another value as well.
        is_one_of_two = sum(who.issuperset(voters) for who in others) > 1
        if detail in self._doubtful or (is_one_of_two and detail.kind is DetailKind.ATTRIBUTE):
            outcome = False if outcome is False else None
        return DetailDecision(detail, tuple(voters), self._method, accepted=outcome)

    def _rule(self, votes: int, readers: int) -> Outcome:
        if self._method is DecisionMethod.UNION or votes == readers:
            return True
        is_open = self._method is DecisionMethod.UNANIMOUS or 2 * votes == readers
        return None if is_open else 2 * votes > readers

    def _upheld(
        self, ruling: DetailDecision, voted: Mapping[Detail, DetailDecision]
    ) -> DetailDecision:
        if not self.applies(ruling.detail):
            return ruling
        voters, outcome = tuple(self._voters.get(ruling.detail, ())), _outcome(voted, ruling.detail)
        is_reopened = voters != ruling.proposed_by and outcome not in (None, ruling.accepted)
        return replace(
            ruling, proposed_by=voters, accepted=None if is_reopened else ruling.accepted
        )

    def _dispute_new_values(self, decided: dict[Detail, DetailDecision]) -> None:
        """An attribute has one value, so the vote can't add another beside a referee's."""
        attributes = [one for one in decided.values() if one.detail.kind is DetailKind.ATTRIBUTE]
        ruled = {one.detail.question for one in attributes if one.referee and one.accepted}
        for one in attributes:
            if one.accepted and not one.referee and one.detail.question in ruled:
                decided[one.detail] = replace(one, accepted=None)


def _first_mentions(details: Iterable[Detail]) -> dict[SpanKey, SpanKey]:
    first: dict[SpanKey, SpanKey] = {}
    for one in details:
        if one.kind is DetailKind.ENTITY and one.target:
            first[one.span] = first.get(one.target, one.target)
    return first


def _outcome(decisions: Mapping[Detail, DetailDecision], detail: Detail) -> Outcome:
    return decisions[detail].accepted if detail in decisions else False


def moved(
    decisions: Iterable[DetailDecision], new_keys: Mapping[SpanKey, SpanKey]
) -> tuple[DetailDecision, ...]:
    """Return the decisions about spans that have been resized or relabelled, once for each."""
    found: dict[Detail, DetailDecision] = {}
    for one in decisions:
        detail = moved_detail(one.detail, new_keys)
        if detail not in found or one.accepted:
            found[detail] = replace(one, detail=detail)
    return tuple(found.values())
