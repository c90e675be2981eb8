"""Show a curator the readings of a document, and record what they decide as rulings."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, starmap

from goldspan.analysis.gold.rulings import Decision, DecisionMethod, Resolution
from goldspan.analysis.gold.votes import Ballot, Dispute
from goldspan.analysis.span_pairs import unshared
from goldspan.corpus.annotation import Annotation, SetKind
from goldspan.corpus.details import (
    Detail,
    has_details,
    with_ids,
    without_confidence,
    without_dangling,
    without_details,
)
from goldspan.corpus.document import Document
from goldspan.corpus.errors import ConflictError, ProjectError
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.projects.annotation.span_checks import are_same, checked
from goldspan.projects.app_settings import app_settings_of, readers
from goldspan.projects.gold.consolidation import gold_revision
from goldspan.projects.gold.disputes import refuse_clashes
from goldspan.projects.project import Project
from goldspan.projects.rulings.gold_details import outcomes_in, readings_behind, with_detail_rulings
from goldspan.store.revision import Revision


@dataclass(frozen=True, slots=True)
class CuratorView:
    """A document with its gold and each annotator's reading."""

    document: Document
    # None until the readings are merged.
    gold: Revision | None
    # Without details: a span that enters the gold gets those that its readers' vote gives it.
    readings: Mapping[str, Sequence[Span]]


def reopened_rulings(gold: Revision) -> dict[Span, str]:
    """Return each disputed span that a referee had accepted, with that referee."""
    accepted = {one.span.key: one.referee for one in gold.decisions if one.accepted}
    return {one.span: name for one in gold.disputes if (name := accepted.get(one.span.key))}


def spans_to_curate(gold: Revision, guideline: Guideline) -> tuple[Span, ...]:
    """Where details matter, each span has an id, by which their rulings follow it if it moves."""
    spans = gold.annotation.spans
    needs_ids = gold.details or guideline.has_detail_types or has_details(spans)
    return with_ids(spans) if needs_ids else spans


def next_disputed(project: Project, after: str | None) -> str | None:
    """Return the next gold document with an open dispute. After the last comes the first."""
    return project.store.counts.next_disputed(app_settings_of(project).gold, after)


def open_curator_view(project: Project, document_id: str) -> CuratorView:
    """Return a document for curation.

    The readings are those that the gold was made from, or else the finished ones.
    """
    sets = project.store.sets
    with project.store.snapshot():
        gold = sets.head(app_settings_of(project).gold, document_id)
        heads = {name: sets.head(name, document_id) for name in readers(project)}
        finished = {
            name: one.annotation.spans for name, one in heads.items() if one and one.is_done
        }
        readings = readings_behind(project, gold) if gold and gold.sources else finished
        ballot = Ballot(readings)
        merged = {
            name: [without_details(ballot.merged(one)) for one in own]
            for name, own in readings.items()
        }
        return CuratorView(project.store.documents.get(document_id), gold, merged)


def save_curator_view(
    project: Project,
    curator: str,
    document_id: str,
    version: str,
    spans: Sequence[Span],
    undecided: Sequence[Span],
    open_details: Collection[Detail] = (),
) -> CuratorView:
    """Make `spans` the gold, and return it as stored. A dispute that is not sent is rejected."""
    with project.store.transaction():
        view = open_curator_view(project, document_id)
        if not (old := view.gold):
            raise ProjectError.coded("no_gold_yet")
        disputed = [dispute.span for dispute in old.disputes]
        earlier = [*old.annotation.spans, *disputed, *chain(*view.readings.values())]
        spans, undecided = (
            checked(sent, view.document.text, project.guideline, earlier)
            for sent in (spans, undecided)
        )
        is_as_disputed = not any(unshared(undecided, disputed)) and {*open_details} == {
            one.detail for one in old.open_details
        }
        if is_as_disputed and are_same(spans, spans_to_curate(old, project.guideline)):
            return view
        if version != str(old.key):
            raise ConflictError.coded("gold_changed_elsewhere")
        new = with_rulings(project, old, curator, spans, undecided, open_details)
        new = _with_decisions(new, _undone_rulings(project, document_id, old, new))
        save_ruling(project, app_settings_of(project).gold, document_id, old, new)
        return open_curator_view(project, document_id)


def _undone_rulings(
    project: Project, document_id: str, old: Revision, new: Revision
) -> Iterator[Decision]:
    """Yield the reopened ruling, if any, behind each dispute that an undo has brought back."""
    back = {one.span.key for one in new.disputes} - {one.span.key for one in old.disputes}
    sets = project.store.sets
    history = sets.history(app_settings_of(project).gold, document_id) if back else []
    for earlier in (sets.revision(one.key) for one in reversed(history) if back and one.disputes):
        found = back & {one.span.key for one in earlier.disputes}
        yield from (one for one in earlier.decisions if one.span.key in found)
        back -= found


def _with_decisions(revision: Revision, more: Iterable[Decision]) -> Revision:
    decisions = sorted([*revision.decisions, *more], key=lambda one: one.span.key)
    return replace(revision, decisions=tuple(decisions))


def save_ruling(project: Project, gold: str, document_id: str, old: Revision, new: Revision) -> int:
    """Save a curator's revision, and return its key. Call this inside a transaction."""
    sets = project.store.sets
    sets.check_kind(gold, SetKind.GOLD)
    refuse_clashes(project, document_id, old, new)
    sets.save(gold, document_id, new)
    return sets.get(gold, document_id).key


def with_rulings(
    project: Project,
    old: Revision,
    curator: str,
    spans: Sequence[Span],
    undecided: Collection[Span],
    open_details: Collection[Detail],
) -> Revision:
    """Return the gold revision that has `spans`, with `undecided` and `open_details` in dispute.

    Each difference from `old` becomes a ruling, which outlasts a later merge.
    """
    kept, before = {span.key: span for span in without_confidence(spans)}, old.annotation
    if not old.sources:
        return Revision(replace(before, spans=without_dangling([*kept.values()])), curator)
    ballot = Ballot(readings_behind(project, old))
    had = {span.key: span for span in without_confidence(before.spans)}
    open_ = {span.key for span in undecided} - kept.keys()
    disputed = {one.span.key: one.span for one in old.disputes}
    decisions = {key: Decision(span, (), DecisionMethod.MAJORITY) for key, span in had.items()}
    decisions |= {one.span.key: one for one in old.decisions}
    # The spans as they were sent, for their ids.
    decisions |= {key: replace(decisions[key], span=kept[key]) for key in had.keys() & kept.keys()}
    changed = {
        key for key in had.keys() | kept.keys() if _bare(had.get(key)) != _bare(kept.get(key))
    }
    for key in (changed | disputed.keys()) - open_:
        span = kept.get(key) or had.get(key) or disputed[key]
        decisions[key] = Decision(
            span, ballot.marked_by(span), DecisionMethod.RULING, curator, key in kept
        )
    # A ruling that the curator has undone is a dispute again.
    for key in open_ - disputed.keys():
        decisions.pop(key, None)
    left = [Dispute(span, ballot.marked_by(span)) for span in starmap(Span.over, open_)]
    outcome = Resolution(tuple(decisions.values()), tuple(left))
    new = gold_revision(outcome, old.sources)
    new = with_detail_rulings(project, old, new, curator, outcomes_in(project, spans, open_details))
    annotation = Annotation(new.annotation.spans, new.annotation.status, before.carried)
    return replace(
        new, annotation=annotation, author=curator, guideline_version=old.guideline_version
    )


def _bare(span: Span | None) -> Span | None:
    return span and without_details(span)
