"""Settle the disputes that a merged or dropped label leaves without a subject."""

from collections import Counter
from dataclasses import replace

from goldspan.analysis.gold.rulings import Decision, DecisionMethod
from goldspan.analysis.gold.votes import Ballot
from goldspan.corpus.annotation import SetKind, Status
from goldspan.corpus.details import without_details
from goldspan.corpus.overlaps import untouched
from goldspan.corpus.span import in_reading_order
from goldspan.guidelines.guideline import Guideline
from goldspan.projects.app_settings import sets_of
from goldspan.projects.project import Project
from goldspan.projects.rulings.gold_details import outcomes_in, with_detail_rulings
from goldspan.store.revision import Review, Revision

AUTHOR = "label change"


def update_disputes(project: Project, before: Guideline) -> None:
    """Bring each gold document's status into line with its disputes under the present labels.

    Call this inside a transaction. Spans, rulings and disputes of a dropped label stay in the
    revision, and are back when the label is.
    """
    sets, retired = project.store.sets, project.guideline.retired
    if retired == before.retired:
        return
    is_any_back = not before.retired.keys() <= retired.keys()
    for gold in sets_of(project, SetKind.GOLD):
        for doc in dict.fromkeys(
            [*sets.disputed(gold), *(sets.stale(gold) if is_any_back else ())]
        ):
            if new := _updated(project, sets.history(gold, doc)[-1], sets.get(gold, doc)):
                sets.save(gold, doc, new)
                _vote_on_new_spans(project, gold, doc)


def _vote_on_new_spans(project: Project, gold: str, document_id: str) -> None:
    """Spans that are now agreed get the details that their readers gave them."""
    head = project.store.sets.get(gold, document_id)
    wanted = outcomes_in(project, head.annotation.spans, (one.detail for one in head.open_details))
    new = with_detail_rulings(project, head, head, AUTHOR, wanted)
    if {one.detail for one in new.details} - {one.detail for one in head.details}:
        project.store.sets.save(gold, document_id, new)


def _updated(project: Project, saved: Revision, head: Revision) -> Revision | None:
    """`saved` has the labels that it was saved with, and `head` the present ones."""
    present, agreed = project.guideline.under_present_labels, _now_agreed(project, saved, head)
    is_disputed = len(head.disputes) > len(agreed) or bool(head.open_details)
    if not agreed and is_disputed == (head.review is Review.DISPUTED):
        return None
    settled = {one.span.key for one in agreed}
    decided = Review.REFEREED if any(one.referee for one in head.decisions) else Review.AGREED
    spans = in_reading_order([*saved.annotation.spans, *(one.span for one in agreed)])
    # With the present version, it is stale once a dropped label is back. What is stale stays so.
    is_stale = saved.guideline_version in project.store.guidelines.versions_hiding_spans()
    hides_disputes = not all(present([one.span]) for one in saved.disputes)
    return replace(
        saved,
        annotation=replace(
            saved.annotation, spans=spans, status=Status.DRAFT if is_disputed else Status.DONE
        ),
        author=AUTHOR,
        review=Review.DISPUTED if is_disputed else decided,
        disputes=tuple(
            one
            for one in saved.disputes
            if settled.isdisjoint(span.key for span in present([one.span]))
        ),
        decisions=(*saved.decisions, *agreed),
        guideline_version=None if hides_disputes and not is_stale else saved.guideline_version,
    )


def _now_agreed(project: Project, saved: Revision, head: Revision) -> list[Decision]:
    """Accept what all marked, under labels that are now one, unless a referee has ruled there."""
    present = project.guideline.under_present_labels
    versions = Counter(span.key for one in saved.disputes for span in present([one.span]))
    agreed = [
        one.span
        for one in head.disputes
        if versions[one.span.key] > 1 and len(one.marked_by) == len(head.sources)
    ]
    if not (agreed := untouched(agreed, [one.span for one in head.decisions if one.referee])):
        return []
    readings = project.store.sets.sources_of(head)
    ballot = Ballot({name: one.annotation.spans for name, one in readings.items()})
    return [
        Decision(
            without_details(ballot.merged(span)), ballot.marked_by(span), DecisionMethod.UNANIMOUS
        )
        for span in agreed
    ]
