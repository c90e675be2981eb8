"""Details in formats and tools whose spans are continuous, and whose codes are text."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from goldspan.corpus.details import related, without_confidence, without_dangling
from goldspan.corpus.span import Code, Relation, Span
from goldspan.guidelines.guideline import Guideline


def continuous(spans: Sequence[Span]) -> list[Span]:
    """Make each fragment a span. The first has the id, attributes, codes and relations."""
    found = []
    for span in without_confidence(without_dangling(spans)):
        (start, end), *rest = span.extent
        found.append(replace(span, start=start, end=end, fragments=(), note=None, entity=None))
        found += [Span(*piece, span.label) for piece in rest]
    return found


def for_a_tool(spans: Iterable[Span], guideline: Guideline) -> list[Span]:
    """Return continuous spans with only the details that a tool is set up for."""
    given, allowed = list(spans), defaultdict(list)
    for source, relation, target in related(given):
        between = guideline.relations_between(source.label, target.label)
        if any(one.name == relation.label for one in between):
            allowed[source.key].append(Relation(relation.label, relation.target))
    targets = {one.target for each in allowed.values() for one in each}

    def declared(span: Span) -> Span:
        attributes = {
            one.name: value
            for one in guideline.attributes_for(span.label)
            if one.name in span.attributes and (value := one.read(span.attributes[one.name]))
        }
        systems = {one.name for one in guideline.codes_for(span.label)}
        return Span.over(
            *span.key,
            id=span.id if span.id in targets else None,
            attributes=attributes,
            codes=[one for one in span.codes if one.system in systems],
            relations=allowed[span.key],
        )

    return continuous(list(map(declared, given)))


def codes_as_text(span: Span) -> dict[str, list[str]]:
    """Return the span's codes by system, each followed by its name."""
    found = defaultdict(list)
    for code in span.codes:
        found[code.system].append(f"{'_'.join(code.value.split())} {code.name}".strip())
    return found


def read_codes_as_text(system: str, entries: Iterable[str]) -> list[Code]:
    parts = (entry.strip().partition(" ") for entry in entries)
    return [Code(system, value, name.strip()) for value, _, name in parts if value]


def with_relations(spans: Sequence[Span], links: Iterable[tuple[int, Relation, int]]) -> list[Span]:
    """Add relations that are given between two places in the list. Their targets get ids."""
    spans, owners = list(spans), {span.id: at for at, span in reversed(list(enumerate(spans)))}
    for source, relation, target in links:
        if not (name := spans[target].id) or owners[name] != target:
            name = f"T{target + 1}"
            while owners.setdefault(name, target) != target:
                name += "x"
            spans[target] = replace(spans[target], id=name)
        relations = (*spans[source].relations, replace(relation, target=name))
        spans[source] = replace(spans[source], relations=relations)
    return spans
