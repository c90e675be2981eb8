"""An annotator's pages."""

import streamlit as st

from goldspan.app.web.editor_component import show_editor
from goldspan.app.web.page_context import PageContext, link_to, show_link, show_table
from goldspan.corpus.messages.message import message
from goldspan.projects.annotation.annotator_work import saved_documents
from goldspan.projects.annotation.questions_and_answers import find_questions
from goldspan.projects.annotation.unaccepted_edits import unaccepted_edits

_MOST_LISTED = 2000
_STATES = {"done": "Finished", "skipped": "Skipped", "edited": "Edits not accepted"}


def annotate(context: PageContext) -> None:
    show_editor(context, "annotating")


def my_documents(context: PageContext) -> None:
    """List the documents that the user has saved, and the questions that they asked."""
    project, name = context.project, context.person.name
    st.title("My documents")
    if edited := unaccepted_edits(project, name):
        st.warning(message("own_edits_not_accepted", count=len(edited)))
    if not (entries := saved_documents(project, name, _MOST_LISTED)):
        st.info("What you finish or skip is listed here, to open again.")
        show_link("annotate", "Annotate")
    elif st.toggle("Only those that I skipped"):
        entries = saved_documents(project, name, _MOST_LISTED, status="skipped")
    else:
        others = {one.document for one in edited}
        entries = [*edited, *(one for one in entries if one.document not in others)]
    rows = [
        (
            link_to("annotate", doc),
            doc,
            _STATES.get(state, "Begun"),
            spans,
            saved[:16].replace("T", " "),
        )
        for doc, state, saved, spans in entries
    ]
    if rows:
        show_table(rows, ["Open", "Document", "State", "Spans", "Saved (UTC)"])
    if asked := find_questions(project, name):
        st.header("My questions")
        table = [
            (link_to("annotate", q.document, q.words), q.document, q.question, q.answer)
            for q in asked
        ]
        show_table(table[::-1], ["Open", "Document", "Question", "Answer"])
