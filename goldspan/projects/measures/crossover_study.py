"""A cross-over study: plan it, assign it, and say how much faster suggestions make people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Unpack

import pandas as pd

from goldspan.analysis.figures import Figure, exact, paired_test, under
from goldspan.analysis.findings import Findings, table
from goldspan.analysis.scores.span_scores import STRICT
from goldspan.analysis.study.crossover_plan import BLOCK, Slot, plan_crossover
from goldspan.analysis.study.speed_up import count_trial, speed_figures
from goldspan.analysis.tallies import WHOLE, Counts, Sums
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.preannotators.folds import stable_random
from goldspan.projects.measures.measurement import (
    ASSISTED,
    OF_READINGS,
    UNASSISTED,
    Measurement,
    Scope,
    set_names,
)
from goldspan.projects.people.names import people_named
from goldspan.projects.project import Project


def plan_study(
    project: Project,
    annotators: Sequence[str],
    documents: int,
    *,
    checker: str | None = None,
    split: str | None = None,
    seed: int = 0,
) -> pd.DataFrame:
    """Assign documents that nobody has seen until the study has so many, and return its plan.

    The number is rounded up to whole blocks. `checker` reads every one as well, as a reference.
    """
    store, team = project.store, people_named(project, set_names(annotators))
    checker = checker and people_named(project, [*team, checker])[-1]
    if not team or checker in team:
        raise ProjectError.coded("no_study_team")
    with store.transaction():
        for name in filter(None, (*team, checker)):
            store.sets.ensure(name, SetKind.PERSON)
        earlier, block = store.study.slots(), BLOCK * len(team)
        wanted = -(max(0, documents - len(earlier)) // -block) * block
        done = Counter(slot.annotator for slot in earlier.values())
        for doc, slot in plan_crossover(_unseen(project, wanted, split, seed), team, seed).items():
            store.study.add(doc, slot._replace(place=slot.place + done[slot.annotator]))
            store.assignments.give_only_to(doc, list(filter(None, (slot.annotator, checker))))
        return _schedule(store.study.slots())


def _schedule(slots: dict[str, Slot]) -> pd.DataFrame:
    rows = sorted((slot.annotator, slot.place, doc, _arm(slot)) for doc, slot in slots.items())
    return table(rows, ["annotator", "place", "document", "arm"])


def _arm(slot: Slot) -> str:
    return ASSISTED if slot.assisted else UNASSISTED


def _unseen(project: Project, wanted: int, split: str | None, seed: int) -> dict[str, int]:
    """Return the lengths of documents drawn at random. No two share a subject or their words, with
    each other or with one that has been seen: a copied note is read faster the second time."""
    store, subjects = project.store, project.store.documents.groups()
    met = subjects.keys() - set(store.queue.waiting())
    met |= store.seals.ids() | store.seals.unsealable() | store.study.slots().keys()
    taken: set[object] = {subjects[doc] for doc in met}
    taken |= {hash(tuple(store.documents.get(doc).text.split())) for doc in met}
    lengths: dict[str, int] = {}
    ids = store.documents.ids(split)
    for doc in sorted(ids, key=lambda doc: stable_random(doc, f"study {seed}")):
        if len(lengths) < wanted and subjects[doc] not in taken:
            text = store.documents.get(doc).text
            if text.strip() and (words := hash(tuple(text.split()))) not in taken:
                lengths[doc] = len(text)
                taken |= {subjects[doc], words}
    if len(lengths) < wanted:
        raise ProjectError.coded("study_too_large", wanted=wanted, count=len(lengths))
    return lengths


def study(project: Project, *, against: str | None = None, **scope: Unpack[Scope]) -> Findings:
    """Estimate the speed-up and, if there is a reference, the quality of each arm."""
    with project.store.snapshot():
        measurement = Measurement(project, scope, OF_READINGS, ["annotator"])
        slots = project.store.study.slots()
        if not slots:
            raise ProjectError.coded("no_study")
        against = against or measurement.only_set(SetKind.GOLD)
        for doc in filter(slots.__contains__, measurement.ids):
            _add(measurement, doc, slots[doc], against)
    findings = measurement.findings(partial(_figures, against=against))
    findings.tables["plan"] = _schedule(slots)
    return findings


def _add(measurement: Measurement, doc: str, slot: Slot, against: str | None) -> None:
    """A document stays in its arm whatever was shown: to move it would undo the randomisation."""
    if doc not in measurement.finished(slot.annotator):
        measurement.left_out += 1
        return
    reading, notes = measurement.sets.get(slot.annotator, doc), measurement.notes
    notes.add("study_untimed", not reading.seconds)
    if slot.assisted:
        notes.add("study_without_suggestions", reading.shown == ())
    else:
        notes.add("study_with_suggestions", bool(reading.shown))
    fields = measurement.about(doc, {slot.annotator: reading})
    fields |= {"annotator": [slot.annotator], "arm": [_arm(slot)]}
    length = len(measurement.document(doc).text)
    measurement.add(doc, fields, partial(_count, slot, reading.seconds, length))
    if against and doc in measurement.finished(against):
        truth = measurement.sets.get(against, doc)
        if against != slot.annotator and not measurement.is_own_gold(slot.annotator, truth):
            count = partial(STRICT.count, measurement.lazy_text(doc))
            measurement.add(doc, fields, count, reading.annotation.spans, truth.annotation.spans)


def _count(slot: Slot, seconds: float | None, length: int) -> Counts:
    return {**count_trial(slot, seconds, length), "timed": {WHOLE: 1}} if seconds else {}


def _figures(sums: Sums, against: str | None) -> Iterator[Figure]:
    yield from under("speed", speed_figures(sums))
    arms = {name: sums.split("arm").get(name, sums.nothing()) for name in (ASSISTED, UNASSISTED)}
    why = f"{against} has no independent reading of these" if against else "there is no reference"

    def quality(arm: Sums) -> Iterator[Figure]:
        for one in STRICT.figures(arm):
            if not one.is_exact:
                yield Figure(one.name, one.values, why, cases=one.cases)

    for name, arm in arms.items():
        pace = 1000 * arm.whole("trial seconds") / arm.whole("trial length")
        timing = Figure("seconds_per_1000_characters", pace, "no document is finished and timed")
        yield from under(name, [timing, *quality(arm), exact("timed", arm.whole("timed")[0])])
    tests = paired_test(quality, *arms.values())
    yield from under("assisted versus unassisted", (one for two in tests for one in two))
