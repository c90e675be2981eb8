"""What the lines that are only carried say, whatever ids their reader gave things."""

from collections import Counter

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.details import Detail, DetailKind, related, say_the_same
from goldspan.formats.brat.detail_lines import Line

# Events within events are compared to this depth.
_DEEPEST = 8


def are_same_readings(one: Annotation, other: Annotation) -> bool:
    """Whether two annotations differ in nothing but their ids and the order of their lines."""
    has_only_brat = {*one.carried, *other.carried} <= {"brat"}
    return one == other or (
        has_only_brat and say_the_same(one.spans, other.spans) and _said(one) == _said(other)
    )


def qualified_relations(annotation: Annotation) -> set[Detail]:
    """Return the relations that have an attribute, such as `Negated`, which may reverse them."""
    lines = map(Line, annotation.carried.get("brat", ()))
    ids = {name for line in lines if line.kind in "AM" for name in line.references}
    return {detail for name, detail in _relations(annotation).items() if name in ids}


def _relations(annotation: Annotation) -> dict[str | None, Detail]:
    return {
        relation.id: Detail(source.key, DetailKind.RELATION, relation.label, True, target.key)
        for source, relation, target in related(annotation.spans)
    }


def _said(annotation: Annotation) -> Counter[int]:
    """Return a hash of each line, with what its ids stand for in their place."""
    known: dict[str | None, object] = {**_relations(annotation)}
    for span in annotation.spans:
        known |= {span.id: span.key, span.event: ("event", span.key)}
    lines = list(map(Line, annotation.carried.get("brat", ())))
    said = dict.fromkeys(lines, 0)
    for _ in range(_DEEPEST):
        named = {line.id: meaning for line, meaning in said.items()} | known
        for line in lines:
            parts = (word.rpartition(":") for word in line.words)
            words = frozenset((role, named.get(name, name)) for role, _, name in parts)
            said[line] = hash((line.kind, words, line.text))
    return Counter(said.values())
