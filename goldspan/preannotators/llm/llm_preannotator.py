"""The `llm` pre-annotator."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.batch.single_batch import Result
from goldspan.preannotators.llm.backends.backend_lookup import open_backend
from goldspan.preannotators.llm.batch_reader import BatchReader
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.methods.inline import FreeMethod, InlineMethod
from goldspan.preannotators.llm.methods.json_list import JsonMethod
from goldspan.preannotators.llm.methods.method import LlmMethod
from goldspan.preannotators.llm.methods.verify import VerifyMethod
from goldspan.preannotators.llm.prompts.prompt_setup import PromptSetup
from goldspan.preannotators.llm.prompts.saved_examples import SavedExamples
from goldspan.preannotators.llm.tagger_hints import tagger_hints
from goldspan.preannotators.protocol import Example, Preannotator, read_settings
from goldspan.preannotators.rules.rule_preannotator import RulePreannotator
from goldspan.preannotators.taggers.model_manifest import reading
from goldspan.preannotators.taggers.tagger import Tagger

METHODS: dict[str, type[LlmMethod]] = {
    "inline": InlineMethod,
    "json": JsonMethod,
    "verify": VerifyMethod,
    "free": FreeMethod,
}


class LlmPreannotator:
    asks_llm = True
    needs_training = False

    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        self._guideline = guideline
        self.settings = read_settings(LlmSettings, settings, "llm")
        self.method = METHODS[self.settings.chosen_method](guideline, self.settings)
        # Enough to keep every lane busy, and few enough that a stopped run loses little.
        self.batch_documents = self.settings.concurrency
        self._taggers: Sequence[Preannotator] = [RulePreannotator(guideline, {})]

    def use_taggers(self, taggers: Sequence[Preannotator]) -> None:
        """Take the pre-annotators that the setting `taggers` names, in place of the rules."""
        self._taggers = taggers

    def fit(self, examples: Iterable[Example], folder: Path) -> Notes:
        """Save examples for the prompt, and fit the bias. The model's weights don't change."""
        examples = list(examples)
        saved = SavedExamples.drawn_from(examples, self.settings.passage_characters)
        self._start(saved)
        saved.save(folder)
        is_unfitted = bool(saved.biases) and not saved.held_out
        (notes := Notes()).add("bias_not_fitted", len(examples) * is_unfitted)
        return notes

    def load(self, folder: Path) -> None:
        self._check_taggers()
        with reading(folder):
            saved = SavedExamples.load(folder)
        self._start(saved)

    def load_ready(self) -> None:
        self._check_taggers()
        self._start(SavedExamples())

    def _check_taggers(self) -> None:
        if self.settings.chosen_method == "verify" and not self._taggers:
            raise PreannotatorError.coded("verify_without_tagger")
        can_doubt = len(self._taggers) > 1 or any(isinstance(t, Tagger) for t in self._taggers)
        if self.settings.cascade and not can_doubt:
            raise PreannotatorError.coded("cascade_without_tagger")

    def _start(self, saved: SavedExamples) -> None:
        self.backend = open_backend(self.settings)
        parts = self._guideline, self.settings, self.method, self.backend
        self.prompt_setup = PromptSetup(*parts, saved)
        self._reader = BatchReader(*parts, self.prompt_setup.give())

    @property
    def tokens(self) -> int:
        """The number of tokens that have gone through the model."""
        return self.backend.tokens

    def attempt_all(self, documents: Sequence[Document]) -> list[Result]:
        """Return a result for each document. One that fails doesn't affect the others."""
        hints = tagger_hints(self._taggers, documents, self._guideline, self.settings.doubt)
        return self._reader.read(documents, list(hints))

    def suggest(self, document: Document) -> Sequence[Span]:
        [result] = self.attempt_all([document])
        if result.failure:
            raise PreannotatorError(result.failure)
        return result.spans
