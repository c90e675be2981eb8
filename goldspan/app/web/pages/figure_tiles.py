"""Show an analysis's findings."""

from collections.abc import Mapping

import streamlit as st

from goldspan.analysis.findings import ALL, Findings
from goldspan.app.figure_layout import breakdowns, overall, plain
from goldspan.app.web.page_context import as_text, show_notes, show_table


def show_metrics(findings: Findings, titles: Mapping[str, str]) -> None:
    """Show a tile for each figure, with its interval or the reason why it is undefined."""
    figures = findings.figures[findings.figures["by"] == ALL]
    for column, (name, title) in zip(st.columns(len(titles)), titles.items(), strict=True):
        row = next(figures[figures["figure"] == name].itertuples())
        value, low, high = map(_number, (row.value, row.low, row.high))
        with column.container(border=True, height="stretch", gap=None, key=f"tile-{name}"):
            st.metric(title, value or "–")
            st.caption(
                f"95% interval: {low} to {high}"
                if high
                else as_text((plain(row.reason) or "").capitalize())
            )
    for warning in findings.warnings:
        st.warning(as_text(warning))


def _number(value: float) -> str:
    if plain(value) is None:
        return ""
    digits = 0 if value >= 100 else 1 if value >= 2 else 3
    return f"{value:,.{digits}f}".removesuffix(".0")


def show_all(findings: Findings) -> None:
    """Show every figure and breakdown, behind a toggle."""
    if st.toggle("Show every figure"):
        for grid in (overall(findings.figures), *breakdowns(findings.figures)):
            st.subheader(as_text(grid.title))
            if grid.rows:
                show_table(grid.rows, grid.header)
            st.caption(as_text(" ".join(grid.reasons)))
        show_notes(findings.notes)
