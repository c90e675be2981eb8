"""Find measures by name."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from goldspan.analysis.figures import Figure
from goldspan.analysis.scores.entity_recall import EntityMeasure
from goldspan.analysis.scores.hits import LazyText
from goldspan.analysis.scores.meddocan import LeakMeasure, MergedMeasure
from goldspan.analysis.scores.span_scores import STRICT, CharacterMeasure, SpanMeasure
from goldspan.analysis.scores.token_scores import BinaryMeasure, TokenMeasure
from goldspan.analysis.tallies import Counts, Sums
from goldspan.corpus.errors import InputError
from goldspan.corpus.span import Span


class Measure(Protocol):
    """A way to score: it counts each document, and makes figures from the sums."""

    @property
    def name(self) -> str: ...

    def count(self, doc: LazyText, ours: Sequence[Span], theirs: Sequence[Span], /) -> Counts: ...

    def figures(self, sums: Sums) -> Iterator[Figure]: ...


def choose_measures(names: Iterable[str], entities: EntityMeasure) -> list[Measure]:
    """Return the measures with these names. The strict score always comes first."""
    single: list[Measure] = [
        STRICT,
        SpanMeasure("overlap", by_overlap=True),
        SpanMeasure("blind", is_blind=True),
        SpanMeasure("blind-overlap", by_overlap=True, is_blind=True),
        TokenMeasure("tokens"),
        TokenMeasure("iob-exact", boundary_loss=1),
        TokenMeasure("iob-partial", boundary_loss=0.5),
        BinaryMeasure("binary"),
        CharacterMeasure("characters"),
        entities,
    ]
    official: list[Measure] = [
        LeakMeasure("meddocan-1"),
        SpanMeasure("meddocan-2-strict", is_blind=True),
        MergedMeasure("meddocan-2-merged"),
    ]
    known = {one.name: [one] for one in single} | {"meddocan": official, "all": single + official}
    chosen: dict[str, Measure] = {}
    for name in ("strict", *names):
        if name.lower() not in known:
            raise InputError.coded("unknown_measure", name=name, names=", ".join(known))
        chosen |= {measure.name: measure for measure in known[name.lower()]}
    return list(chosen.values())
