"""The labels, boundaries and strings on which readers part: the rules that a guideline lacks."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import pandas as pd

from goldspan.analysis.findings import table
from goldspan.analysis.scores.error_list import UNMARKED, in_context
from goldspan.analysis.workload.edit_distance import differences
from goldspan.corpus.span import Span


class Disagreements:
    """Every pair of readers that parts counts once."""

    def __init__(self) -> None:
        self._counts: defaultdict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
        self._examples: dict[tuple[str, ...], tuple[str, str]] = {}

    def add(
        self, document_id: str, text: str, first: Sequence[Span], second: Sequence[Span]
    ) -> None:
        for pair in differences(first, second):
            spans = sorted(filter(None, pair), key=lambda span: span.start - span.end)
            longer, shorter = spans[0], spans[-1]
            labels = [*sorted({span.label for span in spans}), *[UNMARKED] * (len(spans) == 1)]
            causes: list[tuple[str, ...]] = []
            if len(labels) > 1:
                causes.append(("labels", *labels))
                causes.append(("strings", _tidy(shorter.quote(text)), " or ".join(labels)))
            for edge in ("start", "end"):
                start, end = sorted(getattr(span, edge) for span in (longer, shorter))
                if start < end:
                    causes.append(("boundaries", longer.label, edge, _tidy(text[start:end])))
            for cause in causes:
                self._counts[cause[0]][cause] += 1
                if cause not in self._examples:
                    self._examples[cause] = document_id, in_context(text, longer)

    def tables(self) -> dict[str, pd.DataFrame]:
        columns = {
            "labels": ["label", "or"],
            "boundaries": ["label", "edge", "words"],
            "strings": ["words", "read_as"],
        }
        return {
            name: table(
                [
                    (*key[1:], n, *self._examples[key])
                    for key, n in self._counts[name].most_common()
                ],
                [*own, "disagreements", "document", "context"],
            )
            for name, own in columns.items()
        }


def _tidy(words: str) -> str:
    return " ".join(words.casefold().split()) or "(white space)"
