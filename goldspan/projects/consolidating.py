"""Consolidate several sets into gold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from goldspan.analysis.consolidation import Dispute, majority
from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.errors import ProjectError
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.store.revision import Review, Revision
from goldspan.projects.store.sets import Sets

AUTHOR = "consolidation"


@dataclass(slots=True)
class ConsolidationReport:
    documents: Counter[str] = field(default_factory=Counter)
    spans: int = 0
    open_disputes: int = 0
    notes: Counter[str] = field(default_factory=Counter)


def consolidate(
    project: Project,
    set_names: Sequence[str],
    into: str,
    *,
    referee: str | None = None,
    progress: Progress | None = None,
) -> ConsolidationReport:
    """Take each document by majority among those who finished it.

    A document with a tie stays an unfinished draft, unless `referee` has finished it: then that
    reading is the gold.
    """
    sets, names = project.store.sets, list(dict.fromkeys(set_names))
    for name in filter(None, (*names, referee)):
        sets.require(name)
        if name == into:
            raise ProjectError(f"{into} can't be consolidated into itself. Choose another --into.")
    report = ConsolidationReport()
    models = {name for name, kind in sets.kinds().items() if kind is SetKind.MODEL}
    with project.store.transaction():
        sets.ensure(into, SetKind.GOLD)
        stale = set(sets.stale(into))
        ids = dict.fromkeys(doc for name in names for doc in sets.done(name))
        if not ids and not stale:
            raise ProjectError(f"{', '.join(names)}: no document is finished yet.")
        for document_id in tracked(ids, progress):
            heads = {name: sets.head(name, document_id) for name in names}
            readings = {name: head for name, head in heads.items() if head and head.is_done}
            report.notes["documents were finished by models alone"] += readings.keys() <= models
            new = _vote(readings, report.notes)
            if new.disputes and referee:
                new = _referee(sets, referee, document_id, readings, new, report.notes)
            old = sets.head(into, document_id)
            if old and _stands(old, new, document_id in stale, report.notes):
                new = old
            else:
                sets.save(into, document_id, new)
            report.documents[new.review or "kept"] += 1
            report.spans += len(new.annotation.spans)
            report.open_disputes += len(new.disputes)
        report.notes["documents are stale, and none of these sets has finished them"] += len(
            stale - ids.keys()
        )
    report.notes = +report.notes
    return report


def _vote(readings: dict[str, Revision], notes: Counter[str]) -> Revision:
    sources = tuple(sorted(reading.key for reading in readings.values()))
    if len(readings) == 1:
        [only] = readings.values()
        return Revision(only.annotation, AUTHOR, review=Review.SINGLE_READ, sources=sources)
    verdict = majority({name: reading.annotation.spans for name, reading in readings.items()})
    notes["attributes have no majority, and stay in the readers' sets"] += (
        verdict.attributes_without_majority
    )
    notes["relations or other items are not voted on, and stay in the readers' sets"] += sum(
        len(items) for reading in readings.values() for items in reading.annotation.carried.values()
    )
    return Revision(
        Annotation(verdict.spans, Status.DRAFT if verdict.disputes else Status.DONE),
        AUTHOR,
        review=Review.DISPUTED if verdict.disputes else Review.AGREED,
        sources=sources,
        disputes=verdict.disputes,
    )


def _referee(
    sets: Sets,
    referee: str,
    document_id: str,
    readings: dict[str, Revision],
    disputed: Revision,
    notes: Counter[str],
) -> Revision:
    """Return the referee's reading, unless there is none or a reader has edited since."""
    ruling = sets.head(referee, document_id)
    if not (ruling and ruling.is_done):
        return disputed
    for name, reading in readings.items():
        if sets.history(name, document_id)[0].key < ruling.key < reading.key:
            notes["documents were edited after the referee's ruling, who must update it"] += 1
            return disputed
    kept = {span.key for span in ruling.annotation.spans}
    notes["spans had a majority, but the referee's reading lacks them"] += sum(
        span.key not in kept for span in disputed.annotation.spans
    )
    sources = tuple(sorted({*disputed.sources, ruling.key}))
    return Revision(ruling.annotation, AUTHOR, review=Review.REFEREED, sources=sources)


def _stands(old: Revision, new: Revision, is_stale: bool, notes: Counter[str]) -> bool:
    """Whether what the gold set has is to be kept, in place of the new result."""
    if not old.sources:
        notes["documents were imported straight into the gold set, and were kept"] += 1
        return True
    if old.review is Review.REFEREED and new.review is not Review.REFEREED:
        if not is_stale and set(new.sources) <= set(old.sources):
            return True
        notes["rulings no longer apply, as the readings changed; `history` has them"] += 1
    elif len(new.sources) < len(old.sources):
        notes["documents now rest on fewer readings than before"] += 1
    same = (old.sources, old.annotation, old.review) == (new.sources, new.annotation, new.review)
    return same and not is_stale


def open_disputes(project: Project, set_name: str) -> dict[str, tuple[Dispute, ...]]:
    sets = project.store.sets
    sets.require(set_name)
    return {doc: sets.get(set_name, doc).disputes for doc in sets.disputed(set_name)}
