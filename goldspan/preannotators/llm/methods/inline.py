"""`inline` and `free`: the model writes the passage again, with its spans marked."""

from dataclasses import replace

from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.llm.drafts.draft_decoder import steer, teacher_force
from goldspan.preannotators.llm.generation import Prompt, Reply, Work, as_confidence, generate
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.methods.gbnf import inline_grammar
from goldspan.preannotators.llm.methods.inline_automaton import Nesting, TaggingAutomaton
from goldspan.preannotators.llm.methods.method import BiasedMethod, Constraint, LlmAnswer, LlmMethod
from goldspan.preannotators.llm.methods.realignment import realigned
from goldspan.preannotators.llm.passages import Passage, as_shown


class _Marking(LlmMethod):
    def __init__(self, guideline: Guideline, settings: LlmSettings) -> None:
        super().__init__(guideline, settings)
        self.task = (
            "Copy the user's text exactly, and mark every mention of the labels below, like this: "
            f"{self.marks.sample('the words', 'label')}. Write nothing else."
        )

    def write(self, example: Passage) -> str:
        return self.marks.write(example)

    def _unmarked(self, reply: Reply) -> tuple[str, list[Span], int]:
        text, found, invalid = self.marks.read(reply.text)
        spans = [replace(span, confidence=reply.confidence(*where)) for span, *where in found]
        return text, spans, invalid


class InlineMethod(_Marking, BiasedMethod):
    """Constrained marking: the model can only copy the text or write a legal mark."""

    # One wrong span leads a model to open more. But one miss can stop it marking the passage.
    miss_cost = 0.7

    def __init__(self, guideline: Guideline, settings: LlmSettings) -> None:
        super().__init__(guideline, settings)
        self._nesting = Nesting(guideline)

    def _automaton(self, passage: Passage, prompt: Prompt) -> TaggingAutomaton:
        edges = self._settings.edges
        return TaggingAutomaton(passage, self._nesting, self.marks, edges, prompt.vocabulary)

    def decode(self, passage: Passage, prompt: Prompt) -> Work[LlmAnswer]:
        automaton = self._automaton(passage, prompt)
        spans, opened_at, total = [], [], 0.0
        steps = yield from steer(automaton, prompt, self.bias, self._drafter)
        for step, log_chance in steps:
            if step.opens:
                opened_at.append(total)
            total += log_chance
            if step.closes:
                start, label = step.closes
                confidence = as_confidence(total - opened_at.pop())
                spans.append(Span(start, step.at, label, confidence=confidence))
        least = self._settings.least_confidence
        return LlmAnswer([span for span in spans if (span.confidence or 0) >= least])

    def teacher_force(self, example: Passage, prompt: Prompt) -> Work[list[tuple[float, bool]]]:
        return teacher_force(self._automaton(example, prompt), prompt)

    def constraint(self, passage: Passage) -> Constraint:
        edges = self._settings.edges
        return Constraint(gbnf=inline_grammar(passage.text, self._nesting, self.marks, edges))

    def read(self, passage: Passage, reply: Reply) -> LlmAnswer:
        text, spans, invalid = self._unmarked(reply)
        if invalid or text != passage.text:
            raise PreannotatorError.coded("grammar_ignored")
        return LlmAnswer(spans)


class FreeMethod(_Marking):
    """Unconstrained marking: the model's copy is aligned with the passage afterwards."""

    def decode(self, passage: Passage, prompt: Prompt) -> Work[LlmAnswer]:
        most = self._settings.max_tokens or 3 * len(prompt.vocabulary.encode(passage.text)) + 100
        return self.read(passage, (yield from generate(prompt, most)))

    def read(self, passage: Passage, reply: Reply) -> LlmAnswer:
        text, spans, invalid = self._unmarked(reply)
        kept = realigned(spans, as_shown(text), passage.text)
        return LlmAnswer(kept, invalid + len(spans) - len(kept))
