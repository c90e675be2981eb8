"""The editor's logic in Node.js, against the app's own routes and a real project.

Set GOLDSPAN_RANDOM_STEPS to run the random sequences for longer.
"""

import json
import re
import subprocess
from dataclasses import replace
from pathlib import Path
from random import Random

import playwright
import pytest

from goldspan import Document, GoldspanError, consolidate
from goldspan.app.web.editor_routes import CALLS, status_of
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.details import details_of
from goldspan.corpus.markup import markup_to_spans, spans_to_markup
from goldspan.corpus.span import Relation
from goldspan.projects.documents.guideline_changes import editing_labels
from tests.support import load, put, random_runs, write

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
        if self.project.guideline.has_detail_types:
            spans = with_random_details(spans, Random(name + markup))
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

    def brat(self, name, text, ann):
        folder = write(self.project.folder.parent / f"brat-{name}", {"d0.txt": text, "d0.ann": ann})
        load(self.project, folder, set_name=name)
        self.project.store.assignments.add("d0", name)

    def details(self, set):
        head = self.project.store.sets.get(set, "d0")
        return head.is_done and sorted(map(str, details_of(head.annotation.spans)))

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


def with_random_details(spans, random):
    spans = [replace(span, id=f"T{number}") for number, span in enumerate(spans)]
    return [
        replace(
            span,
            attributes=random.choice([{}, {"Mood": "glad"}, {"Mood": "sad"}]),
            relations=[Relation("Knows", random.choice(spans).id)] * (random.random() < 0.3),
        )
        for span in spans
    ]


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
    details = {"attributes": [{"name": "Mood", "values": ["glad", "sad"]}], "relations": ["Knows"]}
    project = nesting_project(("none", "nested", "any")[seed % 3], **(details if seed % 2 else {}))
    assert run_script(project, "random_sequences.js", route, seed, steps) == 0
