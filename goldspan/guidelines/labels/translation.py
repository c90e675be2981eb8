"""Read the labels that a file or tool uses as those of a guideline."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from goldspan.corpus.details import without_dangling
from goldspan.corpus.errors import GuidelineError, InputError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.detail_types import AttributeType, CodeSystem, RelationType
from goldspan.guidelines.labels.parts import loosely


class LabelTranslator:
    """Gives spans the guideline's labels.

    `label_map` says what other labels become, with None for those to leave out.
    """

    def __init__(self, guideline: Guideline, label_map: Mapping[str, str | None]) -> None:
        self._guideline = guideline
        self._map = {old: new and guideline.recognise(new) for old, new in label_map.items()}
        for old, new in label_map.items():
            if new and not self._map[old]:
                raise GuidelineError.coded("mapped_to_unknown_label", old=old, new=new)
        self._unchanged = guideline.by_name.keys() - self._map.keys()
        self._attributes = _by_spelling(guideline.attributes)
        self._relations = _by_spelling(guideline.relations)
        self._systems = _by_spelling(guideline.codes)

    def knows(self, spelling: str) -> bool:
        """Whether the label is in the map or in the guideline."""
        return spelling in self._map or self._guideline.recognise(spelling) is not None

    def translate_known(self, spans: tuple[Span, ...]) -> tuple[Span, ...]:
        """Like `translate`, but leave out unknown labels. It is for work that is not finished."""
        return self.translate(tuple(span for span in spans if self.knows(span.label)), Notes())

    def translate(self, spans: tuple[Span, ...], notes: Notes) -> tuple[Span, ...]:
        """Return the spans under the guideline's labels, and refuse an unknown label."""
        if self._guideline.has_detail_types:
            spans = tuple(map(self._with_declared_names, spans))
        if {span.label for span in spans} <= self._unchanged:
            return spans
        translated = []
        for span in spans:
            if not self.knows(span.label):
                raise InputError.coded(
                    "unknown_label", span=span.id or f"{span.start}-{span.end}", label=span.label
                )
            name = self._map.get(span.label, self._guideline.recognise(span.label))
            if not name:
                notes.add("label_mapped_to_none", label=span.label)
                continue
            if self._guideline.retired.get(name, name) is None:
                notes.add("label_dropped", label=name)
            translated.append(replace(span, label=name))
        whole = without_dangling(translated)
        notes.add("relation_left_out", _count_relations(spans) - _count_relations(whole))
        return whole

    def _with_declared_names(self, span: Span) -> Span:
        """Spell its details as the guideline does. Tools write a flag as "true", for one."""
        if not (span.attributes or span.codes or span.relations):
            return span
        attributes = {}
        for name, value in span.attributes.items():
            declared = self._attributes.get(name) or self._attributes.get(loosely(name))
            if declared and (declared.name == name or declared.name not in span.attributes):
                read = declared.read(value)
                name, value = declared.name, value if read is None else read
            attributes[name] = value
        codes = tuple(replace(c, system=_spelt(c.system, self._systems)) for c in span.codes)
        links = tuple(replace(r, label=_spelt(r.label, self._relations)) for r in span.relations)
        return replace(span, attributes=attributes, codes=codes, relations=links)


_Named = TypeVar("_Named", AttributeType, RelationType, CodeSystem)


def _by_spelling(declared: Sequence[_Named]) -> dict[str, _Named]:
    return {loosely(one.name): one for one in declared} | {one.name: one for one in declared}


def _spelt(name: str, declared: Mapping[str, _Named]) -> str:
    return found.name if (found := declared.get(name) or declared.get(loosely(name))) else name


def _count_relations(spans: Sequence[Span]) -> int:
    return sum(len(span.relations) for span in spans)
