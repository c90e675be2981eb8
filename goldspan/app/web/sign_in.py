"""The sign-in page, which is plain HTML so that it can set the cookie."""

import time
from collections import deque
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from goldspan.app.web.auth_middleware import SIGN_IN, Access
from goldspan.corpus.document import normalise_name
from goldspan.corpus.errors import AccessError, GoldspanError
from goldspan.corpus.messages.message import in_app

TRIES_A_MINUTE = 5
_LARGEST_FORM = 4096
_PAGES = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)


class SignInRoutes:
    """The routes that sign people in and out, with a limit on password attempts for each name."""

    def __init__(self, access: Access, is_secure: bool) -> None:
        self._access, self._is_secure = access, is_secure
        self._tries: deque[tuple[float, str]] = deque()

    def routes(self) -> list[Route]:
        return [
            Route(SIGN_IN, self.show),
            Route(SIGN_IN, self.sign_in, methods=["POST"], max_body_size=_LARGEST_FORM),
            Route("/sign-out", self.sign_out, methods=["POST"]),
        ]

    def show(self, request: Request, problem: str = "", name: str = "") -> Response:
        """Return the sign-in form, with the reason if the last attempt failed."""
        page = _PAGES.get_template("sign_in.html").render(
            needs_password=self._access.needs_password,
            person=self._access.person(request.cookies),
            problem=problem,
            name=name,
        )
        return HTMLResponse(page, 400 if problem else 200)

    async def sign_in(self, request: Request) -> Response:
        async with request.form(max_files=0) as form:
            name, password = (str(form.get(key, "")) for key in ("name", "password"))
        try:
            if self._access.needs_password:
                self._count_try(normalise_name(name).casefold())
            value = await run_in_threadpool(self._access.sign_in, request.cookies, name, password)
        except GoldspanError as error:
            return self.show(request, in_app(error), name)
        response = RedirectResponse("/", 303)
        response.set_cookie(self._access.cookie, value, secure=self._is_secure, httponly=True)
        return response

    def sign_out(self, request: Request) -> Response:
        self._access.sign_out(request.cookies)
        response = RedirectResponse(SIGN_IN, 303)
        response.delete_cookie(self._access.cookie)
        return response

    def _count_try(self, name: str) -> None:
        while self._tries and self._tries[0][0] < time.monotonic() - 60:
            self._tries.popleft()
        if sum(name == who for _, who in self._tries) >= TRIES_A_MINUTE:
            raise AccessError.coded("too_many_tries")
        self._tries.append((time.monotonic(), name))
