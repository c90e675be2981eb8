"""Where annotators disagree: labels, boundaries and words. These show what a guideline lacks."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import cast

import pandas as pd

from goldspan.analysis.findings import table
from goldspan.analysis.scores.error_list import UNMARKED, in_context
from goldspan.analysis.workload.edit_distance import differences
from goldspan.corpus.span import Span


class Disagreements:
    """Counts disagreements by their cause, once for every pair of annotators."""

    def __init__(self) -> None:
        self._counts: defaultdict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
        self._examples: dict[tuple[str, ...], tuple[str, str]] = {}

    def add(
        self, document_id: str, text: str, first: Sequence[Span], second: Sequence[Span]
    ) -> None:
        """Count where two annotators disagree on one document."""
        for ours, theirs in differences(first, second):
            longer, shorter = cast(Span, ours or theirs), cast(Span, theirs or ours)
            if shorter.end - shorter.start > longer.end - longer.start:
                longer, shorter = shorter, longer
            causes: list[tuple[str, ...]] = []
            if not (ours and theirs and ours.label == theirs.label):
                labels = sorted((ours.label, theirs.label)) if ours and theirs else []
                labels = labels or [longer.label, UNMARKED]
                causes.append(("labels", *labels))
                causes.append(("strings", _normalised(shorter.quote(text)), " or ".join(labels)))
            edges = ("start", longer.start, shorter.start), ("end", longer.end, shorter.end)
            for edge, one, other in edges:
                if one != other:
                    words = _normalised(text[min(one, other) : max(one, other)])
                    causes.append(("boundaries", longer.label, edge, words))
            for cause in causes:
                self._counts[cause[0]][cause] += 1
                if cause not in self._examples:
                    self._examples[cause] = document_id, in_context(text, longer)

    def tables(self) -> dict[str, pd.DataFrame]:
        """Return a table for each kind of cause, commonest first, with an example of each."""
        columns = {
            "labels": ["label", "or"],
            "boundaries": ["label", "edge", "words"],
            "strings": ["words", "read_as"],
        }
        tables = {}
        for name, own in columns.items():
            counts = self._counts[name].most_common()
            rows = [(*cause[1:], count, *self._examples[cause]) for cause, count in counts]
            tables[name] = table(rows, [*own, "disagreements", "document", "context"])
        return tables


def _normalised(words: str) -> str:
    return " ".join(words.casefold().split()) or "(white space)"
