"""Measure how far annotators agree, on whichever documents two or more of them finished."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, pairwise
from random import Random
from typing import Unpack

from goldspan.analysis.agreement import gamma as alignment
from goldspan.analysis.agreement import token_agreement, unitising_alpha
from goldspan.analysis.agreement.disagreements import Disagreements
from goldspan.analysis.agreement.reading_counts import PreparedReading, ReadingPair, count_team
from goldspan.analysis.agreement.token_edges import token_edges
from goldspan.analysis.figures import Figure, mean_of_defined, undefined, under
from goldspan.analysis.findings import Findings, naturally
from goldspan.analysis.scores import detail_scores
from goldspan.analysis.scores.span_scores import STRICT
from goldspan.analysis.tallies import Sums
from goldspan.corpus.details import has_details
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import message
from goldspan.projects.measures.detail_measurement import DetailMeasurement
from goldspan.projects.measures.measurement import OF_READINGS, Measurement, Scope
from goldspan.projects.project import Project
from goldspan.store.revision import Revision

_NOBODY_MARKED = "nobody marked a span"


def agreement(
    project: Project, annotators: Sequence[str] = (), *, gamma: bool = False, **scope: Unpack[Scope]
) -> Findings:
    """Measure inter-annotator agreement, and list where the annotators disagree."""
    with project.store.snapshot():
        measurement = Measurement(
            project, scope, (*OF_READINGS, "pair"), ("label", "pair", "round")
        )
        team, causes = sorted(measurement.people(annotators)), Disagreements()
        details = DetailMeasurement(measurement)
        same_suggestions = unknown = 0
        if len(team) < 2:
            raise ProjectError.coded("too_few_sets")
        finished = {name: measurement.finished(name) for name in team}
        for doc in measurement.ids:
            names = [name for name in team if doc in finished[name]]
            measurement.left_out += len(names) == 1
            if len(names) > 1:
                readings = {name: measurement.sets.get(name, doc) for name in names}
                _add(measurement, doc, readings, causes, gamma, len(team) == 2)
                _add_details(measurement, details, doc, readings)
                same_suggestions += _saw_the_same(list(readings.values()))
                unknown += any(one.shown is None for one in readings.values())
    measurement.notes.add("suggestions_unknown", unknown)
    if same_suggestions:
        measurement.warnings.append(
            message("same_suggestions", count=same_suggestions, documents=measurement.documents)
        )
    rounds = [name for name in measurement.asked if name.removeprefix("metadata.") == "round"]
    findings = measurement.findings(partial(_figures, gamma=gamma, rounds=rounds))
    findings.tables = causes.tables()
    return details.added_to(findings, detail_scores.agreement_figures)


def _add_details(
    measurement: Measurement, details: DetailMeasurement, doc: str, readings: Mapping[str, Revision]
) -> None:
    annotations = [one.annotation for one in readings.values()]
    carried = (items for one in annotations for items in one.carried.values())
    measurement.notes.add("items_not_compared", sum(map(len, carried)))
    if any(has_details(one.spans) for one in annotations):
        for pair in map(dict, combinations(readings.items(), 2)):
            fields = measurement.about(doc, pair) | {"pair": [" & ".join(pair)]}
            details.compare(doc, fields, {name: one.annotation.spans for name, one in pair.items()})


def _saw_the_same(readings: Sequence[Revision]) -> bool:
    shown = [{span.key for span in reading.shown or ()} for reading in readings]
    return any(first & second for first, second in combinations(shown, 2))


def _add(
    measurement: Measurement,
    doc: str,
    readings: Mapping[str, Revision],
    causes: Disagreements,
    gamma: bool,
    is_one_pair: bool,
) -> None:
    """Add a row for the team and one for each pair. A slice of one annotator has only pairs."""
    text = measurement.document(doc).text
    edges, about_all = token_edges(text), measurement.about(doc, readings)
    # Where the same two read every document, their pair's row can be the team's too.
    as_team = is_one_pair or not measurement.asked.isdisjoint({"pair", "annotator"})
    for level, view in measurement.views.items():
        prepared = {
            name: PreparedReading(len(text), edges, view(one.annotation.spans))
            for name, one in readings.items()
        }
        if not is_one_pair:
            fields = about_all | {"annotator": [], "team": ["all"]}
            measurement.add_counts(doc, fields, count_team(list(prepared.values())), level)
        for one, other in combinations(readings, 2):
            pair = ReadingPair(prepared[one], prepared[other])
            counts = pair.count(as_team=as_team)
            if gamma:
                spans, seed = (pair.first.spans, pair.second.spans), f"{measurement.seed} {doc}"
                counts |= alignment.count_disorder(len(text), *spans, Random(seed))
            two = {one: readings[one], other: readings[other]}
            fields = about_all if len(readings) == 2 else measurement.about(doc, two)
            measurement.add_counts(doc, fields | {"pair": [f"{one} & {other}"]}, counts, level)
            if level is None:
                causes.add(doc, text, *pair.unshared)


def _figures(sums: Sums, gamma: bool, rounds: Sequence[str]) -> Iterator[Figure]:
    figures = list(_coefficients(sums, gamma))
    if not len(sums):
        why = "no document was finished by two of these sets"
        figures = [one for f in figures for one in under(f.measure, [undefined(f.name, why)])]
    yield from figures
    for name in rounds:
        parts = sums.split(name)
        for before, after in pairwise(sorted(parts, key=naturally)):
            gain = _pairwise_f1(parts[after]).values - _pairwise_f1(parts[before]).values
            change = Figure(f"f1_gain_from_{before}_to_{after}", gain, _NOBODY_MARKED)
            yield from under("rounds", [change])


def _pairwise_f1(sums: Sums) -> Figure:
    each = [STRICT.f1(pair) for pair in sums.split("pair").values()]
    return Figure("pairwise_f1", mean_of_defined(each), _NOBODY_MARKED, "spans")


def _coefficients(sums: Sums, gamma: bool) -> Iterator[Figure]:
    """A coefficient of two readers is the mean over the pairs that share a document."""
    pairs, team = list(sums.split("pair").values()), sums.split("team").get("all", sums)
    yield (f1 := _pairwise_f1(sums))
    macro = f1.values if sums.label else mean_of_defined([STRICT.macro_f1(pair) for pair in pairs])
    yield Figure("pairwise_macro_f1", macro, _NOBODY_MARKED, "spans")
    yield Figure("unitising_alpha", unitising_alpha.unitising_alpha(team), _NOBODY_MARKED, "spans")
    if gamma:
        each = list(map(alignment.gamma, pairs))
        yield Figure("gamma", mean_of_defined(each), _NOBODY_MARKED, "spans")
    yield from under("tokens", token_agreement.team_figures(team))
    kappa = mean_of_defined(list(map(token_agreement.cohen_kappa, pairs)))
    yield Figure("cohen_kappa", kappa, token_agreement.ONE_CLASS, "tokens")
