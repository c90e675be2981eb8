"""Make one reading of a document out of several, by majority."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Extent, Span, in_reading_order


@dataclass(frozen=True, slots=True)
class Dispute:
    """A span that the readers neither accept nor reject, and those who marked it."""

    span: Span
    marked_by: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    spans: tuple[Span, ...]
    disputes: tuple[Dispute, ...]
    attributes_without_majority: int


def majority(readings: Mapping[str, Sequence[Span]]) -> Verdict:
    """Accept each span that more than half of the readers marked.

    A span that exactly half marked is disputed. So are rival versions of a span, if half or more
    of the readers marked one of them and none has a majority: three readers who each draw a name
    differently agree that it is there, and it must not fall out of the gold.

    >>> verdict = majority({"ana": [Span(0, 3, "PER")], "ben": []})
    >>> verdict.spans, verdict.disputes[0].marked_by
    ((), ('ana',))
    """
    votes: defaultdict[tuple[Extent, str], dict[str, Span]] = defaultdict(dict)
    for reader, spans in readings.items():
        for span in spans:
            votes[span.key].setdefault(reader, span)
    candidates = in_reading_order(Span.over(*key) for key in votes)
    voters = [set(votes[span.key]) for span in candidates]
    half = len(readings) / 2
    # Overlapping spans are rivals unless some reader marked both.
    rivals: defaultdict[int, set[int]] = defaultdict(set)
    for one, other in overlapping_pairs(candidates, candidates):
        if voters[one].isdisjoint(voters[other]):
            rivals[one].add(other)
    accepted, disputes, unsettled = [], [], 0
    for index, span in enumerate(candidates):
        against = [voters[rival] for rival in rivals[index]]
        if len(voters[index]) > half:
            merged, left_out = _merge(list(votes[span.key].values()))
            accepted.append(merged)
            unsettled += left_out
        elif all(len(v) <= half for v in against) and len(voters[index].union(*against)) >= half:
            disputes.append(Dispute(span, tuple(sorted(voters[index]))))
    return Verdict(tuple(accepted), tuple(disputes), unsettled)


def _merge(versions: list[Span]) -> tuple[Span, int]:
    """Keep every note, and the attribute values that most of the span's readers gave."""
    given = Counter(item for span in versions for item in span.attributes.items())
    attributes = {name: value for (name, value), n in given.items() if n > len(versions) / 2}
    notes = dict.fromkeys(span.note for span in versions if span.note)
    entities = {span.entity for span in versions}
    merged = Span.over(
        *versions[0].key,
        attributes=attributes,
        note="; ".join(notes) or None,
        entity=entities.pop() if len(entities) == 1 else None,
    )
    return merged, len({name for name, _ in given} - attributes.keys())
