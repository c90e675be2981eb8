"""The editor, as a Streamlit component."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from goldspan.app.web.page_context import PageContext

ASSETS = Path(__file__).parent / "assets"


@cache
def _component() -> Any:
    js, css = (
        (ASSETS / name).read_text(encoding="utf-8") for name in ("component.js", "editor.css")
    )
    # Outside a shadow root, where the browser can say which character is under the pointer.
    return st.components.v2.component("goldspan_editor", js=js, css=css, isolate_styles=False)


def show_editor(context: PageContext, page: str, reload_key: object = None) -> None:
    """Show the editor, with the script that `page` names. It reloads when `reload_key` changes."""
    folder = context.project.folder
    # The browser keeps unsaved edits under this prefix. Another project may get this port.
    prefix = f"goldspan {folder.stat().st_ino} {page} <{context.person.name}>"
    data = {"page": page, "prefix": prefix, "visitor": context.person.name, "turn": reload_key}
    data["document"] = st.query_params.get("document")
    _component()(data=data, key=page)
