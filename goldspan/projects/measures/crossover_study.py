"""The result of a cross-over study: how much faster suggestions make people."""

from collections.abc import Iterator
from functools import partial
from typing import Unpack

from goldspan.analysis.figures import Figure, exact, paired_test, under
from goldspan.analysis.findings import Findings
from goldspan.analysis.scores.span_scores import STRICT
from goldspan.analysis.study.crossover_plan import Slot
from goldspan.analysis.study.speed_up import count_trial, speed_figures
from goldspan.analysis.tallies import WHOLE, Counts, Sums
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.projects.measures.measurement import (
    ASSISTED,
    OF_READINGS,
    UNASSISTED,
    Measurement,
    Scope,
)
from goldspan.projects.measures.study_planning import arm_of, schedule
from goldspan.projects.project import Project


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
    findings.tables["plan"] = schedule(slots)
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
    fields |= {"annotator": [slot.annotator], "arm": [arm_of(slot)]}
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
