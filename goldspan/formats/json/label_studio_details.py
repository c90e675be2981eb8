"""Attributes, codes and relations as Label Studio's controls and results.

A choice or a text about a span is a second result with the span's id.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from lxml import etree

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.details import related
from goldspan.corpus.span import AttributeValue, Relation, Span
from goldspan.formats.flat_details import codes_as_text, read_codes_as_text, with_relations
from goldspan.formats.json.typed_values import a_list, an_object
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.parts import as_label_name

Json = dict[str, Any]
_ATTRIBUTE, _CODE = "attribute-", "code-"
# The label of a relation that was given none.
_UNLABELLED = "Related"
_SIDE = "width: 240px; position: sticky; top: 64px; align-self: flex-start"
_VALUE_KEYS = {"choices": "choices", "textarea": "text"}


def add_detail_controls(view: etree._Element, guideline: Guideline) -> etree._Element:
    """Add the relations' labels, and a column for the selected span. Return the text's column."""
    columns = etree.SubElement(view, "View", style="display: flex; gap: 16px; padding-top: 32px")
    pane = etree.SubElement(columns, "View", style="flex: 1; min-width: 0")
    side = etree.SubElement(columns, "View", style=_SIDE)

    def control(tag: str, prefix: str, name: str, labels: Sequence[str], **more: str) -> Any:
        when = {"visibleWhen": "region-selected", "whenTagName": "label"}
        wanted = guideline.labels_among(labels)
        # It separates labels with commas, and matches those of only one control.
        is_plain = len(guideline.levels) == 1 and not any("," in one for one in wanted)
        when = (
            when | {"whenLabelValue": ",".join(wanted)}
            if is_plain
            else {"visibleWhen": when["visibleWhen"]}
        )
        group = etree.SubElement(side, "View", when)
        etree.SubElement(group, "Header", value=_plain(name), size="5")
        own = {"name": prefix + as_label_name(name), "toName": "text", "perRegion": "true"}
        return etree.SubElement(group, tag, own | more)

    for one in guideline.attributes:
        if one.text:
            control("TextArea", _ATTRIBUTE, one.name, one.labels, maxSubmissions="1")
        else:
            choices = control("Choices", _ATTRIBUTE, one.name, one.labels, showInline="true")
            for value in one.values or [one.name]:
                etree.SubElement(choices, "Choice", value=_plain(value))
    for system in guideline.codes:
        control("TextArea", _CODE, system.name, system.labels, placeholder="A code, then Enter")
    if guideline.relations:
        relations = etree.SubElement(view, "Relations")
        for name in dict.fromkeys(one.name for one in guideline.relations):
            etree.SubElement(relations, "Relation", value=name)
    return pane


def _plain(words: str) -> str:
    """Label Studio reads `$` as a variable."""
    return words.replace("$", "_")


def detail_results(
    spans: Sequence[Span], regions: Sequence[Json], guideline: Guideline
) -> Iterator[Json]:
    """Yield the results for the details of `spans`, whose own results are `regions`."""
    texts = {one.name for one in guideline.attributes if one.text}
    for span, region in zip(spans, regions, strict=True):
        entries = [
            (
                _ATTRIBUTE + as_label_name(name),
                name in texts,
                [name if value is True else str(value)],
            )
            for name, value in span.attributes.items()
            if value is not False
        ] + [(_CODE + system, True, codes) for system, codes in codes_as_text(span).items()]
        for control, is_text, values in entries:
            kind, words = (
                ("textarea", values) if is_text else ("choices", list(map(_plain, values)))
            )
            offsets = {edge: region["value"][edge] for edge in ("start", "end")}
            value = offsets | {_VALUE_KEYS[kind]: words}
            yield region | {"from_name": control, "type": kind, "value": value}
    ids = {id(span): region["id"] for span, region in zip(spans, regions, strict=True)}
    # It holds one relation from one span to another, which may have several labels.
    labels: dict[tuple[str, str], list[str]] = {}
    for source, relation, target in related(spans):
        labels.setdefault((ids[id(source)], ids[id(target)]), []).append(relation.label)
    for (first, second), names in labels.items():
        direction = "bi" if guideline.undirected.issuperset(names) else "right"
        ends = {"from_id": first, "to_id": second}
        yield ends | {"type": "relation", "direction": direction, "labels": names}


def with_detail_results(annotation: Annotation) -> Annotation:
    """Give the spans what the carried results say of them."""
    if not (items := annotation.carried.get("label-studio")):
        return annotation
    spans, links, left = list(annotation.spans), list[tuple[int, Relation, int]](), []
    places: dict[str, list[int]] = {}
    for at, span in enumerate(spans):
        places.setdefault(str(span.id), []).append(at)
    for item in items:
        entry = json.loads(item)
        owners, *ends = (places.get(str(entry.get(key, ""))) for key in ("id", "from_id", "to_id"))
        if entry.get("type") in _VALUE_KEYS and owners:
            for at in owners:
                spans[at] = _with_result(spans[at], entry)
        elif entry.get("type") == "relation" and ends[0] and ends[1]:
            order = ends[0][0], ends[1][0]
            source, target = order[::-1] if entry.get("direction") == "left" else order
            for label in a_list(entry.get("labels"), "labels") or [_UNLABELLED]:
                links.append((source, Relation(str(label), ""), target))
        else:
            left.append(item)
    carried = {**annotation.carried, "label-studio": tuple(left)}
    return replace(annotation, spans=tuple(with_relations(spans, links)), carried=carried)


def _with_result(span: Span, entry: Json) -> Span:
    key, control = _VALUE_KEYS[entry["type"]], str(entry.get("from_name"))
    given = an_object(entry.get("value"), "`value`").get(key)
    values = [given] if isinstance(given, str) else list(map(str, a_list(given, key)))
    if key == "text" and control.startswith(_CODE):
        return replace(
            span, codes=(*span.codes, *read_codes_as_text(control[len(_CODE) :], values))
        )
    name, value = control.removeprefix(_ATTRIBUTE), "|".join(values)
    is_flag = key == "choices" and name != control and as_label_name(value) == name
    found: dict[str, AttributeValue] = {name: True if is_flag else value} if value else {}
    return replace(span, attributes={**span.attributes, **found})
