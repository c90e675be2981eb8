"""The editor's logic in Node.js, against the app's own routes and a real project.

Set GOLDSPAN_RANDOM_STEPS to run the random sequences for longer.
"""

import json
import re
import subprocess
from pathlib import Path

import playwright
import pytest

from goldspan import Document, GoldspanError, consolidate
from goldspan.app.web.editor_routes import CALLS, status_of
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.markup import markup_to_spans, spans_to_markup
from goldspan.projects.documents.guideline_changes import editing_labels
from tests.support import put, random_runs

# Playwright brings its own Node.js.
NODE = Path(playwright.__file__).parent / "driver" / "node"
LOGIC = Path(__file__).parent / "logic"
CASES = re.findall(r'^test\("(.*?)"', (LOGIC / "cases.js").read_text(encoding="utf-8"), re.M)


class Others:
    """What other people do to the project meanwhile. Documents are written with inline tags."""

    def __init__(self, project):
        self.project = project

    def _put(self, name, document, markup, kind):
        text, spans = markup_to_spans(markup, "test")
        if document not in self.project.store.documents.ids():
            self.project.store.documents.add(Document(document, text))
        put(self.project, name, document, spans, kind=kind)

    def suggest(self, documents):
        for number, markup in enumerate(documents):
            self._put("suggestions", f"d{number}", markup, SetKind.MODEL)
            self.project.store.assignments.add(f"d{number}", "me")

    def read(self, document, readings):
        for name, markup in readings.items():
            self._put(name, document, markup, SetKind.PERSON)

    def merge(self):
        consolidate(self.project, ["ana", "ben"], "gold")

    def guideline(self, **changes):
        with editing_labels(self.project) as editor:
            for change, labels in changes.items():
                getattr(editor, change)(*labels)

    def export(self, set, document):
        head = self.project.store.sets.head(set, document)
        if head and head.is_done:
            return spans_to_markup(self.project.document(document).text, head.annotation.spans)
        return None


def answer(project, route, body):
    if not (call := CALLS.get(route)):
        return 200, getattr(Others(project), route)(**body)
    try:
        return 200, call.answer(project, "me", call.shape.model_validate(body))
    except GoldspanError as error:
        return status_of(error), str(error)


def run_script(project, script, *arguments):
    command = [NODE, LOGIC / script, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as node:
        for line in node.stdout:
            status, reply = answer(project, **json.loads(line))
            print(json.dumps({"status": status, "answer": reply}), file=node.stdin, flush=True)
    return node.returncode


@pytest.mark.parametrize("case", CASES)
def test_a_gesture(nesting_project, case):
    assert run_script(nesting_project(), "cases.js", case) == 0


@pytest.mark.parametrize(("seed", "steps"), random_runs())
@pytest.mark.parametrize("route", ["work", "desk"])
def test_random_sequences_lose_and_bend_nothing(nesting_project, route, seed, steps):
    project = nesting_project(("none", "nested", "any")[seed % 3])
    assert run_script(project, "random_sequences.js", route, seed, steps) == 0
