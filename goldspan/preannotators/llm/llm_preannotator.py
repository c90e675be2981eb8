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
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.preannotators.folds import group_of, stable_random
from goldspan.preannotators.llm.backends.backend_lookup import open_backend
from goldspan.preannotators.llm.backends.local_model import LocalModel
from goldspan.preannotators.llm.batch_reader import BatchReader
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.llm_weight import (
    MOST_TO_WEIGH_ON,
    PRIOR_WEIGHT,
    LlmWeight,
    Opinions,
    additions,
    only_addable,
    weighed,
    weight_key,
)
from goldspan.preannotators.llm.methods.inline import FreeMethod, InlineMethod
from goldspan.preannotators.llm.methods.json_list import JsonMethod
from goldspan.preannotators.llm.methods.method import LlmMethod
from goldspan.preannotators.llm.methods.verify import VerifyMethod
from goldspan.preannotators.llm.phrase_reader import PhraseReader, sought_labels, uncovered_labels
from goldspan.preannotators.llm.prompts.prompt_setup import PromptSetup
from goldspan.preannotators.llm.prompts.saved_examples import SavedExamples
from goldspan.preannotators.llm.tagger_hints import TaggerHints, tagger_hints
from goldspan.preannotators.protocol import Example, Preannotator, read_settings
from goldspan.preannotators.roster.lazy_roster import Roster
from goldspan.preannotators.rules.rule_preannotator import RulePreannotator
from goldspan.preannotators.starter.starter import Starter
from goldspan.preannotators.taggers.model_manifest import reading
from goldspan.preannotators.taggers.tagger import Tagger

METHODS: dict[str, type[LlmMethod]] = {
    "inline": InlineMethod,
    "json": JsonMethod,
    "verify": VerifyMethod,
    "free": FreeMethod,
}
# To change one of these is to ask for `inline`.
_OF_INLINE = {"cascade", "bias", "marks", "edges", "least_confidence"}


def usual_method(settings: LlmSettings, guideline: Guideline) -> str:
    """Return the method that is named, or else the one that leaves the fewest edits."""
    if settings.method or settings.url:
        # Every server takes a JSON schema, and only some a grammar.
        return settings.method or "json"
    if settings.model_dump(exclude_defaults=True).keys() & _OF_INLINE:
        return "inline"
    return "phrases" if uncovered_labels(guideline) else "verify"


class LlmPreannotator:
    """Under `phrases`, `verify` and the cascade, the model's verdicts are weighed with taggers'."""

    asks_llm = True
    needs_training = False

    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        self._guideline, self._given = guideline, read_settings(LlmSettings, settings, "llm")
        self._use_method(usual_method(self._given, guideline))
        # Enough to keep every lane busy, and few enough that a stopped run loses little.
        self.batch_documents = self.settings.concurrency
        self._taggers: Sequence[Preannotator] = [RulePreannotator(guideline, {})]
        self._roster, self._cache = Roster(), VectorCache()
        self._reader: BatchReader | PhraseReader | None = None

    def _use_method(self, name: str) -> None:
        self.settings = self._given.model_copy(update={"method": name})
        weight, only_adds = self.settings.weight, self.settings.only_adds
        only_judges = name == "verify" or self.settings.cascade
        self._is_weighed = only_judges or name == "phrases" or bool(only_adds) or weight is not None
        self.weight = (PRIOR_WEIGHT if only_judges else 1) if weight is None else weight
        self._has_prior_weight = weight is None
        # Until its weight is fitted, it displaces nothing.
        self._only_adds = weight is None if only_adds is None else only_adds
        sought = self._guideline.labels if only_judges else sought_labels(self._guideline)
        self._sought = {label.name for label in sought}

    def use_taggers(self, taggers: Sequence[Preannotator]) -> None:
        """Take the pre-annotators that the setting `taggers` names, in place of the rules."""
        self._taggers = taggers

    def use_roster(self, roster: Roster) -> None:
        self._roster = roster

    def use_vectors(self, cache: VectorCache) -> None:
        self._cache = cache

    def fit(self, examples: Iterable[Example], folder: Path) -> Notes:
        """Save examples for the prompt, and fit the bias and the weight."""
        examples, notes = list(examples), Notes()
        saved = SavedExamples.drawn_from(examples, self.settings.passage_characters)
        saved.chooses_method = True
        self._choose_taggers()
        self._start(saved, with_held_out=False)
        saved.save(folder)
        notes.add("bias_not_fitted", len(examples) * (bool(saved.biases) and not saved.held_out))
        if self._is_weighed and self.settings.weight is None:
            fair = [e for e in examples if not self.could_use_examples or saved.holds_out(e[0])]
            fair.sort(key=lambda one: stable_random(group_of(one[0])))
            fair = fair[:MOST_TO_WEIGH_ON]
            fitted = self.fit_weight(fair, self._hints([document for document, _ in fair]))
            if fitted.documents:
                fitted.key = weight_key(self._given, self._guideline)
                fitted.save(folder)
                notes.add("llm_does_not_help", not fitted.weight)
        return notes

    def fit_weight(
        self, examples: Sequence[Example], hints: Sequence[TaggerHints], miss_cost: float = 1
    ) -> LlmWeight:
        """Fit its weight beside these taggers. A document that fails is left out."""
        results = self._read([document for document, _ in examples], hints, weight=1)
        read = [at for at, result in enumerate(results) if not result.failure]
        opinions = [Opinions(hints[at], results[at].spans) for at in read]
        examples = [examples[at] for at in read]
        return LlmWeight.fitted(opinions, examples, self._guideline, miss_cost, self._prior_weight)

    def load(self, folder: Path) -> None:
        with reading(folder):
            saved, fitted = SavedExamples.load(folder), LlmWeight.saved_in(folder)
        if not (saved.chooses_method or self._given.method or self._given.url):
            self._use_method("inline")
        if fitted and fitted.holds_for(self._given, self._guideline):
            self.weight, self._only_adds = fitted.weight, bool(self.settings.only_adds)
            self._has_prior_weight = False
        self._ready(saved)

    def load_ready(self) -> None:
        self._ready(SavedExamples())

    def _ready(self, saved: SavedExamples) -> None:
        self._choose_taggers()
        if self.settings.method == "verify" and not self._taggers:
            raise PreannotatorError.coded("verify_without_tagger")
        can_doubt = len(self._taggers) > 1 or any(isinstance(t, Tagger) for t in self._taggers)
        if self.settings.cascade and not can_doubt:
            raise PreannotatorError.coded("cascade_without_tagger")
        if self.weight or not self._is_weighed:
            self._start(saved, with_held_out=True)

    def _choose_taggers(self) -> None:
        """Unless taggers are named, the model adds to all that needs no training."""
        if self._is_weighed and self._given.adds_to_starter:
            starter = Starter(self._guideline, {})
            starter.use_roster(self._roster)
            starter.use_vectors(self._cache)
            self._taggers = [starter]

    def _start(self, saved: SavedExamples, *, with_held_out: bool) -> None:
        guideline, settings = self._guideline, self.settings
        if settings.method == "phrases" and settings.url:
            raise PreannotatorError.coded("phrases_need_local_model")
        self.backend = open_backend(settings)
        if settings.method == "phrases" and isinstance(self.backend, LocalModel):
            self._reader = PhraseReader(guideline, settings, self.backend, self._cache)
            return
        self.method = METHODS[settings.method or "inline"](guideline, settings)
        parts = guideline, settings, self.method, self.backend
        self.prompt_setup = PromptSetup(*parts, saved)
        pool = self.prompt_setup.give(with_held_out=with_held_out)
        self._reader = BatchReader(*parts, pool, needs_example=self.prompt_setup.needs_example)

    @property
    def could_use_examples(self) -> bool:
        return self.settings.method != "phrases"

    @property
    def has_been_idle(self) -> bool:
        """Whether the model has not been asked, since no verdict of its weight could matter."""
        return self._is_weighed and not (isinstance(self._reader, PhraseReader) or self.tokens)

    @property
    def tokens(self) -> int:
        """The number of tokens that have gone through the model."""
        return self.backend.tokens if self._reader else 0

    @property
    def _prior_weight(self) -> float:
        return self._reader.prior_weight if isinstance(self._reader, PhraseReader) else PRIOR_WEIGHT

    def _hints(self, documents: Sequence[Document]) -> list[TaggerHints]:
        return list(tagger_hints(self._taggers, documents, self._guideline, self.settings.doubt))

    def _read(
        self, documents: Sequence[Document], hints: Sequence[TaggerHints], weight: float
    ) -> list[Result]:
        if isinstance(self._reader, BatchReader):
            return self._reader.read(documents, hints, weight)
        return self._reader.read(documents) if self._reader else [Result(d.id) for d in documents]

    def verdicts(self, document: Document, hints: TaggerHints, weight: float) -> Sequence[Span]:
        """For an ensemble, return what the model says of the spans in its hints, and adds."""
        return _spans_of(*self._read([document], [hints], weight))

    def attempt_all(self, documents: Sequence[Document]) -> list[Result]:
        """Return a result for each document. One that fails doesn't affect the others."""
        hints = self._hints(documents)
        if self._has_prior_weight and self.settings.method == "phrases":
            self.weight = self._prior_weight
        if self._is_weighed and self._only_adds:
            hints = [only_addable(one, self._sought, self._guideline) for one in hints]
        results = self._read(documents, hints, self.weight)
        for at, result in enumerate(results):
            if self._is_weighed and not result.failure:
                opinions = Opinions(hints[at], result.spans)
                if self._only_adds:
                    opinions = additions(opinions, self._sought, self._guideline)
                spans = weighed(opinions, self.weight, self._guideline)
                results[at] = result._replace(spans=tuple(spans))
        return results

    def suggest(self, document: Document) -> Sequence[Span]:
        return _spans_of(*self.attempt_all([document]))


def _spans_of(result: Result) -> Sequence[Span]:
    if result.failure:
        raise PreannotatorError(result.failure)
    return result.spans
