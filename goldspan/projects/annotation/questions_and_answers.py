"""Annotators' questions, and curators' answers, which can be kept in the guideline."""

from dataclasses import replace

from goldspan.corpus.errors import ProjectError
from goldspan.corpus.markup import spans_to_markup
from goldspan.corpus.span import Span
from goldspan.corpus.tokens import lines
from goldspan.projects.documents.guideline_changes import editing_labels
from goldspan.projects.project import Project
from goldspan.store.team.questions import Question as Question

_CONTEXT = 80


def ask_question(
    project: Project, annotator: str, document_id: str, span: Span | None, question: str
) -> None:
    """Leave a question for the curators, about a document or some words in it."""
    project.store.questions.ask(annotator, document_id, span, question)


def find_questions(
    project: Project, annotator: str | None = None, document_id: str | None = None
) -> list[Question]:
    """Return the questions, oldest first: all, one person's, or theirs about one document."""
    return project.store.questions.find(annotator, document_id)


def draft_example(project: Project, question: Question, label: str | None) -> str:
    """Return the words asked about in their line, marked with the label if there is one."""
    if not (span := question.span):
        return ""
    text = project.store.documents.get(question.document).text
    around = lines(text, max(0, span.start - _CONTEXT), span.end + _CONTEXT)
    start = min([span.start, *(first for first, last in around if first <= span.start < last)])
    end = max([span.end, *(last for first, last in around if first < span.end <= last)])
    marked = Span(span.start - start, span.end - start, "")
    return spans_to_markup(text[start:end], [replace(marked, label=label)] if label else [])


def answer(
    project: Project,
    curator: str,
    key: int,
    words: str,
    *,
    example: str = "",
    as_rule: bool = False,
    forbids: bool = False,
    label: str | None = None,
) -> None:
    """Answer a question, and add any `example` to the guideline.

    With `as_rule`, the answer also becomes a rule of `label`, or of the whole guideline.
    """
    if not (words := words.strip()):
        raise ProjectError.coded("empty_answer")
    with project.store.transaction():
        project.store.questions.answer(key, curator, words)
        if example.strip() or as_rule:
            with editing_labels(project) as editor:
                if example.strip():
                    editor.add_example(example.strip())
                if as_rule:
                    editor.add_rule(words, label, forbids=forbids)
