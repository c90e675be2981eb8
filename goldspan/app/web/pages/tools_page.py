"""Push to an outside annotation tool, and pull."""

from functools import partial

import streamlit as st

from goldspan.app.web.page_context import PageContext, as_text, show_notes, show_table
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.messages.message import in_app
from goldspan.projects.app_settings import sets_of
from goldspan.projects.tools.exchange import pull, push
from goldspan.projects.tools.tool_lookup import find_tool, tool_names


def tools(context: PageContext) -> None:
    project, shown = context.project, context.setup.suggestions
    st.title("Other tools")
    st.write(
        "Annotators can work in the tool that they know. Their work comes back into the same sets."
    )
    titles = {name: find_tool(name).title for name in reversed(tool_names())}
    tool = st.segmented_control(
        "Tool", titles, default="label-studio", required=True, format_func=titles.__getitem__
    )
    secrets = " and ".join(f"`{name}`" for name in find_tool(tool).sign_in_variables)
    with st.form(tool):
        saved_url = str(project.settings.table(tool).get("url", ""))
        url = st.text_input("Address", saved_url).strip() or None
        st.caption(
            f"goldspan signs in with {secrets}, from the environment that it was started in."
        )
        left, right = st.columns([3, 1])
        names = left.multiselect(
            "Annotators",
            context.overview.team(),
            accept_new_options=True,
            placeholder="All who are assigned",
        )
        limit = right.number_input("Documents each", 1, value=None, placeholder="All")
        suggestions = shown if shown in sets_of(project, *SetKind) else None
        send = partial(
            push, tool=tool, annotators=names, suggestions=suggestions, limit=limit, url=url
        )
        with st.container(horizontal=True):
            if st.form_submit_button("Push", type="primary"):
                context.start(f"push {tool}", partial(send, unassisted=not shown))
            if st.form_submit_button("Pull"):
                context.start_import(f"pull {tool}", partial(pull, tool=tool, url=url))
    if pushed := context.result(f"push {tool}", "Pushing"):
        st.success(f"Tasks sent: {sum(one.sent for one in pushed.annotators.values()):,}.")
        show_table(
            [(p.link, name, p.sent, p.already_there) for name, p in pushed.annotators.items()],
            ["Open", "Annotator", "Sent", "There already"],
        )
        for withheld in pushed.withheld:
            st.warning(as_text(str(withheld)))
        show_notes(pushed.notes)
    if pulled := context.result(f"pull {tool}", "Pulling"):
        st.success(f"Readings saved: {sum(one.saved for one in pulled.annotators.values()):,}.")
        show_table(
            [
                (name, p.done, p.skipped, p.draft, p.not_annotated_yet)
                for name, p in pulled.annotators.items()
            ],
            ["Annotator", "Finished", "Skipped", "Begun", "Not begun"],
        )
        for problem in pulled.problems:
            st.error(as_text(f"Not pulled: {in_app(problem)}"))
        show_notes(pulled.notes)
