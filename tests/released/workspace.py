"""A copy of a pinned project to run commands on, with fakes for the servers that it names."""

import io
import json
import os
import sqlite3
import zipfile
from contextlib import chdir, closing, contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from shlex import split
from unittest.mock import patch

import typer
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from goldspan.app.cli.main import app
from goldspan.app.server.http_server import running
from tests.integrations.inception.fake import FakeInception

HERE = Path(__file__).parent
RELEASES = sorted(file.parent.name for file in HERE.glob("*/project.zip"))
# A pinned goldspan.toml has these addresses, which no network resolves.
LABEL_STUDIO, INCEPTION, LLM = (f"http://{n}.invalid" for n in ("label-studio", "inception", "llm"))
# Of the account in a pinned project.
PASSWORD = "an invented password"

_ENVIRONMENT = {
    "LABEL_STUDIO_API_KEY": "fake",
    "INCEPTION_USERNAME": "lead",
    "INCEPTION_PASSWORD": "fake",
    "GOLDSPAN_KEY": "a key for invented notes",
    "GOLDSPAN_LLM_API_KEY": "",
    "GOLDSPAN_SUGGEST_SECRET": "",
}
_LABEL_CONFIG = (
    '<View><Labels name="label" toName="text"><Label value="NAME"/></Labels>'
    '<Text name="text" value="$text"/></View>'
)


def read_record(release, name):
    return json.loads((HERE / release / f"{name}.json").read_bytes())


def unpack(archive, folder):
    with zipfile.ZipFile(HERE / archive) as files:
        files.extractall(folder)
    return folder


@cache
def root_command():
    return typer.main.get_command(app)


def call(line):
    """Run `goldspan LINE` in this process, and return what it printed."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as errors:
        code = root_command().main(split(line), prog_name="goldspan", standalone_mode=False)
    # `validate` exits 1 when it has something to list.
    assert not code or line.startswith("validate"), f"{line}: {out.getvalue()}{errors.getvalue()}"
    return out.getvalue()


class FakeServices:
    """A Label Studio whose projects have no tasks, and an LLM that can only copy its examples."""

    def __init__(self):
        self.markers, self.requests = [], []
        self.app = Starlette(
            routes=[Route("/{path:path}", self._answer, methods=["GET", "POST", "PATCH"])]
        )

    async def _answer(self, request):
        self.requests.append(asked := f"{request.method} {request.url.path}")
        if asked == "POST /v1/chat/completions":
            return JSONResponse(_copy_examples((await request.json())["messages"]))
        projects = [{"id": n, "description": marker} for n, marker in enumerate(self.markers, 1)]
        answers = {
            "GET /v1/models": {"data": [{"id": "fake"}]},
            "GET /api/current-user/whoami": {"email": "lead@example.org"},
            "GET /api/users/": [],
            "GET /api/projects/": {"results": projects, "next": None},
            "GET /api/dm/views/": [{"id": 1}],
            "GET /api/tasks/": {"tasks": [], "total": 0},
        }
        return JSONResponse(answers.get(asked, {"label_config": _LABEL_CONFIG}))


def _copy_examples(messages):
    """List each mention of the examples that the passage has too."""
    answers = [json.loads(one["content"]) for one in messages if one["role"] == "assistant"]
    labels = {one["text"]: one["label"] for answer in answers for one in answer["mentions"]}
    passage = messages[-1]["content"]
    found = sorted((passage.index(words), words) for words in labels if words in passage)
    mentions = [{"text": words, "label": labels[words]} for _, words in found]
    message = {"content": json.dumps({"mentions": mentions})}
    return {"choices": [{"message": message, "finish_reason": "stop"}]}


class Servers:
    def __init__(self, services, inception, addresses):
        self.services, self._inception, self._addresses = services, inception, addresses

    @contextmanager
    def working_in(self, folder):
        """Make a project's folder the current one, with its goldspan.toml naming these servers."""
        settings = folder / "goldspan.toml"
        pinned = text = settings.read_text(encoding="utf-8")
        for placeholder, address in self._addresses.items():
            text = text.replace(placeholder, address)
        settings.write_text(text, encoding="utf-8")
        with closing(sqlite3.connect(folder / "project.db")) as database:
            self.services.markers = [
                row[0] for row in database.execute("SELECT marker FROM remotes")
            ]
        self.services.requests.clear()
        self._inception.projects.clear()
        own = {"GOLDSPAN_LABEL_STUDIO_DATA": str(folder / "no-label-studio")}
        with chdir(folder), patch.dict(os.environ, _ENVIRONMENT | own):
            yield
        settings.write_text(pinned, encoding="utf-8")


@contextmanager
def fake_servers():
    services, inception = FakeServices(), FakeInception({"lead": "fake", "ana": "a", "ben": "b"})
    with (
        running(services.app, "127.0.0.1", 0) as (url, _),
        running(inception.app, "127.0.0.1", 0) as (inception_url, _),
    ):
        yield Servers(services, inception, {LABEL_STUDIO: url, LLM: url, INCEPTION: inception_url})
