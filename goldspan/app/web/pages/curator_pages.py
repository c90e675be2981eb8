"""A curator's pages: disputes, questions, and documents to annotate again."""

from functools import partial

import streamlit as st

from goldspan.analysis.scores.error_list import in_context
from goldspan.app.web.editor_component import show_editor
from goldspan.app.web.page_context import (
    PageContext,
    as_text,
    confirm,
    link_to,
    show_link,
    show_notes,
    show_table,
    showing_errors,
)
from goldspan.app.web.page_figures import of_outdated
from goldspan.corpus.messages.message import message
from goldspan.projects.annotation import questions_and_answers
from goldspan.projects.annotation.outdated_readings import count_sent_back, send_back
from goldspan.projects.annotation.question_examples import draft_example, preview
from goldspan.projects.annotation.questions_and_answers import Question, find_questions
from goldspan.projects.annotation.unaccepted_edits import unaccepted_edits
from goldspan.projects.app_settings import TABLE, readers
from goldspan.projects.gold.consolidation import consolidate

_METHODS = {
    "majority": "Majority: a tie is a dispute",
    "unanimous": "Unanimous: any difference is a dispute",
    "union": "Union: whatever anyone marked",
    "reliability": "Reliability: weigh each reader by skill",
}
_MOST_QUESTIONS = 10


def disputes(context: PageContext) -> None:
    """Merge the annotators' sets into gold, and settle the disputes in the editor."""
    with st.container(horizontal=True, vertical_alignment="center"):
        _merging(context)
    job = context.jobs.get("merge")
    # While a merge runs, the gold that the editor would show is about to change.
    if not job or job.future.done():
        with st.container(key="desk"):
            show_editor(context, "curating", id(job))


def _merging(context: PageContext) -> None:
    project, gold, team = context.project, context.setup.gold, readers(context.project)
    pressed = st.empty()
    with st.popover("How"):
        names = st.multiselect("Readers", team, team)
        method = st.selectbox(
            "Method", _METHODS, list(_METHODS).index(context.setup.method), _METHODS.__getitem__
        )
    new = context.overview.unmerged(names)
    # Without a key, it would be another button once its type changed, and lose the click.
    if pressed.button(
        "Merge the readings", "merge", type="primary" if new else "secondary", disabled=not names
    ):
        project.settings.put(TABLE, "method", method)
        context.start("merge", partial(consolidate, set_names=names, into=gold, method=method))
        st.rerun()
    report = context.result("merge", "Merging")
    new = context.overview.unmerged(names) if report else new
    st.caption(f"Documents with new readings: {new:,}")
    if report and report.notes:
        with st.popover("Notes on the last merge"):
            show_notes(report.notes)


def warn_of_unaccepted_edits(context: PageContext) -> None:
    """Say who has edited finished documents without accepting them, which no merge can see."""
    edited = {name: unaccepted_edits(context.project, name) for name in readers(context.project)}
    if names := ", ".join(f"{name} {len(own):,}" for name, own in edited.items() if own):
        st.warning(as_text(message("edits_not_accepted", names=names)))


def questions(context: PageContext) -> None:
    """Show the annotators' open questions, each with a form for its answer."""
    st.title("Questions")
    asked = find_questions(context.project)
    waiting = [one for one in asked if one.answer is None]
    if not waiting:
        st.info("No question is waiting. Annotators ask by pressing ! in the editor.")
    for question in waiting[:_MOST_QUESTIONS]:
        with st.container(border=True):
            _question(context, question)
    if len(waiting) > _MOST_QUESTIONS:
        st.caption(f"{len(waiting) - _MOST_QUESTIONS:,} more follow these.")
    if answered := [one for one in reversed(asked) if one.answer is not None]:
        st.header("Answered")
        rows = [
            (link_to("disputes", q.document, q.words), q.annotator, q.question, q.answer, q.curator)
            for q in answered
        ]
        show_table(rows, ["Open", "From", "Question", "Answer", "By"])


def _question(context: PageContext, question: Question) -> None:
    project, span, key = context.project, question.span, question.key
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(as_text(f"{question.annotator} asks, in {question.document}"))
        link = link_to("disputes", question.document, question.words)
        st.link_button("Open", link, type="tertiary")
    st.text(question.question)
    if span:
        text = project.document(question.document).text
        st.code(in_context(text, span), None, wrap_lines=True)
    labels = list(project.guideline.by_name)
    left, right = st.columns([2, 1])
    words = left.text_input("Answer", key=f"answer {key}")
    index = labels.index(span.label) if span and span.label in labels else None
    label = right.selectbox("Label", labels, index, key=f"label {key}", placeholder="None")
    as_rule = st.checkbox("Add the answer to the guideline as a rule", key=f"rule {key}")
    forbids = as_rule and ask_if_rule_forbids(f"says {key}")
    example = ""
    if span and st.checkbox("Add the words to the guideline as an example", key=f"keep {key}"):
        example = _example(context, question)
    harmless = _check_for_patient_text(
        context, question, example, None if forbids else label, words if as_rule else ""
    )
    if st.button("Send", type="primary", key=f"send {key}"):
        with showing_errors():
            questions_and_answers.answer(
                project,
                context.person.name,
                key,
                words,
                example=example,
                as_rule=as_rule,
                forbids=forbids,
                label=label,
                harmless=harmless,
            )
            confirm("Answered.")


def _example(context: PageContext, question: Question) -> str:
    # Streamlit forgets a box while it is hidden, which would bring the patient's text back.
    box, kept, state = f"example {question.key}", f"rewritten {question.key}", st.session_state
    if box not in state:
        state[box] = state[kept] if kept in state else draft_example(context.project, question)
    state[kept] = example = st.text_area(
        "Example. Replace real names and numbers. The words in [[double brackets]] get the label.",
        key=box,
    )
    return example


def _check_for_patient_text(
    context: PageContext, question: Question, example: str, label: str | None, rule: str
) -> list[str]:
    """Show what would be published, and return the patient's words that the curator lets pass."""
    with showing_errors():
        example, quoted = preview(context.project, question, example, label, rule)
        if example:
            st.caption("The guideline will show:")
            st.code(example, None, wrap_lines=True)
        if quoted:
            st.warning(
                "Everyone sees the guideline, and it is published with the corpus. These words are "
                f"from the patient's document: {as_text(' · '.join(quoted))}"
            )
            # A tick holds for just the words that were listed.
            if st.checkbox("They identify nobody", key=f"harmless {question.key} {quoted}"):
                return quoted
    return []


def ask_if_rule_forbids(key: str | None = None) -> bool:
    """Ask which way a new rule goes, and return True if it says what not to mark."""
    says = st.radio("It says", ["what to mark", "what not to mark"], horizontal=True, key=key)
    return says != "what to mark"


def rereading(context: PageContext) -> None:
    """List the documents annotated under a rule that has changed, to send them back."""
    st.title("Re-reading")
    pending = count_sent_back(context.project)
    if pending:
        counts = ", ".join(f"{name} {count:,}" for name, count in pending.items())
        st.caption(as_text(f"Sent back, and not yet read again: {counts}"))
    found = context.figures(of_outdated(context.project))
    if found == []:
        st.info("When a rule changes, what was read under the old one is listed here to send back.")
        show_link("guideline", "Edit the guideline")
    if not found:
        return
    st.write(
        "These were read under rules that have since changed. Sent back, they come before any "
        "document that their readers have not begun to edit."
    )
    lists = {
        "All that the change may affect": [one for one in found if one.is_affected],
        "Only those with a span of a changed label": [one for one in found if one.has_such_spans],
        "All": found,
    }
    which = st.radio(
        "Show", lists, horizontal=True, captions=[f"{len(own):,}" for own in lists.values()]
    )
    found = lists[which]
    rows = [one[:3] for one in found]
    table = show_table(rows, ["Document", "Reader", "What changed"], on_select="rerun")
    chosen = [found[row] for row in table.selection.rows] or found
    if st.button(f"Send back {len(chosen):,}", type="primary", disabled=not chosen):
        send_back(context.project, chosen)
        confirm("Sent back.")
