"""What the background learner is doing and has done, and the button that makes it train."""

import streamlit as st

from goldspan.app.web.page_context import PageContext, as_text, confirm, show_notes
from goldspan.projects.learning.background_learner import SHORT_ROUND, Activity, Learner
from goldspan.projects.learning.learning_state import LearningState, learning_state
from goldspan.projects.learning.retraining import Demand, Retraining, Verdict
from goldspan.projects.suggestions.training_data import TrainingChoice, remember_choice

_MOST_PROBLEMS = 5


def learner_panel(context: PageContext) -> None:
    st.header("The learner")
    # In this order, so that a round which ends in between makes the page run again.
    activity, state = context.learner.activity(), learning_state(context.project)
    _show_activity(activity, state)
    st.write(
        "The starter is in use, with the guideline's rules, until a model is trained and kept."
        if state.learnt is None
        else f"A trained model is in use. Documents that it learnt from: {state.learnt:,}."
    )
    if state.latest:
        _show_verdict(state.latest)
    _show_limits(state, activity)
    _buttons(context, state, activity)
    _follow(context.learner, activity)


def _show_activity(activity: Activity, state: LearningState) -> None:
    if activity.is_training:
        st.info("Training a new model now. People can go on working.")
    elif activity.is_busy:
        st.info("Working: looking for newly finished documents, and refreshing the suggestions.")
    elif not activity.is_automatic:
        st.info("Learning in the background is off. It trains only when you press Train.")
    elif activity.failure or state.is_rejected:
        st.info("Waiting. It tries again when another document is finished.")
    else:
        st.info(f"Waiting. It trains once {SHORT_ROUND.every} finished documents are new to it.")
    if activity.failure:
        st.error(as_text("The learner's last round failed: ") + as_text(activity.failure))
    for problem in activity.report.problems[:_MOST_PROBLEMS] if activity.report else ():
        st.warning(as_text(problem))


def _show_verdict(latest: Retraining) -> None:
    if latest.verdict is Verdict.UNTESTED:
        st.success("The latest model was kept on request, without a test.")
        return
    test = (
        f"Edits left in a test: {latest.edits_after:g}, against {latest.edits_before:g} with the "
        f"one before. Documents in the test: {latest.judged:,}."
    )
    if latest.verdict is Verdict.BETTER:
        st.success(f"The latest model did better, and was kept. {test}")
    else:
        st.warning(f"The latest model was rejected, since it did no better. {test}")


def _show_limits(state: LearningState, activity: Activity) -> None:
    for words, names in (
        ("It learns only from the sets", state.choice.sources),
        ("It learns only from the split", [state.choice.split or ""]),
        ("Splits that are held out for testing", state.held_out_splits),
    ):
        if any(names):
            st.caption(as_text(f"{words}: {', '.join(names)}."))
    if activity.report:
        st.caption(f"Finished documents to learn from: {activity.report.finished:,}.")
        show_notes(activity.report.retraining.notes)


def _buttons(context: PageContext, state: LearningState, activity: Activity) -> None:
    row, learner = st.container(horizontal=True), context.learner
    how = "The new model is kept if it does better, or if too little is new to test it on."
    if row.button("Train", type="primary", help=how, disabled=activity.is_training):
        learner.train()
        st.rerun()
    if state.is_rejected and row.button("Keep a new model anyway", disabled=activity.is_training):
        learner.train(Demand.KEEP_ANYWAY)
        st.rerun()
    if any(state.choice) and row.button("Learn from all that is not held out"):
        remember_choice(context.project, TrainingChoice())
        learner.wake()
        confirm("The limit is lifted.")


@st.fragment(run_every=1)
def _follow(learner: Learner, shown: Activity) -> None:
    """Run the page again when the learner moves on."""
    if learner.activity() != shown:
        st.rerun()
