"""List, rename and delete the project's sets."""

import streamlit as st

from goldspan.app.web.page_context import PageContext, as_text, confirm, show_table, showing_errors
from goldspan.app.web.pages.team_page import confirm_hand_over
from goldspan.projects.documents import set_changes


def sets(context: PageContext) -> None:
    """Show the sets behind a toggle, if there are any."""
    kinds = set_changes.set_kinds(context.project)
    if not (kinds and st.toggle("Sets: rename or delete a person's, a model's or a gold set")):
        return
    rows = [(name, kind, context.overview.finished(name)) for name, kind in kinds.items()]
    show_table(rows, ["Set", "Kind", "Finished"])
    if name := st.selectbox("Set", list(kinds), None, width=480):
        _rename(context, name)
        _delete(context, name)


def _rename(context: PageContext, name: str) -> None:
    with st.form(f"rename {name}"), showing_errors():
        new = st.text_input("New name", help="A person's account and documents go with their set.")
        if st.form_submit_button("Rename the set"):
            with st.spinner("Renaming…"):
                set_changes.rename_set(context.project, name, new)
            confirm("The set is renamed.")


def _delete(context: PageContext, name: str) -> None:
    # What the lead agrees to lose is what the page said before the button was pressed.
    key, contents = f"contents of {name}", set_changes.set_contents(context.project, name)
    seen, st.session_state[key] = st.session_state.get(key), contents
    with st.form(f"delete {name}", clear_on_submit=True), showing_errors():
        st.write(as_text(set_changes.describe_contents(name, contents)))
        typed = "" if contents.is_empty else st.text_input("To delete it, type its name")
        if st.form_submit_button("Delete the set"):
            agreed = seen if typed.strip() == name else None
            with st.spinner("Deleting…"):
                report = set_changes.delete_set(context.project, name, agreed)
            confirm_hand_over("The set is deleted.", report)
