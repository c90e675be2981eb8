"""Authenticate requests. Every one, Streamlit's too, passes here first."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from goldspan.corpus.cache import Cache
from goldspan.corpus.loopback import is_loopback
from goldspan.corpus.messages.message import message
from goldspan.projects.project import SETTINGS_FILE, Project
from goldspan.projects.team.user_accounts import Person, Role, signed_in_person

SIGN_IN = "/sign-in"
_OPEN_TO_ALL = (SIGN_IN, "/editor/icon.svg", "/_stcore/health")
# Streamlit serves a download to anyone who has its address.
_FOR_CURATORS = ("/media/", "/_stcore/upload_file", "/_stcore/metrics")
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

    Without passwords the cookie holds a name, and whoever sends it may do everything.
    """

    folder: Path
    needs_password: bool
    cache: Cache = field(default_factory=Cache)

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
        if not (value := cookies.get(self.cookie)):
            return None
        if not self.needs_password:
            return Person(unquote(value), Role.LEAD)
        with self.open_project() as project:
            return signed_in_person(project, value)


class AuthMiddleware:
    """Refuses requests that aren't allowed, and adds security headers to every response."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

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
        if path in _OPEN_TO_ALL or path.startswith("/static/"):
            return None
        person = await run_in_threadpool(self._access.person, request.cookies)
        request.state.person = person
        if not person:
            if path.startswith("/api/"):
                return PlainTextResponse(message("signed_out"), 401)
            return RedirectResponse(SIGN_IN, 303)
        if person.role < Role.CURATOR and path.startswith(_FOR_CURATORS):
            return PlainTextResponse(message("curator_only_path"), 403)
        return None
