"""Where annotators agree, and the places behind each figure."""

from functools import partial

import streamlit as st

from goldspan.app.web import page_charts
from goldspan.app.web.page_context import PageContext, as_text, link_to, show_link, show_table
from goldspan.app.web.page_figures import Analysis, of_agreement
from goldspan.app.web.pages.figure_tiles import show_all, show_metrics
from goldspan.projects.app_settings import readers
from goldspan.projects.measures.score_and_errors import errors

_MOST_PLACES = 2000
_CAUSES = {
    "labels": "Labels confused",
    "boundaries": "Boundaries",
    "strings": "Words marked two ways",
}


def agreement(context: PageContext) -> None:
    """Show the agreement figures, and the disagreements behind a chosen cell."""
    st.title("Agreement")
    team = readers(context.project)
    findings = context.figures(of_agreement(context.project)) if len(team) > 1 else None
    if len(team) < 2 or (findings and not findings.documents):
        st.info("Agreement needs documents that two people have finished.")
        show_link("team", "Assign documents with an overlap")
    if not (findings and findings.documents):
        return
    show_metrics(
        findings,
        {
            "pairwise_f1": "Pairwise F1",
            "krippendorff_alpha": "Krippendorff's α",
            "cohen_kappa": "Cohen's κ",
        },
    )
    left, right = st.columns([2, 3])
    with left:
        st.header("F1 by pair and label")
        clicked = st.altair_chart(
            page_charts.agreement(findings.figures), on_select="rerun", width="content"
        )
    with right:
        if cells := clicked["selection"].get("cell"):
            _places(context, cells[0]["pair"], cells[0]["label"])
        else:
            st.header("Which rule to write")
            st.caption("Click a cell of the map to see its disagreements.")
            for tab, name in zip(st.tabs(list(_CAUSES.values())), _CAUSES, strict=True):
                with tab:
                    causes = findings.tables[name].drop(columns="document").head(_MOST_PLACES)
                    header = [one.replace("_", " ").capitalize() for one in causes.columns]
                    show_table(causes, header)
    show_all(findings)


def _places(context: PageContext, pair: str, label: str) -> None:
    st.header(as_text(f"{pair}: {label}"))
    first, second = pair.split(" & ")
    work = partial(errors, set_name=first, against=second, by="none", resamples=0)
    if findings := context.figures(Analysis(f"disagreements {pair}", work)):
        rows = [
            (
                link_to("disputes", e.document, (e.start, e.end)),
                e.context,
                e.suggested
                + (f": {e.words}" if e.error in ("wrong_boundary", "wrong_both") else ""),
                e.reference,
            )
            for e in findings.tables["errors"].itertuples()
            if label in (page_charts.EVERY_LABEL, e.suggested, e.reference)
        ]
        if rows:
            show_table(rows[:_MOST_PLACES], ["Open", "Words", f"{first} has", f"{second} has"])
        else:
            st.success("They agree everywhere.")
