"""The messages of INCEpTION's external recommenders."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import BaseModel

from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Range, Span
from goldspan.formats.uima.cas import TOKEN, cas_to_layers, load_xmi
from goldspan.formats.uima.span_layers import LayerChoice

_PREDICTED = "inception_internal_predicted"
_METADATA = "de.tudarmstadt.ukp.clarin.webanno.api.type.CASMetadata"


class SentDocument(BaseModel):
    """One user's copy of a document, as XMI."""

    xmi: str
    userId: str = ""


class _Metadata(BaseModel):
    layer: str
    feature: str
    anchoringMode: str = "characters"


class _Target(BaseModel):
    type: str
    feature: str


class _Tag(BaseModel):
    tag: str


class _Tagset(BaseModel):
    tags: list[_Tag] = []
    targets: list[_Target] = []


class _Request(BaseModel):
    typeSystem: str
    metadata: _Metadata


class TrainRequest(_Request):
    """INCEpTION's request to learn from annotated documents."""

    documents: list[SentDocument]

    def spans(self, cas: Any, notes: Notes) -> tuple[Span, ...]:
        """Return a CAS's spans on the layer and feature that the request names."""
        choice = LayerChoice(self.metadata.layer, self.metadata.feature)
        return choice.spans(cas_to_layers(cas), notes)


class PredictRequest(_Request):
    """INCEpTION's request for suggestions on one document."""

    document: SentDocument
    tagsets: list[_Tagset] | None = None

    def tags(self) -> list[str]:
        """Return the allowed labels: none if there is no tagset, or INCEpTION is too old to say."""
        target = _Target(type=self.metadata.layer, feature=self.metadata.feature)
        return [tag.tag for one in self.tagsets or () if target in one.targets for tag in one.tags]


def load_copy(copy: SentDocument, request: _Request) -> tuple[Any, str]:
    """Return the CAS, and the name of its document."""
    cas = load_xmi(copy.xmi, request.typeSystem)
    if not isinstance(cas.sofa_string, str):
        raise InputError.coded("cas_without_text")
    found = cas.select(_METADATA) if cas.typesystem.contains_type(_METADATA) else []
    return cas, str(getattr(found[0], "sourceDocumentName", None) or "") if found else ""


def add_suggestions(cas: Any, spans: Iterable[Span], request: PredictRequest) -> str:
    """Return the XMI to answer with. It replaces INCEpTION's, so it keeps all that was sent."""
    layer, mode = request.metadata.layer, request.metadata.anchoringMode
    feature = request.metadata.feature
    kind = cas.typesystem.get_type(layer) if cas.typesystem.contains_type(layer) else None
    if not (kind and kind.get_feature(feature) and kind.get_feature(_PREDICTED)):
        raise InputError.coded("no_layer_to_suggest_for")
    on_tokens = mode in ("tokens", "singleToken") and cas.typesystem.contains_type(TOKEN)
    tokens = [(token.begin, token.end) for token in cas.select(TOKEN)] if on_tokens else []
    starts, ends = ([token[side] for token in tokens] for side in (0, 1))
    for span in spans:
        values: dict[str, Any] = {feature: span.label, _PREDICTED: True}
        if (range_type := kind.get_feature(feature).rangeType).name.endswith("Array"):
            values[feature] = range_type(elements=[span.label])
        if span.confidence is not None and kind.get_feature(f"{feature}_score"):
            values[f"{feature}_score"] = span.confidence
        for start, end in span.extent:
            touched = tokens[bisect_right(ends, start) : bisect_left(starts, end)]
            for begin, stop in _anchored(touched, mode) if on_tokens else [(start, end)]:
                cas.add(kind(begin=begin, end=stop, **values))
    return str(cas.to_xmi())


def _anchored(touched: list[Range], mode: str) -> Iterator[Range]:
    """INCEpTION would shrink a span to the tokens wholly inside it, and so lose part of a name."""
    if mode == "singleToken":
        yield from touched
    elif touched:
        yield touched[0][0], touched[-1][1]
