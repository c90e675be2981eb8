"""Authenticate requests. Every one, Streamlit's too, passes here first."""

import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from goldspan.corpus.cache import Cache
from goldspan.corpus.document import check_name, normalise_name
from goldspan.corpus.errors import GoldspanError
from goldspan.corpus.loopback import is_loopback
from goldspan.corpus.messages.message import message
from goldspan.projects.people.names import People, known_as
from goldspan.projects.project import SETTINGS_FILE, Project
from goldspan.projects.team import user_accounts
from goldspan.projects.team.user_accounts import Person, Role

SIGN_IN = "/sign-in"
# Any route that is not here or a page is refused, whatever Streamlit would serve there.
# One that ends in a slash stands for all below it.
_OPEN_TO_ALL = (SIGN_IN, "/editor/icon.svg", "/_stcore/health", "/static/")
_FOR_ANNOTATORS = (
    *("/sign-out", "/handbook", "/api/", "/editor/", "/favicon.png", "/manifest.json"),
    *("/_stcore/stream", "/_stcore/host-config", "/_stcore/bidi-components/"),
)
# Streamlit serves a download to anyone who has its address.
_FOR_CURATORS = ("/media/", "/_stcore/upload_file/", "/_stcore/metrics")
_HEADERS = {
    # Streamlit needs the rest of it. The browser can load nothing from another host.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "
    "frame-ancestors 'none'; form-action 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True, slots=True)
class Access:
    """The served project, and how a request's cookie identifies a person.

    Without passwords the cookie holds a name, and whoever sends it may do everything. A random
    ending tells one sign-in from the next.
    """

    folder: Path
    needs_password: bool
    cache: Cache = field(default_factory=Cache)
    # An open page keeps the cookie that it connected with, whatever the browser has since. No page
    # outlasts the server, so these need not be stored.
    _ended: set[str] = field(default_factory=set)

    def open_project(self) -> Project:
        """Open it anew for each request, since a connection serves one thread."""
        return Project(self.folder, cache=self.cache)

    @property
    def cookie(self) -> str:
        """The cookie's name. It differs by project, as a host's ports share their cookies."""
        return f"goldspan-{sha256(bytes(self.folder)).hexdigest()[:12]}"

    @property
    def has_project(self) -> bool:
        return (self.folder / SETTINGS_FILE).exists()

    def person(self, cookies: Mapping[str, str]) -> Person | None:
        """Return who is signed in with these cookies, if anyone."""
        if not (value := cookies.get(self.cookie)) or value in self._ended:
            return None
        if self.needs_password:
            with self.open_project() as project:
                return user_accounts.signed_in_person(project, value)
        name = unquote(value.partition(":")[0])
        # The project may have come to know them in another spelling since they signed in. If it
        # is missing or damaged, the page says so.
        with suppress(GoldspanError), self.open_project() as project:
            name = People(project).spelling_of(name)
        return Person(name, Role.LEAD)

    def sign_in(self, cookies: Mapping[str, str], name: str, password: str) -> str:
        """Return the cookie's value for a new sign-in, which ends the one in `cookies`."""
        if self.needs_password:
            with self.open_project() as project:
                value = user_accounts.sign_in(project, name, password)
        else:
            value = f"{quote(self._checked(name))}:{secrets.token_hex(8)}"
        self.sign_out(cookies)
        return value

    def sign_out(self, cookies: Mapping[str, str]) -> None:
        """End the sign-in that these cookies hold, in every page that was opened with it."""
        if not (value := cookies.get(self.cookie)):
            return
        if self.needs_password:
            with self.open_project() as project:
                user_accounts.sign_out(project, value)
        else:
            self._ended.add(value)

    def _checked(self, typed: str) -> str:
        if self.has_project:
            with self.open_project() as project:
                return known_as(project, typed)
        check_name(name := normalise_name(typed))
        return name


class AuthMiddleware:
    """Refuses requests that aren't allowed, and adds security headers to every response."""

    def __init__(self, app: ASGIApp, access: Access, pages: Collection[str]) -> None:
        self._app, self._access, self._pages = app, access, pages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(event: Message) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).update(_HEADERS)
                if scope["path"].startswith(("/api/", "/media/")):
                    MutableHeaders(scope=event)["Cache-Control"] = "no-store"
            await send(event)

        app = self._app
        if scope["type"] != "lifespan" and (refusal := await self._refusal(HTTPConnection(scope))):
            app = refusal if scope["type"] == "http" else WebSocketClose(1008)
        await app(scope, receive, send_with_headers)

    async def _refusal(self, request: HTTPConnection) -> Response | None:
        path, headers = request.scope["path"], request.headers
        # Another site's page must not act with the user's cookie. Streamlit would also ask an
        # outside service for this machine's address before it refused one.
        if "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host"):
            return PlainTextResponse(message("cross_origin_request"), 403)
        is_relayed = "forwarded" in headers or "x-forwarded-for" in headers
        is_local = is_loopback(request.url.hostname or "") and not is_relayed
        if not (self._access.needs_password or is_local):
            return PlainTextResponse(message("app_local_only"), 403)
        if _is_among(path, _OPEN_TO_ALL):
            return None
        person = await run_in_threadpool(self._access.person, request.cookies)
        request.state.person = person
        if not person:
            if path.startswith("/api/"):
                return PlainTextResponse(message("signed_out"), 401)
            return RedirectResponse(SIGN_IN, 303)
        if _is_among(path, _FOR_ANNOTATORS) or (path.rstrip("/") or "/") in self._pages:
            return None
        if not _is_among(path, _FOR_CURATORS):
            return PlainTextResponse(message("no_such_page"), 404)
        if person.role < Role.CURATOR:
            return PlainTextResponse(message("curator_only_path"), 403)
        return None


def _is_among(path: str, routes: Collection[str]) -> bool:
    is_below = any(route.endswith("/") and path.startswith(route) for route in routes)
    return path in routes or (is_below and ".." not in path.split("/"))
