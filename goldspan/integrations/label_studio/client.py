"""The part of Label Studio's HTTP API that goldspan uses."""

import time
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

import httpx

from goldspan.corpus.errors import ToolError
from goldspan.corpus.messages.message import message
from goldspan.integrations.http_client import StatusError, open_client

Json = dict[str, Any]

# A server may give fewer.
PAGE_SIZE = 250
IMPORT_SECONDS, _POLL_SECONDS = 900, 0.5
BACKEND_TITLE = "goldspan live"


class LabelStudio:
    """A client of one Label Studio server. `token` is a legacy or a personal access token."""

    def __init__(self, url: str, token: str) -> None:
        self.url = url.rstrip("/")
        self._token = token.strip()
        if not (self._token.isascii() and self._token.isprintable()):
            raise ToolError.coded("bad_label_studio_token")
        self._http = open_client(self.url, "Label Studio")
        self._is_personal = self._token.count(".") == 2
        if not self._is_personal:
            self._http.headers["Authorization"] = f"Token {self._token}"

    def close(self) -> None:
        self._http.close()

    def whoami(self) -> str:
        """Return the email of the token's account."""
        return str(self._call("GET", "/api/current-user/whoami")["email"])

    def emails(self) -> dict[int, str]:
        """Return each account's email, by its id."""
        return {user["id"]: user["email"] for user in self._call("GET", "/api/users/")}

    def invitation(self) -> str:
        """Return the link by which others sign up."""
        return self.url + str(self._call("GET", "/api/invite")["invite_url"])

    def projects(self) -> Iterator[Json]:
        """Yield the id and description of each project."""
        for page in count(1):
            parameters = {"page": page, "page_size": 100, "include": "id,description"}
            listing = self._call("GET", "/api/projects/", params=parameters)
            yield from listing["results"]
            if not listing["next"]:
                return

    def project(self, project: int) -> Json:
        return dict(self._call("GET", f"/api/projects/{project}/"))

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
        """Return once they are there. Editions other than Community import in the background."""
        for answer in self._post_in_parts(f"/api/projects/{project}/import", tasks):
            if "import" in answer:
                self._wait_for_import(project, answer["import"])

    def import_predictions(self, project: int, predictions: Sequence[Json]) -> None:
        self._post_in_parts(f"/api/projects/{project}/import/predictions", predictions)

    def _post_in_parts(self, path: str, items: Sequence[Json]) -> list[Json]:
        """A request over a server's or a proxy's limit is refused whole, so it can be halved."""
        try:
            return [self._call("POST", path, json=items)]
        except StatusError as error:
            if error.status != 413 or len(items) == 1:
                raise
        halves = items[: len(items) // 2], items[len(items) // 2 :]
        return [answer for half in halves for answer in self._post_in_parts(path, half)]

    def _wait_for_import(self, project: int, number: int) -> None:
        deadline = time.monotonic() + IMPORT_SECONDS
        path = f"/api/projects/{project}/imports/{number}/"
        while (status := self._call("GET", path)["status"]) != "completed":
            if status == "failed" or time.monotonic() > deadline:
                code = "import_failed_there" if status == "failed" else "import_still_running"
                raise ToolError.coded(code, url=self.url, number=number)
            time.sleep(_POLL_SECONDS)

    def attach_backend(self, project: int, url: str) -> None:
        """Make `url` the project's ML back end.

        Tasks are pre-filled by the back end whose title is the project's model version.
        """
        backend = {"project": project, "url": url, "title": BACKEND_TITLE}
        listed = self._call("GET", "/api/ml/", params={"project": project})
        if ours := [one["id"] for one in listed if one["title"] == BACKEND_TITLE]:
            self._call("PATCH", f"/api/ml/{ours[0]}", json=backend)
        else:
            self._call("POST", "/api/ml/", json=backend)
        self.update_project(project, {"model_version": BACKEND_TITLE})

    def add_webhook(self, project: int, url: str) -> None:
        """Have the project call `url`, unless it does already."""
        listed = self._call("GET", "/api/webhooks/", params={"project": project})
        if url not in [one["url"] for one in listed]:
            webhook = {"project": project, "url": url, "send_payload": False}
            self._call("POST", "/api/webhooks/", json=webhook)

    def delete_task(self, task: int) -> None:
        self._call("DELETE", f"/api/tasks/{task}/")

    def tasks(self, project: int, only: Sequence[str] = ()) -> Iterator[Json]:
        """Yield whole tasks, or `only` some fields. The server trims annotations to those too."""
        parameters: Json = {"project": project, "fields": "all", "page_size": PAGE_SIZE}
        if only:
            parameters["include"] = ",".join(only)
        seen = 0
        for page in count(1):
            listing = self._call("GET", "/api/tasks/", params=parameters | {"page": page})
            yield from listing["tasks"]
            seen += len(listing["tasks"])
            # A page past the end is a 404, just like a deleted project.
            if seen >= listing["total"] or not listing["tasks"]:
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
            raise ToolError.coded(
                "label_studio_down", url=self.url, fault=type(error).__name__
            ) from None

    def _read(self, response: httpx.Response) -> Any:
        request = f"{response.request.method} {response.request.url.path}"
        status = response.status_code
        if status == 401:
            legacy_off = "legacy token" in response.text.lower()
            cause = "has legacy tokens turned off" if legacy_off else "refused the token"
            raise ToolError.coded("label_studio_token_refused", url=self.url, cause=cause)
        # Over its own limit it answers 500, and complains of the request's stream.
        if status == 413 or (status == 500 and "data stream" in response.text):
            raise StatusError(message("task_too_large", url=self.url), 413)
        if not response.is_success:
            # The body is left out, since it can repeat the document that was sent.
            refusal = message(
                "label_studio_refused", url=self.url, status_code=status, request=request
            )
            raise StatusError(refusal, status)
        try:
            return response.json() if response.content else None
        except ValueError:
            raise ToolError.coded("not_label_studio", url=self.url, request=request) from None
