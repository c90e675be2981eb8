"""How quickly the app answers in a project of 100,000 documents, in Chromium."""

import sys
import time
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright
from scale import write_corpus
from workspace import meddocan_project, parser

sys.path.append(str(Path(__file__).parent.parent))

from goldspan import Document, Project, consolidate
from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.projects.annotation.annotator_work import (
    Work,
    next_document,
    open_document,
    save_work,
)
from goldspan.projects.documents.backup import backup
from goldspan.projects.team.assignment import assign
from goldspan.store.revision import Revision
from tests.app.web.browsing import App, Visitor, launch
from tests.app.web.test_pages import PAGES
from tests.support import GOLDSPAN

DOCUMENTS, FINISHED, LONG = 100_000, 2_000, 100_000
TEAM = ["simulated-1", "simulated-2"]
TRAINED_ON, SETTLING_SECONDS = 100, 20
VIEWPORT = {"width": 1440, "height": 900}
_IS_WITHOUT = """(words) => document.querySelector('[data-test-script-state="notRunning"]')
  && !document.body.textContent.includes(words)"""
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
    """Return the time until it has figures, and until they are up to date."""
    started = time.perf_counter()
    visitor.go(page)
    visitor.page.wait_for_selector("h1, .goldspan h2")
    times = []
    for words in ("Working out the figures", "Bringing the figures up to date"):
        visitor.page.wait_for_function(_IS_WITHOUT, arg=words, polling=50, timeout=900_000)
        times.append(time.perf_counter() - started)
    return times[0], times[1]


def show(title: str, times: list[float]) -> None:
    print(f"| {title} | {median(times):,.0f} | {max(times):,.0f} |", flush=True)


def editor(browser: Browser, folder: Path) -> None:
    print("| | Median, ms | Worst, ms |\n|---|---|---|")
    for options in (["--no-learn"], []):
        with closing(App(folder, *options)) as app:
            visitor = Visitor(browser.new_page(viewport=VIEWPORT), app)
            visitor.page.add_init_script(_LISTENER)
            visitor.sign_in(TEAM[not options]).page.wait_for_selector("[data-document]")
            nexts = [timed_press(visitor, "Enter", True) for _ in range(30 if options else 120)]
            show("Next document" + ("" if options else ", while the loop learns"), nexts)
            if options:
                show("An edit", edits(visitor))
                visitor.go("annotate?document=long")
                show(f"An edit in {LONG:,} characters", edits(visitor.is_at("long")))


def pages(browser: Browser, folder: Path) -> None:
    """Visit each page of a server that has been up for a while, and again after more work."""
    with closing(App(folder, "--no-learn")) as app:
        time.sleep(SETTLING_SECONDS)
        visitor = Visitor(browser.new_page(viewport=VIEWPORT), app).sign_in(TEAM[0])
        visitor.page.wait_for_selector("[data-document]")
        first = {page: page_seconds(visitor, page)[0] for page in PAGES}
        with Project(folder) as project:
            save(project, Status.DONE)
        print("| Page | First visit, s | After more work, s | Up to date, s |\n|---|---|---|---|")
        for page, title in PAGES.items():
            shown, fresh = page_seconds(visitor, page)
            print(f"| {title} | {first[page]:.1f} | {shown:.1f} | {fresh:.1f} |", flush=True)
        visitor.page.close()
    print("\n| Page | Opened as the server starts, s |\n|---|---|")
    for page in ("overview", "agreement", "lint", "re-reading"):
        with closing(App(folder, "--no-learn")) as app:
            visitor = Visitor(browser.new_page(viewport=VIEWPORT), app).sign_in(TEAM[0])
            print(f"| {PAGES[page]} | {page_seconds(visitor, page)[0]:.1f} |", flush=True)
            visitor.page.close()


def save(project: Project, status: Status) -> float:
    """Delete a span of the next document, as the editor does. Return the slower step's seconds."""
    started = time.perf_counter()
    opened = open_document(project, TEAM[0], doc := next_document(project, TEAM[0]))
    between = time.perf_counter()
    work = Work(spans=opened.spans[1:], version=opened.version, status=status, seconds=30)
    save_work(project, TEAM[0], doc, work)
    return max(between - started, time.perf_counter() - between)


def saves(folder: Path, meddocan: Path) -> None:
    """Save ten times a second, in a copy of the project, while a command runs in it."""
    print("| During | It takes, s | Saves | Median, ms | Worst, ms | Worst ÷ it takes |")
    print("|---|---|---|---|---|---|")
    with TemporaryDirectory(dir=folder.parent) as scratch:
        copy, corpus = Path(scratch, "project"), Path(scratch, "corpus")
        write_corpus(meddocan, DOCUMENTS, "jsonl", corpus, prefix="new-")
        commands = {
            "Training": ["learn", "--with", "crf", "--from", "few", "--limit", "0"],
            "A merge": ["consolidate", "suggestions", *TEAM, "--into", "merged"],
            "An import": ["import", corpus, "--set", "imported"],
        }
        with Project(folder) as project:
            backup(project, copy)
        with Project(copy) as project:
            with project.store.transaction():
                sets = project.store.sets
                sets.ensure("few", SetKind.PERSON)
                for doc in sets.done(TEAM[0])[:TRAINED_ON]:
                    sets.save("few", doc, Revision(sets.get(TEAM[0], doc).annotation, "few"))
            for title, command in commands.items():
                started, waits = time.perf_counter(), []
                with Popen([*GOLDSPAN, *command, "-p", copy], stdout=DEVNULL) as process:
                    while process.poll() is None:
                        waits.append(save(project, Status.DRAFT if len(waits) % 5 else Status.DONE))
                        time.sleep(0.1)
                if process.returncode:
                    sys.exit(f"{command} failed.")
                took, worst = time.perf_counter() - started, max(waits)
                print(
                    f"| {title} | {took:.0f} | {len(waits):,} | {1000 * median(waits):.0f} "
                    f"| {1000 * worst:,.0f} | {worst / took:.3f} |",
                    flush=True,
                )


def main() -> None:
    made = parser(__doc__)
    made.add_argument("--only", choices=["pages", "saves", "editor"])
    arguments = made.parse_args()
    if not (folder := arguments.work / "large").exists():
        build(folder, meddocan_project(arguments.meddocan, arguments.work))
    if arguments.only in (None, "saves"):
        saves(folder, arguments.meddocan)
    for part in (pages, editor):
        if arguments.only in (None, part.__name__):
            with sync_playwright() as playwright, closing(launch(playwright)) as browser:
                part(browser, folder)


if __name__ == "__main__":
    main()
