"""Convert a CAS in XMI or JSON to span layers and back. cassis converts the UTF-16 offsets."""

import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import cassis
from cassis.typesystem import TypeNotFoundError, TypeSystemMode
from lxml import etree

from goldspan.corpus.errors import InputError, OffsetError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.units import UTF16, UnitOffsets
from goldspan.formats.uima.segments import sentences_of, tokens_of
from goldspan.formats.uima.span_layers import (
    FEATURE,
    RELATION_LAYER,
    SOURCE,
    TARGET,
    LayerAnnotation,
    LayeredText,
    OutputLayer,
    SpanLayer,
    relation_label,
    short_name,
)

TOKEN = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token"
SENTENCE = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence"

_XMI_ID = "{http://www.omg.org/XMI}id"
_STRING = "uima.cas.String"
_DOCUMENT = "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData"
_SEGMENT_TYPES = ("Token", "Sentence", "Paragraph", "Heading", "Div")
_NOT_LAYERS = (
    "uima.",
    "de.tudarmstadt.ukp.clarin.",
    "de.tudarmstadt.ukp.inception.",
    "de.tudarmstadt.ukp.dkpro.core.api.metadata.",
    *(TOKEN.replace("Token", name) for name in _SEGMENT_TYPES),
    "org.dkpro.core.api.pdf.",
    "org.dkpro.core.api.xml.",
)
_XML_1_1 = re.compile(r"""<\?xml\s+version\s*=\s*["']1\.1""")
_REFERENCE = re.compile(r"&#(?:x0*([0-9a-fA-F]{1,2})|0*([0-9]{1,2}));")
# libxml2 reads only XML 1.0, so control characters pass through it as Unicode's 32 noncharacters.
_NONCHARACTERS = 0xFDD0


@contextmanager
def _parsing(what: str) -> Iterator[None]:
    """Turn cassis's many errors, whose messages can quote the text, into an `InputError`."""
    try:
        with warnings.catch_warnings():
            # It would keep an offset that it can't convert.
            warnings.filterwarnings("error", "Not mapping external offset")
            yield
    except UserWarning as warning:
        offset = re.findall(r"-?\d+", str(warning))[0]
        raise OffsetError.coded("bad_cas_offset", offset=offset) from None
    except etree.XMLSyntaxError as error:
        raise InputError.coded("cas_not_xml", line=error.lineno, what=what) from None
    except TypeNotFoundError:
        raise InputError.coded("cas_unknown_type") from None
    except Exception as error:
        raise InputError.coded("invalid_cas", what=what, fault=type(error).__name__) from None


def _without_doctype(xml: str) -> str:
    if "<!DOCTYPE" in xml:
        raise InputError.coded("cas_has_doctype")
    return xml.removeprefix("\ufeff")


@lru_cache(maxsize=2)
def _load_types(xml: str) -> Any:
    xml = _without_doctype(xml)
    with _parsing("UIMA type system"):
        return cassis.load_typesystem(xml)


def load_xmi(xmi: str, type_system: str) -> Any:
    """Return the CAS in XMI 1.0 or 1.1, given the XML of its type system."""
    types, xmi, hidden = _load_types(type_system), _without_doctype(xmi), {}

    def hide(reference: re.Match[str]) -> str:
        code = int(reference[1], 16) if reference[1] else int(reference[2])
        if code >= 32 or chr(code) in "\t\n\r":
            return reference[0]
        hidden[_NONCHARACTERS + code] = code
        return chr(_NONCHARACTERS + code)

    if _XML_1_1.match(xmi):
        xmi = _REFERENCE.sub(hide, xmi)
    with _parsing("CAS XMI"):
        # Being trusted lifts only the 10 MB limit on a text; our own limits on size stand.
        cas = cassis.load_cas_from_xmi(xmi, types, trusted=True)
        if hidden:
            cas.sofa_string = cas.sofa_string.translate(hidden)
    return cas


def untyped_xmi_layers(xmi: str, layer: str, feature: str, notes: Notes) -> LayeredText:
    """Read XMI without its type system, which alone tells a feature's value from a reference.

    So only `feature` is read, of the annotations of `layer`.
    """
    content = _without_doctype(xmi).encode()
    with _parsing("CAS XMI"):
        root = etree.fromstring(content, etree.XMLParser(huge_tree=True, resolve_entities=False))
    elements = [(_type_name(one), one) for one in root if isinstance(one.tag, str)]
    sofas = [one for name, one in elements if name == "uima.cas.Sofa"]
    sofa = next((one for one in sofas if one.get("sofaID") == "_InitialView"), None)
    if sofa is None or (text := sofa.get("sofaString")) is None:
        raise InputError.coded("cas_without_text")
    layered, offsets = LayeredText(text), UnitOffsets(text, UTF16)
    for name, element in elements:
        given = {str(key): str(value) for key, value in element.attrib.items() if key != _XMI_ID}
        if name == _DOCUMENT:
            layered.title, layered.owner = given.get("documentTitle"), given.get("documentId")
        if name.startswith(_NOT_LAYERS) or given.pop("sofa", None) != sofa.get(_XMI_ID):
            continue
        ends = given.pop("begin", "0"), given.pop("end", "0")
        own = layered.layers.setdefault(name, SpanLayer([]))
        if layer.casefold() not in (name.casefold(), short_name(name).casefold()):
            own.marks.append(LayerAnnotation(0, 0, {}))
            continue
        if not all(end.isdecimal() and len(end) <= 12 for end in ends):
            raise OffsetError.coded("bad_xml_offsets").at(f"line {element.sourceline}")
        start, end = (offsets.to_code_point(int(one)) for one in ends)
        values = {key: one for key, one in given.items() if key.casefold() == feature.casefold()}
        notes.add("xmi_other_features", len(given) > len(values))
        own.features = list(dict.fromkeys([*own.features, *given]))
        own.marks.append(LayerAnnotation(start, end, values))
    return layered


def _type_name(element: etree._Element) -> str:
    """XMI writes the type a.b.C as the element C of the namespace http:///a/b.ecore."""
    name = etree.QName(element)
    package = (name.namespace or "").removeprefix("http:///").removesuffix(".ecore")
    return f"{package.replace('/', '.')}.{name.localname}"


def load_json(content: str) -> Any:
    with _parsing("CAS JSON"):
        return cassis.load_cas_from_json(content.removeprefix("\ufeff"))


def cas_to_layers(cas: Any) -> LayeredText:
    """Return a CAS's text and span layers, with their relations. Other links are counted."""
    if not isinstance(cas.sofa_string, str):
        raise InputError.coded("cas_without_text")
    layered, relations, places = LayeredText(cas.sofa_string), [], {}
    for annotation in cas.select_all_annotations():
        kind = annotation.type
        if kind.name == _DOCUMENT:
            layered.title, layered.owner = annotation.documentTitle, annotation.documentId
        if kind.name.startswith(_NOT_LAYERS):
            continue
        features = [f for f in kind.all_features if f.name not in ("begin", "end", "sofa")]
        if any(feature.name in (SOURCE, "referenceRelation") for feature in features):
            relations.append(annotation)
            continue
        values = {}
        for feature in features:
            value = annotation[feature.name]
            if feature.rangeType.name == "uima.cas.StringArray":
                value = value and value.elements
            elif not cas.typesystem.is_primitive(feature.rangeType):
                layered.links += len(getattr(value, "elements", None) or ())
                continue
            if value not in (None, "", []) and not feature.name.startswith("inception_"):
                values[_own_name(feature.name)] = value
        names = [_own_name(f.name) for f in features if f.rangeType.name.startswith(_STRING)]
        mark = LayerAnnotation(annotation.begin or 0, annotation.end or 0, values)
        marks = layered.layers.setdefault(kind.name, SpanLayer(names)).marks
        places[id(annotation)] = kind.name, len(marks)
        marks.append(mark)
    for relation in relations:
        _add_relation(layered, relation, places)
    return layered


def _add_relation(layered: LayeredText, relation: Any, places: dict[int, tuple[str, int]]) -> None:
    """`places` has each annotation's layer, and its place in that."""
    given = {feature.name: relation[feature.name] for feature in relation.type.all_features}
    source, target = (places.get(id(given.get(end))) for end in (SOURCE, TARGET))
    if source and target and source[0] == target[0]:
        layered.relate(*source, relation_label(relation.type.name, given), target[1])
    else:
        layered.links += 1


def _own_name(feature: str) -> str:
    return {"type_": "type", "self_": "self"}.get(feature, feature)


def types_of(schema: OutputLayer) -> Any:
    """Return a type system with tokens, sentences and the output layer."""
    types = cassis.TypeSystem()
    for name in (SENTENCE, TOKEN):
        types.create_type(name)
    layer = types.create_type(schema.layer)
    for feature in schema.features:
        types.create_feature(layer, feature, _STRING)
    if schema.has_relations:
        relations = types.create_type(RELATION_LAYER)
        for feature, kind in ((SOURCE, layer), (TARGET, layer), (FEATURE, _STRING)):
            types.create_feature(relations, feature, kind)
    return types


def marks_to_cas(text: str, marks: Sequence[LayerAnnotation], schema: OutputLayer) -> Any:
    """Return a CAS with the text, its tokens and sentences, and the layer's annotations."""
    types, tokens = types_of(schema), tokens_of(text)
    cas = cassis.Cas(types, sofa_string=text, sofa_mime="text")
    for name, ranges in ((SENTENCE, sentences_of(text, tokens)), (TOKEN, tokens)):
        kind = types.get_type(name)
        cas.add_all(kind(begin=start, end=end) for start, end in ranges)
    kind = types.get_type(schema.layer)
    cas.add_all(spans := [kind(begin=mark.start, end=mark.end, **mark.values) for mark in marks])
    for source, mark in zip(spans, marks, strict=True):
        # A relation has the offsets of its target.
        for label, target in ((label, spans[at]) for label, at in mark.relations):
            ends = {SOURCE: source, TARGET: target, FEATURE: label}
            cas.add(types.get_type(RELATION_LAYER)(begin=target.begin, end=target.end, **ends))
    return cas


def marks_to_json(text: str, marks: Sequence[LayerAnnotation], schema: OutputLayer) -> str:
    cas = marks_to_cas(text, marks, schema)
    return str(cas.to_json(type_system_mode=TypeSystemMode.FULL))
