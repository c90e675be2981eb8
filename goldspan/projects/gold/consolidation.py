"""Consolidate several sets into gold."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from goldspan.analysis.gold import votes
from goldspan.analysis.gold.detail_votes import DetailBallot, DetailDecision
from goldspan.analysis.gold.reliability import FEWEST_READERS, Pattern, fit_reliability
from goldspan.analysis.gold.rulings import (
    Decision,
    DecisionMethod,
    Resolution,
    accept_referees_reading,
    keep_rulings,
)
from goldspan.analysis.gold.votes import Ballot, Readings, VoteResult
from goldspan.analysis.span_pairs import unshared
from goldspan.analysis.study.planted_errors import PlantedError, with_dispute
from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.details import Detail
from goldspan.corpus.document import listed
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span, reading_order
from goldspan.formats.brat.carried_lines import are_same_readings, qualified_relations
from goldspan.projects.app_settings import sets_of
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.rulings.gold_details import outcomes_in, with_decided_details
from goldspan.store.revision import Review, Revision
from goldspan.store.sets import Sets
from goldspan.store.staged_changes import StagedChanges, staged_changes
from goldspan.store.suggestions.plants import UNDONE

AUTHOR = "consolidation"
CERTAINTY = 0.8
_VOTES = {
    DecisionMethod.MAJORITY: votes.majority,
    DecisionMethod.UNANIMOUS: votes.unanimous,
    DecisionMethod.UNION: votes.union,
}


@dataclass(slots=True)
class ConsolidationReport:
    """How many documents were agreed, refereed or left in dispute."""

    documents: Counter[str] = field(default_factory=Counter)
    spans: int = 0
    open_disputes: int = 0
    notes: Notes = field(default_factory=Notes)
    # For each reader, the share of true and of false candidates that they are thought to mark.
    reliability: dict[str, dict[str, float]] = field(default_factory=dict)


def consolidate(
    project: Project,
    set_names: Sequence[str] | str,
    into: str,
    *,
    method: str = "majority",
    certainty: float = CERTAINTY,
    referee: str | None = None,
    progress: Progress | None = None,
) -> ConsolidationReport:
    """Merge the annotators' finished readings into the gold set `into`.

    `method` is majority, unanimous, union or reliability. A document with a dispute stays an
    unfinished draft, unless `referee` has finished it: then that reading is the gold.

    People can go on saving. A document that is read or ruled on meanwhile is decided again.
    """
    sets, names = project.store.sets, listed(set_names)
    if method.lower() not in (*_VOTES, DecisionMethod.RELIABILITY):
        raise ProjectError.coded(
            "unknown_method", names=", ".join(_VOTES), reliability=DecisionMethod.RELIABILITY
        )
    if not 0.5 < certainty < 1:
        raise ProjectError.coded("bad_certainty")
    for name in filter(None, (*names, referee)):
        sets.require(name)
        if name == into:
            raise ProjectError.coded("consolidated_into_itself", into=into)
    report = ConsolidationReport()
    store, models = project.store, set(sets_of(project, SetKind.MODEL))
    merged: dict[str, _Merged] = {}
    with staged_changes(store, project.folder) as staged:
        staged.ensure(into, SetKind.GOLD)
        stale = set(sets.stale(into))
        ids = dict.fromkeys(doc for name in names for doc in sets.done(name))
        if not ids and not stale:
            raise ProjectError.coded("nothing_to_consolidate", names=", ".join(names))
        every = (_spans(_readings(sets, names, doc)) for doc in ids)
        chosen, vote = _choose_vote(DecisionMethod(method.lower()), certainty, every, report)

        def merge(target: Sets | StagedChanges, document_id: str) -> None:
            merged.pop(document_id, None)
            if not (readings := _readings(sets, names, document_id)):
                return
            old, notes = sets.head(into, document_id), Notes()
            notes.add("finished_by_models", readings.keys() <= models)
            consolidator = _Consolidator(project, chosen, vote, referee, notes)
            is_stale = bool(old) and sets.is_stale(into, document_id)
            new = consolidator.revise(document_id, readings, old, is_stale)
            if new is not old:
                target.save(into, document_id, new)
            spans, disputes = len(new.annotation.spans), len(new.disputes) + len(new.open_details)
            merged[document_id] = _Merged(new.review or "kept", spans, disputes, notes)

        for document_id in tracked(ids, progress):
            merge(staged, document_id)
        inputs = [*names, *filter(None, [referee])]
        gave_way = [document_id for _, document_id in staged.publish(made_from=inputs)]
        store.write_in_turns(_overtaken(sets, gave_way, staged.seen, inputs), partial(merge, sets))
    for one in merged.values():
        report.documents[one.review] += 1
        report.spans += one.spans
        report.open_disputes += one.disputes
        report.notes.update(one.notes)
    report.notes.add("stale_unfinished", len(stale - merged.keys()))
    return report


class _Merged(NamedTuple):
    """What one document adds to the report."""

    review: str
    spans: int
    disputes: int
    notes: Notes


def _overtaken(
    sets: Sets, gave_way: Sequence[str], seen: int, names: Sequence[str]
) -> Iterator[str]:
    """Yield those that gave way, and any that these sets save after the revision `seen`."""
    while ids := dict.fromkeys([*gave_way, *sets.saved_since(seen, names)]):
        gave_way, seen = (), sets.last_key()
        yield from ids


def gold_revision(outcome: Resolution, sources: Iterable[int]) -> Revision:
    """Build a gold revision from decisions. With an open dispute, it is a draft."""
    # Only a referee's decision needs the span's details, to bring them into a later run.
    decisions = [
        d if d.referee else replace(d, span=Span.over(*d.span.key)) for d in outcome.decisions
    ]
    review = Review.REFEREED if any(d.referee for d in decisions) else Review.AGREED
    return Revision(
        Annotation(outcome.spans, Status.DRAFT if outcome.disputes else Status.DONE),
        AUTHOR,
        review=Review.DISPUTED if outcome.disputes else review,
        sources=tuple(sorted(set(sources))),
        disputes=tuple(sorted(outcome.disputes, key=lambda one: reading_order(one.span))),
        decisions=tuple(sorted(decisions, key=lambda decision: decision.span.key)),
    )


def _readings(sets: Sets, names: Sequence[str], document_id: str) -> dict[str, Revision]:
    heads = {name: sets.head(name, document_id) for name in names}
    return {name: head for name, head in heads.items() if head and head.is_done}


def _spans(readings: Mapping[str, Revision], plant: PlantedError | None = None) -> Readings:
    """What was put back in place of a planted error is no reader's vote."""
    return {
        name: [span for span in one.annotation.spans if span.key != plant.original.key]
        if plant and one.remark == UNDONE
        else one.annotation.spans
        for name, one in readings.items()
    }


def _choose_vote(
    method: DecisionMethod, certainty: float, every: Iterable[Readings], report: ConsolidationReport
) -> tuple[DecisionMethod, Callable[[Readings], VoteResult]]:
    if method is not DecisionMethod.RELIABILITY:
        return method, _VOTES[method]
    patterns = Counter[Pattern](
        (frozenset(one), who) for one in every for who in Ballot(one).voters
    )
    if not (model := fit_reliability(patterns)):
        raise ProjectError.coded("too_few_readers", readers=FEWEST_READERS)
    report.reliability = {
        name: {"recall": recall, "false_rate": model.false_rate[name]}
        for name, recall in model.recall.items()
    }
    return method, partial(votes.weighted, probability=model.probability, certainty=certainty)


@dataclass(frozen=True, slots=True)
class _Consolidator:
    project: Project
    method: DecisionMethod
    vote: Callable[[Readings], VoteResult]
    referee: str | None
    notes: Notes

    @property
    def sets(self) -> Sets:
        return self.project.store.sets

    def revise(
        self, document_id: str, readings: dict[str, Revision], old: Revision | None, is_stale: bool
    ) -> Revision:
        """Return `old` itself if it stands."""
        if old and not old.sources:
            self.notes.add("imported_into_gold")
            return old
        is_refereed = old and old.review is Review.REFEREED and not is_stale
        sources = {reading.key for reading in readings.values()}
        lost_readings = old and is_refereed and sources < set(old.sources)
        if old and lost_readings and not self._is_new(document_id, old):
            return old
        new = self._decide(document_id, readings, old)
        self._note_unused(document_id, new)
        if old and len(new.sources) < len(old.sources):
            self.notes.add("fewer_readings")
        if old and old.review is Review.REFEREED and not old.decisions and new.review != old.review:
            self.notes.add("ruling_outdated")
        names = ("sources", "annotation", "review", "disputes", "decisions", "details")
        is_same = all(getattr(old, name, None) == getattr(new, name) for name in names)
        return old if old and is_same and not is_stale else new

    def _note_unused(self, document_id: str, new: Revision) -> None:
        ruling = self.referee and self.sets.head(self.referee, document_id)
        if ruling and ruling.is_done and new.is_done:
            differs = any(unshared(ruling.annotation.spans, new.annotation.spans))
            self.notes.add("referee_reading_unused", differs)

    def _is_new(self, document_id: str, old: Revision) -> bool:
        """Whether the referee that was named has read the document since."""
        ruling = self.referee and self.sets.head(self.referee, document_id)
        return bool(ruling and ruling.is_done and ruling.key > old.key)

    def _decide(
        self, document_id: str, readings: dict[str, Revision], old: Revision | None
    ) -> Revision:
        earlier, earlier_details = (old.decisions, old.details) if old else ((), ())
        rulings: list[Decision | DetailDecision] = [*earlier, *earlier_details]
        spans = _spans(readings, plant := self.project.store.plants.get(document_id))
        sources = [reading.key for reading in readings.values()]
        first = next(iter(readings.values())).annotation
        is_untouched = not (plant or any(one.referee for one in rulings))
        if len(readings) == 1 and is_untouched:
            decisions = (
                Decision(one, (*readings,), DecisionMethod.SINGLE_READ) for one in first.spans
            )
            gold = gold_revision(Resolution(tuple(decisions)), sources)
            return replace(gold, annotation=first, review=Review.SINGLE_READ)
        ballot, verdict = Ballot(spans), self.vote(spans)
        verdict = with_dispute(plant, verdict) if plant else verdict
        outcome = keep_rulings(ballot, verdict, self.method, earlier, old.disputes if old else ())
        annotations = [one.annotation for one in readings.values()]
        # What is carried names the spans by their ids, so it comes with one whole reading.
        carries = first.carried and is_untouched
        carries = carries and all(are_same_readings(first, one) for one in annotations)
        doubtful = () if carries else (d for a in annotations for d in qualified_relations(a))
        details = self._detail_ballot(spans, outcome.spans, doubtful)
        gold = with_decided_details(
            gold_revision(outcome, sources), details.decide(earlier_details)
        )
        last = next((d.referee for d in rulings if d.method is DecisionMethod.READING), None)
        is_settled = any(decision.method is DecisionMethod.RULING for decision in rulings)
        is_superseded = old and is_settled and not self._is_new(document_id, old)
        is_wanted = (last or verdict.disputes or not gold.is_done) and not is_superseded
        for referee in dict.fromkeys(filter(None, (self.referee, last))) if is_wanted else ():
            if ruling := self._ruling(referee, document_id, readings):
                ruled = ruling.annotation.spans
                outcome = accept_referees_reading(ballot, verdict, self.method, referee, ruled)
                kept = {span.key for span in ruled}
                overruled = sum(span.key not in kept for span in verdict.spans)
                self.notes.add("referee_overruled_vote", overruled)
                return replace(
                    gold_revision(outcome, [*sources, ruling.key]),
                    annotation=ruling.annotation,
                    review=Review.REFEREED,
                    details=self._referees_details(spans, referee, ruled),
                )
        self.notes.add("ruling_reopened", outcome.reopened)
        if carries and gold.is_done:
            return replace(gold, annotation=first)
        left = sum(len(items) for one in annotations for items in one.carried.values())
        self.notes.add("items_not_voted_on", left, document=document_id)
        return gold

    def _detail_ballot(
        self, readings: Readings, spans: Sequence[Span], doubtful: Iterable[Detail] = ()
    ) -> DetailBallot:
        undirected = self.project.guideline.undirected
        return DetailBallot(readings, spans, self.method, undirected, doubtful)

    def _referees_details(
        self, readings: Readings, referee: str, spans: Sequence[Span]
    ) -> tuple[DetailDecision, ...]:
        ballot = self._detail_ballot(readings, spans)
        wanted = {one.detail: False for one in ballot.decide()} | outcomes_in(
            self.project, spans, ()
        )
        return ballot.decide((), wanted, referee, DecisionMethod.READING)

    def _ruling(
        self, referee: str, document_id: str, readings: dict[str, Revision]
    ) -> Revision | None:
        """Return the referee's reading, unless there is none or a reader has edited since."""
        ruling = self.sets.head(referee, document_id)
        if not (ruling and ruling.is_done):
            return None
        for name, reading in readings.items():
            if self.sets.history(name, document_id)[0].key < ruling.key < reading.key:
                self.notes.add("edited_after_ruling")
                return None
        return ruling
