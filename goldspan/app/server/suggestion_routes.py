"""The routes of Label Studio's ML back end and of INCEpTION's external recommender."""

import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from secrets import compare_digest
from typing import Any

from pydantic import BaseModel
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from goldspan.app.server.request_body import read_body
from goldspan.corpus.errors import GoldspanError, InputError
from goldspan.corpus.loopback import is_loopback
from goldspan.formats.uima import recommender_messages
from goldspan.integrations.inception import live as inception
from goldspan.integrations.label_studio import live as label_studio
from goldspan.projects.learning.background_learner import Learner
from goldspan.projects.project import Project
from goldspan.projects.suggestions.live_suggester import Suggester

_Handler = Callable[[Request], Awaitable[Any]]


class _Event(BaseModel):
    """It has no signature, so it is only a hint to pull."""

    action: str


def suggestion_app(
    folder: Path, suggester: Suggester, learner: Learner, secret: str, most_bytes: int
) -> Starlette:
    async def in_project(work: Callable[[Project], Any]) -> Any:
        def opened() -> Any:
            # Anew each time, to follow the guideline, and since a connection serves one thread.
            with Project(folder) as project:
                return work(project)

        return await run_in_threadpool(opened)

    async def health(_: Request) -> Any:
        return {"status": "UP"}

    async def setup(_: Request) -> Any:
        # Its body, which has the owner's token, is never read.
        return {"model_version": await in_project(suggester.version)}

    async def predict_tasks(request: Request) -> Any:
        asked = await read_body(request, label_studio.PredictRequest)
        return await in_project(lambda project: label_studio.predict(project, suggester, asked))

    async def webhook(request: Request) -> Any:
        if re.match("ANNOTATION|START_TRAINING", (await read_body(request, _Event)).action):
            learner.wake()
        return {}

    async def predict_cas(request: Request) -> Any:
        asked = await read_body(request, recommender_messages.PredictRequest)
        return await in_project(lambda project: inception.predict(project, suggester, asked))

    async def train(request: Request) -> Any:
        if not learner.offer(await read_body(request, recommender_messages.TrainRequest)):
            raise HTTPException(429, "The last training request is still being worked on.")
        return {}

    handlers: list[tuple[str, str, _Handler]] = [
        ("GET", "label-studio/health", health),
        ("POST", "label-studio/setup", setup),
        ("POST", "label-studio/predict", predict_tasks),
        ("POST", "label-studio/webhook", webhook),
        ("POST", "inception/predict", predict_cas),
        ("POST", "inception/train", train),
    ]
    prefix = "/{secret}/" if secret else "/"
    routes = [
        Route(prefix + path, _guarded(h, secret), methods=[verb]) for verb, path, h in handlers
    ]
    return Starlette(routes=routes, max_body_size=most_bytes)


def _guarded(handler: _Handler, secret: str) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        if not compare_digest(request.path_params.get("secret", "").encode(), secret.encode()):
            raise HTTPException(404)
        # A web page can reach loopback, by a name of its own or across origins. No tool does.
        if "origin" in request.headers or not (secret or is_loopback(request.url.hostname or "")):
            raise HTTPException(403, "Only this machine is served without a secret.")
        try:
            return JSONResponse(await handler(request))
        except GoldspanError as error:
            raise HTTPException(400 if isinstance(error, InputError) else 500, str(error)) from None

    return endpoint
