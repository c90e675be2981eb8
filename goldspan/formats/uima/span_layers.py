"""A text with layers of annotations, as UIMA has it, and the one layer that is read as spans."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from goldspan.corpus.details import related
from goldspan.corpus.errors import ChoiceError, InputError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.offset_check import check_inside
from goldspan.corpus.span import AttributeValue, Relation, Span
from goldspan.formats.flat_details import codes_as_text, read_codes_as_text, with_relations
from goldspan.guidelines.guideline import Guideline

LAYER, FEATURE, NOTE = "custom.Span", "label", "note"
# The layer that relations are written to, and its features.
RELATION_LAYER, SOURCE, TARGET = "custom.Relation", "Governor", "Dependent"
# Starts the name of a feature that holds one system's codes.
_CODES = "code__"
# Stands for a label that was never set, and is written back as none.
UNLABELLED = "UNLABELLED"

_NAME = "[A-Za-z][A-Za-z0-9_]*"
# UIMA's own, and those that cassis keeps for itself.
_RESERVED = {"begin", "end", "sofa", "type", "self", "xmiID", NOTE}
_NAMED_ENTITY = "de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity"


class LayerAnnotation(NamedTuple):
    """One annotation on a layer, with its features' values.

    Unlike a span, it may be empty and needs no label. Offsets are code points.
    """

    start: int
    end: int
    values: Mapping[str, AttributeValue | list[str]]
    # The relations that start from it: a label, and the target's place in the layer.
    relations: tuple[tuple[str, int], ...] = ()


@dataclass(slots=True)
class SpanLayer:
    # The features that can hold a label.
    features: Sequence[str]
    marks: list[LayerAnnotation] = field(default_factory=list)


@dataclass(slots=True)
class LayeredText:
    """A text with its span layers, by their type names."""

    text: str
    layers: dict[str, SpanLayer] = field(default_factory=dict)
    # Chain links, slots, and relations that don't join two spans of one layer.
    links: int = 0
    # What INCEpTION calls the document, and whose copy of it this is.
    title: str | None = None
    owner: str | None = None

    def relate(self, layer: str, source: int, label: str, target: int) -> None:
        marks = self.layers[layer].marks
        marks[source] = marks[source]._replace(
            relations=(*marks[source].relations, (label, target))
        )


def relation_label(layer: str, values: Mapping[str, object]) -> str:
    """Return the value of a relation's usual feature or its first, or else its layer's name."""
    each = (values.get(FEATURE), values.get("value"), *values.values())
    return next((one for one in each if one and isinstance(one, str)), short_name(layer))


def short_name(layer: str) -> str:
    """Return a layer's name without its package."""
    return layer.rpartition(".")[2]


@dataclass(slots=True)
class LayerChoice:
    """The layer and feature that the user named, or else the only ones that the files use."""

    layer: str | None = None
    feature: str | None = None
    # The layer that was chosen, which must be the same in every file, and all that were seen.
    taken: str | None = None
    met: set[str] = field(default_factory=set)

    def spans(self, layered: LayeredText, notes: Notes) -> tuple[Span, ...]:
        """Return the spans of the chosen layer, and count what is left out."""
        self.met.update(layered.layers)
        name = self.choose_layer(layered.layers)
        notes.add("uima_links", layered.links)
        for other in layered.layers.keys() - {name}:
            notes.add("other_layer", len(layered.layers[other].marks), layer=other)
            notes.add("uima_links", sum(len(one.relations) for one in layered.layers[other].marks))
        if not name:
            return ()
        layer = layered.layers[name]
        feature = self.choose_feature(name, layer.features)
        spans, places = list[Span](), {}
        for number, mark in enumerate(layer.marks):
            if mark.start == mark.end:
                notes.add("empty_span")
            else:
                check_inside(layered.text, mark.start, mark.end)
                places[number] = len(spans)
                spans += _mark_to_spans(mark, feature, short_name(name), notes)
        every = [(n, *one) for n, mark in enumerate(layer.marks) for one in mark.relations]
        links = [
            (places[source], Relation(label, ""), places[target])
            for source, label, target in every
            if source in places and target in places
        ]
        notes.add("uima_links", len(every) - len(links))
        return tuple(with_relations(spans, links) if links else spans)

    def choose_layer(self, names: Iterable[str]) -> str | None:
        """Return the layer to read among one file's, and refuse an ambiguous choice."""
        wanted = (self.layer or "").casefold()
        fitting = {n for n in names if wanted in ("", n.casefold(), short_name(n).casefold())}
        if len(candidates := fitting.union([self.taken] if self.taken else [])) > 1:
            raise ChoiceError.coded("several_layers", layers=", ".join(sorted(candidates)))
        self.taken = min(candidates, default=None)
        return min(fitting, default=None)

    def choose_feature(self, layer: str, features: Sequence[str]) -> str | None:
        """Return the feature that holds the label, or None if the layer has none."""
        if self.feature:
            named = [name for name in features if name.casefold() == self.feature.casefold()]
        elif (usual := "value" if layer == _NAMED_ENTITY else FEATURE) in features:
            named = [usual]
        elif not (named := [name for name in features if name != NOTE]):
            return None
        if len(named) != 1:
            names = ", ".join(features) or "it has none"
            raise ChoiceError.coded("which_feature", layer=layer, features=names)
        return named[0]

    def check_found(self) -> None:
        """Refuse a layer name that no file had. Call it after reading them all.

        A file declares only the layers that it uses, so a wrong name shows only at the end.
        """
        if self.layer and self.met and not self.taken:
            names = ", ".join(sorted(self.met))
            raise ChoiceError.coded("no_such_layer", layer=self.layer, names=names)


def _mark_to_spans(
    mark: LayerAnnotation, feature: str | None, layer: str, notes: Notes
) -> list[Span]:
    values = dict(mark.values)
    labels = values.pop(feature, None) if feature else layer
    if not labels:
        labels = UNLABELLED
        notes.add("unlabelled_span", label=UNLABELLED)
    note = str(values.pop(NOTE, "")) or None
    codes = [
        code
        for name in [name for name in values if name.startswith(_CODES)]
        for code in read_codes_as_text(
            name.removeprefix(_CODES), _split_codes(str(values.pop(name)))
        )
    ]
    attributes = {k: "|".join(v) if isinstance(v, list) else v for k, v in values.items()}
    return [
        Span(mark.start, mark.end, str(label), note=note, attributes=attributes, codes=codes)
        for label in (labels if isinstance(labels, list) else [labels])
    ]


@dataclass(slots=True)
class OutputLayer:
    """The layer that spans are written to. It gains a feature for each attribute that it meets."""

    layer: str = LAYER
    feature: str = FEATURE
    attributes: list[str] = field(default_factory=list)
    has_relations: bool = False
    # The feature of each attribute that the guideline declares.
    declared: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if "." not in self.layer:
            self.layer = f"custom.{self.layer}"
        if not re.fullmatch(rf"(?!uima\.){_NAME}(\.{_NAME})+", self.layer):
            raise InputError.coded("bad_layer_name", layer=self.layer, example=LAYER)
        if not re.fullmatch(_NAME, self.feature) or self.feature in _RESERVED:
            raise InputError.coded("bad_feature_name", feature=self.feature, example=FEATURE)

    def declare(self, guideline: Guideline) -> Self:
        """Add features for the guideline's attributes and codes, whether or not they are used."""
        named = ((one.name, re.sub(r"[\s-]", "_", one.name)) for one in guideline.attributes)
        self.declared = {name: feature for name, feature in named if self._add(feature)}
        for system in guideline.codes:
            self._add(_CODES + system.name.replace("-", "_"))
        self.has_relations = bool(guideline.relations)
        return self

    def _add(self, feature: str) -> bool:
        """Return whether the layer can have a feature of that name, which it then has."""
        if not re.fullmatch(_NAME, feature) or feature in (*_RESERVED, self.feature):
            return False
        self.attributes += [feature] * (feature not in self.attributes)
        return True

    @property
    def features(self) -> list[str]:
        return [self.feature, NOTE, *self.attributes]

    def marks(self, spans: Sequence[Span], notes: Notes) -> list[LayerAnnotation]:
        """Convert spans into the layer's annotations, one for each fragment."""
        marks, places = list[LayerAnnotation](), {}
        for span in spans:
            places[id(span)], values = len(marks), self._values(span, notes)
            marks += [LayerAnnotation(start, end, values) for start, end in span.extent]
        for source, relation, target in related(spans):
            mark, self.has_relations = marks[places[id(source)]], True
            relations = (*mark.relations, (relation.label, places[id(target)]))
            marks[places[id(source)]] = mark._replace(relations=relations)
        return marks

    def _values(self, span: Span, notes: Notes) -> dict[str, str]:
        values = {self.feature: span.label} if span.label != UNLABELLED else {}
        values |= {NOTE: span.note} if span.note else {}
        for name, value in span.attributes.items():
            if self._add(feature := self.declared.get(name, name)):
                values[feature] = str(value)
                notes.add(
                    "attribute_as_text", not (isinstance(value, str) or name in self.declared)
                )
            else:
                notes.add("uima_attribute_name")
        for system, codes in codes_as_text(span).items():
            if self._add(feature := _CODES + system.replace("-", "_")):
                values[feature] = "|".join(re.sub(r"[|\\]", r"\\\g<0>", code) for code in codes)
            else:
                notes.add("lost_codes", len(codes))
        return values


def _split_codes(written: str) -> list[str]:
    """Codes are joined by `|`, and one of their own has a backslash before it."""
    return [re.sub(r"\\([|\\])", r"\1", one) for one in re.findall(r"(?:\\.?|[^|\\])+", written)]
