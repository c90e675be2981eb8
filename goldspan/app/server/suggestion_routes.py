"""Serve each outside tool's endpoints for live suggestions."""

from collections.abc import Callable
from functools import partial
from secrets import compare_digest

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from goldspan.app.server.request_body import read_body
from goldspan.corpus.errors import ConflictError, GoldspanError, InputError
from goldspan.corpus.loopback import is_loopback
from goldspan.corpus.messages.message import message
from goldspan.projects.learning.background_learner import Learner
from goldspan.projects.project import Project
from goldspan.projects.suggestions.live_suggester import Suggester
from goldspan.projects.tools.annotation_tool import Endpoint, LiveContext
from goldspan.projects.tools.tool_lookup import find_tool, tool_names


def suggestion_app(
    reopen: Callable[[], Project],
    suggester: Suggester,
    learner: Learner,
    secret: str,
    most_bytes: int,
) -> Starlette:
    """Return an app with every tool's endpoints. With a secret, each path starts with it."""

    def answer(endpoint: Endpoint, body: object) -> Response:
        # Reopened each time, to see guideline changes, and as a connection serves one thread.
        with reopen() as project:
            context = LiveContext(project, suggester, learner.wake)
            return JSONResponse(endpoint.answer(context, body))

    async def handle(endpoint: Endpoint, request: Request) -> Response:
        if not compare_digest(request.path_params.get("secret", "").encode(), secret.encode()):
            raise HTTPException(404)
        # A web page can reach loopback, by a name of its own or across origins. No tool does.
        if "origin" in request.headers or not (secret or is_loopback(request.url.hostname or "")):
            raise HTTPException(403, message("suggestions_local_only"))
        try:
            body = endpoint.body and await read_body(request, endpoint.body)
            return await run_in_threadpool(answer, endpoint, body)
        except GoldspanError as error:
            status = 429 if isinstance(error, ConflictError) else 500
            status = 400 if isinstance(error, InputError) else status
            raise HTTPException(status, str(error)) from None

    prefix = "/{secret}/" if secret else "/"
    routes = [
        Route(f"{prefix}{name}/{one.path}", partial(handle, one), methods=[one.method])
        for name in tool_names()
        for one in find_tool(name).endpoints
    ]
    return Starlette(routes=routes, max_body_size=most_bytes)
