"""i2b2 and MEDDOCAN standoff XML: a TEXT element, and one element in TAGS for each span."""

import json
import re
from pathlib import Path
from typing import Any

from lxml import etree

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.blanks import FORBIDDEN_IN_XML
from goldspan.corpus.span import AttributeValue, Code, Range, Span
from goldspan.formats.files.file_names import file_stem, write_new
from goldspan.formats.files.source import Source
from goldspan.formats.plain_text import document_of
from goldspan.formats.records import DETAILS, Annotated, ReadOptions, Record, Records, note_losses
from goldspan.formats.span_ids import span_ids
from goldspan.formats.xml.xml_links import link_elements, with_xml_links
from goldspan.guidelines.guideline import Guideline

_NAME = re.compile(r"(?!(?i:xml))[A-Za-z_][A-Za-z0-9_.-]*")
_OUR_ATTRIBUTES = ("id", "start", "end", "spans", "text", "type", "comment", "entity", "confidence")
_RANGE = re.compile(r"\s*([0-9]{1,12})\s*~\s*([0-9]{1,12})\s*")


def _parser() -> etree.XMLParser:
    # huge_tree lifts only the 10 MB limit on a text; our own limit on a file's size stands.
    return etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
    )


def read_xml(source: Source, options: ReadOptions) -> Records:
    root = _parse(source)
    parts = {str(child.tag).upper(): child for child in root}
    if "TEXT" not in parts or len(parts["TEXT"]) or len(parts) != len(root):
        raise InputError.coded("not_standoff_xml", place=source.place, line=root.sourceline)
    written = parts["TEXT"].text or ""
    with located(f"{source.place}:{parts['TEXT'].sourceline}"):
        text = _restore(written, parts["TEXT"].get("replaced", ""))
    options.notes.add("xml_other_element", len(parts.keys() - {"TEXT", "TAGS"}))
    spans, quotes, places, carried, categories = [], [], [], [], {}
    for element in parts.get("TAGS", ()):
        if {"start", "end", "spans"}.isdisjoint(str(name).lower() for name in element.attrib):
            carried.append(etree.tostring(element, encoding="unicode", with_tail=False))
            continue
        places.append(f"{source.place}:{element.sourceline}")
        with located(places[-1]):
            span, quote = _read_span(element, written, options.notes)
        spans.append(span)
        quotes.append(quote)
        categories[span.label] = etree.QName(element).localname
    placed = options.offsets.placed(written, spans, quotes, places.__getitem__)
    annotation = with_links_read(Annotation(tuple(placed), carried={"xml": tuple(carried)}))
    yield Record(
        source.place,
        document_of(source, text),
        annotation if "TAGS" in parts else None,
        xml_root=etree.QName(root).localname,
        categories=categories,
    )


def with_links_read(annotation: Annotation) -> Annotation:
    return with_xml_links(annotation, _parser()) if annotation.carried else annotation


def _parse(source: Source) -> etree._Element:
    try:
        root = etree.fromstring(source.read_bytes(), _parser())
    except etree.XMLSyntaxError as error:
        # libxml2's own message can quote the text, so only its name for the fault is given.
        fault = str(error.error_log.last_error.type_name)  # type: ignore[attr-defined]
        cause = fault.removeprefix("ERR_").replace("_", " ").lower()
        raise InputError.coded(
            "bad_xml", place=source.place, line=error.lineno, cause=cause
        ) from None
    dtd: Any = root.getroottree().docinfo.internalDTD
    if dtd is not None and (dtd.entities() or list(root.iter(etree.Entity))):
        raise InputError.coded("xml_entities", place=source.place)
    return root


def _restore(written: str, replaced: str) -> str:
    """Put back the characters that XML forbids, listed as `offset:hex` pairs."""
    if not replaced:
        return written
    characters = list(written)
    try:
        for pair in replaced.split():
            offset, code = pair.split(":")
            characters[int(offset)] = chr(int(code, 16))
    except (ValueError, IndexError, OverflowError):
        raise InputError.coded("bad_xml_replaced") from None
    return "".join(characters)


def _read_span(element: etree._Element, text: str, notes: Notes) -> tuple[Span, str | None]:
    """Return the span as the element has it, and the words that it quotes."""
    given = {str(name): str(value) for name, value in element.attrib.items()}
    ours = {
        name.lower(): given.pop(name) for name in list(given) if name.lower() in _OUR_ATTRIBUTES
    }
    attributes: dict[str, AttributeValue] = dict(given)
    try:
        confidence = float(ours["confidence"]) if "confidence" in ours else None
    except ValueError:
        confidence, attributes["confidence"] = None, ours["confidence"]
    codes, event = [], None
    for child in element:
        if child.tag == "ATTRIBUTE":
            attributes[child.get("name", "")] = _read_value(child.get("json", "true"))
        elif child.tag == "CODE" and child.get("system") and child.get("value"):
            codes.append(
                Code(child.get("system", ""), child.get("value", ""), child.get("name", ""))
            )
        elif child.tag == "EVENT" and child.get("id") and len(child.attrib) == 1:
            event = child.get("id")
        else:
            notes.add("xml_inner_element")
    ranges = _read_ranges(ours)
    span = Span.over(
        ranges,
        ours.get("type", "").strip() or etree.QName(element).localname,
        id=ours.get("id"),
        entity=ours.get("entity"),
        confidence=confidence,
        attributes=attributes,
        note=ours.get("comment") or None,
        codes=codes,
        event=event,
    )
    quote = ours.get("text")
    if quote and len(ranges) > 1:
        quote = quote if quote == span.quote(text) else quote.replace(" ... ", " ")
    return span, quote or None


def _read_value(written: str) -> AttributeValue:
    try:
        value = json.loads(written)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, AttributeValue):
        raise InputError.coded("bad_xml_attribute")
    return value


def _read_ranges(attributes: dict[str, str]) -> list[Range]:
    written = attributes.get("spans") or f"{attributes.get('start')}~{attributes.get('end')}"
    matches = [_RANGE.fullmatch(part) for part in written.split(",")]
    if not all(matches):
        raise InputError.coded("bad_xml_offsets")
    return [(int(match[1]), int(match[2])) for match in matches if match]


def write_xml(documents: Annotated, folder: Path, notes: Notes, guideline: Guideline) -> None:
    for document, annotation in documents:
        note_losses(annotation, notes, carries="xml", keeps=DETAILS)
        root = etree.Element(guideline.xml_root)
        root.append(_text_element(document, notes))
        tags = etree.SubElement(root, "TAGS")
        ids = list(span_ids(annotation.spans))
        for span_id, span in zip(ids, annotation.spans, strict=True):
            tags.append(_span_element(span, span_id, document.text, guideline, notes))
        tags.extend(link_elements(annotation.spans, ids, document.text))
        tags.extend(etree.fromstring(item, _parser()) for item in annotation.carried.get("xml", ()))
        etree.indent(root)
        content = etree.tostring(root, encoding="UTF-8", xml_declaration=True).decode()
        write_new(folder, f"{file_stem(document.id, notes)}.xml", f"{content}\n")


def _text_element(document: Document, notes: Notes) -> etree._Element:
    element = etree.Element("TEXT")
    text = FORBIDDEN_IN_XML.sub(" ", document.text)
    if replaced := [f"{m.start()}:{ord(m[0]):X}" for m in FORBIDDEN_IN_XML.finditer(document.text)]:
        element.set("replaced", " ".join(replaced))
        notes.add("xml_character_listed", len(replaced))
    # A parser turns a carriage return in CDATA into a line feed; an escaped one survives.
    element.text = text if "\r" in text or "]]>" in text else etree.CDATA(text)
    return element


def _span_element(
    span: Span, span_id: str, text: str, guideline: Guideline, notes: Notes
) -> etree._Element:
    label = guideline.by_name.get(span.label)
    category = (label and label.category) or span.label
    element = etree.Element(category if _NAME.fullmatch(category) else "SPAN")
    ours = {
        "id": span_id,
        "start": span.start,
        "end": span.end,
        "spans": ",".join(f"{start}~{end}" for start, end in span.fragments) or None,
        "text": FORBIDDEN_IN_XML.sub(" ", span.quote(text)),
        "TYPE": span.label,
        "comment": span.note or "",
        "entity": span.entity,
        "confidence": span.confidence,
    }
    for name, value in ours.items():
        if value is not None:
            element.set(name, _allowed(str(value), notes))
    for name, value in span.attributes.items():
        if isinstance(value, str) and _NAME.fullmatch(name) and name.lower() not in _OUR_ATTRIBUTES:
            element.set(name, _allowed(value, notes))
        else:
            name = _allowed(name, notes)
            etree.SubElement(element, "ATTRIBUTE", name=name, json=json.dumps(value))
    for code in span.codes:
        parts = {"system": code.system, "value": code.value, "name": code.name}
        etree.SubElement(element, "CODE", {k: _allowed(v, notes) for k, v in parts.items() if v})
    if span.event:
        etree.SubElement(element, "EVENT", id=_allowed(span.event, notes))
    return element


def _allowed(value: str, notes: Notes) -> str:
    value, replaced = FORBIDDEN_IN_XML.subn(" ", value)
    notes.add("xml_character_in_detail", replaced)
    return value
