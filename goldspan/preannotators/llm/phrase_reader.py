"""Read documents by the method `phrases`: list, check each phrase once, and mark every mention."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, product
from math import ceil, inf
from statistics import median
from typing import Any, TypeVar

import numpy as np
import regex
from scipy.special import expit

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.overlaps import without_overlaps
from goldspan.corpus.span import Range, Span
from goldspan.guidelines.guideline import Guideline, Label
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.lists.word_lists import language_of
from goldspan.preannotators.batch.single_batch import Result
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.preannotators.llm.backends.local_model import LocalModel
from goldspan.preannotators.llm.generation import Prompt, Work
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.methods import phrases
from goldspan.preannotators.llm.methods.abbreviations import abbreviations
from goldspan.preannotators.llm.passages import as_shown, passage_texts
from goldspan.preannotators.starter.starter_model import KINDS

# A model leans to yes for whatever is about the topic, so a mention needs these log odds.
LEAST_LOG_ODDS = 4.2
# How far a phrase must lead its best part, to be taken whole.
WHOLE_LEAD = 0.5
# Of two that overlap, the likelier wins, with this much for each word.
WORD_BONUS = 0.5
REMEMBERED_PHRASES = 100_000
# A change to the prompt, or to how its answers become the kept mentions, needs a new number.
_EDITION = 1

_T = TypeVar("_T")
# A label's place in the reader's list, and some words.
_Phrase = tuple[int, str]


def uncovered_labels(guideline: Guideline) -> list[Label]:
    """Return the labels that neither a rule nor the starter can suggest."""
    started = {guideline.label_for(Kind(kind)) for kind in (*KINDS, "first_name", "last_name")}
    return [
        label
        for label in guideline.labels
        if label.name not in started
        and not (label.cues or label.patterns or label.dictionary or label.lexicons)
    ]


def sought_labels(guideline: Guideline) -> Sequence[Label]:
    """Return the labels that nothing else covers or, if there is none, all."""
    return uncovered_labels(guideline) or guideline.labels


class PhraseReader:
    """Finds the mentions of the `sought_labels`."""

    def __init__(
        self, guideline: Guideline, settings: LlmSettings, model: LocalModel, cache: VectorCache
    ) -> None:
        self._guideline, self._settings = guideline, settings
        self._model, self._cache = model, cache
        self._labels = sought_labels(guideline)
        self._kinds = list(map(phrases.described, self._labels))
        self._edition = repr(
            (_EDITION, settings.local_model, settings.passage_characters, self._kinds)
        )
        self._odds: dict[_Phrase, float] = {}
        model.open_with(phrases.opening_turns())

    @cached_property
    def prior_weight(self) -> float:
        """The weight that adds only phrases that the model is as sure of as of a clear mention.

        The same log odds are a sure yes from one model, and a doubtful one from another.
        """
        chance = _as_chance(median(self._ask(phrases.clear_questions())))
        # Rounded up, so that a phrase of just that chance is added.
        return ceil(0.5 / max(chance, 0.5) * 10_000) / 10_000

    def read(self, documents: Sequence[Document]) -> list[Result]:
        """Return each document's mentions, with the chance that the model gives each."""
        rows = {one.id: self._cache.kept(one, self._edition) for one in documents}
        new = [one for one in documents if rows[one.id] is None]
        names = [label.name for label in self._labels]
        for document, spans in zip(new, self._mentions(new), strict=True):
            found = [(s.start, s.end, names.index(s.label), s.confidence) for s in spans]
            self._cache.keep(document, self._edition, table := np.array(found, float))
            rows[document.id] = table
        return [Result(one.id, tuple(self._as_spans(one, rows[one.id]))) for one in documents]

    def _as_spans(self, document: Document, rows: Any) -> list[Span]:
        spans = (
            Span(int(start), int(end), self._labels[int(label)].name, confidence=chance)
            for start, end, label, chance in rows.tolist()
        )
        return phrases.joined(spans, document.text, language_of(document, self._guideline.language))

    def _mentions(self, documents: Sequence[Document]) -> Iterator[Sequence[Span]]:
        texts = [as_shown(document.text) for document in documents]
        languages = [language_of(one, self._guideline.language) for one in documents]
        listed = self._listed(texts, languages)
        # A model lists an abbreviation sooner than its long form, but can judge only that.
        for text, own in zip(texts, listed, strict=True):
            own.update(product(range(len(self._kinds)), (long for long, _ in abbreviations(text))))
        parts = [
            {one: [(one[0], part) for part in phrases.parts_of(one[1], language)] for one in own}
            for own, language in zip(listed, languages, strict=True)
        ]
        self._check({one for own in parts for whole in own for one in (whole, *own[whole])})
        for text, wholes in zip(texts, parts, strict=True):
            yield self._marked(text, [one for pair in wholes.items() for one in self._best(*pair)])

    def _listed(self, texts: Sequence[str], languages: Sequence[str | None]) -> list[set[_Phrase]]:
        limit, found = self._settings.passage_characters, [set[_Phrase]() for _ in texts]
        passages = [
            (at, one) for at, text in enumerate(texts) for one in passage_texts(text, limit)
        ]
        answers = self._run(
            phrases.listed(self._prompt(one), phrases.phrases_in(one, languages[at]), self._kinds)
            for at, one in passages
        )
        for (at, _), lists in zip(passages, answers, strict=True):
            found[at].update((label, one) for label, own in enumerate(lists) for one in own)
        return found

    def _check(self, wanted: set[_Phrase]) -> None:
        """Ask about each phrase that is new to this run."""
        if len(self._odds) > REMEMBERED_PHRASES:
            self._odds.clear()
        new = sorted(wanted - self._odds.keys())
        questions = [phrases.question(self._kinds[at], one) for at, one in new]
        self._odds.update(zip(new, self._ask(questions), strict=True))

    def _ask(self, questions: Sequence[str]) -> list[float]:
        """Return the log odds of a yes to each."""
        size = max(ceil(len(questions) / self._settings.concurrency), 1)
        shares = [questions[start : start + size] for start in range(0, len(questions), size)]
        answers = self._run(phrases.log_odds_of_yes(map(self._prompt, own)) for own in shares)
        return list(chain(*answers))

    def _best(self, whole: _Phrase, parts: Sequence[_Phrase]) -> Sequence[_Phrase]:
        best = max(map(self._odds.__getitem__, parts), default=-inf)
        return [whole] if self._odds[whole] >= best + WHOLE_LEAD else parts

    def _marked(self, text: str, chosen: Sequence[_Phrase]) -> Sequence[Span]:
        """Mark every mention of the phrases and of their abbreviations."""
        odds = {one: self._odds[one] for one in sorted(chosen) if self._odds[one] >= LEAST_LOG_ODDS}
        for long, short in abbreviations(text):
            for label in range(len(self._kinds)):
                if (own := self._odds[label, long]) >= LEAST_LOG_ODDS:
                    odds[label, short] = own
        ranked = sorted(odds, key=lambda one: -odds[one] - WORD_BONUS * len(one[1].split()))
        spans = [
            Span(*place, self._labels[label].name, confidence=_as_chance(odds[label, words]))
            for label, words in ranked
            for place in _places(text, words)
        ]
        levels = ({label.name for label in level} for level in self._guideline.levels)
        return [
            span
            for names in levels
            for span in without_overlaps(one for one in spans if one.label in names)
        ]

    def _prompt(self, text: str) -> Prompt:
        return self._model.prompt_of([text])

    def _run(self, works: Iterable[Work[_T]]) -> list[_T]:
        results = self._model.run(works)
        for error in (one for one in results if isinstance(one, PreannotatorError)):
            raise error
        return [one for one in results if not isinstance(one, PreannotatorError)]


def _as_chance(log_odds: float) -> float:
    return round(float(expit(log_odds - LEAST_LOG_ODDS)), 4)


def _places(text: str, words: str) -> Iterator[Range]:
    """Yield where the words stand whole. Only an abbreviation must have the same case."""
    is_abbreviation = " " not in words and not words[1:].islower()
    pattern = rf"(?<![\p{{L}}\p{{N}}]){regex.escape(words)}(?!-?[\p{{L}}\p{{N}}])"
    for match in regex.finditer(pattern, text, 0 if is_abbreviation else regex.IGNORECASE):
        yield match.span()
