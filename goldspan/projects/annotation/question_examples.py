"""Draft a guideline's example from a question, and find what it keeps of the patient's text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import regex

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.markup import nestable, spans_to_markup
from goldspan.corpus.overlaps import covered, split_fragments, untouched
from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import lines
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.lists.word_lists import is_ordinary_word, language_of
from goldspan.guidelines.violations import misplaced
from goldspan.guidelines.worked_examples import read_example
from goldspan.preannotators.roster.context_words import PARTICLES, TITLES
from goldspan.projects.app_settings import app_settings_of, sets_of
from goldspan.projects.project import Project
from goldspan.store.team.questions import Question

_CONTEXT = 80
# So many words in a row are a quotation, whatever they are.
_QUOTED_WORDS = 4
_WORD = regex.compile(r"[\p{L}\p{M}]+|\d+")
_OPENS_SENTENCE = regex.compile(r"(?<=(?:^|[.?!\r\n])[^\w:]{0,3})")
_ASKED = regex.compile(r"\[\[(?!\[)(.+?)\]\]", regex.DOTALL)
_ASKED_LABEL = "_asked_"


class Preview(NamedTuple):
    """An example as it would be published, and what it and a rule keep of the patient's text."""

    example: str
    patient_text: list[str]


def draft_example(project: Project, question: Question) -> str:
    """Return the words asked about, in double brackets, in their line with its spans as tags.

    The draft names no label for those words, so choosing one never calls for a new draft.
    """
    if not question.words:
        return ""
    asked = Span(*question.words, _ASKED_LABEL)
    text = project.store.documents.get(question.document).text
    spans = split_fragments(_best_reading(project, question))
    start, end = _line_of(asked, text, spans)
    shown = [one for one in spans if start <= one.start < end]
    same = [one for one in shown if one.extent == asked.extent]
    parents = {name for one in same for name in project.guideline.ancestors(one.label)}
    kept = [
        one for one in shown if one.label in parents or (one not in same and _nests(one, asked))
    ]
    moved = [Span(one.start - start, one.end - start, one.label) for one in (*kept, asked)]
    markup = spans_to_markup(text[start:end], nestable(moved))
    return markup.replace(f"<{_ASKED_LABEL}>", "[[").replace(f"</{_ASKED_LABEL}>", "]]")


def _nests(one: Span, other: Span) -> bool:
    return one.contains(other) or other.contains(one) or bool(untouched([one], [other]))


def _line_of(asked: Span, text: str, spans: Sequence[Span]) -> Range:
    """Return the line, cut short if it is long, but never within a word or a span."""
    around = lines(text, max(0, asked.start - _CONTEXT), asked.end + _CONTEXT)
    start = min([asked.start, *(first for first, last in around if first <= asked.start < last)])
    end = max([asked.end, *(last for first, last in around if first < asked.end <= last)])
    words = _WORD.finditer(text, max(0, start - _CONTEXT), end + _CONTEXT)
    pieces = [Span(start, end, ""), *spans, *(Span(*word.span(), "") for word in words)]
    return next(one for one in covered(pieces) if one[0] <= start < one[1])


def _readings(project: Project, question: Question) -> Iterator[Sequence[Span]]:
    """Yield what people have marked in the document: the gold, the asker's work, and others'."""
    store, doc = project.store, question.document
    people = sets_of(project, SetKind.PERSON)
    for name in dict.fromkeys([app_settings_of(project).gold, question.annotator, *people]):
        if draft := store.drafts.get(name, doc):
            yield draft.spans
        if head := store.sets.head(name, doc):
            yield head.annotation.spans


def _best_reading(project: Project, question: Question) -> Sequence[Span]:
    """Return the finished gold or else, wherever anyone has marked something, the first reading."""
    gold = project.store.sets.head(app_settings_of(project).gold, question.document)
    spans = list[Span]()
    for own in [gold.annotation.spans] if gold and gold.is_done else _readings(project, question):
        spans += untouched(own, spans)
    return [span for span in spans if span.label in project.guideline.by_name]


def preview(
    project: Project, question: Question, example: str, label: str | None, rule: str = ""
) -> Preview:
    """Give the example's words in double brackets the label, or none, and check the outcome."""
    tags = spans_to_markup("\0", [Span(0, 1, label)] if label else [])
    example = _ASKED.sub(lambda asked: tags.replace("\0", asked[1]), example.strip())
    text, spans = read_example(example, project.guideline)
    for found in misplaced(spans, project.guideline):
        raise ProjectError.coded("example_misplaced_span", label=found.span.label)
    return Preview(example, _patient_text(project, question, [text, rule]) if text or rule else [])


def _patient_text(project: Project, question: Question, texts: Iterable[str]) -> list[str]:
    """Return the stretches of the texts that come from the question's document, and may identify.

    These are words that were marked or asked about, numbers, proper names and quotations.
    """
    document = project.store.documents.get(question.document)
    text, language = document.text, language_of(document, project.guideline.language)
    spans = [span for own in _readings(project, question) for span in own]
    spans += filter(None, [question.span])
    telling = {fold(word) for span in spans for word in _WORD.findall(span.quote(text))}
    words = list(_WORD.finditer(text))
    telling |= {fold(word[0]) for word in words if _stands_out(word, language)}
    telling -= PARTICLES | TITLES
    quotable = set(_runs(words))

    def stretches(own: str) -> Iterator[str]:
        words = list(_WORD.finditer(own))
        quoted = {n for n, word in enumerate(words) if fold(word[0]) in telling}
        for first, run in enumerate(_runs(words)):
            quoted.update(range(first, first + _QUOTED_WORDS) if run in quotable else ())
        for is_quoted, group in groupby(range(len(words)), quoted.__contains__):
            places = list(group)
            start, end = words[places[0]].start(), words[places[-1]].end()
            if is_quoted and end - start > 1:
                yield own[start:end]

    return list(dict.fromkeys(stretch for own in texts for stretch in stretches(own)))


def _stands_out(word: regex.Match[str], language: str | None) -> bool:
    """Whether it is a number, or has a capital that the start of a sentence doesn't explain."""
    if not word[0][0].isupper():
        return word[0].isdecimal()
    opens_sentence = _OPENS_SENTENCE.match(word.string, word.start())
    return not (opens_sentence and is_ordinary_word(word[0], language))


def _runs(words: Sequence[regex.Match[str]]) -> Iterator[tuple[str, ...]]:
    plain = [fold(word[0]) for word in words]
    return (tuple(plain[n : n + _QUOTED_WORDS]) for n in range(len(plain) - _QUOTED_WORDS + 1))
