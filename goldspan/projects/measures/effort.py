"""Each annotator's edits and time, beside recall on the sealed sample, and the hours left."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Unpack

from goldspan.analysis.figures import Figure, share, under
from goldspan.analysis.findings import Findings
from goldspan.analysis.scores import detail_scores
from goldspan.analysis.scores.span_scores import SpanMeasure
from goldspan.analysis.tallies import Counts, Sums
from goldspan.analysis.workload.edit_counts import Edits, edit_figures
from goldspan.analysis.workload.time_model import count_left, count_pace, count_time, time_figures
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Span
from goldspan.projects.app_settings import DEFAULT_SUGGESTIONS
from goldspan.projects.measures.detail_measurement import DetailMeasurement
from goldspan.projects.measures.measurement import OF_READINGS, Measurement, Scope
from goldspan.projects.project import Project
from goldspan.projects.suggestions.shown_suggestions import unassisted_documents
from goldspan.store.revision import Revision

_STAGES = 5
_BY_READER, _BY_MODEL = SpanMeasure("reader"), SpanMeasure("model")


def effort(
    project: Project,
    annotators: Sequence[str] = (),
    *,
    gold: str | None = None,
    suggestions: str | None = None,
    **scope: Unpack[Scope],
) -> Findings:
    """Measure each annotator's edits and time, and forecast the work that is left.

    `gold` is the reference on the sealed sample: by default the only gold set, if there is one.
    """
    with project.store.snapshot():
        measurement = Measurement(project, scope, (*OF_READINGS, "stage"), ("annotator", "stage"))
        team, sealed = measurement.people(annotators), project.store.seals.ids()
        gold = gold or measurement.only_set(SetKind.GOLD)
        if not suggestions and DEFAULT_SUGGESTIONS in measurement.kinds:
            suggestions = DEFAULT_SUGGESTIONS
        suggestions = suggestions or measurement.only_set(SetKind.MODEL)
        details = DetailMeasurement(measurement)
        for name in team:
            _add_work(measurement, details, name, unassisted_documents(project))
        if not measurement.documents:
            raise ProjectError.coded("no_effort_to_measure")
        if gold and sealed:
            _add_sealed(measurement, team, sealed, gold, suggestions)
        _add_left(measurement, team)
    lacking = "no document is sealed" if not sealed else None if gold else "no gold set was named"

    def formula(sums: Sums) -> Iterator[Figure]:
        yield from under("edits", edit_figures(sums))
        for measure, whose in ((_BY_MODEL, "suggestions"), (_BY_READER, "unaided")):
            *_, reference, found = measure.sums(sums)
            why = lacking or "no sealed document here has both that reading and independent gold"
            yield from under("sealed", [share(f"{whose}_recall", found, reference, why)])
        yield from under("time", time_figures(sums))

    return details.added_to(measurement.findings(formula), detail_scores.edit_figures)


def _add_work(
    measurement: Measurement, details: DetailMeasurement, name: str, unassisted: set[str]
) -> None:
    """A stage is a fifth of the annotator's documents, in the order in which they came in."""
    ids = measurement.in_all_of(name)
    ids.sort(key=measurement.sets.first_finished(name).__getitem__)
    for place, doc in enumerate(ids):
        reading = measurement.sets.get(name, doc)
        if reading.shown is None:
            measurement.left_out += 1
            continue
        stage, length = place * _STAGES // len(ids) + 1, len(measurement.document(doc).text)
        is_recent = place >= len(ids) * 2 // 3
        count = partial(
            _count_work, reading, length, is_unassisted=doc in unassisted, is_recent=is_recent
        )
        fields = measurement.about(doc, {name: reading}) | {"stage": [f"{stage} of {_STAGES}"]}
        measurement.add(doc, fields, count, reading.shown, reading.annotation.spans)
        if doc not in unassisted:
            details.count_edits(doc, fields, reading.shown, reading.annotation.spans)
        measurement.notes.add("reading_untimed", not reading.seconds)


def _count_work(
    reading: Revision, length: int, *sides: Sequence[Span], is_unassisted: bool, is_recent: bool
) -> Counts:
    """Of a document that had no suggestions on purpose, only the time counts."""
    edits = Edits(sides[0], sides[1])
    parts = [] if is_unassisted else [edits, *[count_pace(length, len(edits.script))] * is_recent]
    if reading.seconds and length:
        parts.append(count_time(reading.seconds, length, len(edits.script), len(sides[1])))
    return {name: column for part in parts for name, column in part.items()}


def _add_sealed(
    measurement: Measurement,
    team: Sequence[str],
    sealed: set[str],
    gold: str,
    suggestions: str | None,
) -> None:
    for doc in sorted(sealed.intersection(measurement.ids, measurement.finished(gold))):
        truth = measurement.sets.get(gold, doc)
        readings = {n: measurement.sets.get(n, doc) for n in team if doc in measurement.finished(n)}
        rows = [
            (_BY_READER, measurement.about(doc, {name: reading}), reading)
            for name, reading in readings.items()
            if not (reading.shown or measurement.is_own_gold(name, truth))
        ]
        if suggestions and doc in measurement.finished(suggestions):
            fields = measurement.about(doc, readings or {gold: truth})
            rows.append((_BY_MODEL, fields, measurement.sets.get(suggestions, doc)))
        for measure, fields, reading in rows:
            count = partial(measure.count, measurement.lazy_text(doc))
            measurement.add(doc, fields, count, reading.annotation.spans, truth.annotation.spans)


def _add_left(measurement: Measurement, team: Sequence[str]) -> None:
    """What is assigned and unfinished, and once each the documents that nobody has or has read."""
    store = measurement.project.store
    others = [name for name, kind in measurement.kinds.items() if kind is not SetKind.MODEL]
    read = set[str]().union(*map(measurement.finished, others))
    due = {name: store.assignments.documents_of(name) - measurement.finished(name) for name in team}
    unread = set(measurement.ids) - read - store.assignments.documents_of(None)
    lengths = store.documents.lengths()
    for names, own in [*(([name], due[name]) for name in team), ([], unread)]:
        ids = [doc for doc in measurement.ids if doc in own]
        # Only their sum is used, so they need a row each only to be broken down.
        for part in [[doc] for doc in ids] if measurement.is_by_document else filter(None, [ids]):
            count = partial(count_left, sum(map(lengths.__getitem__, part)))
            measurement.add(part[0], {"annotator": names}, count, is_counted=False)
