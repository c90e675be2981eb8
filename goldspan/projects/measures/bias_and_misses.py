"""Can the gold be trusted: what annotators let through, and what all of them missed."""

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
from goldspan.analysis.study.planted_errors import Plant
from goldspan.analysis.study.recapture import ASSUMPTIONS, count_captures, recapture_figures
from goldspan.analysis.tallies import Counts, Sums
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Span
from goldspan.projects.measures.measurement import ASSISTED, OF_READINGS, UNASSISTED, Scope, Survey
from goldspan.projects.project import Project
from goldspan.store.suggestions.plants import CAUGHT, UNDONE


def bias(
    project: Project,
    annotators: Sequence[str] = (),
    *,
    gold: str | None = None,
    **scope: Unpack[Scope],
) -> Findings:
    """Count the suggestions' errors that each annotator let through: by `gold`, and planted."""
    with project.store.snapshot():
        survey, planted = Survey(project, scope, OF_READINGS, ["annotator"]), 0
        gold = gold or survey.only_set(SetKind.GOLD)
        judged = survey.finished(gold) if gold else set()
        for name in survey.people(annotators):
            for doc in survey.in_all_of(name):
                reading = survey.sets.get(name, doc)
                fields, plant = survey.about(doc, {name: reading}), project.store.plants.get(doc)
                if plant and reading.remark in (CAUGHT, UNDONE):
                    count = partial(_count_plant, plant, reading.remark == CAUGHT)
                    survey.add(doc, fields, count, [plant.original])
                    planted += 1
                truth = survey.sets.get(gold, doc) if gold and doc in judged else None
                if reading.shown and truth and not survey.is_own_gold(name, truth):
                    sides = reading.shown, reading.annotation.spans, truth.annotation.spans
                    survey.add(doc, fields, count_bias, *sides)
                else:
                    survey.left_out += bool(reading.shown)
    if not survey.documents:
        raise ProjectError(message("no_bias_to_measure"))
    survey.warnings.append(
        "An error that every reader let through is in the gold, and so is not counted against it: "
        "those rates are lower bounds. Planted errors have no such limit."
    )

    def formula(sums: Sums) -> Iterator[Figure]:
        yield from bias_figures(sums)
        yield from plant_figures(sums) if planted else ()

    return survey.findings(formula)


def _count_plant(plant: Plant, is_caught: bool, spoilt: Sequence[Span]) -> Counts:
    return count_plant(spoilt[0].label, not plant.wrong_label, is_caught) if spoilt else {}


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
        survey = Survey(project, scope, OF_READINGS)
        finished = {name: survey.finished(name) for name in sorted(survey.people(annotators))}
        if models := [name for name in finished if survey.kinds[name] in ("model", "gold")]:
            raise ProjectError(f"{models[0]} is no person's reading. Name annotators' sets only.")
        for doc in survey.ids:
            names, readings = [name for name, done in finished.items() if doc in done], {}
            for name in names if len(names) > 1 else ():
                how = survey.assistance(doc, reading := survey.sets.get(name, doc))
                if how == UNASSISTED or (assume_unassisted and how != ASSISTED):
                    readings[name] = reading
                elif how == ASSISTED:
                    survey.notes.add("reading_assisted")
                else:
                    survey.notes.add("reading_perhaps_assisted")
            if len(readings) > 1:
                count = partial(count_captures, list(readings))
                sides = (reading.annotation.spans for reading in readings.values())
                survey.add(doc, survey.about(doc, readings), count, *sides)
            else:
                survey.left_out += bool(names)
    survey.warnings.append(ASSUMPTIONS)
    return survey.findings(lambda sums: under("recapture", recapture_figures(sums)))
