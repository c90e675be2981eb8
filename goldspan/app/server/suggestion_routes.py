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
    """With a secret, every route starts with it."""

    def answer(endpoint: Endpoint, body: object) -> Response:
        # Anew each time, to follow the guideline, and since a connection serves one thread.
        with reopen() as project:
            return JSONResponse(
                endpoint.answer(LiveContext(project, suggester, learner.wake), body)
            )

    async def handle(endpoint: Endpoint, request: Request) -> Response:
        if not compare_digest(request.path_params.get("secret", "").encode(), secret.encode()):
            raise HTTPException(404)
        # A web page can reach loopback, by a name of its own or across origins. No tool does.
        if "origin" in request.headers or not (secret or is_loopback(request.url.hostname or "")):
            raise HTTPException(403, "Only this machine is served without a secret.")
        try:
            body = endpoint.body and await read_body(request, endpoint.body)
            return await run_in_threadpool(answer, endpoint, body)
        except GoldspanError as error:
            status = 429 if isinstance(error, ConflictError) else 500
            raise HTTPException(
                400 if isinstance(error, InputError) else status, str(error)
            ) from None

    prefix = "/{secret}/" if secret else "/"
    routes = [
        Route(f"{prefix}{name}/{one.path}", partial(handle, one), methods=[one.method])
        for name in tool_names()
        for one in find_tool(name).endpoints
    ]
    return Starlette(routes=routes, max_body_size=most_bytes)
