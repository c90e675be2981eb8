"""`verify`: taggers propose candidates, and the model gives each a label or none."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import regex

from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.span import Range, Span
from goldspan.preannotators.llm.drafts.draft_decoder import steer, teacher_force
from goldspan.preannotators.llm.generation import Prompt, Reply, Work, as_confidence
from goldspan.preannotators.llm.methods.method import (
    BiasedMethod,
    Constraint,
    LlmAnswer,
    object_schema,
)
from goldspan.preannotators.llm.passages import Passage
from goldspan.preannotators.llm.prompts.mark_syntax import NONE, MarkSyntax

DECOYS = 2
_LEAD_IN = regex.compile(r"(?r)(?:\S{1,30} ?){0,2}")
# What a tagger might mistake for a span: a name or number inside a sentence.
_DECOY = regex.compile(r"(?<=\p{Ll} )(?:\p{Lu}\w+|\d+(?: \p{Ll}+)?)")


@dataclass(slots=True)
class _Candidate:
    names: list[str]
    expected: str
    # The same words after the same lead-in are asked about once.
    places: set[Range] = field(default_factory=set)


class _Verdict(NamedTuple):
    text: str
    number: int
    name: str
    owed: str
    names_label: bool = False

    @property
    def opens(self) -> bool:
        return self.name != NONE


class _Verdicts:
    def __init__(self, candidates: dict[str, _Candidate], marks: MarkSyntax) -> None:
        self._candidates, self._marks = list(candidates.items()), marks

    def moves(self, last: _Verdict | None) -> Sequence[_Verdict]:
        number = last.number + 1 if last else 0
        if number == len(self._candidates):
            return []
        key, candidate = self._candidates[number]
        lead = f'{last.owed + ", " if last else "{"}"{key}": "'
        return [
            _Verdict(lead + now, number, name, owed)
            for name in candidate.names
            for now, owed in [self._marks.hold_back(name, '"')]
        ]

    def expectation(self, move: _Verdict) -> int:
        return move.name == self._candidates[move.number][1].expected


class VerifyMethod(BiasedMethod):
    miss_cost = 2
    task = (
        "Each key of your JSON answer quotes the user's text, and ends in a candidate in brackets. "
        f'Give the candidate one of the labels below, or "{NONE}" if it is not a mention of any.'
    )

    def _candidates(self, passage: Passage, decoys: Sequence[Range] = ()) -> dict[str, _Candidate]:
        asked = [(start, end, 0, NONE) for start, end in decoys]
        for span in passage.spans:
            level = len(self._guideline.ancestors(span.label))
            asked.append((span.start, span.end, level, self.marks.names[span.label]))
        found: dict[str, _Candidate] = {}
        for start, end, level, expected in sorted(asked, key=lambda one: (one[0], -one[1], one[2])):
            lead_in = _LEAD_IN.match(passage.text, 0, start)
            words = "[" * (level + 1) + passage.text[start:end] + "]" * (level + 1)
            names = [self.marks.names[label.name] for label in self._guideline.levels[level]]
            key = (lead_in[0] if lead_in else "") + words
            found.setdefault(key, _Candidate([*names, NONE], expected)).places.add((start, end))
        return found

    def _with_decoys(self, example: Passage) -> dict[str, _Candidate]:
        """Add wrong candidates, as an example's own would never show a model when to refuse."""
        decoys = [
            match.span()
            for match in _DECOY.finditer(example.text)
            if not any(s.start < match.end() and match.start() < s.end for s in example.spans)
        ]
        return self._candidates(example, decoys[:DECOYS])

    def write(self, example: Passage) -> str:
        verdicts = {key: one.expected for key, one in self._with_decoys(example).items()}
        return json.dumps(verdicts, ensure_ascii=False)

    def decode(self, passage: Passage, prompt: Prompt) -> Work[LlmAnswer]:
        candidates = self._candidates(passage)
        automaton = _Verdicts(candidates, self.marks)
        made = yield from steer(automaton, prompt, self.bias, self._drafter)
        spans = []
        for candidate, (verdict, log_chance) in zip(candidates.values(), made, strict=True):
            spans += self._spans(candidate, verdict.name, as_confidence(log_chance))
        return LlmAnswer(spans)

    def _spans(self, candidate: _Candidate, name: str, confidence: float | None) -> list[Span]:
        places = sorted(candidate.places) if name != NONE else []
        return [Span(*place, self.marks.labels[name], confidence=confidence) for place in places]

    def teacher_force(self, example: Passage, prompt: Prompt) -> Work[list[tuple[float, bool]]]:
        return teacher_force(_Verdicts(self._with_decoys(example), self.marks), prompt)

    def constraint(self, passage: Passage) -> Constraint:
        choices = {
            key: {"type": "string", "enum": candidate.names}
            for key, candidate in self._candidates(passage).items()
        }
        return Constraint(json_schema=object_schema(choices))

    def read(self, passage: Passage, reply: Reply) -> LlmAnswer:
        try:
            verdicts = dict(json.loads(reply.text))
        except (ValueError, TypeError):
            raise PreannotatorError.coded("llm_answer_off_grammar") from None
        spans = []
        for key, candidate in self._candidates(passage).items():
            if (name := verdicts.get(key)) not in candidate.names:
                raise PreannotatorError.coded("llm_answer_off_grammar")
            said = regex.search(rf'"{regex.escape(key)}"\s*:\s*"([^"]*)', reply.text)
            spans += self._spans(candidate, name, reply.confidence(*said.span(1)) if said else None)
        return LlmAnswer(spans)
