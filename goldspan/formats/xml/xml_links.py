"""Relations in standoff XML: an element with `fromID` and `toID`, as i2b2's TLINK has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lxml import etree

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.details import related
from goldspan.corpus.offsets.blanks import FORBIDDEN_IN_XML
from goldspan.corpus.span import Relation, Span
from goldspan.formats.flat_details import with_relations

_ELEMENT = "RELATION"
# A link with any other attribute is carried as it is.
_KNOWN = {"id", "fromid", "toid", "fromtext", "totext", "type", "role", "ends"}


def with_xml_links(annotation: Annotation, parser: etree.XMLParser) -> Annotation:
    """Give the spans those of the carried elements that link two of them."""
    if not (items := annotation.carried.get("xml")):
        return annotation
    places = {span.id: at for at, span in reversed(list(enumerate(annotation.spans))) if span.id}
    links, left = [], []
    for item in items:
        element = etree.fromstring(item, parser)
        given = {str(name).lower(): str(value) for name, value in element.attrib.items()}
        source, target = (places.get(given.get(end, "")) for end in ("fromid", "toid"))
        if source is None or target is None or len(element) or given.keys() - _KNOWN:
            left.append(item)
            continue
        tag, ends = etree.QName(element).localname, given.get("ends", "").split()
        relation = Relation(
            given.get("type") or tag,
            "",
            is_role=given.get("role") == "true",
            id=given.get("id"),
            ends=(ends[0], ends[1]) if len(ends) == 2 else None,
            element=None if tag == _ELEMENT else tag,
        )
        links.append((source, relation, target))
    spans = tuple(with_relations(annotation.spans, links))
    return replace(annotation, spans=spans, carried={**annotation.carried, "xml": tuple(left)})


def link_elements(spans: Sequence[Span], ids: Sequence[str], text: str) -> Iterator[etree._Element]:
    """Yield an element for each relation. `ids` are those that the spans are written with."""
    names = dict(zip(map(id, spans), ids, strict=True))
    for source, relation, target in related(spans):
        values = {
            "id": relation.id,
            "fromID": names[id(source)],
            "fromText": source.quote(text),
            "toID": names[id(target)],
            "toText": target.quote(text),
            "type": relation.label,
            "role": "true" if relation.is_role else None,
            "ends": " ".join(relation.ends or ()),
        }
        given = {name: FORBIDDEN_IN_XML.sub(" ", one) for name, one in values.items() if one}
        yield etree.Element(relation.element or _ELEMENT, given)
