"""How far the project has come, and what the suggestions have saved."""

import streamlit as st

from goldspan.app.web import page_charts
from goldspan.app.web.page_context import (
    PageContext,
    confirm,
    show_link,
    show_table,
    showing_errors,
)
from goldspan.app.web.page_figures import Analysis, of_effort
from goldspan.app.web.pages.figure_tiles import show_all, show_metrics
from goldspan.projects.app_settings import readers
from goldspan.projects.measures import crossover_study
from goldspan.projects.measures.study_planning import cancel_study, extend_study


def overview(context: PageContext) -> None:
    """Show the project's counts, the learning curve and each annotator's progress."""
    st.title("Overview")
    counts, team, gold = context.overview, readers(context.project), context.setup.gold
    if not (total := counts.documents()):
        st.info("The project has no documents yet.")
        show_link("documents", "Upload some")
        return
    read = counts.finished(*team)
    tiles = {
        "Documents": total,
        "Read": read,
        "Gold": counts.finished(gold),
        "In dispute": counts.disputed(),
    }
    for column, (title, count) in zip(st.columns(len(tiles)), tiles.items(), strict=True):
        column.metric(title, f"{count:,}", border=True)
    if not read:
        st.info(
            "Nobody has finished a document yet. The edits saved and the hours left follow from "
            "the first ones."
        )
        show_link("team", "Share the documents among annotators")
        return
    figures, table = st.container(), st.container()
    with table:
        st.header("Annotators")
        each = {name: context.overview.progress(name) for name in team}
        assigned = context.overview.team()
        rows = [
            (name, one.done / (one.total or 1), one.done, one.total, one.skipped)
            for name, one in each.items()
            if one.done or name in assigned
        ]
        header = ["Annotator", "Progress", "Finished", "Of", "Skipped"]
        bar = st.column_config.ProgressColumn(format="percent", max_value=1, color="#2456a6")
        show_table(rows, header, columns_as={"Progress": bar})
    with figures:
        _effort(context)


def _effort(context: PageContext) -> None:
    if not (findings := context.figures(of_effort(context.project))):
        return
    tiles = {
        "saving": "Times fewer edits",
        "actions_per_document": "Edits a document",
        "hours_left": "Hours left",
        "suggestions_recall": "Recall on the sealed sample",
    }
    show_metrics(findings, tiles)
    st.header("Learning curve")
    st.altair_chart(page_charts.learning_curve(findings.figures))
    st.caption(
        "Edits are not time: every document must still be read. The Study page measures time."
    )
    show_all(findings)


def study(context: PageContext) -> None:
    """Plan a cross-over study, and show its result so far."""
    st.title("Study")
    st.write(
        "Each annotator reads some documents with suggestions and some without, in a random order. "
        "That shows the time really saved."
    )
    size = len(plan := context.overview.study_plan())
    # A study that is planned after one was cancelled must not be shown that one's figures.
    analysis = Analysis(f"study {hash(plan)}", crossover_study.study)
    if size and (findings := context.figures(analysis)):
        finished = findings.documents
        st.progress(finished / size, f"{finished:,} of {size:,} documents are finished")
        tiles = {
            "speed_up": "Times as fast with suggestions",
            "documents_needed": "Documents needed to show it",
        }
        show_metrics(findings, tiles)
        st.altair_chart(page_charts.arms(findings.figures))
        show_all(findings)
    _plan_study(context, size)
    if size:
        _cancel_study(context)


def _plan_study(context: PageContext, size: int) -> None:
    if not (team := context.overview.team()):
        st.info("A study needs a team.")
        show_link("team", "Name the annotators")
        return
    with st.form("study"), showing_errors():
        names = st.multiselect("Annotators", team, team)
        count = st.number_input("Documents in all", size + 1, value=size + 32)
        st.caption("It takes about 60 to show a speed-up of 1.3, and 26 to show one of 1.5.")
        if st.form_submit_button("Extend the study" if size else "Plan a study", type="primary"):
            with st.spinner("Drawing the documents…"):
                plan = extend_study(context.project, names, count, starts_now=True)
            confirm("The study's documents come first in the annotators' queues.", plan.notes)


def _cancel_study(context: PageContext) -> None:
    with st.form("cancel", clear_on_submit=True), showing_errors():
        st.write("Cancelling makes the study's documents ordinary ones. All work on them stays.")
        agrees = st.checkbox("Give up the study's result so far")
        if st.form_submit_button("Cancel the study"):
            cancel_study(context.project, may_lose_result=agrees)
            confirm("The study is cancelled.")
