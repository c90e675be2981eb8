"""What every page is given, and shared ways to show jobs, errors and tables."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlencode

import pandas as pd
import streamlit as st
from loky import BrokenProcessPool

from goldspan.app.web.page_figures import Analysis
from goldspan.corpus.errors import GoldspanError
from goldspan.corpus.messages.message import in_app, message, note_sentence
from goldspan.corpus.span import Range
from goldspan.projects.app_settings import AppSettings
from goldspan.projects.jobs import Job, Jobs
from goldspan.projects.learning.background_learner import Learner
from goldspan.projects.overview import Overview
from goldspan.projects.project import Project
from goldspan.projects.team.user_accounts import Person

_WAIT_SECONDS = 0.4
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class PageContext:
    """The open project, the signed-in person and the background jobs, for one run of a page."""

    project: Project
    person: Person
    setup: AppSettings
    jobs: Jobs
    learner: Learner

    @property
    def overview(self) -> Overview:
        """The project's counts, with the gold set that the app works with."""
        return Overview(self.project, self.setup.gold)

    def start_import(self, name: str, work: Callable[..., Any]) -> None:
        """Start a job that adds data, and wake the learning loop when it ends."""
        if job := self.start(name, work):
            job.future.add_done_callback(lambda _: self.learner.wake())

    def start(self, name: str, work: Callable[..., Any]) -> Job | None:
        """Start a background job, or warn and return None if one of that name is running."""
        if (last := self.jobs.get(name)) and not last.future.done():
            st.warning(message("job_still_running"))
            return None
        return self.jobs.start(name, work)

    def result(self, name: str, doing: str) -> Any:
        """Show a job's progress or error, and return its result once it has one."""
        job = self.jobs.get(name)
        return _result(job.future) if job and _awaited(job, doing) else None

    def figures(self, analysis: Analysis[_T]) -> _T | None:
        """Return an analysis's result, computed again when people's work has changed.

        If it can't be computed yet, the reason is shown as advice, not as an error.
        """
        job = analysis.start(self.project, self.jobs)
        doing = "Bringing the figures up to date" if job.earlier else "Working out the figures"
        future = job.future if _awaited(job, doing) else job.earlier
        result: _T | None = _result(future, st.info) if future else None
        return result


def _awaited(job: Job, doing: str) -> bool:
    """Return whether it is done. If not, the page runs again when it is."""
    if wait([job.future], _WAIT_SECONDS).done:
        return True

    @st.fragment(run_every=0.5)
    def poll() -> None:
        if job.future.done():
            st.rerun()
        done, total = job.progress()
        count = f" {done:,} of {total:,}" if total else f" {done:,}" if done else ""
        st.progress(min(done / total, 1.0) if total else 0, f"{doing}…{count}")

    poll()
    return False


def _result(future: Future[Any], show: Callable[[str], object] = st.error) -> Any:
    with showing_errors(show):
        try:
            return future.result()
        except BrokenProcessPool:
            st.error(message("job_killed"))
    return None


@contextmanager
def showing_errors(show: Callable[[str], object] = st.error) -> Iterator[None]:
    """Show on the page, rather than raise, an error that the user can fix."""
    try:
        yield
    except (GoldspanError, OSError) as error:
        show(as_text(error))


def as_text(said: object) -> str:
    """Return a string, message or error in the app's wording, and escaped.

    Streamlit reads nearly every string as Markdown, and finds links, arrows and emoji in the
    result. An invisible word joiner breaks those up.
    """
    words = re.sub(
        r":(?=\S)|@|(?<=www)\.|[-=](?=[->])|(?<=[<>])[-=]",
        "\u2060\\g<0>\u2060",
        in_app(said),
        flags=re.I,
    )
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", words).replace("\n", "  \n")


def confirm(words: str, notes: Mapping[str, int] | None = None) -> None:
    """Run the page again after a change, and confirm the change with a toast."""
    sentences = (note_sentence(note, count, "app") for note, count in (notes or {}).items())
    st.session_state["toast"] = " ".join([words, *sentences])
    st.rerun()


def show_notes(notes: Mapping[str, int]) -> None:
    for note, count in notes.items():
        st.caption(as_text(note_sentence(note, count, "app")))


def link_to(page: str, document_id: str, words: Range | None = None) -> str:
    """Return the address of a page at a document and, if given, at a range of code points in it.

    >>> link_to("disputes", "note 7", (0, 16))
    '/disputes?document=note+7&at=0&to=16'
    """
    query = {"document": document_id} | ({"at": words[0], "to": words[1]} if words else {})
    return f"/{page}?{urlencode(query)}"


def show_table(
    rows: "Iterable[Sequence[object]] | pd.DataFrame", columns: Sequence[str], **how: Any
) -> Any:
    """Show rows as a table. Cells are plain text, but the column "Open" holds links."""
    frame = pd.DataFrame(
        rows.to_numpy().tolist() if isinstance(rows, pd.DataFrame) else list(rows), columns=columns
    )
    if "Words" in frame or "Context" in frame:
        column = "Words" if "Words" in frame else "Context"
        frame[column] = frame[column].map(_shortened)
    config: dict[str, Any] = {
        "Open": st.column_config.LinkColumn("", display_text="Open", width=60)
    }
    config |= how.pop("columns_as", {})
    return st.dataframe(frame, hide_index=True, column_config=config, placeholder="", **how)


def _shortened(context: str) -> str:
    """Cut a span's context down to a few whole words on each side.

    >>> _shortened("ed in from the ward with her sister [[Eva]] who lives nea")
    '… ward with her sister ⟦Eva⟧ who lives …'
    """
    match = re.fullmatch(r"(.*?)\[\[(.*)\]\](.*)", context)
    if not match:
        return context
    before, after = match[1][-24:].partition(" ")[2], match[3][:24].rpartition(" ")[0]
    return f"… {before}⟦{match[2]}⟧{after} …"


def show_link(page: str, words: str) -> None:
    """Show a link to the next step, if the user's role allows that page."""
    if target := st.session_state["pages"].get(page):
        st.page_link(target, label=words, icon=":material/arrow_forward:")
