"""How quickly the app answers in a project of 100,000 documents, in Chromium."""

import sys
import time
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright
from workspace import meddocan_project, parser

sys.path.append(str(Path(__file__).parent.parent))

from goldspan import Document, Project, consolidate
from goldspan.corpus.annotation import Annotation, SetKind
from goldspan.projects.team.assignment import assign
from goldspan.store.revision import Revision
from tests.app.web.browsing import App, Visitor, launch
from tests.app.web.test_pages import PAGES

DOCUMENTS, FINISHED, LONG = 100_000, 2_000, 100_000
TEAM = ["simulated-1", "simulated-2"]
# From a key press until the frame after the first in which the condition holds.
_TIMER = """(waitsForDocument) => { window.timed = new Promise((resolve) =>
  (window.onPress = (started) => {
    const root = document.querySelector('.goldspan'), before = root.dataset.document;
    const look = () => waitsForDocument && root.dataset.document === before
      ? requestAnimationFrame(look) : setTimeout(() => resolve(performance.now() - started));
    requestAnimationFrame(look);
  })); }"""
_LISTENER = """addEventListener('keydown', (event) => {
  window.onPress?.(event.timeStamp);
  window.onPress = null;
}, true)"""


def build(folder: Path, source: Project) -> None:
    originals = [(one, source.spans(one.split, one.id)) for one in source.documents()]
    with Project.create(folder, "meddocan") as project, project.store.transaction():
        store, text, spans = project.store, "", []
        for document, own in originals:
            if len(text) < LONG:
                spans += [replace(s, start=s.start + len(text), end=s.end + len(text)) for s in own]
                text += document.text
        store.sets.ensure("suggestions", SetKind.MODEL)
        copies = (
            (replace(d, id=str(n), split=None), own) for n, (d, own) in enumerate(cycle(originals))
        )
        for document, own in [*islice(copies, DOCUMENTS - 1), (Document("long", text), spans)]:
            store.documents.add(document)
            store.sets.save("suggestions", document.id, Revision(Annotation(own), "benchmark"))
        assign(project, annotators=TEAM, overlap=0.2)
        for name in TEAM:
            store.assignments.add("long", name)
        store.queue.arrange((doc, False) for doc in store.documents.ids())
        readers = store.assignments.readers()
        for slip, name in enumerate(TEAM):
            for doc in [doc for doc in store.documents.ids() if name in readers[doc]][:FINISHED]:
                shown = store.sets.get("suggestions", doc).annotation.spans
                work = Revision(
                    Annotation(shown[slip:]), name, shown=shown, seconds=30 + len(shown)
                )
                store.sets.save(name, doc, work)
        consolidate(project, TEAM, "gold")


def timed_press(visitor: Visitor, key: str, waits: bool = False) -> float:
    visitor.page.evaluate(_TIMER, waits)
    visitor.press(key)
    milliseconds = visitor.page.evaluate("window.timed")
    visitor.page.wait_for_timeout(800 if waits else 100)
    return milliseconds


def edits(visitor: Visitor) -> list[float]:
    """Delete a span, add it again and relabel it, a dozen times."""
    times = []
    for _ in range(12):
        visitor.press("Tab")
        times += [timed_press(visitor, key) for key in ("Delete", "n", "t")]
    return times


def page_seconds(visitor: Visitor, page: str) -> tuple[float, float]:
    """Return the time until it is drawn, and until every figure is in."""
    started = time.perf_counter()
    visitor.go(page)
    visitor.page.wait_for_selector("h1, .goldspan h2")
    visitor.page.wait_for_selector('[data-test-script-state="notRunning"]')
    drawn = time.perf_counter() - started
    expect(visitor.page.get_by_text("the figures…")).to_have_count(0, timeout=900_000)
    return drawn, time.perf_counter() - started


def show(title: str, times: list[float]) -> None:
    print(f"| {title} | {median(times):,.0f} | {max(times):,.0f} |", flush=True)


def main() -> None:
    arguments = parser(__doc__).parse_args()
    if not (folder := arguments.work / "large").exists():
        build(folder, meddocan_project(arguments.meddocan, arguments.work))
    print("| | Median, ms | Worst, ms |\n|---|---|---|")
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        for options in (["--no-learn"], []):
            with closing(App(folder, *options)) as app:
                visitor = Visitor(browser.new_page(viewport={"width": 1440, "height": 900}), app)
                visitor.page.add_init_script(_LISTENER)
                visitor.sign_in(TEAM[not options]).page.wait_for_selector("[data-document]")
                nexts = [timed_press(visitor, "Enter", True) for _ in range(30 if options else 120)]
                show("Next document" + ("" if options else ", while the loop learns"), nexts)
                if options:
                    show("An edit", edits(visitor))
                    visitor.go("annotate?document=long")
                    show(f"An edit in {LONG:,} characters", edits(visitor.is_at("long")))
                    pages = {page: page_seconds(visitor, page) for page in PAGES}
                    show("Loading a page", [1000 * drawn for drawn, _ in pages.values()])
    for page, (drawn, whole) in pages.items():
        print(f"{page}: drawn in {drawn:.1f} s, and whole in {whole:.1f} s")


if __name__ == "__main__":
    main()
