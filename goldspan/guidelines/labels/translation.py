"""Read the labels that a file or tool uses as those of a guideline."""

from collections.abc import Mapping
from dataclasses import replace

from goldspan.corpus.errors import GuidelineError, InputError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline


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

    def knows(self, spelling: str) -> bool:
        """Whether the label is in the map or in the guideline."""
        return spelling in self._map or self._guideline.recognise(spelling) is not None

    def translate_known(self, spans: tuple[Span, ...]) -> tuple[Span, ...]:
        """Like `translate`, but leave out unknown labels. It is for work that is not finished."""
        return self.translate(tuple(span for span in spans if self.knows(span.label)), Notes())

    def translate(self, spans: tuple[Span, ...], notes: Notes) -> tuple[Span, ...]:
        """Return the spans under the guideline's labels, and refuse an unknown label."""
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
        return tuple(translated)
