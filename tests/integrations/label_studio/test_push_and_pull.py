"""Push and pull against a real Label Studio, with annotations made through its API."""

import re
import socket
import subprocess
import time
from itertools import count

import httpx
import pytest

from goldspan import GoldspanError, Span, consolidate, preannotate, workload
from goldspan.corpus.annotation import SetKind
from goldspan.integrations.label_studio.client import LabelStudio
from goldspan.integrations.label_studio.pull import pull
from goldspan.integrations.label_studio.push import push
from goldspan.projects.documents.erasure import forget
from goldspan.projects.documents.guideline_changes import editing_labels
from goldspan.projects.tools.pull_recorder import PullOptions
from goldspan.projects.tools.push_plan import PushOptions
from tests.support import GOLDSPAN, dump, jsonl, load, put, run, triples

TEXTS = {"one": "Eva en Lugo", "two": "Ana vino"}


class Remote:
    """An annotator's project, as the server's API shows it."""

    def __init__(self, api, report, name="a"):
        self.api = api
        self.id = int(re.search(r"/projects/(\d+)/", report.annotators[name].link)[1])

    def tasks(self):
        tasks, parameters = [], {"project": self.id, "fields": "all", "page_size": 5000}
        for page in count(1):
            listing = self.api.get("/api/tasks/", params=parameters | {"page": page}).json()
            if len(tasks := tasks + listing["tasks"]) == listing["total"]:
                break
        return tasks

    def task(self, document_id):
        [task] = [task for task in self.tasks() if task["data"]["doc_id"] == document_id]
        return task

    def submit(self, document_id, *spans, api=None):
        url = f"/api/tasks/{self.task(document_id)['id']}/annotations/"
        response = (api or self.api).post(url, json={"result": results(*spans), "lead_time": 4.5})
        return f"/api/annotations/{response.raise_for_status().json()['id']}/"


def results(*spans):
    return [
        {"id": f"r{n}", "from_name": "label", "to_name": "text", "type": "labels"}
        | {"value": {"start": start, "end": end, "labels": labels}}
        for n, (start, end, *labels) in enumerate(spans)
    ]


@pytest.fixture
def remote(api, files, project):
    load(project, files(TEXTS), set_name=None)
    preannotate(project, "rules", "rules")
    return Remote(api, push(project, PushOptions(annotators=["a"])))


def test_each_annotator_gets_a_project_and_pushing_again_adds_nothing(remote, project):
    report = push(project, PushOptions(annotators=["a", "b"]))
    assert [pushed.sent for pushed in report.annotators.values()] == [0, 2]
    assert Remote(remote.api, report).id == remote.id != Remote(remote.api, report, "b").id
    [prediction] = remote.task("one")["predictions"]
    assert len({result["id"] for result in prediction["result"]}) == 2


def test_a_pull_before_anyone_has_begun_is_neither_work_nor_an_error(remote, project):
    report = pull(project, PullOptions())
    assert (report.annotators["a"].not_annotated_yet, report.problems) == (2, [])
    assert project.store.sets.statuses("a") == {}


def test_edits_and_deletions_become_revisions_and_pulling_again_adds_nothing(remote, project):
    annotation = remote.submit("one", (0, 3, "PER"))
    remote.submit("two")
    pull(project, PullOptions())
    before = dump(project)
    assert (pull(project, PullOptions()).annotators["a"].saved, dump(project)) == (0, before)
    head = project.store.sets.get("a", "one")
    assert (head.seconds, head.author, project.spans("a", "two")) == (4.5, "owner@example.org", ())
    remote.api.patch(annotation, json={"result": results((7, 11, "LOC", "ORG"))})
    pull(project, PullOptions())
    assert triples(project.spans("a", "one")) == [(7, 11, "LOC"), (7, 11, "ORG")]
    remote.api.delete(annotation)
    pull(project, PullOptions())
    pull(project, PullOptions())
    history = project.store.sets.history("a", "one")
    assert [(r.annotation.status, len(r.annotation.spans)) for r in history] == [
        ("done", 1),
        ("done", 2),
        ("draft", 2),
    ]


def test_a_draft_is_kept_but_is_not_done(remote, project):
    url = f"/api/tasks/{remote.task('one')['id']}/drafts"
    remote.api.post(url, json={"result": results((0, 3, "PER"))}).raise_for_status()
    assert pull(project, PullOptions()).annotators["a"].draft == 1
    assert project.store.sets.statuses("a") == {"one": "draft"}


def test_workload_is_against_what_was_shown_not_a_later_model(remote, project):
    put(project, "rules", "one", [], kind=SetKind.MODEL)
    push(project, PushOptions())
    remote.submit("one", (0, 3, "PER"), (7, 11, "LOC"))
    pull(project, PullOptions())
    assert workload(project, "a").workload.total.actions == 0
    assert workload(project, "rules", "a").workload.total.actions == 2


@pytest.mark.parametrize(
    ("span", "message"),
    [
        ((0, 3), "r0: it has no label"),
        ((0, 3, "X"), "r0 has the label X"),
        ((0, 99, "PER"), "r0: offsets"),
    ],
)
def test_a_bad_result_is_named_and_the_rest_is_pulled(span, message, remote, project):
    remote.submit("one", span)
    remote.submit("two", (0, 3, "PER"))
    error = run("pull", "label-studio", "-p", project.folder, code=1).stderr
    assert f"task {remote.task('one')['id']} (one)" in error and message in error
    assert project.store.sets.done("a") == ["two"]


def test_spans_on_a_text_changed_in_label_studio_are_not_taken(remote, project):
    task = remote.task("one")
    remote.submit("one", (0, 3, "PER"))
    remote.api.patch(f"/api/tasks/{task['id']}/", json={"data": task["data"] | {"text": "Y Eva"}})
    assert "its text was changed" in pull(project, PullOptions()).problems[0]
    assert project.spans("a", "one") is None


def test_labels_can_change_while_people_work(remote, project):
    remote.submit("one", (0, 3, "PER"))
    with editing_labels(project) as editor:
        editor.rename("PER", "NAME")
    push(project, PushOptions())
    assert 'value="NAME"' in remote.api.get(f"/api/projects/{remote.id}/").json()["label_config"]
    pull(project, PullOptions())
    assert triples(project.spans("a", "one")) == [(0, 3, "NAME")]
    assert workload(project, "a").workload.total.figures()["relabel"] == 0


def test_a_colleague_s_annotation_does_not_replace_the_annotator_s(remote, project):
    with httpx.Client(base_url=remote.api.base_url, trust_env=False, timeout=60) as other:
        invitation = remote.api.get("/api/invite").json()["invite_url"]
        other.get(invitation)
        form = {"email": "second@example.org", "password": "a long password 1"}
        other.post(invitation, data=form | {"csrfmiddlewaretoken": other.cookies["csrftoken"]})
        other.headers["Authorization"] = (
            f"Token {other.get('/api/current-user/token').json()['token']}"
        )
        remote.submit("one", (0, 3, "PER"))
        remote.submit("one", api=other)
    assert pull(project, PullOptions()).notes
    assert (len(project.spans("a", "one")), project.spans("a+second@example.org", "one")) == (1, ())


def test_a_referee_gets_only_the_disputed_documents_with_every_candidate(remote, project):
    for name, spans in (("x", [Span(0, 3, "PER")]), ("y", [Span(0, 3, "LOC")])):
        put(project, name, "one", spans)
        put(project, name, "two", [])
    consolidate(project, ["x", "y"], "gold")
    [task] = Remote(
        remote.api, push(project, PushOptions(annotators=["r"], disputed_in="gold")), "r"
    ).tasks()
    assert [result["value"]["labels"] for result in task["predictions"][0]["result"]] == [
        ["LOC"],
        ["PER"],
    ]
    assert list(push(project, PushOptions()).annotators) == ["a"]


@pytest.mark.parametrize("call", ["create_project", "import_tasks"])
def test_a_lost_reply_makes_no_duplicate(call, api, files, project, monkeypatch):
    load(project, files(TEXTS), set_name=None)
    real = getattr(LabelStudio, call)

    def lose_the_reply(*arguments):
        real(*arguments)
        raise KeyboardInterrupt

    projects = api.get("/api/projects/").json()["count"]
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(LabelStudio, call, lose_the_reply)
        push(project, PushOptions(annotators=["a"]))
    assert len(Remote(api, push(project, PushOptions())).tasks()) == 2
    assert api.get("/api/projects/").json()["count"] == projects + 1


def test_a_request_that_arrives_during_the_next_push_makes_no_duplicate(
    api, files, project, monkeypatch
):
    load(project, files(TEXTS), set_name=None)
    real, in_flight = LabelStudio.import_tasks, []

    def hold_back(client, *request):
        in_flight.extend(request)
        raise KeyboardInterrupt

    def deliver_both(client, *request):
        real(client, *in_flight)
        real(client, *request)

    monkeypatch.setattr(LabelStudio, "import_tasks", hold_back)
    with pytest.raises(KeyboardInterrupt):
        push(project, PushOptions(annotators=["a"]))
    monkeypatch.setattr(LabelStudio, "import_tasks", deliver_both)
    assert len(Remote(api, push(project, PushOptions())).tasks()) == 2


def test_a_request_that_arrives_late_leaves_one_task_and_loses_no_work(remote, project):
    copies = [{"data": task["data"]} for task in remote.tasks()]
    late = remote.api.post(f"/api/projects/{remote.id}/import?return_task_ids=true", json=copies)
    remote.api.post(f"/api/tasks/{late.json()['task_ids'][0]}/annotations/", json={"result": []})
    assert pull(project, PullOptions()).annotators["a"].done == 1
    assert sorted(task["data"]["doc_id"] for task in remote.tasks()) == ["one", "two"]


def test_kill_during_a_push_of_several_pages(api, files, project):
    load(project, files({"n.jsonl": jsonl({"text": "Ana vive en Lugo"}) * 1000}), set_name=None)
    preannotate(project, "rules", "rules")
    with subprocess.Popen(
        [*GOLDSPAN, "push", "label-studio", "--annotator", "a", "-p", project.folder]
    ) as process:
        while len(dump(project)["tasks"]) < 500:
            assert process.poll() is None
            time.sleep(0.01)
        time.sleep(0.1)
        process.kill()
    remote = Remote(api, push(project, PushOptions()))
    assert sorted(task["data"]["doc_id"] for task in remote.tasks()) == sorted(
        project.store.documents.ids()
    )
    remote.submit("n-1000")
    assert pull(project, PullOptions()).annotators["a"].not_annotated_yet == 999


def test_forget_deletes_the_task_now_or_at_the_next_sync(remote, project, monkeypatch):
    remote.submit("one", (0, 3, "PER"))
    [warning] = forget(project, ["one"]).warnings
    assert "guideline.yaml still has a name" in warning
    assert [task["data"]["doc_id"] for task in remote.tasks()] == ["two"]
    with monkeypatch.context() as patch:
        patch.setenv("LABEL_STUDIO_API_KEY", "wrong")
        assert "still has them" in forget(project, ["two"]).warnings[0]
    assert (pull(project, PullOptions()).problems, remote.tasks()) == ([], [])


def test_a_deleted_project_is_reported_and_can_be_made_again(remote, project):
    remote.submit("one")
    pull(project, PullOptions())
    remote.api.delete(f"/api/projects/{remote.id}/")
    assert "--recreate" in pull(project, PullOptions()).problems[0]
    with pytest.raises(GoldspanError, match="--recreate"):
        push(project, PushOptions())
    assert push(project, PushOptions(recreate=True)).annotators["a"].sent == 1
    assert project.spans("a", "one") == ()


def test_an_existing_server_by_url_and_personal_token(api, files, project, monkeypatch, tmp_path):
    api.post(
        "/api/jwt/settings", json={"api_tokens_enabled": True, "legacy_api_tokens_enabled": True}
    )
    token = api.post("/api/token/").json()["token"]
    monkeypatch.setenv("GOLDSPAN_LABEL_STUDIO_DATA", str(tmp_path / "none"))
    load(project, files(TEXTS), set_name=None)
    arguments = "push", "label-studio", "--url", api.base_url, "-p", project.folder
    assert "LABEL_STUDIO_API_KEY" in run(*arguments, code=1).stderr
    monkeypatch.setenv("LABEL_STUDIO_API_KEY", "0" * 40)
    assert "refused the token" in run(*arguments, code=1).stderr
    monkeypatch.setenv("LABEL_STUDIO_API_KEY", token)
    output = run(*arguments)
    assert pull(project, PullOptions()).annotators["owner@example.org"].not_annotated_yet == 2
    written = b"".join(path.read_bytes() for path in project.folder.rglob("*") if path.is_file())
    assert token not in output.stdout + output.stderr and token.encode() not in written


def test_a_server_that_is_down_is_one_line(project, monkeypatch):
    monkeypatch.setenv("LABEL_STUDIO_API_KEY", "0" * 40)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        [line] = run(
            "push", "label-studio", "--url", url, "-p", project.folder, code=1
        ).stderr.splitlines()
    assert line.startswith(f"Error: No answer from Label Studio at {url}")
