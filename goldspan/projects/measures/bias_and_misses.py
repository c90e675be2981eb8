"""Measure the errors that annotators let through, and estimate what all of them missed."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Unpack

from goldspan.analysis.figures import Figure, under
from goldspan.analysis.findings import Findings
from goldspan.analysis.study.automation_bias import (
    bias_figures,
    count_bias,
    count_plant,
    plant_figures,
)
from goldspan.analysis.study.planted_errors import PlantedError
from goldspan.analysis.study.recapture import ASSUMPTIONS, count_captures, recapture_figures
from goldspan.analysis.tallies import Counts, Sums
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Span
from goldspan.projects.measures.measurement import (
    ASSISTED,
    OF_READINGS,
    UNASSISTED,
    Measurement,
    Scope,
)
from goldspan.projects.project import Project
from goldspan.store.suggestions.plants import CAUGHT, UNDONE


def bias(
    project: Project,
    annotators: Sequence[str] = (),
    *,
    gold: str | None = None,
    **scope: Unpack[Scope],
) -> Findings:
    """Measure automation bias: the suggestions' errors that each annotator let through.

    Errors are those that `gold` shows, and those that were planted.
    """
    with project.store.snapshot():
        measurement, planted = Measurement(project, scope, OF_READINGS, ["annotator"]), 0
        gold = gold or measurement.only_set(SetKind.GOLD)
        in_gold = measurement.finished(gold) if gold else set()
        for name in measurement.people(annotators):
            for doc in measurement.in_all_of(name):
                reading = measurement.sets.get(name, doc)
                fields = measurement.about(doc, {name: reading})
                plant = project.store.plants.get(doc)
                if plant and reading.remark in (CAUGHT, UNDONE):
                    count = partial(_count_plant, plant, reading.remark == CAUGHT)
                    measurement.add(doc, fields, count, [plant.original])
                    planted += 1
                truth = measurement.sets.get(gold, doc) if gold and doc in in_gold else None
                if reading.shown and truth and not measurement.is_own_gold(name, truth):
                    sides = reading.shown, reading.annotation.spans, truth.annotation.spans
                    measurement.add(doc, fields, count_bias, *sides)
                else:
                    measurement.left_out += bool(reading.shown)
    if not measurement.documents:
        raise ProjectError.coded("no_bias_to_measure")
    measurement.warnings.append(message("bias_is_lower_bound"))

    def formula(sums: Sums) -> Iterator[Figure]:
        yield from bias_figures(sums)
        yield from plant_figures(sums) if planted else ()

    return measurement.findings(formula)


def _count_plant(plant: PlantedError, is_caught: bool, originals: Sequence[Span]) -> Counts:
    return count_plant(originals[0].label, not plant.wrong_label, is_caught) if originals else {}


def unmarked(
    project: Project,
    annotators: Sequence[str] = (),
    *,
    assume_unassisted: bool = False,
    **scope: Unpack[Scope],
) -> Findings:
    """Estimate what every reader missed, from documents that several read without suggestions.

    With `assume_unassisted`, readings whose suggestions are not on record count too.
    """
    with project.store.snapshot():
        measurement = Measurement(project, scope, OF_READINGS)
        finished = {
            name: measurement.finished(name) for name in sorted(measurement.people(annotators))
        }
        if models := [name for name in finished if measurement.kinds[name] in ("model", "gold")]:
            raise ProjectError.coded("not_a_persons_set", set_name=models[0])
        for doc in measurement.ids:
            names, readings = [name for name, done in finished.items() if doc in done], {}
            for name in names if len(names) > 1 else ():
                how = measurement.assistance(doc, reading := measurement.sets.get(name, doc))
                if how == UNASSISTED or (assume_unassisted and how != ASSISTED):
                    readings[name] = reading
                elif how == ASSISTED:
                    measurement.notes.add("reading_assisted")
                else:
                    measurement.notes.add("reading_perhaps_assisted")
            if len(readings) > 1:
                count = partial(count_captures, list(readings))
                sides = (reading.annotation.spans for reading in readings.values())
                measurement.add(doc, measurement.about(doc, readings), count, *sides)
            else:
                measurement.left_out += bool(names)
    measurement.warnings.append(ASSUMPTIONS)
    return measurement.findings(lambda sums: under("recapture", recapture_figures(sums)))
