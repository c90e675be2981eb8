"""Show a curator the readings of a document, and record what they decide as rulings."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from goldspan.analysis.gold.rulings import Decision, DecisionMethod, Resolution
from goldspan.analysis.gold.votes import Ballot, Dispute
from goldspan.corpus.annotation import Annotation, SetKind
from goldspan.corpus.document import Document
from goldspan.corpus.errors import ConflictError, ProjectError
from goldspan.corpus.span import Span
from goldspan.projects.annotation.span_checks import checked, without_confidence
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
    readings: Mapping[str, Sequence[Span]]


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
        return CuratorView(project.store.documents.get(document_id), gold, readings)


def save_curator_view(
    project: Project,
    curator: str,
    document_id: str,
    version: str,
    spans: Sequence[Span],
    undecided: Sequence[Span],
) -> str:
    """Make `spans` the gold. A dispute that is in neither list is rejected."""
    sets, gold = project.store.sets, app_settings_of(project).gold
    with project.store.transaction():
        if not (old := sets.head(gold, document_id)):
            raise ProjectError.coded("no_gold_yet")
        earlier = [*old.annotation.spans, *(dispute.span for dispute in old.disputes)]
        text = project.store.documents.get(document_id).text
        spans = checked(spans, text, project.guideline, earlier)
        present = project.guideline.under_present_labels(undecided)
        new = with_rulings(project, old, curator, spans, present)
        if (new.annotation, new.disputes) == (old.annotation, old.disputes):
            return str(old.key)
        if version != str(old.key):
            raise ConflictError.coded("gold_changed_elsewhere")
        return str(save_ruling(project, gold, document_id, old, new))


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
    ballot, had = Ballot(_readings(project, old)), {span.key: span for span in before.spans}
    open_ = {span.key: span for span in undecided if span.key not in kept}
    disputes = {one.span.key: one for one in old.disputes}
    decisions = {key: Decision(span, (), DecisionMethod.MAJORITY) for key, span in had.items()}
    decisions |= {
        one.span.key: replace(one, span=had.get(one.span.key, one.span)) for one in old.decisions
    }
    for key in (had.keys() ^ kept.keys()) | disputes.keys():
        span = kept.get(key) or had.get(key) or disputes[key].span
        span = ballot.merged(span) if key not in had else span
        decisions[key] = Decision(
            span, ballot.marked_by(span), DecisionMethod.RULING, curator, key in kept
        )
    # A ruling that the curator has undone is a dispute again.
    left = [Dispute(Span.over(*key), ballot.marked_by(span)) for key, span in open_.items()]
    outcome = Resolution(
        tuple(one for key, one in decisions.items() if key not in open_), tuple(left)
    )
    new = gold_revision(outcome, old.sources)
    annotation = Annotation(new.annotation.spans, new.annotation.status, before.carried)
    return replace(
        new, annotation=annotation, author=curator, guideline_version=old.guideline_version
    )


def _readings(project: Project, gold: Revision) -> dict[str, Sequence[Span]]:
    return {name: one.annotation.spans for name, one in project.store.sets.sources_of(gold).items()}
