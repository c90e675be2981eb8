"""Push and pull 10,000 tasks, with a real Label Studio killed in the middle of each."""

import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from threading import Timer

import httpx
from workspace import meddocan_project, parser

from goldspan import GoldspanError, Project
from goldspan.corpus.annotation import SetKind
from goldspan.integrations.label_studio.local_server import local_server
from goldspan.integrations.label_studio.pull import pull
from goldspan.integrations.label_studio.push import push
from goldspan.projects.tools.pull_recorder import PullOptions
from goldspan.projects.tools.push_plan import PushOptions
from goldspan.store.revision import Revision

TASKS = 10_000


class Server:
    def __init__(self, stack: ExitStack) -> None:
        self._stack, self._port = stack, 0
        self.start()

    def start(self) -> None:
        self._stack.close()
        self.running = self._stack.enter_context(local_server(self._port, lambda _: None))
        account = self.running.account
        self._port = int(account.url.rpartition(":")[2])
        headers = {"Authorization": f"Token {account.token}"}
        self.api = httpx.Client(
            base_url=account.url, headers=headers, timeout=3600, trust_env=False
        )

    def interrupt(self, job: Callable[..., object]) -> None:
        """Kill it a moment after half of the job is done, and start it again."""

        def progress(done: int, _: int | None) -> None:
            if done == TASKS // 2:
                Timer(0.5, self.running.process.kill).start()

        try:
            job(progress=progress)
        except GoldspanError as error:
            print(error, file=sys.stderr)
            self.start()
        else:
            raise SystemExit("The job ended before the server was killed.")


def fill(project: Project, source: Project) -> None:
    store, dev = project.store, source.store.sets.done("dev")
    with store.transaction():
        store.sets.ensure("suggestions", SetKind.MODEL)
        for number, name in enumerate(islice(cycle(dev), TASKS)):
            store.documents.add(replace(source.store.documents.get(name), id=str(number)))
            work = source.store.sets.get("dev", name).annotation
            store.sets.save("suggestions", str(number), Revision(work, "benchmark"))


def timed(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def main() -> None:
    arguments = parser(__doc__).parse_args()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        os.environ["GOLDSPAN_LABEL_STUDIO_DATA"] = str(Path(scratch, "server"))
        project, server = Project.create(Path(scratch, "p"), "meddocan"), Server(stack)
        fill(project, meddocan_project(arguments.meddocan, arguments.work))
        options = PushOptions(annotators=["simulated"])
        server.interrupt(lambda progress: push(project, options, progress=progress))
        resumed = push(project, options).annotators["simulated"]
        print(
            f"After the kill, {resumed.already_there:,} were there and {resumed.sent:,} were sent."
        )
        # The server itself submits every task's suggestions, as a simulated annotator.
        server.api.post(
            "/api/dm/actions",
            params={"id": "predictions_to_annotations", "project": 1},
            json={"model_version": "goldspan", "selectedItems": {"all": True, "excluded": []}},
        ).raise_for_status()
        server.interrupt(lambda progress: pull(project, PullOptions(), progress))
        ours, theirs = timed(lambda: pull(project, PullOptions())), []
        export = {"exportType": "JSON", "download_all_tasks": True}
        peer = timed(
            lambda: theirs.extend(server.api.get("/api/projects/1/export", params=export).json())
        )
        copies, ids = (
            Counter(task["data"]["doc_id"] for task in theirs),
            project.store.documents.ids(),
        )
        exact = sum(
            [span.key for span in project.spans("simulated", name) or ()]
            == [span.key for span in project.spans("suggestions", name) or ()]
            for name in ids
        )
        revisions = sum(len(project.store.sets.history("simulated", name)) for name in ids)
        print(f"Tasks: {copies.total():,}, of {len(copies):,} documents. Revisions: {revisions:,}.")
        print(f"Documents that came back with exactly their spans: {exact:,}.")
        print(
            f"Pull: {ours:.0f} s. The server's own export: {peer:.0f} s. Ratio: {ours / peer:.1f}."
        )


if __name__ == "__main__":
    main()
