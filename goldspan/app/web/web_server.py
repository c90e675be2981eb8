"""Put Streamlit and our own routes together on one port."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from streamlit.web.bootstrap import load_config_options

from goldspan.app.server.http_server import running
from goldspan.app.web.auth_middleware import Access, AuthMiddleware
from goldspan.app.web.editor_component import ASSETS
from goldspan.app.web.editor_routes import editor_routes
from goldspan.app.web.navigation import page_paths, run_page
from goldspan.app.web.page_figures import prepare
from goldspan.app.web.sign_in import SignInRoutes
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.loopback import is_loopback
from goldspan.projects.app_settings import app_settings_of
from goldspan.projects.jobs import Jobs
from goldspan.projects.learning.background_learner import SHORT_ROUND, Learner
from goldspan.projects.team.user_accounts import account_roles

# These win over the user's own Streamlit settings. Some are undocumented, as is the function that
# loads them, so pyproject.toml allows only the release of Streamlit that is tested.
_STREAMLIT = {
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "minimal",
    "client.showErrorDetails": "type",
    "client.showErrorLinks": False,
    # Its CSV would let a spreadsheet run a cell that starts with "=".
    "client.disableDataExport": True,
    "global.developmentMode": False,
    "logger.level": "error",
    "logger.enableRich": False,
    "runner.postScriptGC": False,
    "server.baseUrlPath": "",
    "server.enableAgentApi": False,
    "server.fileWatcherType": "none",
    "server.headless": True,
    "server.maxUploadSize": 1000,
    "theme.base": "light",
    "theme.primaryColor": "#2456a6",
    "theme.backgroundColor": "#f5f6f9",
    "theme.secondaryBackgroundColor": "#e9ecf2",
    "theme.textColor": "#1c2430",
    "theme.borderColor": "#dfe3ea",
    "theme.baseFontSize": 15,
    "theme.headingFontSizes": ["1.8rem", "1.3rem", "1.15rem"],
}


@dataclass(frozen=True, slots=True, kw_only=True)
class ServeOptions:
    """The options of `goldspan serve`."""

    host: str = "127.0.0.1"
    port: int = 8501
    certificate: Path | None = None
    key: Path | None = None
    behind_proxy: bool = False
    learns: bool = True


@contextmanager
def serving(
    folder: Path, options: ServeOptions, say: Callable[[str], object]
) -> Iterator[tuple[str, Callable[[], None]]]:
    """Serve the web app, and yield its URL and a function that waits until it stops.

    Streamlit allows only one app in a process.
    """
    is_secure = bool(options.certificate or options.behind_proxy)
    access = Access(folder.resolve(), is_secure or not is_loopback(options.host))
    _check(access, options, is_secure)
    load_config_options(_STREAMLIT)
    with (
        closing(Learner(access.folder, SHORT_ROUND if options.learns else None, say)) as learner,
        closing(Jobs(access.folder)) as jobs,
    ):
        if access.has_project:
            learner.wake()
            with access.open_project() as project:
                prepare(project, jobs)

        def page() -> None:
            run_page(access, jobs, learner)

        routes = [
            *SignInRoutes(access, is_secure).routes(),
            *editor_routes(access, learner.wake),
            Mount("/editor", StaticFiles(directory=ASSETS)),
        ]
        app = st.App(
            page, routes=routes, middleware=[Middleware(AuthMiddleware, access, page_paths())]
        )
        with running(app, options.host, options.port, options.certificate, options.key) as server:
            yield server


def _check(access: Access, options: ServeOptions, is_secure: bool) -> None:
    if options.key and not options.certificate:
        raise ProjectError.coded("tls_key_alone")
    if access.needs_password and not is_secure:
        raise ProjectError.coded("tls_needed")
    if access.has_project or access.needs_password:
        with access.open_project() as project:
            app_settings_of(project)
            if access.needs_password and "lead" not in account_roles(project).values():
                raise ProjectError.coded("lead_account_needed")
