"""Score a set against one reference or several, on the documents that both sides have finished."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import isfinite
from typing import Unpack

from goldspan.analysis.figures import Figure, paired_test, under
from goldspan.analysis.findings import Findings
from goldspan.analysis.scores import detail_scores
from goldspan.analysis.scores.entity_recall import DIRECT_WEIGHT, EntityMeasure
from goldspan.analysis.scores.error_list import ErrorList, count_errors, error_figures
from goldspan.analysis.scores.hits import LazyText
from goldspan.analysis.scores.measure_lookup import Measure, choose_measures
from goldspan.analysis.scores.span_scores import STRICT
from goldspan.analysis.scores.strict import Score
from goldspan.analysis.tallies import Counts, Sums
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.document import listed
from goldspan.corpus.errors import GuidelineError, ProjectError
from goldspan.corpus.span import Span
from goldspan.guidelines.labels.mappings import builtin_mappings
from goldspan.projects.measures.detail_measurement import DetailMeasurement
from goldspan.projects.measures.measurement import OF_READINGS, Measurement, Scope
from goldspan.projects.project import Project

_DIRECT = "DIRECT"


@dataclass(slots=True, kw_only=True)
class ScoreReport(Findings):
    """The findings of `score`. `total` and `by_label` are the strict scores."""

    total: Score
    by_label: dict[str, Score]


def score(
    project: Project,
    set_name: str,
    against: Sequence[str] | str,
    *,
    measures: Sequence[str] | str = (),
    versus: str | None = None,
    direct: Sequence[str] = (),
    direct_weight: float = DIRECT_WEIGHT,
    **scope: Unpack[Scope],
) -> ScoreReport:
    """Take `against` as right. Several references are pooled, which gives the micro average.

    With `versus`, also test the set's lead over that one, on the documents that both have.
    """
    scored = listed([set_name, versus or set_name])
    if versus == set_name:
        raise ProjectError.coded("tested_against_itself", set_name=set_name)
    with project.store.snapshot():
        measurement = Measurement(project, scope, OF_READINGS)
        chosen = choose_measures(listed(measures), _entities(measurement, direct, direct_weight))
        details = DetailMeasurement(measurement)
        for doc, name, fields, ours, theirs in _pairs(measurement, scored, listed(against)):
            count = partial(count_all, chosen, measurement.lazy_text(doc))
            measurement.add(doc, {**fields, "set": [name]}, count, ours, theirs)
            if name == set_name:
                details.compare(doc, fields, {"set": ours, "reference": theirs})

    def formula(sums: Sums) -> Iterator[Figure]:
        sides = sums.split("set") if versus else {set_name: sums}
        for measure in chosen:
            yield from under(measure.name, measure.figures(sides[set_name]))
            if versus:
                tests = paired_test(measure.figures, sides[set_name], sides[versus])
                yield from under(f"{measure.name} versus", (one for two in tests for one in two))

    own = measurement.sums().split("set")[set_name]
    labels = own.labels("strict suggested", "strict reference")
    by_label = {label: _strict(own.of(label)) for label in labels}
    findings = details.added_to(measurement.findings(formula), detail_scores.score_figures)
    return ScoreReport(**findings.parts(), total=_strict(own), by_label=by_label)


def errors(project: Project, set_name: str, against: str, **scope: Unpack[Scope]) -> Findings:
    """List each error in its context, and count which labels are taken for which."""
    with project.store.snapshot():
        measurement, found = Measurement(project, scope, OF_READINGS), ErrorList()
        details = DetailMeasurement(measurement)
        for doc, _, fields, ours, theirs in _pairs(measurement, [set_name], [against]):
            details.compare(doc, fields, {"set": ours, "reference": theirs})
            measurement.add(doc, fields, count_errors, ours, theirs)
            text = measurement.document(doc).text
            found.add(doc, text, measurement.mapped(ours), measurement.mapped(theirs))
    findings = measurement.findings(lambda sums: under("errors", error_figures(sums)))
    findings.tables = found.tables()
    return details.added_to(findings, detail_scores.score_figures)


def count_all(
    measures: Sequence[Measure],
    lazy_text: LazyText,
    suggested: Sequence[Span],
    reference: Sequence[Span],
) -> Counts:
    """Return one document's counts for all of the measures."""
    each = (measure.count(lazy_text, suggested, reference) for measure in measures)
    return {name: column for counts in each for name, column in counts.items()}


def _strict(sums: Sums) -> Score:
    suggested, right, reference, _ = (int(values[0]) for values in STRICT.sums(sums))
    return Score(right, suggested, reference)


def _pairs(
    measurement: Measurement, scored: Sequence[str], references: Sequence[str]
) -> Iterator[tuple[str, str, dict[str, Sequence[str]], Sequence[Span], Sequence[Span]]]:
    """A row's annotator is the reference's, unless one person is scored against one reference."""
    sets, common = measurement.sets, set[str]()
    for against in references:
        ids = measurement.in_all_of(*scored, against)
        common.update(ids)
        is_person = len(references) == 1 and measurement.kinds[scored[0]] is not SetKind.MODEL
        streams = (sets.stream(name, ids) for name in (against, *scored))
        for doc, (reference, _), *heads in zip(ids, *streams, strict=True):
            if is_person and measurement.kinds[against] is SetKind.GOLD:
                is_own = measurement.is_own_gold(scored[0], sets.get(against, doc))
                measurement.notes.add("own_gold", is_own, gold=against, annotator=scored[0])
            fields = measurement.about_set(doc, scored[0] if is_person else against)
            for name, (spans, _) in zip(scored, heads, strict=True):
                yield doc, name, fields, spans, reference
    if not common:
        raise ProjectError.coded(
            "nothing_in_common", names=", ".join(scored), references=", ".join(references)
        )
    begun = set[str]().union(*map(measurement.finished, [*scored, *references]))
    measurement.left_out = len(begun.intersection(measurement.ids) - common)


def _entities(measurement: Measurement, direct: Sequence[str], weight: float) -> EntityMeasure:
    """By default, the direct labels are those that map to the `identifiers` guideline's DIRECT."""
    guideline = measurement.project.guideline
    if not (isfinite(weight) and weight > 0):
        raise ProjectError.coded("bad_direct_weight")
    for spelling in listed(direct):
        if not guideline.recognise(spelling):
            raise GuidelineError.coded("unknown_direct_label", spelling=spelling)
    known = builtin_mappings().get(guideline.name, {}).get("identifiers", {})
    usual = [_DIRECT, *(label for label, kind in known.items() if kind == _DIRECT)]
    labels = filter(None, map(guideline.recognise, listed(direct) or usual))
    probes = measurement.mapped([Span(0, 1, guideline.retired.get(n) or n) for n in labels])
    return EntityMeasure({span.label for span in probes}, weight)
