"""Merge several annotators' spans by vote. What a method can't decide is a dispute."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from goldspan.corpus.overlaps import covered, overlapping_pairs
from goldspan.corpus.span import Extent, Span, in_reading_order

Readings = Mapping[str, Sequence[Span]]
# From those who marked a span: True to accept it, False to reject it, None to ask a referee.
Rule = Callable[[Set[str]], bool | None]


@dataclass(frozen=True, slots=True)
class Dispute:
    """A span that the vote neither accepts nor rejects, and those who marked it."""

    span: Span
    marked_by: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class VoteResult:
    """The accepted and the disputed spans of one document."""

    # Each accepted span, with those who proposed it.
    proposers: Mapping[Span, tuple[str, ...]]
    disputes: tuple[Dispute, ...]

    @property
    def spans(self) -> tuple[Span, ...]:
        return in_reading_order(self.proposers)


class Ballot:
    """The spans that anybody marked on one document, by number, with who marked each."""

    def __init__(self, readings: Readings) -> None:
        self._votes: defaultdict[tuple[Extent, str], dict[str, Span]] = defaultdict(dict)
        for reader in sorted(readings):
            for span in readings[reader]:
                self._votes[span.key].setdefault(reader, span)
        self.candidates = in_reading_order(Span.over(*key) for key in self._votes)
        self.voters = [frozenset(self._votes[span.key]) for span in self.candidates]
        # Overlapping spans are rivals unless some annotator marked both.
        self.rivals: defaultdict[int, set[int]] = defaultdict(set)
        for one, other in overlapping_pairs(self.candidates, self.candidates):
            if self.voters[one].isdisjoint(self.voters[other]):
                self.rivals[one].add(other)

    def marked_by(self, span: Span) -> tuple[str, ...]:
        return tuple(self._votes.get(span.key, ()))

    def merged(self, span: Span) -> Span:
        """Return the span with the details that its annotators gave it."""
        versions = list(self._votes.get(span.key, {}).values())
        return _merge(versions, span.key) if versions else span

    def decide(self, rule: Rule) -> VoteResult:
        """Apply a voting rule to every candidate."""
        accepted, disputed = [], []
        for index, voters in enumerate(self.voters):
            rivals = [self.voters[rival] for rival in self.rivals[index]]
            if outcome := outcome_among_rivals(voters, rivals, rule):
                accepted.append([index])
            elif outcome is None:
                disputed.append(index)
        return self.verdict(accepted, disputed)

    def verdict(self, accepted: Iterable[Sequence[int]], disputed: Iterable[int]) -> VoteResult:
        """Return the result for the accepted and disputed candidates, given by number.

        Each group of accepted candidates becomes the one span that covers it.
        """
        proposers = {}
        for group in accepted:
            spans = [self.candidates[index] for index in group]
            versions = [one for span in spans for one in self._votes[span.key].values()]
            merged = _merge(versions, (tuple(covered(spans)), spans[0].label))
            proposers[merged] = tuple(sorted({n for index in group for n in self.voters[index]}))
        doubtful = (self.candidates[index] for index in sorted(disputed))
        disputes = tuple(Dispute(span, self.marked_by(span)) for span in doubtful)
        return VoteResult(proposers, disputes)

    def contests(self) -> Iterator[list[int]]:
        """Yield each group of candidates that are rivals, directly or through others."""
        seen: set[int] = set()
        for first in range(len(self.candidates)):
            if first not in seen:
                group = [first]
                seen.add(first)
                for index in group:
                    group += (new := sorted(self.rivals[index] - seen))
                    seen.update(new)
                yield group


def outcome_among_rivals(
    voters: frozenset[str], rivals: Sequence[Set[str]], rule: Rule
) -> bool | None:
    """Apply a rule to one candidate, given who voted for each of its rivals.

    Rivals that each fail are disputed, unless they would also fail with their votes joined:
    three annotators who each draw a name differently agree that it is there.
    """
    outcome, is_beaten = rule(voters), any(map(rule, rivals))
    if outcome:
        return None if is_beaten else True
    return False if is_beaten or rule(voters.union(*rivals)) is False else None


def majority(readings: Readings) -> VoteResult:
    """Accept each span that more than half of the annotators marked, and dispute a tie.

    >>> verdict = majority({"ana": [Span(0, 3, "PER")], "ben": []})
    >>> verdict.spans, verdict.disputes[0].marked_by
    ((), ('ana',))
    """
    half = len(readings) / 2
    return Ballot(readings).decide(lambda who: None if len(who) == half else len(who) > half)


def unanimous(readings: Readings) -> VoteResult:
    """Accept what everyone marked, and dispute all the rest."""
    return Ballot(readings).decide(lambda who: len(who) == len(readings) or None)


def union(readings: Readings) -> VoteResult:
    """Accept what anyone marked. Rivals of one label are joined, and those of several disputed."""
    ballot, accepted, disputed = Ballot(readings), [], list[int]()
    for group in ballot.contests():
        if len({ballot.candidates[index].label for index in group}) == 1:
            accepted.append(group)
        else:
            disputed += group
    return ballot.verdict(accepted, disputed)


def weighted(
    readings: Readings, probability: Callable[[Set[str], Set[str]], float], certainty: float
) -> VoteResult:
    """Accept or reject a span only if that is right with at least the given certainty."""

    def rule(voters: Set[str]) -> bool | None:
        chance = probability(readings.keys(), voters)
        return chance > 0.5 if max(chance, 1 - chance) >= certainty else None

    return Ballot(readings).decide(rule)


def _merge(versions: list[Span], key: tuple[Extent, str]) -> Span:
    """Keep every note, and the attribute values that most of the span's annotators gave."""
    given = Counter(item for span in versions for item in span.attributes.items())
    attributes = {name: value for (name, value), n in given.items() if n > len(versions) / 2}
    notes = dict.fromkeys(span.note for span in versions if span.note)
    entities = {span.entity for span in versions}
    return Span.over(
        *key,
        attributes=attributes,
        note="; ".join(notes) or None,
        entity=entities.pop() if len(entities) == 1 else None,
        event=next((span.event for span in versions if span.event), None),
    )
