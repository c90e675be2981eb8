"""The figures of attributes, codes and relations, which stand beside an analysis's own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import pandas as pd

from goldspan.analysis.figures import Figure
from goldspan.analysis.findings import ALL, Findings, figure_table, table
from goldspan.analysis.scores.detail_scores import (
    MEASURE,
    DetailComparison,
    count_detail_edits,
    detail_types,
)
from goldspan.analysis.scores.error_list import in_context
from goldspan.analysis.tallies import Counts, Fields, Sums
from goldspan.corpus.details import DetailKind, has_details
from goldspan.corpus.span import Span
from goldspan.projects.measures.measurement import Measurement

_Formula = Callable[[DetailKind, Sums], Iterator[Figure]]


class DetailMeasurement:
    """Counts details for the documents of a measurement. Without any, it adds nothing."""

    def __init__(self, measurement: Measurement) -> None:
        self._measurement, self._tally = measurement, measurement.new_tally()
        self._undirected = measurement.project.guideline.undirected
        self._differences: list[tuple[str, ...]] = []

    def compare(self, doc: str, fields: Fields, sides: dict[str, Sequence[Span]]) -> None:
        """Compare the first of two named sides with the second, on the spans that both have."""
        if not any(map(has_details, sides.values())):
            return
        ours, theirs = map(self._measurement.mapped, sides.values())
        compared = DetailComparison.of(ours, theirs, self._undirected)
        self._add(doc, fields, compared.counts())
        self._measurement.notes.add("details_unmatched", compared.left_out)
        for has, lacks, details in zip(sides, reversed(sides), compared.unshared, strict=True):
            for one in details:
                context = in_context(self._measurement.document(doc).text, Span.over(*one.span))
                self._differences.append((doc, str(one), has, lacks, context))

    def count_edits(
        self, doc: str, fields: Fields, suggested: Sequence[Span], reference: Sequence[Span]
    ) -> None:
        if has_details(suggested) or has_details(reference):
            ours, theirs = map(self._measurement.mapped, (suggested, reference))
            self._add(doc, fields, count_detail_edits(ours, theirs, self._undirected))

    def _add(self, doc: str, fields: Fields, counts: Counts) -> None:
        self._measurement.add_to(self._tally, doc, fields, counts)

    def added_to(self, findings: Findings, formula: _Formula) -> Findings:
        """Add figures for each kind of detail, in all and in each breakdown, and for each type."""
        sums = self._tally.sums()
        if not (types := dict(detail_types(sums))):
            return findings

        def of_kinds(part: Sums) -> Iterator[Figure]:
            each = ((kind, one) for kind in types for one in formula(kind, part))
            return (replace(one, name=f"{kind}_{one.name}") for kind, one in each)

        slices = [(ALL, ALL, sums)] + [
            (",".join(names), ", ".join(values[name] for name in names), part)
            for names in self._measurement.breakdowns
            if {"label", "level"}.isdisjoint(names)
            for values, part in self._tally.slices(list(names))
        ]
        frames = [figure_table(of_kinds, slices)] + [
            figure_table(partial(formula, kind), [(kind.value, n, sums.of(n)) for n in names])
            for kind, names in types.items()
        ]
        added = pd.concat(frames).assign(measure=MEASURE)
        findings.figures = pd.concat([findings.figures, added], ignore_index=True)
        if self._differences:
            columns = ["document", "detail", "given_by", "not_by", "context"]
            findings.tables["details"] = table(self._differences, columns)
        return findings
