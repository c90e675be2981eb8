"""Read a request's JSON."""

from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from goldspan.corpus.errors import InputError

_M = TypeVar("_M", bound=BaseModel)


async def read_body(request: Request, shape: type[_M]) -> _M:
    """Validate a request's JSON against a model. The error never quotes the body."""
    try:
        return await run_in_threadpool(shape.model_validate_json, await request.body())
    except ValidationError as error:
        # Its own message quotes the input.
        where = ".".join(map(str, error.errors()[0]["loc"])) or "the JSON"
        raise InputError.coded("bad_request", where=where) from None
