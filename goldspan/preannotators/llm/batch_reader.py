"""Send a batch of documents to a model in as few tokens as possible, and join its answers."""

from collections import OrderedDict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import regex

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.messages.message import message
from goldspan.corpus.overlaps import longest_first, overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.violations import with_parents
from goldspan.preannotators.batch.single_batch import Result
from goldspan.preannotators.llm.backends.backend import Backend
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.llm_weight import can_change
from goldspan.preannotators.llm.methods.method import LlmAnswer, LlmMethod
from goldspan.preannotators.llm.passages import (
    Passage,
    Piece,
    as_shown,
    cut_into_pieces,
    excerpts,
    in_packs,
    joined,
    parted,
    stitched,
)
from goldspan.preannotators.llm.prompts.example_pool import ExamplePool
from goldspan.preannotators.llm.tagger_hints import TaggerHints
from goldspan.preannotators.taggers.span_choice import without_conflicts

REMEMBERED_LINES = 20_000
# In characters. A line as short as a field or a signature can follow its neighbours' example.
SHORT_LINE = 60

# A single word takes its meaning from its neighbours, and a heading gives them theirs.
_STANDS_ALONE = regex.compile(r"\S+\s.*[^:]")


class _Question(NamedTuple):
    piece: Piece
    part: Passage
    # Questions with the same key share one answer.
    key: Hashable


class BatchReader:
    """Packs documents' lines into passages for the model. A repeated line is asked about once."""

    def __init__(
        self,
        guideline: Guideline,
        settings: LlmSettings,
        method: LlmMethod,
        backend: Backend,
        pool: ExamplePool,
        *,
        needs_example: bool = False,
    ) -> None:
        """If the model `needs_example`, it is not given a long line for which the pool has none."""
        self._guideline, self._settings = guideline, settings
        self._method, self._backend, self._pool = method, backend, pool
        self._skips_lines = needs_example and settings.skip_lines
        self._verifies = settings.method == "verify"
        self._known: OrderedDict[Hashable, LlmAnswer] = OrderedDict()

    def read(
        self, documents: Sequence[Document], hints: Sequence[TaggerHints], weight: float = 1
    ) -> list[Result]:
        """Return a result for each document, given the taggers' hints for it.

        Under `verify` and the cascade, its spans are verdicts: one that the model refused has a
        confidence of 0. It is asked only where a verdict of that `weight` could matter.
        """
        hints = [_worth_asking(one, weight) for one in hints]
        every = list(map(self._questions, documents, hints))
        questions = [list(filter(self._can_be_marked, own)) for own in every]
        answers = self._answer(questions)
        results = []
        for document, hinted, asked, own in zip(documents, hints, questions, every, strict=True):
            result = self._result(document, hinted, asked, [answers[one.key] for one in asked])
            results.append(result._replace(skipped_lines=len(own) - len(asked)))
        return results

    def _questions(self, document: Document, hints: TaggerHints) -> list[_Question]:
        text = as_shown(document.text)
        pieces = list(cut_into_pieces(text, self._settings.passage_characters))
        if self._settings.cascade:
            touched = _touching([Span(*piece.own, "") for piece in pieces], hints.doubtful)
            pieces = [piece for index, piece in enumerate(pieces) if index in touched]
        proposed = hints.candidates if self._verifies else hints.suggested
        return [
            _Question(piece, part, self._key(part))
            for piece, part in zip(pieces, excerpts(text, pieces, proposed), strict=True)
            if part.spans or not self._verifies
        ]

    def _can_be_marked(self, question: _Question) -> bool:
        if self._skips_lines and len(question.part.text) > SHORT_LINE:
            return bool(self._pool.with_example(question.part).example)
        return True

    def _key(self, part: Passage) -> Hashable:
        if not (self._settings.reuse_lines and _STANDS_ALONE.fullmatch(part.text)):
            return object()
        return part if self._verifies else part.text

    def _answer(
        self, by_document: Sequence[Sequence[_Question]]
    ) -> dict[Hashable, LlmAnswer | PreannotatorError]:
        answers: dict[Hashable, LlmAnswer | PreannotatorError] = {}
        packs: list[list[_Question]] = []
        asked = set()
        for questions in by_document:
            new = []
            for question in questions:
                if question.key in self._known:
                    self._known.move_to_end(question.key)
                    answers[question.key] = self._known[question.key]
                elif question.key not in asked:
                    asked.add(question.key)
                    new.append(question)
            lengths = (len(question.part.text) for question in new)
            runs = in_packs(lengths, self._settings.passage_characters)
            packs += [new[run.start : run.stop] for run in runs]
        passages = [self._pool.with_example(joined([one.part for one in pack])) for pack in packs]
        given = self._backend.answer_all(self._method, passages)
        for pack, answer in zip(packs, given, strict=True):
            answers |= self._split_answer(pack, answer)
        return answers

    def _split_answer(
        self, pack: Sequence[_Question], answer: LlmAnswer | PreannotatorError
    ) -> dict[Hashable, LlmAnswer | PreannotatorError]:
        if isinstance(answer, PreannotatorError):
            return {question.key: answer for question in pack}
        shares: dict[Hashable, LlmAnswer | PreannotatorError] = {}
        for question, spans in zip(pack, parted(answer.spans, [q.part for q in pack]), strict=True):
            shares[question.key] = LlmAnswer(spans, 0 if shares else answer.invalid)
            # An answer with an invalid item may have lost a span of this very line.
            if type(question.key) is not object and not answer.invalid:
                self._known[question.key] = LlmAnswer(spans)
                if len(self._known) > REMEMBERED_LINES:
                    self._known.popitem(last=False)
        return shares

    def _result(
        self,
        document: Document,
        hints: TaggerHints,
        questions: Sequence[_Question],
        answers: Sequence[LlmAnswer | PreannotatorError],
    ) -> Result:
        marked, invalid = [], 0
        for (piece, *_), answer in zip(questions, answers, strict=True):
            if isinstance(answer, PreannotatorError):
                cause = message(
                    "llm_failed_at", start=piece.start, end=piece.end, cause=answer.message
                )
                return Result(document.id, failure=cause)
            marked.append((piece, answer.spans))
            invalid += answer.invalid
        found = stitched(marked)
        if self._settings.cascade:
            found = [found[index] for index in sorted(_touching(found, hints.doubtful))]
        if self._verifies or self._settings.cascade:
            refused = self._refused(hints, [question.piece for question in questions], found)
            # It chose each over all else, however many labels shared the rest of its belief.
            chosen = (
                replace(one, confidence=one.confidence and (1 + one.confidence) / 2)
                for one in found
            )
            return Result(document.id, (*chosen, *refused), invalid=invalid)
        ranked = with_parents(longest_first(found), self._guideline)
        spans = without_conflicts(ranked, self._guideline, nest=True)
        invalid += len({span.key for span in found} - {span.key for span in spans})
        return Result(document.id, spans, invalid=invalid)

    def _refused(
        self, hints: TaggerHints, read: Sequence[Piece], found: Sequence[Span]
    ) -> list[Span]:
        """Return the candidates that the model was asked about, and did not mark."""
        spans = hints.doubtful if self._settings.cascade else hints.candidates
        pairs = overlapping_pairs(spans, [Span(piece.start, piece.end, "") for piece in read])
        asked = {spans[index] for index, at in pairs if read[at].holds(spans[index])}
        marked = {span.key for span in found}
        return [
            replace(one, confidence=0) for one in spans if one in asked and one.key not in marked
        ]


def _worth_asking(hints: TaggerHints, weight: float) -> TaggerHints:
    candidates, doubtful = (
        [span for span in spans if can_change(span, hints, weight)]
        for spans in (hints.candidates, hints.doubtful)
    )
    return replace(hints, candidates=candidates, doubtful=doubtful)


def _touching(spans: Sequence[Span], others: Iterable[Span]) -> set[int]:
    return {index for index, _ in overlapping_pairs(spans, list(others))}
