"""Push to Label Studio or INCEpTION, and pull."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from goldspan.app.web.page_context import Visit, as_text, show_notes, show_table
from goldspan.integrations.inception import pull as from_inception
from goldspan.integrations.inception import push as to_inception
from goldspan.integrations.label_studio import pull as pulling
from goldspan.integrations.label_studio import push as pushing
from goldspan.projects.tools.push_plan import PushOptions

_TOOLS: dict[str, tuple[str, str, Callable[..., Any], Callable[..., Any]]] = {
    "label-studio": ("Label Studio", "`LABEL_STUDIO_API_KEY`", pushing.push, pulling.pull),
    "inception": (
        "INCEpTION",
        "`INCEPTION_USERNAME` and `INCEPTION_PASSWORD`",
        to_inception.push,
        from_inception.pull,
    ),
}


def tools(visit: Visit) -> None:
    project, shown = visit.project, visit.setup.suggestions
    st.title("Other tools")
    st.write(
        "Annotators can work in the tool that they know. Their work comes back into the same sets."
    )
    tool = st.segmented_control(
        "Tool",
        _TOOLS,
        default="label-studio",
        required=True,
        format_func=lambda key: _TOOLS[key][0],
    )
    _, secrets, push, pull = _TOOLS[tool]
    with st.form(tool):
        url = (
            st.text_input("Address", str(project.settings.table(tool).get("url", ""))).strip()
            or None
        )
        st.caption(
            f"goldspan signs in with {secrets}, from the environment that it was started in."
        )
        left, right = st.columns([3, 1])
        names = left.multiselect(
            "Annotators",
            project.store.assignments.team(),
            accept_new_options=True,
            placeholder="All who are assigned",
        )
        limit = right.number_input("Documents each", 1, value=None, placeholder="All")
        suggestions = shown if shown in project.store.sets.kinds() else None
        options = PushOptions(
            annotators=names, suggestions=suggestions, blind=not shown, limit=limit, url=url
        )
        with st.container(horizontal=True):
            if st.form_submit_button("Push", type="primary"):
                visit.begin(f"push {tool}", partial(push, options=options))
            if st.form_submit_button("Pull"):
                visit.bring_in(f"pull {tool}", partial(pull, url=url))
    if pushed := visit.outcome(f"push {tool}", "Pushing"):
        st.success(f"Tasks sent: {sum(one.sent for one in pushed.annotators.values()):,}.")
        show_table(
            [(p.link, name, p.sent, p.already_there) for name, p in pushed.annotators.items()],
            ["Open", "Annotator", "Sent", "There already"],
        )
        for withheld in pushed.withheld:
            st.warning(as_text(str(withheld)))
        show_notes(pushed.notes)
    if pulled := visit.outcome(f"pull {tool}", "Pulling"):
        st.success(f"Readings saved: {sum(one.saved for one in pulled.annotators.values()):,}.")
        show_table(
            [
                (name, p.done, p.skipped, p.draft, p.not_annotated_yet)
                for name, p in pulled.annotators.items()
            ],
            ["Annotator", "Finished", "Skipped", "Begun", "Not begun"],
        )
        for problem in pulled.problems:
            st.error(as_text(f"Not pulled: {problem}"))
        show_notes(pulled.notes)
