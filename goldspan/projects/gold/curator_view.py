"""Show a curator the readings of a document, and record what they decide as rulings."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, starmap

from goldspan.analysis.gold.rulings import Decision, DecisionMethod, Resolution
from goldspan.analysis.gold.votes import Ballot, Dispute
from goldspan.analysis.span_pairs import unshared
from goldspan.corpus.annotation import Annotation, SetKind
from goldspan.corpus.document import Document
from goldspan.corpus.errors import ConflictError, ProjectError
from goldspan.corpus.span import Span
from goldspan.projects.annotation.span_checks import are_same, checked, without_confidence
from goldspan.projects.app_settings import app_settings_of, readers
from goldspan.projects.gold.consolidation import gold_revision
from goldspan.projects.gold.disputes import refuse_clashes
from goldspan.projects.project import Project
from goldspan.store.revision import Revision


@dataclass(frozen=True, slots=True)
class CuratorView:
    """A document with its gold and each annotator's reading."""

    document: Document
    # None until the readings are merged.
    gold: Revision | None
    # Each span has the details that it would have in the gold.
    readings: Mapping[str, Sequence[Span]]


def reopened_rulings(gold: Revision) -> dict[Span, str]:
    """Return each disputed span that a referee had accepted, with that referee."""
    accepted = {one.span.key: one.referee for one in gold.decisions if one.accepted}
    return {one.span: name for one in gold.disputes if (name := accepted.get(one.span.key))}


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
        readings = _readings(project, gold) if gold and gold.sources else finished
        ballot = Ballot(readings)
        merged = {name: list(map(ballot.merged, own)) for name, own in readings.items()}
        return CuratorView(project.store.documents.get(document_id), gold, merged)


def save_curator_view(
    project: Project,
    curator: str,
    document_id: str,
    version: str,
    spans: Sequence[Span],
    undecided: Sequence[Span],
) -> CuratorView:
    """Make `spans` the gold, and return it as stored. A dispute in neither list is rejected."""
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
        if are_same(spans, old.annotation.spans) and not any(unshared(undecided, disputed)):
            return view
        if version != str(old.key):
            raise ConflictError.coded("gold_changed_elsewhere")
        new = with_rulings(project, old, curator, spans, undecided)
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
) -> Revision:
    """Return the gold revision that has `spans`, and `undecided` as its disputes.

    Each difference from `old` becomes a ruling, which outlasts a later merge.
    """
    kept, before = {span.key: span for span in without_confidence(spans)}, old.annotation
    if not old.sources:
        return Revision(replace(before, spans=tuple(kept.values())), curator)
    ballot = Ballot(_readings(project, old))
    had = {span.key: span for span in without_confidence(before.spans)}
    open_ = {span.key for span in undecided} - kept.keys()
    disputed = {one.span.key: one.span for one in old.disputes}
    decisions = {key: Decision(span, (), DecisionMethod.MAJORITY) for key, span in had.items()}
    decisions |= {
        one.span.key: replace(one, span=had.get(one.span.key, one.span)) for one in old.decisions
    }
    changed = {key for key in had.keys() | kept.keys() if had.get(key) != kept.get(key)}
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
    annotation = Annotation(new.annotation.spans, new.annotation.status, before.carried)
    return replace(
        new, annotation=annotation, author=curator, guideline_version=old.guideline_version
    )


def _readings(project: Project, gold: Revision) -> dict[str, Sequence[Span]]:
    return {name: one.annotation.spans for name, one in project.store.sets.sources_of(gold).items()}
