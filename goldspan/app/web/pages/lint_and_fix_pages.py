"""Find what is wrong in the gold, and put it right in bulk."""

from functools import partial

import streamlit as st

from goldspan.app.web.page_context import (
    PageContext,
    as_text,
    link_to,
    show_link,
    show_table,
    showing_errors,
)
from goldspan.app.web.page_figures import of_lint
from goldspan.corpus.messages.message import Notes, message, note_sentence
from goldspan.projects.gold import bulk_fixes

_MOST_DOUBTS = 5000
_MOST_FIXES = 10


def needs_gold(context: PageContext) -> bool:
    """Return True, and say so on the page, if the project has no gold yet."""
    if is_lacking := not context.overview.has_gold():
        st.info("There is no gold yet. It is made by merging what annotators have finished.")
        show_link("disputes", "Merge the readings")
    return is_lacking


def lint(context: PageContext) -> None:
    """List the places where the gold is inconsistent or breaks the guideline."""
    st.title("Lint")
    if needs_gold(context):
        return
    if disputed := context.overview.disputed():
        st.warning(message("lint_skips_disputed", count=disputed))
        show_link("disputes", "Settle them")
    tagger = st.toggle("Also ask a tagger about documents that it didn't learn from (slow)")
    if not (findings := context.figures(of_lint(context.project, tagger))):
        return
    doubts = findings.tables["doubts"]
    if doubts.empty:
        st.success(f"Nothing is doubtful in the {findings.documents:,} finished documents.")
        return
    counts = doubts["problem"].value_counts()
    problem = st.pills(
        "Problem",
        list(counts.index),
        format_func=lambda one: f"{one.replace('_', ' ')} · {counts[one]:,}",
    )
    shown = (doubts[doubts["problem"] == problem] if problem else doubts).head(_MOST_DOUBTS)
    rows = [
        (
            link_to("disputes", d.document, (d.start, d.end)),
            d.context,
            d.label,
            d.problem.replace("_", " "),
            d.detail,
            d.document,
        )
        for d in shown.itertuples()
    ]
    show_table(rows, ["Open", "Words", "Label", "Problem", "Detail", "Document"])
    show_link("search", "Fix many places at once")


def search(context: PageContext) -> None:
    """Search the documents for some words, and mark or unmark the hits in the gold."""
    st.title("Search and fix")
    job = f"search {context.person.name}"
    with st.form("search"), st.container(horizontal=True, vertical_alignment="bottom"):
        typed = bulk_fixes.Query(
            st.text_input("Words"), st.checkbox("Match case"), st.checkbox("Whole words", True)
        )
        if st.form_submit_button("Search", type="primary"):
            st.session_state.pop("fixed", None)
            _start_search(context, job, typed)
    if outcome := st.session_state.get("fixed"):
        st.info(as_text(f"Your last change: {outcome}"))
    started = context.jobs.get(job)
    hits = context.result(job, "Searching")
    if hits and started and isinstance(started.stamp, bulk_fixes.Query):
        _fix(context, hits, job, started.stamp)
    elif hits == []:
        st.info("No document has those words.")
    elif not started:
        st.info("Look for some words to see how the gold has them, and to mark them all alike.")
    _undoing(context, job)


def _start_search(context: PageContext, job: str, query: bulk_fixes.Query) -> None:
    """It takes the place of any search that is still running."""
    context.jobs.drop(job)
    context.jobs.start(job, partial(bulk_fixes.search, query=query), query)


def _fix(
    context: PageContext, hits: list[bulk_fixes.Hit], job: str, query: bulk_fixes.Query
) -> None:
    st.subheader(as_text(f"“{query.words.strip()}”"))
    if len(hits) == bulk_fixes.MOST_HITS:
        st.caption(f"These are the first {len(hits):,}.")
    rows = [
        (link_to("disputes", h.document, (h.start, h.end)), h.context, h.marked, h.document)
        for h in hits
    ]
    table = show_table(rows, ["Open", "Words", "In the gold", "Document"], on_select="rerun")
    chosen = [hits[row] for row in table.selection.rows] or hits
    with st.container(horizontal=True, vertical_alignment="bottom"):
        label = st.selectbox("Label", list(context.project.guideline.by_name), None, width=340)
        marks = st.button(f"Mark {len(chosen):,} with it", type="primary", disabled=not label)
        unmarks = st.button(f"Unmark {len(chosen):,}")
    if marks or unmarks:
        with showing_errors():
            notes = bulk_fixes.fix(
                context.project, context.person.name, chosen, label if marks else None
            )
            _start_search(context, job, query)
            _report(notes)


def _report(notes: Notes) -> None:
    """Keep the outcome on the page, since a toast is gone before it is read."""
    sentences = (note_sentence(note, count, "app") for note, count in notes.items())
    st.session_state["fixed"] = " ".join(sentences) or "Nothing needed changing."
    st.rerun()


def _undoing(context: PageContext, job: str) -> None:
    if fixes := bulk_fixes.earlier_fixes(context.project):
        st.header("Earlier fixes")
    for fix in fixes[:_MOST_FIXES]:
        with st.container(horizontal=True, vertical_alignment="center"), showing_errors():
            is_pressed = st.button("Undo", key=f"undo {fix.key}")
            made = f"{fix.action}, by {fix.curator} at {fix.made_at} UTC"
            st.write(as_text(f"{made}. Documents: {fix.documents:,}"))
            if is_pressed:
                notes = bulk_fixes.undo_fix(context.project, context.person.name, fix.key)
                context.jobs.drop(job)
                _report(notes)
