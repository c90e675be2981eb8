"""What surrounds every page: who is signed in, and the pages that their role allows."""

from collections.abc import Callable
from functools import partial
from html import escape

import streamlit as st

from goldspan.app.web.auth_middleware import SIGN_IN, Access
from goldspan.app.web.editor_component import ASSETS
from goldspan.app.web.page_context import PageContext, as_text, showing_errors
from goldspan.app.web.pages import (
    agreement_page,
    annotator_pages,
    corpus_pages,
    curator_pages,
    lint_and_fix_pages,
    overview_pages,
    suggestions_page,
    team_page,
    tools_page,
)
from goldspan.projects.app_settings import app_settings_of
from goldspan.projects.jobs import Jobs
from goldspan.projects.learning.background_learner import Learner
from goldspan.projects.team.user_accounts import Role

# For each role, its menu, and the address, title and function of each page.
_PAGES: dict[Role, tuple[str, list[tuple[str, str, Callable[[PageContext], None]]]]] = {
    Role.ANNOTATOR: (
        "",
        [
            ("annotate", "Annotate", annotator_pages.annotate),
            ("my-documents", "My documents", annotator_pages.my_documents),
        ],
    ),
    Role.CURATOR: (
        "Curate",
        [
            ("disputes", "Disputes", curator_pages.disputes),
            ("questions", "Questions", curator_pages.questions),
            ("re-reading", "Re-reading", curator_pages.rereading),
            ("lint", "Lint", lint_and_fix_pages.lint),
            ("search", "Search and fix", lint_and_fix_pages.search),
            ("export", "Export", corpus_pages.export),
        ],
    ),
    Role.LEAD: (
        "Lead",
        [
            ("overview", "Overview", overview_pages.overview),
            ("documents", "Documents", corpus_pages.documents),
            ("guideline", "Guideline", corpus_pages.guideline),
            ("suggestions", "Suggestions", suggestions_page.suggestions),
            ("team", "Team", team_page.team),
            ("agreement", "Agreement", agreement_page.agreement),
            ("study", "Study", overview_pages.study),
            ("tools", "Other tools", tools_page.tools),
        ],
    ),
}


def page_paths() -> list[str]:
    """Return the address of every page."""
    return ["/", "/new", *(f"/{page[0]}" for _, pages in _PAGES.values() for page in pages)]


def run_page(access: Access, jobs: Jobs, learner: Learner) -> None:
    """Show the page that the browser asked for. Streamlit calls this on every run."""
    st.set_page_config(page_icon=str(ASSETS / "icon.svg"), layout="wide")
    st.logo(str(ASSETS / "icon.svg"))
    st.html(ASSETS / "app.css")
    with showing_errors():
        # On each run, since a connection outlasts the sign-in that opened it.
        if not (person := access.person(st.context.cookies)):
            # Not to the sign-in page, as the browser may hold a newer sign-in than this page does.
            st.html('<a href="/">You are signed out of this page. Open the app again.</a>')
        elif not access.has_project:
            start = partial(corpus_pages.new_project, access.folder)
            st.navigation([st.Page(start, title="goldspan", url_path="new")]).run()
        else:
            with access.open_project() as project:
                context = PageContext(project, person, app_settings_of(project), jobs, learner)
                _navigate(context, access.needs_password)


def _home(context: PageContext, has_account: bool) -> str:
    """Choose the first page. Whoever has documents to annotate starts there, even a lead."""
    team, (name, role) = context.overview.team(), context.person
    if role is Role.LEAD and not context.overview.documents():
        return "documents"
    is_reader = name in team or not (has_account or team)
    if is_reader or role is Role.ANNOTATOR:
        return "annotate"
    return "overview" if role is Role.LEAD else "disputes"


def _navigate(context: PageContext, has_account: bool) -> None:
    menus = {
        menu: [
            st.Page(partial(show, context), title=title, url_path=path)
            for path, title, show in pages
        ]
        for role, (menu, pages) in _PAGES.items()
        if role <= context.person.role
    }
    by_path = st.session_state["pages"] = {
        one.url_path: one for own in menus.values() for one in own
    }
    # Streamlit gives its default page no address of its own, so that one only redirects.
    home = st.Page(
        lambda: st.switch_page(by_path[_home(context, has_account)]),
        title="goldspan",
        default=True,
        visibility="hidden",
    )
    page = st.navigation(menus | {"": [home, *menus[""]]}, position="top")
    st.container(key="visitor").html(
        f'<a href="{SIGN_IN}">{escape(context.person.name)} · Switch</a>'
    )
    if toast := st.session_state.pop("toast", None):
        st.toast(as_text(toast))
    page.run()
