"""Assign documents, choose some for practice, and keep the accounts."""

from functools import partial

import streamlit as st

from goldspan.app.web.page_context import (
    PageContext,
    confirm,
    show_link,
    show_notes,
    show_table,
    showing_errors,
)
from goldspan.corpus.messages.message import message
from goldspan.projects.annotation.practice_documents import choose_practice, practice_results
from goldspan.projects.app_settings import TABLE
from goldspan.projects.team import user_accounts
from goldspan.projects.team.assignment import AssignReport, assign, was_ever_assigned
from goldspan.projects.team.user_accounts import Role


def team(context: PageContext) -> None:
    st.title("Team")
    tabs = st.tabs(["Assignments", "Practice", "Accounts"])
    for tab, show in zip(tabs, (_assigning, _practice, _accounts), strict=True):
        with tab, showing_errors():
            show(context)


def _assigning(context: PageContext) -> None:
    project = context.project
    if not context.overview.documents():
        st.info("There is nothing to assign yet.")
        show_link("documents", "Upload documents")
        return
    present = context.overview.team()
    with st.form("assign"):
        typed = st.text_input("Annotators, with commas between them", ", ".join(present))
        left, middle, right = st.columns(3)
        overlap = left.number_input(
            "Percent read by several",
            0,
            100,
            round(100 * context.setup.overlap),
            5,
            key="overlap",
            help="Agreement is measured on these.",
        )
        readers = middle.number_input("Readers of those", 2, 20)
        seal = right.number_input(
            "Documents to seal",
            0,
            help="They are read without suggestions, and show what the suggestions miss.",
        )
        if st.form_submit_button("Assign", type="primary"):
            project.settings.put(TABLE, "overlap", overlap / 100)
            names = [name for name in typed.split(",") if name.strip()]
            work = partial(
                assign, annotators=names, overlap=overlap / 100, readers=readers, seal=seal
            )
            context.start("assign", work)
    if report := context.result("assign", "Assigning"):
        st.success(
            f"Readings handed out last time: {report.added:,}. Documents sealed: {report.sealed:,}."
        )
        show_notes(report.notes)
    if not was_ever_assigned(project):
        st.info("Until documents are assigned, everyone who signs in may read all of them.")
        return
    if unassigned := context.overview.unassigned():
        st.warning(message("documents_unassigned", count=unassigned))
    if not (present := context.overview.team()):
        return
    show_table(
        [(name, *context.overview.progress(name)) for name in present],
        ["Annotator", "Finished", "Of", "Skipped"],
    )
    with st.form("leave"), st.container(horizontal=True, vertical_alignment="bottom"):
        leaver = st.selectbox("Someone is leaving", present, None)
        if st.form_submit_button("Give their unfinished documents to the others") and leaver:
            context.start("assign", partial(assign, leaving=leaver))
            st.rerun()


def _practice(context: PageContext) -> None:
    documents, scores = practice_results(context.project)
    st.write(
        "A newcomer first marks these gold documents, and is shown each mistake. No model is "
        "trained on the attempts."
    )
    with st.form("practice"), st.container(horizontal=True, vertical_alignment="bottom"):
        count = st.number_input("Practice documents", 0, value=documents, width=240)
        if st.form_submit_button("Draw them"):
            choose_practice(context.project, count)
            confirm(f"Practice documents: {count:,}.")
    if scores:
        show_table(
            [(name, one.precision, one.recall) for name, one in scores.items()],
            ["Newcomer", "Precision", "Recall"],
        )


def _accounts(context: PageContext) -> None:
    project = context.project
    st.write("Accounts are needed only when the app is served to other machines.")
    if roles := user_accounts.account_roles(project):
        show_table(roles.items(), ["Name", "Role"])
    with st.form("account", clear_on_submit=True):
        left, middle, right = st.columns(3)
        name = left.text_input("Name")
        chosen = middle.selectbox(
            "Role",
            [one.name.lower() for one in Role],
            None,
            placeholder="Keep it",
            help="Leave it empty to keep the present role. A new account is then an annotator's.",
        )
        password = right.text_input(
            "Password",
            type="password",
            autocomplete="new-password",
            help="Leave it empty to change only the role.",
        )
        with st.container(horizontal=True):
            if st.form_submit_button("Save the account", type="primary"):
                role = Role[chosen.upper()] if chosen else None
                user_accounts.put_account(project, name, role, password or None)
                confirm("The account is saved.")
            if st.form_submit_button("Remove it"):
                report = user_accounts.remove_account(project, name)
                confirm_hand_over("The account is removed. Its work stays.", report)


def confirm_hand_over(words: str, report: AssignReport | None) -> None:
    """Confirm that someone has gone, and say what became of any documents that they had."""
    if report:
        confirm(f"{words} Documents given to the others: {report.added:,}.", report.notes)
    confirm(words)
