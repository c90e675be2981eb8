"""Ready a model for a project: give it the prompt that suits it, and fit its bias."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.worked_examples import worked_examples
from goldspan.preannotators.llm.backends.backend import Backend
from goldspan.preannotators.llm.backends.local_model import LocalModel
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.methods.method import BiasedMethod, LlmMethod
from goldspan.preannotators.llm.passages import Passage, as_shown
from goldspan.preannotators.llm.prompts.chat_messages import opening_messages
from goldspan.preannotators.llm.prompts.example_pool import ExamplePool, as_sentences
from goldspan.preannotators.llm.prompts.saved_examples import SavedExamples, restored
from goldspan.preannotators.llm.span_bias import best_bias

# With fewer parameters, a model learns from examples alone, and a long prompt only slows it.
SMALL_MODEL = 10**9
# A model needs examples if, without them, it finds at most this share of at least so many spans.
FOUND_WITHOUT_EXAMPLE, FEWEST_SPANS = 0.1, 20
_BIAS_SETTINGS = {"model", "marks", "label_names", "edges", "instructions", "similar_examples"}

_T = TypeVar("_T")


class PromptSetup:
    """Chooses the instructions and examples that suit a model's size, and fits its bias."""

    def __init__(
        self,
        guideline: Guideline,
        settings: LlmSettings,
        method: LlmMethod,
        backend: Backend,
        saved: SavedExamples,
    ) -> None:
        self._guideline, self._settings, self._saved = guideline, settings, saved
        self._method, self._backend = method, backend
        self._is_small = (backend.parameters or SMALL_MODEL) < SMALL_MODEL
        examples = worked_examples(guideline)
        self._worked = [Passage(as_shown(text), spans) for text, spans in examples if text]
        self._corrected = restored(saved.sentences, guideline)
        self._held_out = restored(saved.held_out, guideline)
        # After `give`: whether the model finds nothing in a passage without an example of its own.
        self.needs_example = False

    def give(self, *, with_held_out: bool = True) -> ExamplePool:
        """Give the back end the shared prompt, and return the pool for each passage's example.

        What had to be fitted is added to the saved examples.
        """
        method, backend, settings = self._method, self._backend, self._settings
        can_fit = settings.bias is None
        if can_fit and isinstance(backend, LocalModel) and isinstance(method, BiasedMethod):
            key = f"{settings.method}" + settings.model_dump_json(include=_BIAS_SETTINGS)
            # The corrected documents say nothing of a label that was added since.
            labels = repr(sorted(self._guideline.by_name))
            if is_new := key not in self._saved.biases:
                evidence = list(self._log_odds(backend, method))
                self._saved.biases[key] = best_bias(evidence, method.miss_cost)
            method.bias = self._saved.biases[key]
            if is_new and self._finds_nothing_unaided():
                self._saved.needs_example.append(key + labels)
            self.needs_example = key + labels in self._saved.needs_example
        held_out = self._saved.held_out_sentences * with_held_out
        return self._open(self._worked, restored(held_out, self._guideline))

    def _open(self, worked: Sequence[Passage], more: Sequence[Passage] = ()) -> ExamplePool:
        settings = self._settings
        brief = settings.instructions == "brief" if settings.instructions else self._is_small
        shared = ExamplePool(self._corrected).shared(settings.shared_examples)
        examples = shared if brief and shared else [*worked, *shared]
        self.opening = opening_messages(self._guideline, self._method, examples, brief=brief)
        self._backend.open_with(self.opening)
        known = [*self._corrected, *more, *(one for whole in worked for one in as_sentences(whole))]
        return ExamplePool(known if settings.similar_examples else ())

    def _folds(self) -> Iterator[tuple[Sequence[Passage], Sequence[Passage]]]:
        """Yield the worked examples to show, and gold that the prompt then doesn't have."""
        worked = self._worked
        if self._held_out:
            yield worked, self._held_out
        elif self._is_small and len(worked) > 1:
            # A large model has less need of a bias, and would spend minutes on this at each start.
            yield from ((worked[::2], worked[1::2]), (worked[1::2], worked[::2]))

    def _log_odds(self, model: LocalModel, method: BiasedMethod) -> Iterator[tuple[float, bool]]:
        for shown, gold in self._folds():
            passages = map(self._open(shown).with_example, gold)
            for found in model.run(
                method.teacher_force(p, model.prompt_for(method, p)) for p in passages
            ):
                yield from _unless_failed(found)

    def _finds_nothing_unaided(self) -> bool:
        """Whether it misses nearly all held-out spans when it is shown only the shared prompt."""
        marked = [passage for passage in self._held_out if passage.spans]
        total, settings = sum(len(passage.spans) for passage in marked), self._settings
        if settings.method != "inline" or not settings.similar_examples or total < FEWEST_SPANS:
            return False
        answers = self._backend.answer_all(self._method, [Passage(one.text) for one in marked])
        found = 0
        for passage, answer in zip(marked, answers, strict=True):
            spans = _unless_failed(answer).spans
            found += len({at for at, _ in overlapping_pairs(passage.spans, spans)})
        return found <= FOUND_WITHOUT_EXAMPLE * total


def _unless_failed(found: _T | PreannotatorError) -> _T:
    if isinstance(found, PreannotatorError):
        raise PreannotatorError.coded("bias_fit_failed", found=found)
    return found
