"""The `ensemble` pre-annotator."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.encoder.encoder_files import EncoderModel
from goldspan.preannotators.encoder.install import ready_encoders, warn_unless_ready
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.preannotators.ensemble import core, member_weights
from goldspan.preannotators.ensemble.candidate_scorer import CandidateScorer, Cases, Scored
from goldspan.preannotators.ensemble.private_words import PrivateWords
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.folds import MOST_HELD_OUT, group_of, stable_random
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.llm_weight import (
    MOST_TO_WEIGH_ON,
    LlmWeight,
    Opinions,
    weighed,
    weight_key,
)
from goldspan.preannotators.llm.tagger_hints import TaggerHints
from goldspan.preannotators.protocol import (
    Example,
    Preannotator,
    PreannotatorSettings,
    read_settings,
)
from goldspan.preannotators.recipe import Recipe
from goldspan.preannotators.roster.lazy_roster import Roster
from goldspan.preannotators.roster.listed_spans import with_listed
from goldspan.preannotators.taggers.model_manifest import reading
from goldspan.preannotators.taggers.span_choice import choose
from goldspan.preannotators.taggers.tagger import Tagger, proposals

HEAVY_KINDS = ("transformer", "bilstm", "spacy")
# The least confidence of a span that annotators marked before, and the most of one they didn't.
UPHELD, OVERRULED = 0.8, 0.01

_DOUBT = 0.1
_BLEND_FILE = "blend.json"


class EnsembleSettings(PreannotatorSettings):
    members: list[str] | None = None
    # True makes `llm` a member. False leaves out any LLM, from a trained model too.
    llm: bool | None = None
    miss_cost: float = Field(default=1, gt=0, le=50)
    identifiers: dict[str, str] = Field(default_factory=dict)


class _Blend(BaseModel):
    # The kind and settings of each.
    members: list[tuple[str, dict[str, Any]]]
    # The candidate scorer. Saved models have it under this name.
    judge: CandidateScorer
    # By the member's number. An LLM is weighed last, and not by the scorer, except in the models of
    # earlier releases.
    llm_weights: dict[int, float] = Field(default_factory=dict)


class Ensemble(Tagger):
    """The `EnsembleCore`, blended with any heavier models that are its members."""

    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        super().__init__(guideline)
        self.settings = read_settings(EnsembleSettings, settings, "ensemble")
        self._keys = {}
        for key, spelling in self.settings.identifiers.items():
            if not (label := guideline.recognise(spelling)):
                raise PreannotatorError.coded(
                    "identifiers_unknown_label", key=key, spelling=spelling
                )
            self._keys[key] = label
        self._recipes: Sequence[Recipe] = ()
        self._members: list[Preannotator] = []
        self._llms: list[tuple[Any, float]] = []
        # Set before `fit`, it is taken in place of a fitted one.
        self.llm_weight: LlmWeight | None = None
        self._texts: Iterable[Document] | None = None
        self._learnt_by_members: Sequence[set[str]] = ()
        self._cache, self._roster = VectorCache(), Roster()
        self._remote_urls = frozenset[str]()
        self._private: PrivateWords | None = None
        self._core: core.EnsembleCore

    @property
    def encoder(self) -> EncoderModel | None:
        """The one that it reads documents with."""
        return self._cache.encoder

    @property
    def could_use_encoder(self) -> bool:
        """Whether it was trained without the encoder that a new training would use."""
        ready = ready_encoders()
        return bool(ready) and ready[0] != self._core.encoder

    @property
    def runs_in_parallel(self) -> bool:  # type: ignore[override]
        members = (getattr(member, "runs_in_parallel", False) for member in self._members)
        return all(members) and not (self.encoder or self._llms)

    @property
    def asks_llm(self) -> bool:
        return bool(self._llms) or any(getattr(one, "asks_llm", False) for one in self._members)

    def use_roster(self, roster: Roster) -> None:
        self._roster = roster

    def use_vectors(self, cache: VectorCache) -> None:
        self._cache = cache

    def use_remote_urls(self, urls: frozenset[str]) -> None:
        """Before `load`, name the servers off this machine that its LLMs may still use."""
        self._remote_urls = urls

    def keep_private(self, words: PrivateWords) -> None:
        """Before `fit`, say what it may not learn. It then has no head on the encoder."""
        self._private = words

    def set_members(
        self, members: Sequence[tuple[Recipe, set[str]]], texts: Iterable[Document]
    ) -> None:
        """Before `fit`, give it other models and unlabelled texts.

        Each model comes with the ids of the documents that it was trained on.
        """
        self._recipes = [recipe for recipe, _ in members]
        self._learnt_by_members = [ids for _, ids in members]
        self._texts = texts

    def fit(self, examples: Iterable[Example], folder: Path) -> Notes:
        notes, examples = Notes(), list(examples)
        documents = [document for document, _ in examples]
        self._members = [recipe.build() for recipe in self._recipes if recipe.kind != "llm"]
        self._core = core.EnsembleCore.untrained(
            self._guideline, examples, self._texts or documents, self._keys, self._private
        )
        self._core.reader.use_roster(self._roster)
        held_out = self._core.fit(examples, self._cache, notes, self.report)
        self._core.save(folder)
        if self._recipes:
            documents = [document for document in documents if document.id in held_out]
            unseen = self._unseen_by_members(documents)
            notes.add("member_weight_guessed", 0 if unseen else len(self._members))
            members = [(recipe.kind, dict(recipe.settings)) for recipe in self._recipes]
            judge = (
                self._fit_blend(unseen, held_out) if self._members else CandidateScorer(weights={})
            )
            saved, weights = _Blend(members=members, judge=judge), []
            for number, recipe in enumerate(self._recipes):
                if recipe.kind != "llm":
                    continue
                try:
                    fitted = self.llm_weight or self._weigh_llm(number, unseen, held_out, saved)
                except PreannotatorError as error:
                    fitted = LlmWeight()
                    notes.add("llm_left_out", cause=error)
                saved.llm_weights[number] = fitted.weight
                notes.add("llm_does_not_help", bool(fitted.documents) and not fitted.weight)
                weights.append(fitted)
            if weights:
                # It tells the loop whether any LLM would be asked.
                max(weights, key=lambda one: one.weight).save(folder)
            (folder / _BLEND_FILE).write_text(saved.model_dump_json(), encoding="utf-8")
            # Its own copies, so that training a member again leaves the ensemble as it was.
            for number, recipe in enumerate(self._recipes):
                if recipe.folder:
                    shutil.copytree(recipe.folder, folder / str(number), copy_function=_share)
        return notes

    def _unseen_by_members(self, documents: Sequence[Document]) -> list[Document]:
        pairs = zip(self._recipes, self._learnt_by_members, strict=True)
        by_taggers = [ids for recipe, ids in pairs if recipe.kind != "llm"]
        learnt: set[str] = set()
        for member, ids in zip(self._members, by_taggers, strict=True):
            learnt |= ids.difference(getattr(member, "held_out", ()))
        groups = {group_of(document) for document in documents if document.id in learnt}
        unseen = [document for document in documents if group_of(document) not in groups]
        unseen.sort(key=lambda document: stable_random(group_of(document)))
        return unseen[:MOST_HELD_OUT]

    def _fit_blend(
        self, unseen: Sequence[Document], held_out: Mapping[str, tuple[Cases, Sequence[Span]]]
    ) -> CandidateScorer:
        ids = {document.id for document in unseen}
        others = [case for name, case in held_out.items() if name not in ids]
        core_scorer = self._core.fit_scorer(others)
        by_core = [core_scorer.weigh(held_out[document.id][0]) for document in unseen]
        cases = zip(
            self._blended(unseen, by_core), (held_out[d.id][1] for d in unseen), strict=True
        )
        return CandidateScorer.fitted(
            list(cases), member_weights.prior(len(self._members)), member_weights.PRIOR_STRENGTH
        )

    def _weigh_llm(
        self,
        number: int,
        unseen: Sequence[Document],
        held_out: Mapping[str, tuple[Cases, Sequence[Span]]],
        saved: _Blend,
    ) -> LlmWeight:
        """Fit a member's weight beside all the rest, whose spans are those of the folds."""
        llm = _as_member(recipe := self._recipes[number])
        # A change to the guideline must not give the weight to another method.
        saved.members[number][1]["method"] = llm.settings.method
        shown = self._learnt_by_members[number] if llm.could_use_examples else ()
        documents = [one for one in unseen if one.id not in shown][:MOST_TO_WEIGH_ON]
        scored = [self._core.scorer.weigh(held_out[one.id][0]) for one in documents]
        if self._members:
            scored = list(map(saved.judge.weigh, self._blended(documents, scored)))
        nest, guideline, cost = self._core.layers.nest, self._guideline, self.settings.miss_cost
        hints = [
            TaggerHints.of(
                choose(spans, guideline, nest=nest, near=near, miss_cost=cost), [spans], _DOUBT
            )
            for spans, near in scored
        ]
        fitted: LlmWeight = llm.fit_weight([(d, held_out[d.id][1]) for d in documents], hints, cost)
        fitted.key = weight_key(read_settings(LlmSettings, recipe.settings, "llm"), guideline)
        return fitted

    def _blended(self, documents: Sequence[Document], by_core: Sequence[Scored]) -> Iterator[Cases]:
        # A member may have been trained before a label was renamed.
        renamed = self._core.guideline.under_present_labels
        by_members = [map(renamed, proposals(member, documents)) for member in self._members]
        return map(member_weights.blended_cases, by_core, *by_members)

    def load(self, folder: Path) -> None:
        with reading(folder):
            self._core = core.EnsembleCore.load(folder, self._keys, self._guideline)
            self._core.reader.use_roster(self._roster)
            # A head reads only the vectors of the encoder that it learnt from.
            self._cache = self._cache.of_encoder(self._core.encoder)
            if self._core.encoder:
                warn_unless_ready(self._core.encoder)
            self._layers = self._core.layers
            if (folder / _BLEND_FILE).exists():
                saved = _Blend.model_validate_json((folder / _BLEND_FILE).read_bytes())
                self._blend_scorer, self._members = saved.judge, []
                for number, (kind, settings) in enumerate(saved.members):
                    own = folder / str(number)
                    trained = own if own.exists() else None
                    if kind == "llm" and settings.get("url") not in self._remote_urls:
                        settings["allow_remote"] = False
                    recipe = Recipe(
                        kind, self._core.guideline, settings, trained, remote_urls=self._remote_urls
                    )
                    if number not in saved.llm_weights:
                        self._members.append(_as_released(recipe).build())
                    elif self.settings.llm is not False and (weight := saved.llm_weights[number]):
                        recipe = replace(
                            recipe, guideline=self._guideline, vectors=self._cache.folder
                        )
                        self._llms.append((_as_member(recipe), weight))

    def _read_all(self, documents: Sequence[Document]) -> list[TokenizedDocument]:
        return [self._core.read(document, self._cache) for document in documents]

    def _weigh_all(self, docs: Sequence[TokenizedDocument]) -> list[Scored]:
        scored = list(map(self._core.weigh, docs))
        if self._members:
            documents = [doc.document for doc in docs]
            scored = list(map(self._blend_scorer.weigh, self._blended(documents, scored)))
        return [self._corrected(doc, *both) for doc, both in zip(docs, scored, strict=True)]

    def _corrected(self, doc: TokenizedDocument, spans: list[Span], near: list[float]) -> Scored:
        """Let annotators' decisions on the same words in the same context override every model."""
        rulings = [self._core.memory.precedent(doc, span) for span in spans]
        if not self._layers.nest and len(self._layers.layers) == 1:
            upheld = [span for span, ruling in zip(spans, rulings, strict=True) if ruling]
            for rival, _ in overlapping_pairs(spans, upheld):
                rulings[rival] = bool(rulings[rival])
        for index, ruling in enumerate(rulings):
            if ruling is not None:
                was = spans[index].confidence or 0
                now = max(was, UPHELD) if ruling else min(was, OVERRULED)
                spans[index] = replace(spans[index], confidence=now)
                near[index] = min(near[index], 1 - now) if ruling else 0
        return spans, near

    def propose_all(self, documents: Sequence[Document]) -> list[list[Span]]:
        return [spans for spans, _ in self._weigh_all(self._read_all(documents))]

    def suggest_all(self, documents: Sequence[Document]) -> list[Sequence[Span]]:
        docs = self._read_all(documents)
        scored = zip(docs, self._weigh_all(docs), strict=True)
        return [self._chosen(doc, spans, near) for doc, (spans, near) in scored]

    def _chosen(
        self, doc: TokenizedDocument, spans: list[Span], near: list[float]
    ) -> Sequence[Span]:
        guideline, nest, memory = self._guideline, self._layers.nest, self._core.memory
        chosen = choose(spans, guideline, nest=nest, near=near, miss_cost=self.settings.miss_cost)
        for llm, weight in self._llms:
            hints = TaggerHints.of(chosen, [guideline.under_present_labels(spans)], _DOUBT)
            verdicts = llm.verdicts(doc.document, hints, weight)
            # What annotators have decided stands.
            open_ = [s for s in verdicts if doc.run_of(s) and memory.precedent(doc, s) is None]
            chosen = tuple(weighed(Opinions(hints, open_), weight, guideline))
        listed = [
            span
            for span in doc.known
            if not doc.run_of(span) or memory.precedent(doc, span) is not False
        ]
        return with_listed(chosen, guideline.under_present_labels(listed), guideline, nest=nest)


def _as_member(recipe: Recipe) -> Any:
    """Its own weight was fitted beside other taggers, and must not keep it from being asked."""
    return replace(recipe, settings={**recipe.settings, "weight": 1}).build()


def _as_released(recipe: Recipe) -> Recipe:
    """An LLM that the scorer weighs was trained with when `inline` was the usual method."""
    if recipe.kind != "llm" or recipe.settings.get("url"):
        return recipe
    return replace(recipe, settings={"method": "inline", **recipe.settings})


def _share(source: str, target: str) -> None:
    """Hard-link a file if the disk can, or else copy it. A model's files never change."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copy(source, target)
