"""What the clients of all tools share."""

import httpx

from goldspan.corpus.errors import ToolError
from goldspan.corpus.loopback import is_loopback

TIMEOUT = httpx.Timeout(300, connect=10)


class StatusError(ToolError):
    """The tool answered, but with an error."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status

    def __reduce__(self) -> tuple[type["StatusError"], tuple[str, int]]:
        # It comes back from a background job.
        return StatusError, (self.message, self.status)


def open_client(url: str, tool: str) -> httpx.Client:
    """Return an HTTP client for a tool, after checking its URL."""
    try:
        address = httpx.URL(url)
    except httpx.InvalidURL:
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host or address.userinfo:
        raise ToolError.coded("bad_tool_url", tool=tool)
    # A proxy named in the environment must never see documents meant for this machine.
    return httpx.Client(base_url=url, timeout=TIMEOUT, trust_env=not is_loopback(address.host))
