"""Read the names that a referee types for spans and their details."""

import re
from collections.abc import Sequence

from goldspan.corpus.details import SAME_ENTITY, Detail, DetailKind, in_order
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Code, Relation, Span
from goldspan.formats.columns.code_list import code_list
from goldspan.guidelines.guideline import Guideline

_SPAN = r"(?:[^\s=]+?[\s:]+)?\d+-\d+(?:;\d+-\d+)*"
_DETAIL = re.compile(
    rf"\s*(?P<span>{_SPAN})\s+(?P<name>[^=\s][^=]*?)(?:\s*=\s*(?P<value>.+?)|\s+(?P<to>{_SPAN}))?\s*"
)


def names_a_detail(name: str) -> bool:
    """Whether a name is that of a detail, and not of a span.

    >>> list(map(names_a_detail, ["ADE 85-89", "85-89 Negated", "Drug 8-16 Causes ADE 52-72"]))
    [False, True, True]
    """
    return bool(_DETAIL.fullmatch(name))


def find_span(name: str, spans: Sequence[Span], document_id: str) -> Span:
    """Return the one span that is named "PER 0-8" or "0-8"."""
    match = re.fullmatch(r"\s*(?:(\S+?)[\s:]+)?(\d+-\d+(?:;\d+-\d+)*)\s*", name)
    found = [
        span
        for span in spans
        if match
        and match[2] == ";".join(f"{start}-{end}" for start, end in span.extent)
        and (match[1] or span.label).casefold() == span.label.casefold()
    ]
    if len(found) != 1:
        raise ProjectError.coded(
            "span_not_found",
            document=document_id,
            cause="several spans are" if found else "no dispute or gold span is",
            span=name,
        )
    return found[0]


def find_detail(
    typed: str, spans: Sequence[Span], known: Sequence[Detail], guideline: Guideline, document: str
) -> Detail:
    """Return the detail that is named: one that is `known`, or else one that is declared."""
    if match := _DETAIL.fullmatch(typed):
        span = find_span(match["span"], spans, document)
        target = find_span(match["to"], spans, document) if match["to"] else None
        ends = {span.key, target.key} if target else {span.key}
        for one in [*known, *_declared(span, target, match["value"], guideline)]:
            is_turned = one.name in guideline.undirected or one.kind is DetailKind.ENTITY
            is_there = set(one.spans) == ends and (one.span == span.key or is_turned)
            value = "" if one.value is True else str(one.value)
            is_named = one.name.casefold() == match["name"].casefold()
            if is_there and is_named and value.casefold() == (match["value"] or "").casefold():
                return in_order(one, guideline.undirected)
    raise ProjectError.coded("detail_not_found", document=document, name=typed)


def _declared(
    span: Span, target: Span | None, value: str | None, guideline: Guideline
) -> list[Detail]:
    if target:
        earlier, later = sorted([span.key, target.key])
        names = [one.name for one in guideline.relations_between(span.label, target.label)]
        return [Detail(later, DetailKind.ENTITY, SAME_ENTITY, True, earlier)] + [
            Detail(span.key, DetailKind.RELATION, name, True, target.key, Relation(name, ""))
            for name in names
        ]
    found = [
        Detail(span.key, DetailKind.ATTRIBUTE, one.name, read)
        for one in guideline.attributes_for(span.label)
        if (read := one.read(value or True)) and (value or not one.text)
    ]
    for system in guideline.codes_for(span.label):
        listed = code_list(guideline, system.name)
        if value and (listed is None or value in listed):
            code = Code(system.name, value, (listed or {}).get(value, ""))
            found.append(Detail(span.key, DetailKind.CODE, system.name, value, given=code))
    return found
