"""The part of INCEpTION's remote API that goldspan uses. No list in it is paged."""

from collections import defaultdict
from typing import Any
from urllib.parse import quote

import httpx

from goldspan.corpus.errors import ToolError
from goldspan.corpus.messages.message import message
from goldspan.integrations.http_client import StatusError, open_client

Json = dict[str, Any]

# The only format that is one file both ways, and holds every character.
_FORMAT = {"format": "jsoncas"}
_REMEDIES = {
    401: "refused the name or password. Check INCEPTION_USERNAME and INCEPTION_PASSWORD",
    403: "refused the account. It needs ROLE_REMOTE and ROLE_PROJECT_CREATOR, and must manage "
    "the project",
    413: "or its proxy refused an upload as too large. Raise that limit",
}


class Inception:
    """A client of one INCEpTION server."""

    def __init__(self, url: str, username: str, password: str) -> None:
        self.url, self.username = url.rstrip("/").removesuffix("/api/aero/v1"), username
        self._http = open_client(f"{self.url}/api/aero/v1", "INCEpTION")
        self._http.auth = httpx.BasicAuth(username, password)

    def close(self) -> None:
        self._http.close()

    def projects(self) -> dict[str, int]:
        """Return the projects' ids by their slugs, which the API calls names."""
        try:
            return {one["name"]: one["id"] for one in self.body("GET", "/projects")}
        except StatusError as error:
            if error.status in (302, 404):
                raise ToolError.coded("inception_without_api", url=self.url) from None
            raise

    def import_project(self, archive: bytes) -> int:
        """Create a project from an exported ZIP, and return its id."""
        files = {"file": ("project.zip", archive, "application/zip")}
        return int(self.body("POST", "/projects/import", files=files)["id"])

    def annotators(self, project: int) -> set[str]:
        roles = defaultdict(set)
        for permission in self.body("GET", f"/projects/{project}/permissions"):
            roles[permission["role"]].add(permission["user"])
        return roles["ANNOTATOR"]

    def add_annotator(self, project: int, user: str) -> None:
        path = f"/projects/{project}/permissions/{quote(user, safe='')}"
        try:
            self.body("POST", path, params={"roles": "ANNOTATOR"})
        except StatusError as error:
            if error.status == 404:
                raise ToolError.coded("inception_unknown_user", url=self.url, user=user) from None
            raise

    def remove_annotator(self, project: int, user: str) -> None:
        path = f"/projects/{project}/permissions/{quote(user, safe='')}"
        self.body("DELETE", path, params={"roles": "ANNOTATOR"})

    def documents(self, project: int) -> dict[str, "RemoteDocument"]:
        listed = self.body("GET", f"/projects/{project}/documents")
        return {one["name"]: RemoteDocument(self, project, one) for one in listed}

    def add_document(self, project: int, name: str, cas: str) -> "RemoteDocument":
        upload = {"data": {"name": name, **_FORMAT}, "files": _content(cas.encode())}
        made = self.body("POST", f"/projects/{project}/documents", **upload)
        return RemoteDocument(self, project, made)

    def body(self, method: str, path: str, **arguments: Any) -> Any:
        """Send a request, and return the `body` of its JSON answer."""
        try:
            return self.call(method, path, **arguments).json().get("body")
        except (ValueError, AttributeError):
            raise ToolError.coded("not_inception", url=self.url, method=method, path=path) from None

    def call(self, method: str, path: str, **arguments: Any) -> httpx.Response:
        """Send a request, and raise `ToolError` if it fails."""
        try:
            response = self._http.request(method, path, **arguments)
        except httpx.HTTPError as error:
            raise ToolError.coded(
                "inception_down", url=self.url, fault=type(error).__name__
            ) from None
        if not response.is_success:
            # Its messages are left out, since they can quote the document.
            usual = f"answered {response.status_code} to {method} {path}. Its log says why"
            remedy = _REMEDIES.get(response.status_code, usual)
            raise StatusError(
                message("inception_refused", url=self.url, cause=remedy), response.status_code
            )
        return response


class RemoteDocument:
    """A document in INCEpTION, where each annotator has a copy of it."""

    def __init__(self, client: Inception, project: int, listed: Json) -> None:
        self._client, self.state = client, str(listed["state"])
        self.path = f"/projects/{project}/documents/{listed['id']}"

    def copies(self) -> dict[str, Json]:
        """Return the state and timestamp of each copy, but only of those who are annotators now."""
        return {one["user"]: one for one in self._client.body("GET", f"{self.path}/annotations")}

    def download(self, user: str) -> bytes:
        """Return an annotator's copy, as a JSON CAS."""
        return self._client.call("GET", self._copy(user), params=_FORMAT).content

    def download_curation(self) -> bytes:
        return self._client.call("GET", f"{self.path}/curation", params=_FORMAT).content

    def add_locked_copy(self, user: str) -> None:
        """Lock out a user who has no copy yet.

        Only an upload makes a copy, and it would replace one that is there.
        """
        original = self._client.call("GET", self.path).content
        form = {"state": "LOCKED", **_FORMAT}
        self._client.body("POST", self._copy(user), data=form, files=_content(original))

    def set_state(self, user: str, state: str) -> None:
        self._client.body("POST", f"{self._copy(user)}/state", params={"state": state})

    def delete(self) -> None:
        self._client.body("DELETE", self.path)

    def _copy(self, user: str) -> str:
        return f"{self.path}/annotations/{quote(user, safe='')}"


def _content(cas: bytes) -> dict[str, tuple[str, bytes, str]]:
    return {"content": ("document.json", cas, "application/json")}
