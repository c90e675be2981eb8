"""Start a project, bring documents in, edit the guideline, and take the gold out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from goldspan.app.web.page_context import (
    PageContext,
    as_text,
    confirm,
    show_link,
    show_notes,
    show_table,
    showing_errors,
)
from goldspan.app.web.pages.curator_pages import ask_if_rule_forbids, warn_of_unaccepted_edits
from goldspan.app.web.pages.lint_and_fix_pages import needs_gold
from goldspan.app.web.pages.sets_panel import sets
from goldspan.corpus.messages.message import in_app, message
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.labels.parts import as_label_name
from goldspan.guidelines.yaml_loader import builtin_names, load_guideline, read_source
from goldspan.projects.app_settings import readers
from goldspan.projects.documents.file_import import ImportOptions
from goldspan.projects.documents.guideline_changes import GUESS, editing_labels, rewrite_guideline
from goldspan.projects.documents.roster_changes import add_uploaded_roster, roster_size
from goldspan.projects.documents.uploads import create_project, import_uploads
from goldspan.projects.release.export import export_zip

# Each change to the labels, and the title of its text box, if it has one.
_CHANGES = {
    "Add a rule": "Rule",
    "Add a label": "Description",
    "Set the kind": "",
    "Rename": "New name",
    "Merge": "",
    "Drop": "",
}
_OWN = "My own labels"
_FORMATS = {
    "brat": "BRAT",
    "xml": "XML",
    "jsonl": "JSON Lines",
    "conll": "CoNLL",
    "xmi": "UIMA XMI",
    "inline": "Inline tags",
}


def new_project(folder: Path) -> None:
    """Offer to start a project, in a folder that has none."""
    with st.columns([1, 3, 1])[1]:
        st.title("Start a project")
        st.caption(as_text(f"It will be kept in {folder}."))
        names = builtin_names()
        about = [as_text(load_guideline(name).description) for name in names]
        about.append("Type them now, and write their rules later.")
        choice = st.radio("What is to be marked?", [*names, _OWN], captions=about)
        labels = st.text_area("One label on each line") if choice == _OWN else ""
        if st.button("Create the project", type="primary"):
            with showing_errors():
                create_project(folder, None if choice == _OWN else choice, labels.splitlines())
                confirm("The project is ready for its documents.")


def documents(context: PageContext) -> None:
    """Import uploaded documents and rosters, and rename or delete sets."""
    st.title("Documents")
    with st.form("upload"):
        files = st.file_uploader(
            "Text, PDF, Word, CSV, Excel, JSON Lines, BRAT, XML, a tool's export, or a ZIP",
            accept_multiple_files=True,
        )
        options = _import_options()
        if st.form_submit_button("Import", type="primary"):
            uploads = [(file.name, file.getvalue()) for file in files]
            context.start_import(
                "import", partial(import_uploads, uploads=uploads, options=options)
            )
    if report := context.result("import", "Importing"):
        saved = sum(report.annotations_saved.values())
        st.success(
            f"Documents added: {report.documents_added:,}. "
            f"Known already: {report.documents_known:,}."
            + (f" Annotated: {saved:,}." if saved else "")
        )
        for problem in report.skipped[:20]:
            st.warning(as_text(f"Skipped {in_app(problem)}"))
        show_notes(report.notes)
    if count := context.overview.documents():
        st.write(f"Documents in the project: {count:,}")
        show_link("team", "Share them among annotators")
        show_link("annotate", "Or start annotating")
    else:
        st.info("Upload some documents to begin. They stay on the machine that runs goldspan.")
    _roster(context)
    sets(context)


def _roster(context: PageContext) -> None:
    if st.toggle("Roster: patients and staff whose names and numbers are to be marked"):
        with st.form("roster", clear_on_submit=True):
            file = st.file_uploader("A CSV or Excel table, with a header")
            if st.form_submit_button("Add to the roster") and file:
                work = partial(add_uploaded_roster, name=file.name, content=file.getvalue())
                context.start_import("roster", work)
        if report := context.result("roster", "Reading the roster"):
            used, ignored = ", ".join(report.columns_used), ", ".join(report.columns_ignored)
            st.success(f"Rows added: {report.rows_added:,}. Known already: {report.rows_known:,}.")
            st.caption(as_text(f"Columns used: {used}. Ignored: {ignored or 'none'}."))
            show_notes(report.notes)
        st.write(f"Rows in the roster: {roster_size(context.project):,}")


def _import_options() -> ImportOptions:
    with st.expander("Options: annotations, columns, encoding, bad files"):
        left, right = st.columns(2)
        name = left.text_input("Keep their annotations, as the set", placeholder="Only the texts")
        kind = right.selectbox(
            "Made by",
            [None, "person", "model", "gold"],
            format_func=lambda one: one or "What the name or the files say, or a person",
        )
        return ImportOptions(
            set_name=name.strip() or None,
            kind=kind,
            text_column=left.text_input("Column with the text") or None,
            id_column=right.text_input("Column with the id") or None,
            subject_column=left.text_input("Column with the patient") or None,
            encoding=right.text_input("Encoding", "utf-8"),
            split=left.text_input("Split") or None,
            offsets=right.text_input("Unit of offsets", placeholder="Checked against the words")
            or None,
            tag_column=left.text_input("CoNLL column with the tags") or None,
            skip_bad=right.checkbox("Skip bad files, and import the rest"),
        )


def guideline(context: PageContext) -> None:
    """Edit the guideline, label by label or as YAML."""
    project = context.project
    st.title("Guideline")
    st.caption("No change erases a span. Re-reading lists what was read under an old rule.")
    labels, source = st.tabs(["Labels", "The whole file"])
    with labels:
        kinds = project.guideline.kinds
        rows = [
            (x.name, x.hotkey, kinds[x.name] + ("" if x.kind else " (guessed)"), x.description)
            for x in project.guideline.labels
        ]
        show_table(
            rows, ["Label", "Key", "Kind", "Description"], height=300 if len(rows) > 8 else "auto"
        )
        _change_labels(context)
        st.link_button("Read it as annotators do", "/handbook", type="tertiary")
    with source, st.form("source"), showing_errors():
        # What this browser began from, so that a change made meanwhile is not overwritten.
        began_from = st.session_state.get("guideline") if "yaml" in st.session_state else None
        began_from = st.session_state["guideline"] = began_from or read_source(
            project.guideline_file
        )
        text = st.text_area("guideline.yaml", began_from, height=520, key="yaml")
        if st.form_submit_button("Save", type="primary"):
            rewrite_guideline(project, text, began_from)
            _saved()


def _change_labels(context: PageContext) -> None:
    change = st.segmented_control("Change", _CHANGES, default="Add a rule", required=True)
    names = list(context.project.guideline.by_name)
    with st.form(change), showing_errors():
        label = (
            st.text_input("Name") if change == "Add a label" else st.selectbox("Label", names, None)
        )
        if change == "Merge":
            words = st.selectbox("Into", names, None) or ""
        elif change == "Set the kind":
            about = "It decides the first suggestions, and the surrogates. `other` gets neither."
            words = st.selectbox("Kind", [*map(str, Kind), GUESS], None, help=about) or ""
        elif change == "Drop":
            words = "yes" * st.checkbox(
                "Hide its spans in every set and export, until a label of that name is added again"
            )
        else:
            words = st.text_input(_CHANGES[change]).strip()
        forbids = change == "Add a rule" and ask_if_rule_forbids()
        if not st.form_submit_button("Apply", type="primary"):
            return
        if not (label and (words or change == "Add a label")):
            st.error(message("form_incomplete"))
            return
        with editing_labels(context.project) as editor:
            edits: dict[str, Callable[[], None]] = {
                "Add a rule": partial(editor.add_rule, words, label, forbids=forbids),
                "Add a label": partial(editor.add, as_label_name(label), description=words),
                "Set the kind": lambda: editor.set_kind(
                    label, None if words == GUESS else Kind(words)
                ),
                "Rename": partial(editor.rename, label, as_label_name(words)),
                "Merge": partial(editor.merge, [label], words),
                "Drop": partial(editor.drop, label),
            }
            edits[change]()
        _saved()


def _saved() -> None:
    st.session_state.pop("yaml", None)
    confirm("The guideline is saved.")


def export(context: PageContext) -> None:
    """Offer the gold set as a ZIP to download."""
    st.title("Export")
    if needs_gold(context):
        return
    overview, gold = context.overview, context.setup.gold
    finished, disputed = overview.finished(gold), overview.disputed()
    st.write(f"Finished documents in the gold: {finished:,}")
    if new := overview.unmerged(readers(context.project)):
        st.warning(message("readings_not_merged", count=new))
    if waiting := overview.awaiting_a_reader():
        st.warning(message("gold_awaits_annotator", count=waiting))
    warn_of_unaccepted_edits(context)
    is_allowed = not disputed or st.checkbox(
        f"Leave out the documents that are in dispute: {disputed:,}"
    )
    if new or disputed:
        show_link("disputes", "Merge and settle them")
    format = st.segmented_control(
        "Format", _FORMATS, default="brat", required=True, format_func=_FORMATS.__getitem__
    )
    # Stamped with the gold's version, so that an older file is never offered.
    job = f"export {context.person.name}"
    stamp = format, overview.version_of([gold])
    if st.button("Prepare the download", type="primary", disabled=not (finished and is_allowed)):
        context.jobs.start(job, partial(export_zip, set_name=gold, format=format), stamp)
    last = context.jobs.get(job)
    if last and last.stamp == stamp and (made := context.result(job, "Writing")):
        st.download_button(
            f"Download {_FORMATS[format]}",
            made[0],
            f"gold-{format}.zip",
            "application/zip",
            icon=":material/download:",
        )
        show_notes(made[1].notes)
