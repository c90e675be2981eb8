"""The part of Label Studio's HTTP API that goldspan uses."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

import httpx

from goldspan.corpus.errors import ToolError
from goldspan.corpus.hosts import is_loopback

Json = dict[str, Any]

PAGE_SIZE = 250
TIMEOUT = httpx.Timeout(300, connect=10)


class LabelStudio:
    """`token` is a legacy token or a personal access token."""

    def __init__(self, url: str, token: str) -> None:
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL:
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host or address.userinfo:
            raise ToolError(
                "Label Studio's URL must look like http://127.0.0.1:8080, without a password."
            )
        self.url = url.rstrip("/")
        self._token = token.strip()
        if not (self._token.isascii() and self._token.isprintable()):
            raise ToolError(
                "The Label Studio token has characters that no token has. Copy it again."
            )
        # A proxy named in the environment must never see documents meant for this machine.
        self._http = httpx.Client(
            base_url=self.url, timeout=TIMEOUT, trust_env=not is_loopback(address.host)
        )
        self._is_personal = self._token.count(".") == 2
        if not self._is_personal:
            self._http.headers["Authorization"] = f"Token {self._token}"

    def close(self) -> None:
        self._http.close()

    def whoami(self) -> str:
        return str(self._call("GET", "/api/current-user/whoami")["email"])

    def emails(self) -> dict[int, str]:
        return {user["id"]: user["email"] for user in self._call("GET", "/api/users/")}

    def invitation(self) -> str:
        return self.url + str(self._call("GET", "/api/invite")["invite_url"])

    def projects(self) -> Iterator[Json]:
        for page in count(1):
            parameters = {"page": page, "page_size": 100, "include": "id,description"}
            listing = self._call("GET", "/api/projects/", params=parameters)
            yield from listing["results"]
            if not listing["next"]:
                return

    def create_project(self, settings: Json) -> int:
        return int(self._call("POST", "/api/projects/", json=settings)["id"])

    def update_project(self, project: int, settings: Json) -> None:
        self._call("PATCH", f"/api/projects/{project}/", json=settings)

    def labelling_url(self, project: int) -> str:
        """Return the link that starts work, making the project's first tab if it has none.

        In a project without a tab, tasks often open without their suggestions.
        """
        tabs = self._call("GET", "/api/dm/views/", params={"project": project})
        first = {"project": project, "data": {"title": "All"}}
        tab = tabs[0] if tabs else self._call("POST", "/api/dm/views/", json=first)
        return f"{self.url}/projects/{project}/data?tab={tab['id']}&labeling=1"

    def import_tasks(self, project: int, tasks: Sequence[Json]) -> None:
        self._call("POST", f"/api/projects/{project}/import", json=tasks)

    def import_predictions(self, project: int, predictions: Sequence[Json]) -> None:
        self._call("POST", f"/api/projects/{project}/import/predictions", json=predictions)

    def delete_task(self, task: int) -> None:
        self._call("DELETE", f"/api/tasks/{task}/")

    def tasks(self, project: int, only: Sequence[str] = ()) -> Iterator[Json]:
        """Yield whole tasks, or `only` some fields. The server trims annotations to those too."""
        parameters: Json = {"project": project, "fields": "all", "page_size": PAGE_SIZE}
        if only:
            parameters["include"] = ",".join(only)
        for page in count(1):
            listing = self._call("GET", "/api/tasks/", params=parameters | {"page": page})
            yield from listing["tasks"]
            # A page past the end is a 404, just like a deleted project.
            if page * PAGE_SIZE >= listing["total"]:
                return

    def _call(self, method: str, path: str, **arguments: Any) -> Any:
        response = self._send(method, path, **arguments)
        if response.status_code == 401 and self._is_personal:
            # A personal token only buys an access token, which lasts five minutes.
            self._http.headers.pop("Authorization", None)
            refreshed = self._send("POST", "/api/token/refresh/", json={"refresh": self._token})
            self._http.headers["Authorization"] = f"Bearer {self._read(refreshed)['access']}"
            response = self._send(method, path, **arguments)
        return self._read(response)

    def _send(self, method: str, path: str, **arguments: Any) -> httpx.Response:
        try:
            return self._http.request(method, path, **arguments)
        except httpx.HTTPError as error:
            raise ToolError(
                f"No answer from Label Studio at {self.url} ({type(error).__name__}). Check the "
                "URL, or run `goldspan label-studio`; then repeat the command, which is safe."
            ) from None

    def _read(self, response: httpx.Response) -> Any:
        request = f"{response.request.method} {response.request.url.path}"
        if response.status_code == 401:
            legacy_off = "legacy token" in response.text.lower()
            cause = "has legacy tokens turned off" if legacy_off else "refused the token"
            raise ToolError(
                f"Label Studio at {self.url} {cause}. Put a personal access token from its "
                "Account & Settings page in LABEL_STUDIO_API_KEY."
            )
        if not response.is_success:
            # The body is left out, since it can repeat the document that was sent.
            raise ToolError(
                f"Label Studio at {self.url} answered {response.status_code} to {request}. "
                "Check the URL and the server's log; repeating the command is safe."
            )
        try:
            return response.json() if response.content else None
        except ValueError:
            raise ToolError(
                f"{self.url} did not answer {request} as Label Studio does. Check the URL."
            ) from None
