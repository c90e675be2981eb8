"""Assignments, other people's projects, live suggestions and restarts, on a real Label Studio."""

import subprocess
import time

import pytest

from goldspan import GoldspanError, preannotate, workload
from goldspan.integrations.label_studio.local_server import ALLOW_LOCAL
from goldspan.integrations.label_studio.pull import pull
from goldspan.integrations.label_studio.push import push
from goldspan.projects.documents.erasure import forget
from goldspan.projects.team.assignment import assign
from goldspan.projects.tools.pull_recorder import PullOptions
from goldspan.projects.tools.push_plan import PushOptions
from tests.integrations.label_studio.test_push_and_pull import Remote
from tests.support import (
    GOLDSPAN,
    NAMES,
    add_marked,
    dump,
    marked,
    run,
    suggestion_server,
    texts,
    wait_for,
)

OWNER = "owner@example.org"
CONFIG = """<View><Header value="$text"/><Text name="note" value="$body"/>
<Labels name="ner" toName="note"><Label value="per"/><Label value="ORG"/></Labels></View>"""
# The tests that need a restart share these, so that there are few.
OPEN = ALLOW_LOCAL | {"DATA_UPLOAD_MAX_MEMORY_SIZE": "200000", "TASK_API_PAGE_SIZE_MAX": "100"}


class Foreign:
    """A project that goldspan didn't make, with field names of its own."""

    def __init__(self, api, *bodies):
        self.api = api
        self.id = api.post(
            "/api/projects/", json={"title": "Theirs", "label_config": CONFIG}
        ).json()["id"]
        tasks = [{"data": {"text": "A title", "body": body}} for body in bodies]
        url = f"/api/projects/{self.id}/import?return_task_ids=true"
        self.tasks = api.post(url, json=tasks).json()["task_ids"]

    def submit(self, index, start, end, label):
        value = {"start": start, "end": end, "labels": [label]}
        result = [{"from_name": "ner", "to_name": "note", "type": "labels", "value": value}]
        made = self.api.post(
            f"/api/tasks/{self.tasks[index]}/annotations/", json={"result": result}
        )
        return f"/api/annotations/{made.raise_for_status().json()['id']}/"

    def next_suggestions(self):
        task = self.api.get(f"/api/projects/{self.id}/next/").json()
        return [
            (r["value"]["text"], *r["value"]["labels"])
            for p in task["predictions"]
            for r in p["result"]
        ]


def test_each_gets_their_own_and_a_leaver_keeps_only_what_they_began(api, project):
    add_marked(project, None, *["Ana"] * 6)
    assign(project, annotators=["a", "b"], overlap=0)
    report = push(project, PushOptions(limit=2))
    a, b = (Remote(api, report, name) for name in "ab")

    def documents(remote):
        return {task["data"]["doc_id"] for task in remote.tasks()}

    readers = project.store.assignments.readers()
    assert [[readers[doc] for doc in documents(one)] for one in (a, b)] == [
        [{"a"}] * 2,
        [{"b"}] * 2,
    ]
    with pytest.raises(GoldspanError, match="c has no documents"):
        push(project, PushOptions(annotators=["c"]))
    b.submit(finished := min(documents(b)))
    pull(project, PullOptions())
    assign(project, leaving=["b"])
    push(project, PushOptions())
    assert (documents(a), documents(b)) == (readers.keys() - {finished}, {finished})


def test_an_existing_project_is_followed_whatever_its_fields(api, project):
    theirs = Foreign(api, "🙂 Eva\r\nvino", "Gil vino", "Otro")
    first, second = (f"task-{number}" for number in theirs.tasks[:2])
    annotation = theirs.submit(0, 2, 5, "per")
    theirs.submit(1, 0, 3, "ORG")
    run("pull", "label-studio", "--from-project", theirs.id, "-p", project.folder)
    assert (len(texts(project)), marked(project, OWNER, first)) == (3, [("Eva", "PER")])
    before = dump(project)
    assert (pull(project, PullOptions()).annotators[OWNER].done, dump(project)) == (2, before)
    api.delete(annotation)
    assert "Delete them there too" in forget(project, [second]).warnings[0]
    assert pull(project, PullOptions()).problems == []
    assert (project.store.sets.statuses(OWNER), len(texts(project))) == ({first: "draft"}, 2)
    api.delete(f"/api/projects/{theirs.id}/")
    assert "take it out of `projects`" in pull(project, PullOptions()).problems[0]


def test_two_tasks_of_one_document_keep_the_finished_work(api, project):
    theirs = Foreign(api, "Eva vino", "Eva vino")
    for task in theirs.tasks:
        api.patch(
            f"/api/tasks/{task}/", json={"data": {"text": "", "body": "Eva vino", "doc_id": "n"}}
        )
    theirs.submit(0, 0, 3, "per")
    api.post(
        f"/api/tasks/{theirs.tasks[1]}/annotations/", json={"result": [], "was_cancelled": True}
    )
    assert [
        pull(project, PullOptions(from_project=theirs.id)).annotators[OWNER].saved for _ in "12"
    ] == [1, 0]
    assert marked(project, OWNER, "n") == [("Eva", "PER")]
    forget(project, ["n"])
    assert (pull(project, PullOptions()).problems, texts(project)) == ([], {})


def test_by_default_it_will_not_call_this_machine(api, project):
    pull(project, PullOptions(from_project=Foreign(api, "Ana").id))
    [line] = run(
        "suggest", "--connect", "--port", 0, "-p", project.folder, code=1
    ).stderr.splitlines()
    assert "--allow-local" in line


def test_a_server_killed_during_a_push_and_a_watch(api, label_studio, project):
    add_marked(project, None, *["Ana vino" + "." * 900] * 750)
    preannotate(project, "rules", "suggestions")
    command = [*GOLDSPAN, "push", "label-studio", "--annotator", "a", "-p", project.folder]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as pushing:
        wait_for(lambda: len(dump(project)["tasks"]) >= 500, pause=0.01)
        time.sleep(0.05)
        label_studio.kill()
        [line] = pushing.stderr.read().splitlines()
    assert line.startswith("Error: No answer from Label Studio") and pushing.returncode == 1
    command = [*GOLDSPAN, "sync", "--watch", "--interval", "1", "-p", project.folder]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as watching:
        try:
            assert "No answer from Label Studio" in watching.stderr.readline()
            # Its limit on a request is now below the size of a batch.
            label_studio.start(**OPEN)
            remote = Remote(api, push(project, PushOptions()))
            assert sorted(t["data"]["doc_id"] for t in remote.tasks()) == sorted(texts(project))
            remote.submit("d749", (0, 3, "PER"))
            wait_for(lambda: project.spans("a", "d749"))
        finally:
            watching.terminate()


def test_a_server_that_gives_short_pages(api, label_studio, project):
    label_studio.start(**OPEN)
    add_marked(project, None, *["Ana vino"] * 600)
    options = PushOptions(annotators=["a"], unassisted=True)
    remote = Remote(api, push(project, options))
    assert len(api.get(f"/api/tasks/?project={remote.id}&page_size=250").json()["tasks"]) == 100
    assert push(project, options).annotators["a"].sent == 0
    remote.submit("d599", (0, 3, "PER"))
    assert pull(project, PullOptions()).annotators["a"].done == 1
    forget(project, ["d598"])
    assert sorted(task["data"]["doc_id"] for task in remote.tasks()) == sorted(texts(project))


def test_a_task_over_the_server_s_limit_is_one_line(api, label_studio, project):
    label_studio.start(**OPEN)
    add_marked(project, None, "Ana " * 60_000)
    with pytest.raises(GoldspanError, match="Raise its DATA_UPLOAD_MAX_MEMORY_SIZE"):
        push(project, PushOptions())


def test_it_calls_us_for_suggestions_and_its_webhooks_teach_us(
    api, label_studio, project, monkeypatch
):
    label_studio.start(**OPEN)
    monkeypatch.setenv("GOLDSPAN_SUGGEST_SECRET", secret := "0123456789abcdef")
    names = NAMES[2:]
    theirs = Foreign(api, *(f"Firma: {name}." for name in names), "Ana en Lugo.\nFirma: Olmo.")
    pull(project, PullOptions(from_project=theirs.id))
    for index, name in enumerate(names):
        theirs.submit(index, 7, 7 + len(name), "ORG")
    with suggestion_server(project, "--connect"):
        # The config has no LOC, and spells PER its own way.
        assert theirs.next_suggestions() == [("Ana", "per")]
        api.patch(theirs.submit(0, 7, 10, "ORG"), json={"lead_time": 1})
        wait_for(lambda: ("Olmo", "ORG") in theirs.next_suggestions(), pause=1)
    assert marked(project, OWNER, f"task-{theirs.tasks[1]}") == [("Leo", "ORG")]
    written = b"".join(path.read_bytes() for path in project.folder.rglob("*") if path.is_file())
    assert secret.encode() not in written and label_studio.account.token.encode() not in written


def test_a_pushed_project_s_webhook_pulls_and_its_offers_are_on_record(api, label_studio, project):
    label_studio.start(**OPEN)
    add_marked(project, None, "Eva en Lugo")
    remote = Remote(api, push(project, PushOptions(annotators=["a"])))
    with suggestion_server(project, "--connect") as url:
        assert api.get("/api/ml/", params={"project": remote.id}).json() == []
        # A lead may still add the back end by hand.
        backend = {"project": remote.id, "url": f"{url}/label-studio", "title": "goldspan"}
        api.post("/api/ml/", json=backend).raise_for_status()
        task = api.get(f"/api/projects/{remote.id}/next/").json()
        [offer] = task["predictions"]
        api.post(f"/api/tasks/{task['id']}/annotations/", json={"result": offer["result"][:1]})
        wait_for(lambda: project.spans("a", "d0"))
    assert workload(project, "a").workload.total.figures()["delete"] == 1
