"""The referee's queue, rulings on single spans and details, and who decided each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from goldspan.analysis.gold.rulings import Decision, DecisionMethod, Resolution
from goldspan.analysis.gold.votes import Ballot, Dispute
from goldspan.analysis.scores.error_list import in_context
from goldspan.corpus.details import Detail, DetailKind, details_of
from goldspan.corpus.document import check_name, listed
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Span
from goldspan.guidelines.violations import Fault, find_violations
from goldspan.projects.gold.consolidation import gold_revision
from goldspan.projects.gold.ruling_names import find_detail, find_span, names_a_detail
from goldspan.projects.project import Project
from goldspan.projects.rulings.gold_details import outcomes_in, with_detail_rulings
from goldspan.store.revision import Revision
from goldspan.store.sets import Sets


class Origin(NamedTuple):
    """The provenance of one gold span: who proposed it, and how it was decided."""

    document: str
    start: int
    end: int
    label: str
    proposed_by: str
    method: str
    referee: str | None


class DetailOrigin(NamedTuple):
    """The provenance of one attribute, code or relation of the gold."""

    document: str
    detail: str
    proposed_by: str
    method: str
    referee: str | None


def open_disputes(project: Project, set_name: str) -> dict[str, tuple[Dispute, ...]]:
    """Return the disputes of each document that has some."""
    sets = project.store.sets
    sets.require(set_name)
    return {doc: sets.get(set_name, doc).disputes for doc in sets.disputed(set_name)}


class OpenDispute(NamedTuple):
    """A disputed span or detail of a span, with who marked it and the text around it."""

    document: str
    span: Span
    marked_by: tuple[str, ...]
    context: str
    detail: Detail | None = None


def referee_queue(project: Project, set_name: str) -> Iterator[OpenDispute]:
    """Yield every open dispute of a gold set."""
    sets = project.store.sets
    sets.require(set_name)
    for doc in sets.disputed(set_name):
        text, head = project.store.documents.get(doc).text, sets.get(set_name, doc)
        for one in head.disputes:
            yield OpenDispute(doc, one.span, one.marked_by, in_context(text, one.span))
        for open_ in sorted(head.open_details, key=lambda one: one.detail.span):
            span = Span.over(*open_.detail.span)
            yield OpenDispute(doc, span, open_.proposed_by, in_context(text, span), open_.detail)


def settle(
    project: Project,
    set_name: str,
    document_id: str,
    referee: str,
    *,
    accept: Sequence[str] | str = (),
    reject: Sequence[str] | str = (),
    reject_rest: bool = False,
) -> int:
    """Rule on spans, each named as "PER 0-8" or "0-8", and return how many disputes are left.

    A detail is named after its span: "85-89 Negated", "52-72 Severity=Mild", "8-16 Causes 52-72".
    The vote or an earlier ruling can be overturned in the same way, and something new accepted.
    """
    sets = project.store.sets
    check_name(referee)
    with project.store.transaction():
        sets.require(set_name)
        old = sets.get(set_name, document_id)
        if not old.sources:
            raise ProjectError.coded("not_consolidated", document=document_id)
        named = [(name, True) for name in listed(accept)] + [(n, False) for n in listed(reject)]
        on_details = [one for one in named if names_a_detail(one[0])]
        accept = [name for name, is_accepted in named if is_accepted and not names_a_detail(name)]
        reject = [name for name, is_accepted in named if not (is_accepted or names_a_detail(name))]
        open_to = {d.span.key: (d.span, d.proposed_by) for d in old.decisions or _unrecorded(old)}
        open_to |= {d.span.key: (d.span, d.marked_by) for d in old.disputes}
        for span in _named_in_full(project, document_id, accept):
            open_to.setdefault(span.key, (span, ()))
        spans = [span for span, _ in open_to.values()]
        rulings = {d.span.key: False for d in old.disputes if reject_rest}
        rulings |= {find_span(name, spans, document_id).key: True for name in accept}
        for name in reject:
            if rulings.setdefault(find_span(name, spans, document_id).key, False):
                raise ProjectError.coded("accepted_and_rejected", name=name)
        if not (rulings or on_details or (reject_rest and old.open_details)):
            raise ProjectError.coded("nothing_to_settle")
        ballot = Ballot({str(key): sets.revision(key).annotation.spans for key in old.sources})
        detailed = {span.key: span for span in old.annotation.spans}
        decisions = [
            replace(d, span=detailed.get(d.span.key, d.span))
            for d in old.decisions or _unrecorded(old)
            if d.span.key not in rulings
        ]
        for key, is_accepted in rulings.items():
            span, proposers = ballot.merged(open_to[key][0]), open_to[key][1]
            decisions.append(Decision(span, proposers, DecisionMethod.RULING, referee, is_accepted))
        left = tuple(dispute for dispute in old.disputes if dispute.span.key not in rulings)
        new = gold_revision(Resolution(tuple(decisions), left), old.sources)
        refuse_clashes(project, document_id, old, new)
        new = _with_details_settled(
            project, document_id, old, new, referee, on_details, reject_rest
        )
        new = replace(new, author=referee, guideline_version=old.guideline_version)
        sets.save(set_name, document_id, new)
    return len(left) + len(new.open_details)


def _with_details_settled(
    project: Project,
    document_id: str,
    old: Revision,
    new: Revision,
    referee: str,
    named: Sequence[tuple[str, bool]],
    reject_rest: bool,
) -> Revision:
    undecided = [one.detail for one in old.open_details]
    wanted = outcomes_in(project, old.annotation.spans, undecided)
    wanted |= dict.fromkeys(undecided if reject_rest else (), False)
    # First the vote on the spans that were just accepted, so that their details can be named.
    voted = with_detail_rulings(project, old, new, referee, wanted)
    known, ruled = [*wanted, *(one.detail for one in voted.details)], dict[Detail, bool]()
    for name, is_accepted in named:
        detail = find_detail(name, new.annotation.spans, known, project.guideline, document_id)
        if ruled.setdefault(detail, is_accepted) != is_accepted:
            raise ProjectError.coded("accepted_and_rejected", name=name)
    for detail in (one for one in ruled if ruled[one] and one.kind is DetailKind.ATTRIBUTE):
        others = [one for one in (*known, *ruled) if one.question == detail.question]
        if any(ruled.get(one) for one in others if one != detail):
            raise ProjectError.coded("two_values_accepted", name=detail.name)
        wanted |= dict.fromkeys(others, False)
    return with_detail_rulings(project, old, new, referee, wanted | ruled) if ruled else voted


def _unrecorded(old: Revision) -> list[Decision]:
    """Gold from before decisions were kept was all made by majority."""
    return [Decision(span, (), DecisionMethod.MAJORITY) for span in old.annotation.spans]


def _named_in_full(project: Project, document_id: str, names: Sequence[str]) -> Iterator[Span]:
    length = len(project.store.documents.get(document_id).text)
    for match in filter(None, (re.fullmatch(r"\s*(\S+?)[\s:]+(\d+)-(\d+)\s*", n) for n in names)):
        label, start, end = project.guideline.recognise(match[1]), int(match[2]), int(match[3])
        if label and label in project.guideline.by_name and start < end <= length:
            yield Span(start, end, label)


def refuse_clashes(project: Project, document_id: str, old: Revision, new: Revision) -> None:
    """Refuse a revision that adds an overlap that the guideline forbids."""
    text = project.store.documents.get(document_id).text

    def clashes(revision: Revision) -> list[Span]:
        found = find_violations(text, revision.annotation.spans, project.guideline)
        return [one.span for one in found if one.fault is Fault.FORBIDDEN_OVERLAP]

    before, after = clashes(old), clashes(new)
    if len(after) > len(before):
        span = next(span for span in after if span not in before)
        raise ProjectError.coded(
            "forbidden_overlap",
            document=document_id,
            label=span.label,
            start=span.start,
            end=span.end,
        )


def provenance(project: Project, set_name: str) -> list[Origin]:
    """Return who proposed and who decided each span. Without a referee, the method decided."""
    with project.store.snapshot():
        project.store.sets.require(set_name)
        return list(_origins(project.store.sets, set_name))


def _origins(sets: Sets, set_name: str) -> Iterator[Origin]:
    for doc in sets.statuses(set_name):
        head = sets.get(set_name, doc)
        decisions = {decision.span.key: decision for decision in head.decisions}
        for span in head.annotation.spans:
            place = doc, span.start, span.end, span.label
            if one := decisions.get(span.key):
                proposers = ", ".join(one.proposed_by) or one.referee or ""
                yield Origin(*place, proposers, one.method, one.referee)
            elif head.sources:
                yield Origin(*place, "", "not recorded: consolidate again", None)
            else:
                yield Origin(*place, head.author, "not consolidated", None)


def detail_provenance(project: Project, set_name: str) -> list[DetailOrigin]:
    """Return who proposed and who decided each attribute, code and relation."""
    sets, found = project.store.sets, []
    with project.store.snapshot():
        sets.require(set_name)
        for doc in sets.statuses(set_name):
            head = sets.get(set_name, doc)
            decisions = {one.detail: one for one in head.details}
            method = DecisionMethod.SINGLE_READ if head.sources else "not consolidated"
            for detail in details_of(head.annotation.spans, project.guideline.undirected):
                if one := decisions.get(detail):
                    by = ", ".join(one.proposed_by) or one.referee or ""
                    found.append(DetailOrigin(doc, str(detail), by, one.method, one.referee))
                else:
                    by = ", ".join(sets.behind(head)) or head.author
                    found.append(DetailOrigin(doc, str(detail), by, method, None))
    return found
