"""Choose what annotators are shown, follow the learner, pre-annotate and compare."""

from functools import partial

import streamlit as st

from goldspan.app.web import page_charts
from goldspan.app.web.page_context import (
    PageContext,
    as_text,
    confirm,
    show_link,
    show_notes,
    show_table,
)
from goldspan.app.web.pages.learner_panel import learner_panel
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.messages.message import in_app
from goldspan.projects.app_settings import DEFAULT_SUGGESTIONS, TABLE, sets_of
from goldspan.projects.learning.llm_in_loop import (
    llm_offer,
    llm_weight_in_words,
    turn_llm_off,
    turn_llm_on,
)
from goldspan.projects.measures.preannotator_comparison import Contestant, compare
from goldspan.projects.suggestions.preannotation import preannotate
from goldspan.projects.suggestions.recipe_lookup import STARTER, model_in_use, usual_preannotators
from goldspan.projects.suggestions.withheld_suggestions import withheld_in

_MOST_FAILURES = 5


def suggestions(context: PageContext) -> None:
    project = context.project
    st.title("Suggestions")
    if not (total := context.overview.documents()):
        st.info("There is nothing to pre-annotate yet.")
        show_link("documents", "Upload documents")
        return
    st.write("As people finish documents, a tagger learns from them and refreshes the next ones.")
    finished, shown = context.overview.finished, context.setup.suggestions
    choices = list(
        dict.fromkeys([shown, DEFAULT_SUGGESTIONS, *sets_of(project, SetKind.MODEL), ""])
    )
    chosen = st.selectbox(
        "Annotators are shown",
        choices,
        format_func=lambda name: (
            f"{name} ({finished(name):,} of {total:,} documents)" if name else "Nothing"
        ),
        width=480,
    )
    if chosen != shown:
        project.settings.put(TABLE, "suggestions", chosen)
        confirm("Documents that are opened from now on get these.")
    for withheld in withheld_in(project, shown):
        st.warning(as_text(str(withheld)))
    _offer_llm(context)
    learner_panel(context)
    names = usual_preannotators(project)
    _preannotate(context, names)
    _compare(context, names)


def _offer_llm(context: PageContext) -> None:
    if not (offer := llm_offer(context.project)):
        return
    st.header("Labels that nothing suggests yet")
    st.write(as_text(", ".join(offer.labels)))
    if offer.is_on:
        st.success(
            "An LLM reads the next ten documents ahead of the annotators, for as long as it saves "
            "them work. If a model is trained already, it starts when that is next trained."
        )
        if said := llm_weight_in_words(context.project, "ensemble"):
            st.write(said)
        if st.button("Stop using the LLM"):
            turn_llm_off(context.project)
            confirm("The LLM is no longer asked.")
        return
    download = offer.download_bytes and f"It is a download of {offer.download_bytes / 1e9:g} GB. "
    st.write(
        f"An LLM can suggest them from their descriptions. {download or ''}Expect about "
        f"{max(round(offer.seconds_each, -1), 10):g} seconds a document on two cores."
    )
    if offer.undescribed:
        st.warning(
            as_text(f"First describe these in the guideline: {', '.join(offer.undescribed)}.")
        )
    if st.button("Use an LLM"):
        context.start_import("llm", turn_llm_on)
    if context.result("llm", "Downloading the model") and llm_offer(context.project) != offer:
        st.rerun()


def _preannotate(context: PageContext, names: list[str]) -> None:
    st.header("Pre-annotate every document")
    with st.form("preannotate"), st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox(
            "With",
            names,
            help="`llm` needs its extra, and downloads a model unless goldspan.toml names one.",
        )
        into = st.text_input("Into the set", context.setup.suggestions or DEFAULT_SUGGESTIONS)
        redo = st.checkbox("Redo those that it has")
        if st.form_submit_button("Pre-annotate", type="primary"):
            work = partial(preannotate, preannotator=name, set_name=into.strip(), redo=redo)
            context.start("preannotate", work)
    if report := context.result("preannotate", "Pre-annotating"):
        st.success(f"Documents pre-annotated: {report.documents:,}. Spans: {report.spans:,}.")
        for document_id, cause in list(report.failed.items())[:_MOST_FAILURES]:
            st.error(
                as_text(f"Failed on {document_id}, one of {len(report.failed):,}: {in_app(cause)}")
            )
        show_notes(report.notes)


def _compare(context: PageContext, names: list[str]) -> None:
    st.header("Compare on the gold")
    if not context.overview.has_gold():
        st.info("Once there is some gold, pre-annotators can be compared on it here.")
        return
    with st.form("compare"), st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.multiselect(
            "Pre-annotators",
            names,
            list(dict.fromkeys([STARTER, model_in_use(context.project)])),
            help="None is scored on what it learnt. If too little gold is left, a tagger is "
            "trained again five times, each time without the documents that it is then given.",
        )
        limit = st.number_input("Documents", 1, value=50, width=160)
        if st.form_submit_button("Compare", type="primary") and chosen:
            contestants = [Contestant(name, name) for name in chosen]
            work = partial(
                compare, contestants=contestants, against=context.setup.gold, limit=limit
            )
            context.start("compare", work)
    if report := context.result("compare", "Comparing"):
        st.altair_chart(page_charts.edits_left(report))
        numbers = st.column_config.NumberColumn(format="%.3f")
        show_table(
            [
                (r.name, r.f1, r.recall, r.actions, r.saving, r.seconds, r.invalid)
                for r in report.results
            ],
            ["Pre-annotator", "F1", "Recall", "Edits", "Saving", "Seconds", "Invalid"],
            columns_as=dict.fromkeys(["F1", "Recall", "Saving", "Seconds"], numbers),
        )
        show_notes(report.notes)
        for result in report.results:
            for cause in [*result.failed.values()][:1]:
                count = len(result.failed)
                st.error(as_text(f"{result.name} failed on {count:,} of them: {in_app(cause)}"))
        for warning in report.warnings:
            st.warning(as_text(warning))
