"""Annotators' questions, and curators' answers, which can be kept in the guideline."""

from collections.abc import Collection

from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Span
from goldspan.projects.annotation.question_examples import preview
from goldspan.projects.documents.guideline_changes import editing_labels
from goldspan.projects.project import Project
from goldspan.store.team.questions import Question as Question


def ask_question(
    project: Project, annotator: str, document_id: str, span: Span | None, question: str
) -> None:
    """Leave a question for the curators, about a document or some words in it.

    One that the annotator has already asked, and that awaits its answer, is not filed again.
    """
    with project.store.transaction():
        asked = find_questions(project, annotator, document_id)
        waiting = {(one.question, one.span and one.span.extent) for one in asked if not one.answer}
        if (question, span and span.extent) not in waiting:
            project.store.questions.ask(annotator, document_id, span, question)


def find_questions(
    project: Project, annotator: str | None = None, document_id: str | None = None
) -> list[Question]:
    """Return the questions, oldest first: all, one person's, or theirs about one document."""
    return project.store.questions.find(annotator, document_id)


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
    harmless: Collection[str] = (),
) -> None:
    """Answer a question, and add any `example` to the guideline.

    With `as_rule`, the answer also becomes a rule of `label`, or of the whole guideline. Neither
    may keep any of the patient's text, other than what the curator has seen to be `harmless`.
    """
    if not (words := words.strip()):
        raise ProjectError.coded("empty_answer")
    with project.store.transaction():
        question = next((one for one in find_questions(project) if one.key == key), None)
        if not question or question.answer is not None:
            raise ProjectError.coded("question_not_waiting")
        example, patient_text = preview(
            project, question, example, None if forbids else label, words if as_rule else ""
        )
        if not set(patient_text) <= set(harmless):
            raise ProjectError.coded("patient_text_in_guideline")
        project.store.questions.answer(key, curator, words)
        if example or as_rule:
            with editing_labels(project) as editor:
                if example:
                    editor.add_example(example)
                if as_rule:
                    editor.add_rule(words, label, forbids=forbids)
