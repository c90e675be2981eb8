"""The same scripted corrections in our editor and in Label Studio's, in gestures and seconds."""

import os
import re
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright
from workspace import meddocan_project, parser

sys.path.append(str(Path(__file__).parent.parent))

from goldspan import Project, Span
from goldspan.corpus.annotation import SetKind
from goldspan.integrations.label_studio.local_server import local_server
from goldspan.integrations.label_studio.pull import pull
from goldspan.integrations.label_studio.push import push
from goldspan.projects.tools.pull_recorder import PullOptions
from goldspan.projects.tools.push_plan import PushOptions
from tests.app.web.browsing import App, Visitor, launch
from tests.integrations.label_studio.editor import Editor
from tests.support import put, span_on, triples

DOCUMENTS = 10
# After every gesture, in both editors.
PAUSE_MS = 300
DATE, SPURIOUS = "FECHAS", "Domicilio"
_COUNTER = """for (const type of ['keydown', 'pointerdown'])
  addEventListener(type, (event) => event.key === 'Shift' || window.countGesture(), true)"""


class Script(NamedTuple):
    """Add `missing`, relabel `date`, delete the spurious span, and extend `cut` to `whole`."""

    document: str
    text: str
    gold: tuple[Span, ...]
    missing: Span
    date: Span
    cut: Span
    whole: Span


def scripts(source: Project) -> list[Script]:
    found = []
    for document in (one for one in source.documents() if one.split == "dev"):
        text, gold = document.text, source.spans("dev", document.id)
        # In the header, so that neither editor has to scroll.
        once = [s for s in gold if s.end < 330 and text.count(s.quote(text)) == 1]
        whole = next((s for s in once if re.fullmatch(r"\w+ \w+", s.quote(text))), None)
        date = next((s for s in once if s.label == DATE), None)
        missing = next((s for s in once if s.quote(text).isdigit()), None)
        if whole and date and missing and SPURIOUS in text:
            cut = replace(whole, end=text.index(" ", whole.start))
            found.append(Script(document.id, text, gold, missing, date, cut, whole))
    return [one for one in found if one.text.count(one.cut.quote(one.text)) == 1][:DOCUMENTS]


def in_ours(visitor: Visitor, script: Script, keys: dict[str, str]) -> None:
    text, page = script.text, visitor.is_at(script.document).page
    tag = f'.tag[data-at="{script.date.end}"]'
    grip = f'.grip.end[data-at="{script.cut.end}"]'
    for gesture in (
        lambda: visitor.drag_over(script.missing.quote(text)),
        lambda: visitor.press(keys[script.missing.label]),
        lambda: visitor.relabel(tag, DATE),
        lambda: page.mouse.click(*visitor.point(SPURIOUS[1:]), button="right"),
        lambda: visitor.drag(
            visitor.middle(grip), visitor.point(script.whole.quote(text), 0, True)
        ),
        lambda: visitor.press("Enter"),
    ):
        gesture()
        page.wait_for_timeout(PAUSE_MS)


def in_label_studio(editor: Editor, script: Script, keys: dict[str, str]) -> None:
    text, page = script.text, editor.page
    page.locator(".lsf-htx-richtext", has_text=script.missing.quote(text)).wait_for()
    page.wait_for_selector(".htx-highlight")
    editor.add(script.missing.quote(text), keys[script.missing.label])
    editor.relabel(script.date.quote(text), keys[DATE])
    editor.delete(SPURIOUS)
    editor.extend(script.cut.quote(text), text[script.cut.end + 1 : script.whole.end])
    editor.finish()
    page.wait_for_timeout(PAUSE_MS)


def counting(page: Page, gestures: list[int]) -> Page:
    """It listens before the page does, which may stop a key from going further."""
    page.expose_function("countGesture", lambda: gestures.append(1))
    page.add_init_script(_COUNTER)
    return page


def measure(gestures: list[int], correct, work: list[Script]) -> tuple[int, float]:
    before, started = len(gestures), time.perf_counter()
    for script in work:
        correct(script)
    return len(gestures) - before, time.perf_counter() - started


def main() -> None:
    arguments, results = parser(__doc__).parse_args(), {}
    work = scripts(meddocan_project(arguments.meddocan, arguments.work))
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        os.environ["GOLDSPAN_LABEL_STUDIO_DATA"] = str(Path(scratch, "server"))
        project, browser = Project.create(Path(scratch, "p"), "meddocan"), launch(playwright)
        keys = {one.name: one.hotkey.replace("shift", "Shift") for one in project.guideline.labels}
        for one in work:
            spans = [s for s in one.gold if s not in (one.missing, one.date, one.whole)]
            spans += [one.cut, replace(one.date, label="PAIS"), span_on(one.text, SPURIOUS, "PAIS")]
            put(project, "suggestions", one.document, spans, text=one.text, kind=SetKind.MODEL)
        size, gestures = {"width": 1500, "height": 1600}, []
        with closing(App(project.folder, "--no-learn")) as app:
            ours = Visitor(counting(browser.new_page(viewport=size), gestures), app).sign_in(
                "goldspan"
            )
            ours.is_at(work[0].document)
            results["goldspan"] = measure(gestures, lambda one: in_ours(ours, one, keys), work)
        with local_server(0, lambda _: None) as server:
            pushed = push(project, PushOptions(annotators=["Label Studio"], url=server.account.url))
            theirs = Editor(
                counting(browser.new_page(viewport=size), gestures), server.account, escapes=False
            )
            theirs.open(pushed.annotators["Label Studio"].link)
            results["Label Studio"] = measure(
                gestures, lambda one: in_label_studio(theirs, one, keys), work
            )
            pull(project, PullOptions())
        print("| Editor | Gestures | Seconds | Documents that came out exact |\n|---|---|---|---|")
        for name, (count, seconds) in results.items():
            exact = sum(triples(project.spans(name, s.document)) == triples(s.gold) for s in work)
            print(f"| {name} | {count} | {seconds:.1f} | {exact} of {len(work)} |")


if __name__ == "__main__":
    main()
