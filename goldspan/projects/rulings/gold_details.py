"""Put the decided attributes, codes and relations on a gold revision's spans."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from goldspan.analysis.gold.detail_votes import DetailBallot, DetailDecision, Outcome, moved
from goldspan.analysis.gold.rulings import DecisionMethod
from goldspan.analysis.gold.votes import Readings
from goldspan.corpus.annotation import Status
from goldspan.corpus.details import (
    Detail,
    DetailKind,
    details_of,
    has_details,
    in_order,
    with_details,
    with_ids,
)
from goldspan.corpus.span import Span, SpanKey
from goldspan.formats.brat.carried_lines import qualified_relations
from goldspan.projects.project import Project
from goldspan.store.revision import Review, Revision

_STRICT_VOTES = DecisionMethod.UNANIMOUS, DecisionMethod.UNION


def with_decided_details(gold: Revision, decisions: Sequence[DetailDecision]) -> Revision:
    """Return the revision with these decisions. With an open dispute, it is a draft."""
    spans = gold.annotation.spans
    if not (decisions or has_details(spans)):
        return gold
    keys = {span.key for span in spans}
    present = [one for one in decisions if keys.issuperset(one.detail.spans)]
    spans = with_details(spans, (one.detail for one in present if one.accepted))
    gold = replace(gold, annotation=replace(gold.annotation, spans=spans), details=(*decisions,))
    if gold.open_details:
        annotation = replace(gold.annotation, status=Status.DRAFT)
        return replace(gold, annotation=annotation, review=Review.DISPUTED)
    is_refereed = not gold.disputes and any(one.referee for one in present)
    return replace(gold, review=Review.REFEREED) if is_refereed else gold


def outcomes_in(
    project: Project, spans: Sequence[Span], disputed: Iterable[Detail]
) -> dict[Detail, Outcome]:
    """Return what a gold revision, or a curator's screen, says of each detail."""
    accepted = details_of(spans, project.guideline.undirected)
    return dict.fromkeys(disputed) | dict.fromkeys(accepted, True)


def with_detail_rulings(
    project: Project,
    old: Revision,
    new: Revision,
    referee: str,
    wanted: Mapping[Detail, Outcome],
) -> Revision:
    """Give `new` the details that are `wanted`, and none other that `old` had or disputed.

    Spans that `old` lacked also get what their readers' vote gives them.
    """
    spans, before = new.annotation.spans, old.annotation.spans
    keys = new_keys(before, spans)
    had = [DetailDecision(one, (), DecisionMethod.RULING) for one in details_of(before)]
    links = [one for one in old.details if one.accepted and one.detail.kind is DetailKind.ENTITY]
    dropped = (one.detail for one in moved([*had, *links, *old.open_details], keys))
    undirected = project.guideline.undirected
    sources = {name: one.annotation for name, one in project.store.sets.sources_of(old).items()}
    doubtful = (d for one in sources.values() for d in qualified_relations(one))
    readings = {name: one.spans for name, one in sources.items()}
    ballot = DetailBallot(
        readings, spans, _method_of(old), undirected, () if old.annotation.carried else doubtful
    )
    outcomes = {in_order(detail, undirected): False for detail in dropped}
    earlier = [
        replace(one, detail=in_order(one.detail, undirected)) for one in moved(old.details, keys)
    ]
    asked = {in_order(detail, undirected): outcome for detail, outcome in wanted.items()}
    # The keys of `asked` come first, since they have the codes' names as they were last given.
    return with_decided_details(new, ballot.decide(earlier, asked | outcomes | asked, referee))


def new_keys(before: Sequence[Span], after: Sequence[Span]) -> dict[SpanKey, SpanKey]:
    """Return what each span has become, as far as its id tells."""
    now = {span.id: span.key for span in after}
    return {span.key: now[span.id] for span in with_ids(before) if span.id in now}


def readings_behind(project: Project, gold: Revision) -> Readings:
    """Return the spans of each reading that a gold revision was made from."""
    return {name: one.annotation.spans for name, one in project.store.sets.sources_of(gold).items()}


def _method_of(gold: Revision) -> DecisionMethod:
    methods = {one.method for one in gold.decisions} | {one.method for one in gold.details}
    return next((one for one in _STRICT_VOTES if one in methods), DecisionMethod.MAJORITY)
