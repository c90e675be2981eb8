"""`json`: the model lists the mentions.

A server is constrained by the list's schema. A local model is constrained further: outlines is
given a new grammar for each item, made of the words that are left, so it can't misquote or repeat
itself.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

import regex
from pydantic import BaseModel, ValidationError

from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.span import Range, Span
from goldspan.preannotators.llm.drafts.draft_decoder import steer
from goldspan.preannotators.llm.generation import Prompt, Reply, Work, as_confidence, generate
from goldspan.preannotators.llm.methods.mentions import MentionList
from goldspan.preannotators.llm.methods.method import (
    MAX_SPAN_CHARACTERS,
    Constraint,
    LlmAnswer,
    LlmMethod,
    object_schema,
)
from goldspan.preannotators.llm.passages import Passage

# A character takes four tokens at most.
MAX_ITEM_TOKENS = 4 * MAX_SPAN_CHARACTERS + 30
_ITEM = regex.compile(r'\{\s*"(?:text|before|label)"[^{}]*\}')


class _Mention(BaseModel):
    text: str
    before: str | None = None
    label: str


class _MentionList(BaseModel):
    mentions: list[_Mention]


class _Ending(NamedTuple):
    """The rest of an item, after its words."""

    text: str
    place: Range
    label: str
    owed: str
    opens: bool = False
    names_label: bool = False


class _Endings(NamedTuple):
    options: Sequence[_Ending]

    def moves(self, last: _Ending | None) -> Sequence[_Ending]:
        return () if last else self.options

    def expectation(self, move: _Ending) -> int:
        return 0


class JsonMethod(LlmMethod):
    task = (
        "List every mention of the labels below in the user's text, in the order in which they "
        'occur, as JSON: {"mentions": [{"text": "the exact words", "label": "label"}]}. If the '
        'same words occur again later, also give the word "before" the mention.'
    )

    def _new_list(self, passage: Passage) -> MentionList:
        return MentionList(passage.text, self._guideline, self._settings.edges)

    def write(self, example: Passage) -> str:
        mentions, items = self._new_list(example), []
        for span in self.marks.outermost_first(example.spans):
            item = {"text": span.quote(example.text)}
            if len(mentions.free_occurrences(item["text"], span.label)) > 1:
                item["before"] = mentions.word_before(span.start)
            items.append(item | {"label": self.marks.names[span.label]})
            mentions.add(span)
        return json.dumps({"mentions": items}, ensure_ascii=False)

    def decode(self, passage: Passage, prompt: Prompt) -> Work[LlmAnswer]:
        mentions = self._new_list(passage)
        prompt.tokens.extend(prompt.vocabulary.encode('{"mentions":'))
        end, more = " []}", ' [{"text": "'
        while words_rule := mentions.free_words():
            start = f'start: {json.dumps(end)} | {json.dumps(more)} ITEM\nITEM: WORDS "\\", \\""'
            mask = prompt.vocabulary.mask(f"{start}\n{words_rule}")
            reply = yield from generate(prompt, MAX_ITEM_TOKENS, mask)
            if reply.text == end:
                break
            if not (options := self._endings(mentions, reply.text[len(more) : -len('", "')])):
                raise PreannotatorError.coded("llm_answer_off_grammar")
            [(ending, log_chance)] = yield from steer(_Endings(options), prompt)
            confidence = as_confidence(log_chance + sum(chance for _, chance in reply.tokens))
            mentions.add(Span(*ending.place, ending.label, confidence=confidence))
            end, more = ending.owed + "}]}", ending.owed + '}, {"text": "'
        return LlmAnswer(mentions.spans)

    def _endings(self, mentions: MentionList, words: str) -> list[_Ending]:
        endings: dict[str, _Ending] = {}
        for label, name in self.marks.names.items():
            now, owed = self.marks.hold_back(name, '"')
            places = mentions.free_occurrences(words, label)
            for place in places:
                before = f'before": "{mentions.word_before(place[0])}", "' * (len(places) > 1)
                text = f'{before}label": "{now}'
                endings.setdefault(text, _Ending(text, place, label, owed))
        return list(endings.values())

    def constraint(self, passage: Passage) -> Constraint:
        words = {"type": "string"}
        label = words | {"enum": list(self.marks.labels)}
        item = object_schema({"text": words, "before": words, "label": label}, ["before"])
        return Constraint(json_schema=object_schema({"mentions": {"type": "array", "items": item}}))

    def read(self, passage: Passage, reply: Reply) -> LlmAnswer:
        try:
            items = _MentionList.model_validate_json(reply.text).mentions
        except ValidationError:
            raise PreannotatorError.coded("llm_answer_off_grammar") from None
        mentions, written = self._new_list(passage), list(_ITEM.finditer(reply.text))
        for number, item in enumerate(items):
            label = self.marks.labels.get(item.label)
            if label and (place := mentions.locate(item.text, label, item.before)):
                is_known = len(written) == len(items)
                confidence = reply.confidence(*written[number].span()) if is_known else None
                mentions.add(Span(*place, label, confidence=confidence))
        return LlmAnswer(mentions.spans, len(items) - len(mentions.spans))
