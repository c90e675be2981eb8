"""Learn the details that a guideline declares, and suggest them for any tagger's spans.

Correcting a wrong detail and adding a missed one are each one edit, so a detail is suggested only
if it is more likely right than not.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel

from goldspan.corpus.details import related, with_ids
from goldspan.corpus.span import Code, Relation, Span, in_reading_order
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.details.detail_features import SpansInText
from goldspan.preannotators.details.feature_classifier import FeatureClassifier
from goldspan.preannotators.protocol import Example
from goldspan.preannotators.taggers.model_manifest import reading

_FILE, _NONE, _YES = "details.json", "", "yes"
_LIKELY = 0.5
_STRENGTHS = {"attribute": 10.0, "related": 0.3, "label": 1.0}


class DetailModel(BaseModel):
    """A classifier for each attribute, two for relations, and the codes that phrases were given."""

    format: Literal[1] = 1
    attributes: dict[str, FeatureClassifier] = {}
    # Whether one span has a relation to another, and then which.
    is_related: FeatureClassifier = FeatureClassifier()
    relation_label: FeatureClassifier = FeatureClassifier()
    # By system and phrase.
    codes: dict[str, dict[str, Code]] = {}

    @classmethod
    def fit(cls, examples: Iterable[Example], guideline: Guideline) -> Self:
        texts = [SpansInText(one.text, in_reading_order(spans)) for one, spans in examples]
        pairs = [pair for text in texts for pair in _answered_pairs(text, guideline)]
        links = [(features, label) for features, labels in pairs for label in labels]
        return cls(
            attributes=_fit_attributes(texts, guideline),
            is_related=FeatureClassifier.fit(
                [features for features, _ in pairs],
                [_YES if labels else _NONE for _, labels in pairs],
                _STRENGTHS["related"],
            ),
            relation_label=FeatureClassifier.fit(
                [one[0] for one in links], [one[1] for one in links], _STRENGTHS["label"]
            ),
            codes={system.name: _usual_codes(texts, system.name) for system in guideline.codes},
        )

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.model_dump_json(), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        with reading(folder):
            return cls.model_validate_json((folder / _FILE).read_bytes())

    def suggest(self, text: str, spans: Sequence[Span], guideline: Guideline) -> tuple[Span, ...]:
        """Return the spans with their likely details, each with its confidence."""
        spans = in_reading_order(with_ids(spans) if guideline.relations else spans)
        placed, relations = SpansInText(text, spans), defaultdict(list)
        for source, target in placed.pairs() if guideline.relations else ():
            if relation := self._relation(placed, source, target, guideline):
                relations[source].append(relation)
        return tuple(
            replace(self._described(placed, number, guideline), relations=(*relations[number],))
            for number in range(len(spans))
        )

    def _described(self, text: SpansInText, number: int, guideline: Guideline) -> Span:
        span, features = text.spans[number], text.of_span(number)
        attributes, confidence = dict(span.attributes), {}
        for one in (
            one for one in guideline.attributes_for(span.label) if one.name in self.attributes
        ):
            for answer, chance in self.attributes[one.name].chances(features).items():
                if answer and chance > _LIKELY and (value := one.read(answer)):
                    attributes[one.name], confidence[one.name] = value, round(chance, 4)
        phrases = (self.codes.get(one.name, {}) for one in guideline.codes_for(span.label))
        codes = tuple(filter(None, (one.get(text.phrase(number)) for one in phrases)))
        return replace(span, attributes=attributes, attribute_confidence=confidence, codes=codes)

    def _relation(
        self, text: SpansInText, source: int, target: int, guideline: Guideline
    ) -> Relation | None:
        if not (allowed := _allowed(text, source, target, guideline)):
            return None
        features = text.of_pair(source, target)
        if (is_related := self.is_related.chances(features).get(_YES, 0)) <= _LIKELY:
            return None
        chances = {k: p for k, p in self.relation_label.chances(features).items() if k in allowed}
        label = max(chances, key=chances.__getitem__, default=None)
        # A relation with the wrong label costs one edit, as a missed one does.
        chance = is_related * chances[label] / (sum(chances.values()) or 1) if label else 0
        if not label or chance <= 1 - is_related:
            return None
        return Relation(label, text.spans[target].id or "", round(chance, 4), allowed[label])


def _allowed(text: SpansInText, source: int, target: int, guideline: Guideline) -> dict[str, bool]:
    """Return whether each relation that may join them is a role. Undirected ones go forwards."""
    between = guideline.relations_between(text.spans[source].label, text.spans[target].label)
    return {one.name: one.role for one in between if one.directed or source < target}


def _answered_pairs(text: SpansInText, guideline: Guideline) -> list[tuple[list[str], list[str]]]:
    labels = defaultdict(list)
    for source, relation, target in related(text.spans):
        labels[source.key, target.key].append(relation.label)
        if relation.label in guideline.undirected:
            labels[target.key, source.key].append(relation.label)
    return [
        (
            text.of_pair(a, b),
            [n for n in labels[text.spans[a].key, text.spans[b].key] if n in allowed],
        )
        for a, b in (text.pairs() if guideline.relations else ())
        if (allowed := _allowed(text, a, b, guideline))
    ]


def _fit_attributes(
    texts: Sequence[SpansInText], guideline: Guideline
) -> dict[str, FeatureClassifier]:
    """Free text is not suggested."""
    examples, answers = defaultdict(list), defaultdict(list)
    for text in texts:
        for number, span in enumerate(text.spans):
            for one in (one for one in guideline.attributes_for(span.label) if not one.text):
                value = span.attributes.get(one.name)
                examples[one.name].append(text.of_span(number))
                answers[one.name].append(str((value and one.read(value)) or _NONE))
    return {
        name: FeatureClassifier.fit(examples[name], answers[name], _STRENGTHS["attribute"])
        for name in examples
    }


def _usual_codes(texts: Sequence[SpansInText], system: str) -> dict[str, Code]:
    """Return the code that most mentions of each phrase were given."""
    mentions, given = Counter[str](), Counter[tuple[str, str]]()
    names: dict[str, str] = {}
    for text in texts:
        for number, span in enumerate(text.spans):
            mentions[phrase := text.phrase(number)] += 1
            own = {code.value: code.name for code in span.codes if code.system == system}
            given.update((phrase, value) for value in own)
            names |= own
    return {
        phrase: Code(system, value, names[value], round((count + 1) / (mentions[phrase] + 2), 4))
        for (phrase, value), count in given.items()
        if count > mentions[phrase] * _LIKELY
    }
