"""Annotation edit distance: the cheapest editor actions that turn suggestions into a reference."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from enum import StrEnum
from math import isfinite
from operator import itemgetter
from typing import cast

from goldspan.analysis.span_pairs import best_assignment, unshared
from goldspan.corpus.errors import InputError
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span

# Costs are compared to this many parts of the largest, so that the matching runs on whole numbers.
_RESOLUTION = 1_000_000
_ALL_BUT_THE_SPAN = itemgetter(0, 1, 2, 3)


class Action(StrEnum):
    ADD = "add"
    DELETE = "delete"
    RELABEL = "relabel"
    RESIZE = "resize"


@dataclass(frozen=True, slots=True)
class Costs:
    """The cost of each editor action."""

    add: float = 1
    delete: float = 1
    relabel: float = 1
    resize: float = 1

    def __post_init__(self) -> None:
        if not all(isfinite(cost) and cost > 0 for cost in astuple(self)):
            raise InputError.coded("bad_cost")

    def of(self, action: Action) -> float:
        cost: float = getattr(self, action)
        return cost


UNIT_COSTS = Costs()


@dataclass(frozen=True, slots=True)
class Edit:
    """One action. An add has no `before`, and a delete no `after`."""

    action: Action
    before: Span | None
    after: Span | None

    @property
    def span(self) -> Span:
        """The span that it leaves or, for a delete, the one that it removes."""
        return cast(Span, self.after or self.before)


def edit_script(
    suggested: Sequence[Span],
    reference: Sequence[Span],
    costs: Costs = UNIT_COSTS,
    *,
    resize: bool = True,
) -> list[Edit]:
    """Return a cheapest script. Without `resize`, a wrong boundary costs a delete and an add.

    >>> [edit.action.value for edit in edit_script([Span(0, 3, "LOC")], [Span(0, 8, "PER")])]
    ['relabel', 'resize']
    """
    script: list[Edit] = []
    for before, after in differences(suggested, reference, costs, resize=resize):
        if before and after:
            script += _changes(before, after)
        else:
            script.append(Edit(Action.DELETE if before else Action.ADD, before, after))
    return script


def differences(
    suggested: Sequence[Span],
    reference: Sequence[Span],
    costs: Costs = UNIT_COSTS,
    *,
    resize: bool = True,
) -> Iterator[tuple[Span | None, Span | None]]:
    """Yield each wrong suggestion with the span that it should be, as a cheapest script pairs them.

    None stands in for the side that has nothing there.
    """
    # At other costs, a chain of cheap changes may beat leaving a right span alone.
    if not resize or costs.add + costs.delete <= 2 * min(costs.relabel, costs.resize):
        suggested, reference = unshared(suggested, reference)
    for before, after in _clusters(suggested, reference):
        if resize and costs is UNIT_COSTS and _is_plain_pair(before, after):
            yield before[0], after[0]
            continue
        partners = _match(before, after, costs, resize)
        for index, span in enumerate(before):
            yield span, after[partners[index]] if index in partners else None
        matched = set(partners.values())
        yield from ((None, span) for index, span in enumerate(after) if index not in matched)


def _is_plain_pair(before: list[Span], after: list[Span]) -> bool:
    """Whether a cluster is the usual one: two spans, which overlap as they have no gaps."""
    return len(before) == len(after) == 1 and not (before[0].fragments or after[0].fragments)


def _changes(before: Span, after: Span) -> Iterator[Edit]:
    if before.label != after.label:
        relabelled = replace(before, label=after.label)
        yield Edit(Action.RELABEL, before, relabelled)
        before = relabelled
    if before.extent != after.extent:
        yield Edit(Action.RESIZE, before, after)


def _clusters(
    left: Iterable[Span], right: Iterable[Span]
) -> Iterator[tuple[list[Span], list[Span]]]:
    """Split both sides wherever no span of either crosses."""
    sided = [
        (span.start, side, -span.end, span.label, span)
        for side, spans in enumerate((left, right))
        for span in spans
    ]
    cluster: tuple[list[Span], list[Span]] = ([], [])
    reach = 0
    for _, side, _, _, span in sorted(sided, key=_ALL_BUT_THE_SPAN):
        if reach and span.start >= reach:
            yield cluster
            cluster = ([], [])
        cluster[side].append(span)
        reach = max(reach, span.end)
    yield cluster


def _match(before: list[Span], after: list[Span], costs: Costs, resize: bool) -> dict[int, int]:
    """Pair spans one to one so as to save the most over deleting and adding them all."""
    if not (before and after):
        return {}
    unit = max(costs.add, costs.delete, costs.relabel, costs.resize) / _RESOLUTION
    # Between equally cheap scripts, prefer leaving a span alone, then changing it. The bonuses
    # for that add up to less than one unit.
    tie_room = 3 * min(len(before), len(after)) + 1
    gains = {}
    for old, new in overlapping_pairs(before, after):
        relabels = before[old].label != after[new].label
        resizes = before[old].extent != after[new].extent
        cost = relabels * costs.relabel + resizes * costs.resize
        saved = round((costs.delete + costs.add - cost) / unit)
        if saved >= 0 and (resize or not resizes):
            gains[old, new] = saved * tie_room + (1 if cost else 3)
    return best_assignment(gains)
