"""Bind a server, and run it for the length of a block."""

import re
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

import uvicorn
from starlette.types import ASGIApp

from goldspan.corpus.errors import ProjectError
from goldspan.corpus.loopback import is_loopback

SECRET_VARIABLE = "GOLDSPAN_SUGGEST_SECRET"


def check_secret(secret: str, host: str) -> None:
    """Refuse a weak secret, and a missing one if other machines can reach the host."""
    if (secret or not is_loopback(host)) and not re.fullmatch(r"[A-Za-z0-9_-]{16,}", secret):
        raise ProjectError.coded("secret_needed", variable=SECRET_VARIABLE)


@contextmanager
def running(
    app: ASGIApp, host: str, port: int, certificate: Path | None = None, key: Path | None = None
) -> Iterator[tuple[str, Callable[[], None]]]:
    """Serve an app in a thread, and yield its URL and a function that waits until it stops.

    Port 0 takes any free port.
    """
    # INCEpTION offers to upgrade to HTTP/2, at which httptools drops the request's body.
    # An access log would have secrets, and the names of documents.
    config = uvicorn.Config(
        app,
        http="h11",
        access_log=False,
        log_level="error",
        ssl_certfile=certificate,
        ssl_keyfile=key,
        timeout_graceful_shutdown=5,
    )
    try:
        config.load()
    except OSError as error:
        raise ProjectError.coded(
            "bad_certificate", certificate=certificate, cause=error.strerror
        ) from None
    is_v6 = ":" in host
    family = socket.AF_INET6 if is_v6 else socket.AF_INET
    try:
        bound = socket.create_server((host, port), family=family)
    except (OSError, OverflowError):
        raise ProjectError.coded("address_in_use", host=host, port=port) from None
    # asyncio does this only for sockets of its own making. Without it an answer waits 40 ms.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server, ended = uvicorn.Server(config), Event()

    def run() -> None:
        try:
            server.run([bound])
        finally:
            ended.set()

    def wait() -> None:
        # On Windows, Ctrl-C can't interrupt a wait that has no time limit.
        while not ended.wait(0.5):
            pass

    with bound:
        # Not joined: once a signal has interrupted a join, Python takes the thread to have ended.
        Thread(target=run, daemon=True).start()
        try:
            place = f"{f'[{host}]' if is_v6 else host}:{bound.getsockname()[1]}"
            yield f"{'https' if certificate else 'http'}://{place}", wait
        finally:
            server.should_exit = True
            ended.wait(10)
