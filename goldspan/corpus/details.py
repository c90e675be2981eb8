"""A span's details: its attributes, codes, relations, and the entity that it is a mention of."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any
from zlib import crc32

from goldspan.corpus.packed_spans import PackedSpans
from goldspan.corpus.span import AttributeValue, Code, Relation, Span, SpanKey, in_reading_order


class DetailKind(StrEnum):
    ATTRIBUTE = "attribute"
    CODE = "code"
    RELATION = "relation"
    # The span is the next mention of the same entity as its target.
    ENTITY = "entity"


@dataclass(frozen=True, slots=True)
class Detail:
    """One thing said of a span, without ids, so that it is equal for all who say it.

    `name` is the attribute's name, the code's system or the relation's label.
    """

    span: SpanKey
    kind: DetailKind
    name: str
    value: AttributeValue = True
    target: SpanKey | None = None
    # The code or relation as it was given, or the entity's id.
    given: Code | Relation | str | None = field(default=None, compare=False)

    @property
    def spans(self) -> tuple[SpanKey, ...]:
        return (self.span, self.target) if self.target else (self.span,)

    @property
    def question(self) -> tuple[object, ...]:
        """What it shares with its alternatives: other values, or other labels of a relation."""
        if self.kind is DetailKind.RELATION:
            return self.kind, *sorted(self.spans)
        return self.kind, self.span, self.name

    def __str__(self) -> str:
        """As `settle` names it, such as `ADE 85-89 Negated` or `Drug 8-16 Causes ADE 52-72`."""
        value = "" if self.value is True else f"={self.value}"
        target = [describe_key(self.target)] if self.target else []
        return " ".join([describe_key(self.span), f"{self.name}{value}", *target])


SAME_ENTITY = "same-entity"


def describe_key(key: SpanKey) -> str:
    """Return a span's label and offsets, such as `PER 0-8`."""
    extent, label = key
    return f"{label} " + ";".join(f"{start}-{end}" for start, end in extent)


def has_details(spans: Iterable[Span]) -> bool:
    if isinstance(spans, PackedSpans):
        return False
    return any(one.attributes or one.codes or one.relations or one.entity for one in spans)


def related(spans: Sequence[Span]) -> Iterator[tuple[Span, Relation, Span]]:
    """Yield each relation whose target is among the spans, between its source and its target."""
    if sources := [span for span in spans if span.relations]:
        by_id = {span.id: span for span in reversed(spans)}
        for span in sources:
            for relation in span.relations:
                if target := by_id.get(relation.target):
                    yield span, relation, target


def without_dangling(spans: Sequence[Span]) -> tuple[Span, ...]:
    """Leave out each relation whose target is not among the spans."""
    if not any(span.relations for span in spans):
        return tuple(spans)
    ids = {span.id for span in spans}
    return tuple(
        span
        if all(one.target in ids for one in span.relations)
        else replace(span, relations=tuple(one for one in span.relations if one.target in ids))
        for span in spans
    )


def absorbing(spans: Sequence[Span], copies: Sequence[Span]) -> tuple[Span, ...]:
    """Give each span the details of its copies, which have its key, and the relations to them."""
    if not (copies and has_details([*spans, *copies])):
        return tuple(spans)
    return with_details(spans, details_of([*copies, *spans]))


def details_of(spans: Sequence[Span], undirected: Container[str] = ()) -> list[Detail]:
    """Return each detail once.

    >>> rash = Span(3, 7, "ADE", id="T1", attributes={"Negated": True})
    >>> drug = Span(11, 18, "Drug", relations=[Relation("Causes", "T1")])
    >>> list(map(str, details_of([rash, drug])))
    ['ADE 3-7 Negated', 'Drug 11-18 Causes ADE 3-7']
    """
    found, last_mention = [], dict[str, SpanKey]()
    for span in in_reading_order(spans):
        key = span.key
        # A flag that is off says the same as none.
        attributes = (item for item in span.attributes.items() if item[1] is not False)
        found += [Detail(key, DetailKind.ATTRIBUTE, *item) for item in attributes]
        found += [Detail(key, DetailKind.CODE, c.system, c.value, given=c) for c in span.codes]
        if span.entity:
            if (last := last_mention.get(span.entity, key)) != key:
                found.append(Detail(key, DetailKind.ENTITY, SAME_ENTITY, True, last, span.entity))
            last_mention[span.entity] = key
    for source, relation, target in related(spans):
        detail = Detail(source.key, DetailKind.RELATION, relation.label, True, target.key, relation)
        found.append(in_order(detail, undirected))
    return list(dict.fromkeys(found))


def say_the_same(left: Sequence[Span], right: Sequence[Span]) -> bool:
    """Whether the spans, their notes and their details are the same, whatever their ids."""
    one, other = (
        Counter([*((s.key, s.note) for s in spans), *details_of(spans)]) for spans in (left, right)
    )
    return one == other


def in_order(detail: Detail, undirected: Container[str]) -> Detail:
    """Turn an undirected relation round, if it starts from its later span."""
    is_undirected = detail.kind is DetailKind.RELATION and detail.name in undirected
    if is_undirected and detail.target and detail.target < detail.span:
        return replace(detail, span=detail.target, target=detail.span)
    return detail


def moved_detail(detail: Detail, new_keys: Mapping[SpanKey, SpanKey]) -> Detail:
    """Return the same detail of spans that have been resized or relabelled."""
    span, target = detail.span, detail.target
    new_target = target and new_keys.get(target, target)
    return replace(detail, span=new_keys.get(span, span), target=new_target)


def without_details(span: Span) -> Span:
    """Return what a span is apart from its details and its id."""
    return Span.over(*span.key, note=span.note, event=span.event)


def with_details(spans: Sequence[Span], details: Iterable[Detail]) -> tuple[Span, ...]:
    """Return the spans with just these details, and each with an id of its own."""
    own: defaultdict[SpanKey, list[Detail]] = defaultdict(list)
    for detail in details:
        own[detail.span].append(detail)
    ids, entities = _ids(spans), _entities(spans, own)

    def rebuilt(span: Span) -> Span:
        attributes: dict[str, AttributeValue] = {
            n: v for n, v in span.attributes.items() if v is False
        }
        codes, relations = [], []
        for one in own[span.key]:
            if one.kind is DetailKind.ATTRIBUTE:
                attributes[one.name] = one.value
            elif one.kind is DetailKind.CODE:
                name = one.given.name if isinstance(one.given, Code) else ""
                codes.append(Code(one.name, str(one.value), name))
            elif one.kind is DetailKind.RELATION and one.target:
                given = one.given if isinstance(one.given, Relation) else Relation(one.name, "")
                relations.append(replace(given, target=ids[one.target], confidence=None))
        details: dict[str, Any] = {"attributes": attributes, "codes": codes, "relations": relations}
        return replace(span, id=ids[span.key], entity=entities.get(span.key), **details)

    return tuple(map(rebuilt, spans))


def with_ids(spans: Sequence[Span]) -> tuple[Span, ...]:
    """Give an id to each span that has none of its own."""
    ids = _ids(spans)
    return tuple(s if s.id == ids[s.key] else replace(s, id=ids[s.key]) for s in spans)


def _ids(spans: Sequence[Span]) -> dict[SpanKey, str]:
    """A new id comes from the span's place, so that a later run gives it to no other span."""
    owners = {span.id: span.key for span in reversed(spans) if span.id}
    ids = {key: name for name, key in owners.items()}
    for span in spans:
        if span.key not in ids:
            name = f"s{crc32(repr(span.key).encode()):08x}"
            while owners.setdefault(name, span.key) != span.key:
                name += "x"
            ids[span.key] = name
    return ids


def _entities(spans: Sequence[Span], own: Mapping[SpanKey, list[Detail]]) -> dict[SpanKey, str]:
    """Name each chain of mentions as its first span or link does, if that name is free."""
    groups = {span.key: [span.key] for span in spans}
    names = {span.key: span.entity for span in spans}
    for one in (one for each in own.values() for one in each if one.kind is DetailKind.ENTITY):
        if one.target and (group := groups[one.target]) is not groups[one.span]:
            group += groups[one.span]
            groups |= dict.fromkeys(groups[one.span], group)
            names[group[0]] = names[group[0]] or (one.given if isinstance(one.given, str) else None)
    entities, taken = dict[SpanKey, str](), set[str]()
    for first, group in groups.items():
        name = names[first]
        if first == group[0] and (len(group) > 1 or (name and name not in taken)):
            name = name or "entity"
            while name in taken:
                name += f"-{first[0][0][0]}"
            taken.add(name)
            entities |= dict.fromkeys(group, name)
    return entities


def without_confidence(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Drop a model's confidence from spans that a person has accepted, and from their details."""
    return tuple(map(_without_confidence, spans))


def _without_confidence(span: Span) -> Span:
    if span.codes or span.relations or span.attribute_confidence:
        span = replace(
            span,
            codes=tuple(replace(one, confidence=None) for one in span.codes),
            relations=tuple(replace(one, confidence=None) for one in span.relations),
            attribute_confidence={},
        )
    return span if span.confidence is None else replace(span, confidence=None)


def details_to_json(span: Span) -> dict[str, Any]:
    """Return the span's codes, relations, event and attributes' confidences, where it has any."""
    found = {
        "codes": list(map(given_to_json, span.codes)),
        "relations": list(map(given_to_json, span.relations)),
        "event": span.event,
        "attribute_confidence": dict(span.attribute_confidence),
    }
    return {name: value for name, value in found.items() if value}


def given_to_json(given: Code | Relation) -> dict[str, Any]:
    """Return the fields that differ from their defaults."""
    values = ((one, getattr(given, one.name)) for one in fields(given))
    return {one.name: value for one, value in values if value != one.default}


def relation_from_json(given: dict[str, Any]) -> Relation:
    relation = Relation(**given)
    return (
        replace(relation, ends=(relation.ends[0], relation.ends[1])) if relation.ends else relation
    )
