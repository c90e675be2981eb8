"""Bind the suggestion server, and run it for the length of a block."""

import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

import uvicorn
from starlette.applications import Starlette

from goldspan.corpus.errors import ProjectError
from goldspan.corpus.hosts import is_loopback

SECRET_VARIABLE = "GOLDSPAN_SUGGEST_SECRET"


def check_secret(secret: str, host: str) -> None:
    if (secret or not is_loopback(host)) and not re.fullmatch(r"[A-Za-z0-9_-]{16,}", secret):
        raise ProjectError(
            f"Put a secret of 16 or more letters and digits in {SECRET_VARIABLE}: beyond this "
            "machine one is needed. `openssl rand -hex 16` makes one."
        )


@contextmanager
def running(app: Starlette, host: str, port: int) -> Iterator[tuple[str, Thread]]:
    """Yield the server's URL and its thread. Port 0 takes any free port."""
    is_v6 = ":" in host
    try:
        bound = socket.create_server(
            (host, port), family=socket.AF_INET6 if is_v6 else socket.AF_INET
        )
    except (OSError, OverflowError):
        raise ProjectError(
            f"{host}, port {port} is in use or not allowed. Choose another."
        ) from None
    # INCEpTION offers to upgrade to HTTP/2, at which httptools drops the request's body.
    # An access log would have the secret.
    config = uvicorn.Config(app, http="h11", ws="none", access_log=False, log_level="error")
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=([bound],), daemon=True)
    with bound:
        thread.start()
        try:
            yield f"http://{f'[{host}]' if is_v6 else host}:{bound.getsockname()[1]}", thread
        finally:
            server.should_exit = True
            thread.join(10)
