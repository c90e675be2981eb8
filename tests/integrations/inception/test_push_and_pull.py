"""Push and pull against a FAKE INCEpTION, or a live one at GOLDSPAN_TEST_INCEPTION_URL."""

import json
import os
import socket
from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from goldspan import GoldspanError, Project, Span, export, plan_study, preannotate, workload
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.details import details_of
from goldspan.corpus.span import Code, Relation
from goldspan.integrations.inception.client import Inception
from goldspan.integrations.inception.pull import pull
from goldspan.integrations.inception.push import push
from goldspan.projects.documents.erasure import forget
from goldspan.projects.learning.loop import learn
from goldspan.projects.team.assignment import assign
from goldspan.projects.team.sealed_sample import seal
from goldspan.projects.tools.pull_recorder import PullOptions
from goldspan.projects.tools.push_plan import PushOptions
from tests.integrations.inception.conftest import LIVE_URL
from tests.support import add_marked, awkward_text, dump, load, put, run, spans_within, triples

TEXTS = {"one": "🙂 Ana\fen\r\nLugo", "two#2": "Eva vino"}
TEAM = PushOptions(annotators=["ana", "ben"])


class Remote:
    """The project as the server's API shows it, where the tests stand in for annotators."""

    def __init__(self, aero, project):
        self.aero, slug = aero, project.store.remotes.all("inception")[""].marker
        [found] = [one for one in self.body("/projects") if one["name"].startswith(slug)]
        self.path = f"/projects/{found['id']}"

    def body(self, path):
        return self.aero.get(path).raise_for_status().json()["body"]

    def documents(self):
        listed = self.body(f"{self.path}/documents")
        return {one["name"]: f"{self.path}/documents/{one['id']}" for one in listed}

    def states(self, name):
        return {c["user"]: c["state"] for c in self.body(f"{self.documents()[name]}/annotations")}

    def suggested(self, name):
        structures = self.aero.get(self.documents()[name]).json()["%FEATURE_STRUCTURES"]
        return [(s["begin"], s["end"], s["label"]) for s in structures if "label" in s]

    def annotate(self, name, user, *spans, state="COMPLETE"):
        """Replace the spans, given in UTF-16 units; with no user, the curation's."""
        cas = self.aero.get(path := self.documents()[name]).json()
        sofa, *kept = [s for s in cas["%FEATURE_STRUCTURES"] if s["%TYPE"] != "custom.Span"]
        for number, (begin, end, *label) in enumerate(spans, 1000):
            mark = {"%ID": number, "%TYPE": "custom.Span", "@sofa": sofa["%ID"]}
            kept.append(
                mark | {"begin": begin, "end": end} | dict(zip(["label"], label, strict=False))
            )
        cas["%FEATURE_STRUCTURES"] = [sofa, *kept]
        cas["%VIEWS"]["_InitialView"]["%MEMBERS"] = [one["%ID"] for one in kept]
        self.aero.post(
            f"{path}/annotations/{user}" if user else f"{path}/curation",
            data={"format": "jsoncas", "state": state},
            files={"content": ("a.json", json.dumps(cas))},
        ).raise_for_status()


@pytest.fixture
def ready(aero, files, project):
    load(project, files(TEXTS), set_name=None)
    preannotate(project, "rules", "suggestions")
    return project


@pytest.fixture
def remote(aero, ready):
    push(ready, TEAM)
    return Remote(aero, ready)


def test_pushing_again_adds_nothing_and_a_pull_at_once_finds_no_work(remote, project):
    assert remote.suggested("one.json") == [(3, 6, "PER"), (11, 15, "LOC")]
    again = push(project, PushOptions()).annotators
    assert {name: (one.sent, one.already_there) for name, one in again.items()} == {
        "ana": (0, 2),
        "ben": (0, 2),
    }
    assert sorted(remote.documents()) == ["one.json", "two~232.json"]
    report = pull(project, PullOptions())
    assert (report.annotators["ana"].not_annotated_yet, report.problems) == (2, [])
    assert project.store.sets.statuses("ana") == {}


def test_work_its_edits_and_its_deletion_come_back(remote, project):
    remote.annotate("one.json", "ana", (3, 6, "PER"), (4, 13, "ORG"))
    remote.annotate("two~232.json", "ana")
    remote.annotate("one.json", "ben", (3, 6, "PER"), (11, 15), state="IN-PROGRESS")
    assert pull(project, PullOptions()).problems == []
    before = dump(project)
    assert (pull(project, PullOptions()).annotators["ana"].done, dump(project)) == (2, before)
    assert triples(project.spans("ana", "one")) == [(2, 5, "PER"), (3, 12, "ORG")]
    assert (project.spans("ana", "two#2"), project.store.sets.statuses("ben")) == (
        (),
        {"one": "draft"},
    )
    assert workload(project, "ana").workload.total.actions == 3
    remote.annotate("one.json", "ana", (3, 6, "LOC"))
    pull(project, PullOptions())
    remote.aero.delete(f"{remote.documents()['one.json']}/annotations/ana").raise_for_status()
    pull(project, PullOptions())
    history = project.store.sets.history("ana", "one")
    assert [(r.annotation.status, len(r.annotation.spans)) for r in history] == [
        ("done", 2),
        ("done", 1),
        ("draft", 1),
    ]


def test_a_document_is_ready_for_curation_once_its_readers_have_finished(remote, project):
    def state():
        return {one["name"]: one["state"] for one in remote.body(f"{remote.path}/documents")}

    remote.annotate("one.json", "ana")
    assert state()["one.json"] == "ANNOTATION-IN-PROGRESS"
    remote.annotate("one.json", "ben")
    assert state() == {"one.json": "ANNOTATION-COMPLETE", "two~232.json": "NEW"}


def test_the_importer_stays_an_annotator_only_in_the_team(aero, ready):
    push(ready, PushOptions(annotators=["ana", me := os.environ["INCEPTION_USERNAME"]]))
    push(ready, PushOptions(annotators=["ana"]))
    remote = Remote(aero, ready)
    roles = remote.body(f"{remote.path}/permissions")
    assert {one["user"] for one in roles if one["role"] == "ANNOTATOR"} == {"ana", me}


def test_curation_is_gold_once_it_is_complete(remote, project):
    for state, expected in (
        ("CURATION-IN-PROGRESS", None),
        ("CURATION-COMPLETE", (Span(0, 3, "PER"),)),
    ):
        remote.annotate("two~232.json", None, (0, 3, "PER"), state=state)
        pull(project, PullOptions())
        assert project.spans("curation", "two#2") == expected
    assert project.store.sets.kinds()["curation"] == "gold"


@pytest.mark.parametrize(
    ("span", "message"), [((0, 3), "0-3 has no label"), ((0, 3, "X"), "label X")]
)
def test_a_bad_span_is_named_and_the_rest_is_pulled(span, message, remote, project):
    remote.annotate("two~232.json", "ana", span)
    remote.annotate("one.json", "ana")
    error = run("pull", "inception", "-p", project.folder, code=1).stderr
    assert "ana, two#2" in error and message in error
    assert project.store.sets.done("ana") == ["one"]


def test_someone_who_loses_the_role_loses_no_work(remote, project):
    remote.annotate("one.json", "ana", (3, 6, "PER"))
    pull(project, PullOptions())
    remote.aero.delete(f"{remote.path}/permissions/ana?roles=ANNOTATOR").raise_for_status()
    pull(project, PullOptions())
    push(project, TEAM)
    pull(project, PullOptions())
    assert triples(project.spans("ana", "one")) == [(2, 5, "PER")]


def test_others_are_locked_out_and_a_leaver_s_begun_work_is_untouched(aero, project):
    for number in range(6):
        put(project, "m", f"d{number}", [], text="Ana vino", kind=SetKind.MODEL)
    assign(project, annotators=["ana", "ben"], overlap=0)
    push(project, PushOptions())
    remote, readers = Remote(aero, project), project.store.assignments.readers()
    for name, [reader] in readers.items():
        assert remote.states(f"{name}.json") == {({"ana", "ben"} - {reader}).pop(): "LOCKED"}
    assert pull(project, PullOptions()).annotators["ana"].not_annotated_yet == 3
    assert project.store.sets.statuses("ana") == {}
    begun, *unopened = [f"{name}.json" for name in readers if readers[name] == {"ben"}]
    remote.annotate(begun, "ben", (0, 3, "PER"), state="IN-PROGRESS")
    assign(project, leaving=["ben"])
    push(project, PushOptions())
    assert remote.states(begun) == {"ana": "NEW", "ben": "IN-PROGRESS"}
    assert [remote.states(name) for name in unopened] == [{"ana": "NEW", "ben": "LOCKED"}] * 2
    pull(project, PullOptions())
    assert len(project.store.sets.get("ben", begun[:2]).annotation.spans) == 1


def test_a_manager_s_own_lock_stays(remote, project):
    remote.annotate("one.json", "ana", *remote.suggested("one.json"), state="LOCKED")
    push(project, TEAM)
    assert pull(project, PullOptions()).annotators["ana"].skipped == 1
    assert remote.states("one.json") == {"ana": "LOCKED"}


def test_an_unfinished_copy_never_replaces_work_finished_elsewhere(remote, project):
    put(project, "ana", "one", [Span(2, 5, "PER")])
    remote.annotate("one.json", "ana", state="IN-PROGRESS")
    assert (
        "unfinished copies gave way to work finished elsewhere"
        in pull(project, PullOptions()).notes
    )
    assert len(project.store.sets.history("ana", "one")) == 1


def test_a_sealed_document_goes_bare(aero, ready):
    seal(ready, ["one"])
    push(ready, TEAM)
    assert [Remote(aero, ready).suggested(n) for n in ("one.json", "two~232.json")] == [
        [],
        [(0, 3, "PER")],
    ]


@pytest.mark.parametrize("call", ["import_project", "add_annotator", "add_document"])
def test_a_lost_reply_makes_no_duplicate(call, aero, ready, monkeypatch):
    real = getattr(Inception, call)

    def lose_the_reply(*arguments):
        real(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Inception, call, lose_the_reply)
        push(ready, TEAM)
    push(ready, TEAM)
    assert (
        len(Remote(aero, ready).documents())
        == pull(ready, PullOptions()).annotators["ben"].not_annotated_yet
        == 2
    )


@pytest.mark.slow
@settings(max_examples=15, phases=[Phase.generate])
@given(text=awkward_text, data=st.data())
def test_any_text_passes_the_server_s_checks_and_comes_back(text, data, aero, new_project):
    with new_project() as project:
        spans = data.draw(spans_within(len(text)))
        put(project, "m", "n", spans, text=f"{text}.", kind=SetKind.MODEL)
        push(project, TEAM)
        remote = Remote(aero, project)
        remote.annotate("n.json", "ana", *remote.suggested("n.json"))
        assert pull(project, PullOptions()).problems == []
        assert Counter(project.spans("ana", "n")) == Counter(
            project.store.sets.get("ana", "n").shown
        )


def test_an_exported_project_is_imported_with_its_documents(aero, ready, tmp_path):
    url = "http://127.0.0.1:9090/inception"
    path = export(ready, "suggestions", "inception", tmp_path / "p.zip", recommender=url).path
    made = aero.post("/projects/import", files={"file": ("p.zip", path.read_bytes())})
    documents = f"/projects/{made.raise_for_status().json()['body']['id']}/documents"
    first = min(one["id"] for one in aero.get(documents).json()["body"])
    files = {"content": ("a.json", aero.get(f"{documents}/{first}").content)}
    copy = aero.post(
        f"{documents}/{first}/annotations/ana", data={"format": "jsoncas"}, files=files
    )
    assert copy.is_success


def test_forget_deletes_the_document_now_or_later(remote, files, project, monkeypatch):
    [warning] = forget(project, ["one"]).warnings
    assert "guideline.yaml still has a name" in warning
    assert list(remote.documents()) == ["two~232.json"]
    with monkeypatch.context() as patch:
        patch.setenv("INCEPTION_PASSWORD", "wrong")
        assert "INCEpTION still has them" in forget(project, ["two#2"]).warnings[0]
    load(project, files({"two#2": "Otra"}), set_name=None)
    push(project, TEAM)
    assert [remote.suggested(name) for name in remote.documents()] == [[]]


def test_a_deleted_project_is_one_line_and_can_be_made_again(remote, project):
    remote.annotate("one.json", "ana")
    pull(project, PullOptions())
    remote.aero.delete(remote.path).raise_for_status()
    for command in ("push", "pull"):
        [line] = run(command, "inception", "-p", project.folder, code=1).stderr.splitlines()
        assert "--recreate" in line
    assert "--recreate" in learn(project).problems[0]
    assert push(project, PushOptions(recreate=True)).annotators["ana"].sent == 1
    pull(project, PullOptions())
    assert project.spans("ana", "one") == ()
    assert Remote(remote.aero, project).states("one.json") == {"ana": "LOCKED"}


def test_each_fault_of_the_connection_is_one_line_with_its_remedy(aero, ready, monkeypatch):
    def refusal(*options):
        [line] = run("push", "inception", *options, "-p", ready.folder, code=1).stderr.splitlines()
        return line

    assert "has no user nobody. Add one" in refusal("--annotator", "nobody")
    assert "remote-api.enabled=true" in refusal("--url", f"{aero.base_url}../../../elsewhere")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "No answer from" in refusal("--url", f"http://127.0.0.1:{closed.getsockname()[1]}")
    monkeypatch.setenv("INCEPTION_PASSWORD", "not-the-password")
    assert "Check INCEPTION_USERNAME and INCEPTION_PASSWORD" in refusal()
    monkeypatch.delenv("INCEPTION_PASSWORD")
    with pytest.raises(GoldspanError, match="ROLE_REMOTE"):
        push(ready, TEAM)


if not LIVE_URL:  # Only the editor gives a copy a timestamp.

    def test_a_finished_copy_is_downloaded_again_only_if_its_timestamp_moves(remote, project, fake):
        [there] = fake.projects.values()
        [document] = [one for one in there.documents.values() if one.name == "one.json"]
        counts = []
        for stamp, spans in (("1", []), ("1", [(3, 6, "PER")]), ("2", [(3, 6, "PER")])):
            remote.annotate("one.json", "ana", *spans)
            document.timestamps["ana"] = stamp
            counts.append(pull(project, PullOptions(quick=True)).annotators["ana"].saved)
        remote.annotate("one.json", "ana")
        assert [*counts, pull(project, PullOptions()).annotators["ana"].saved] == [1, 0, 1, 1]

    def test_work_in_a_copy_that_a_manager_unlocked_and_locked_again(remote, project, fake):
        assign(project, annotators=["ana"], overlap=0)
        push(project, PushOptions())
        remote.annotate("one.json", "ben", (3, 6, "LOC"), state="LOCKED")
        [there] = fake.projects.values()
        for document in there.documents.values():
            document.timestamps["ben"] = "1" if document.name == "one.json" else None
        pull(project, PullOptions())
        assert project.store.sets.statuses("ben") == {"one": "draft"}


def test_a_studys_unassisted_arm_goes_without_suggestions(aero, project):
    add_marked(project, None, *(f"Ana {n}" for n in range(8)))
    plan = plan_study(project, ["ana", "ben"], 8)
    preannotate(project, "rules", "rules")
    push(project, PushOptions())
    remote = Remote(aero, project)
    names = {name.partition(".")[0]: name for name in remote.documents()}
    assert [bool(remote.suggested(names[doc])) for doc in plan["document"]] == list(
        plan["arm"] == "assisted"
    )


def test_unopened_documents_get_withheld_suggestions_once_they_recover(aero, project):
    *done, begun, waiting = add_marked(project, None, *["Ana Eva Lugo"] * 7)
    preannotate(project, "rules", "suggestions")
    for name in done:
        put(project, "ana", name, [Span(0, 3, "PER")])
    said = run("push", "inception", "--annotator", "ana", "-p", project.folder).stdout
    assert "they leave 10 edits, and a blank page 5." in said
    remote = Remote(aero, project)
    assert remote.suggested(f"{waiting}.json") == []
    remote.annotate(f"{begun}.json", "ana", state="IN-PROGRESS")
    for name in (begun, waiting):
        put(project, "suggestions", name, [Span(0, 3, "PER")], kind=SetKind.MODEL)
    assert [push(project, PushOptions()).annotators["ana"].sent for _ in range(2)] == [1, 0]
    assert [remote.suggested(f"{n}.json") for n in (begun, waiting)] == [[], [(0, 3, "PER")]]
    remote.annotate(f"{waiting}.json", "ana", (0, 3, "PER"))
    pull(project, PullOptions())
    shown = [triples(project.store.sets.get("ana", name).shown) for name in (begun, waiting)]
    assert shown == [[], [(0, 3, "PER")]]


def test_attributes_codes_and_relations_go_there_and_back(aero, clinical):
    details = {"attributes": {"Negated": True}, "codes": [Code("ICD10", "R21", "Rash")]}
    spans = [
        Span(0, 4, "ADE", id="T1", **details),
        Span(8, 15, "Drug", relations=[Relation("Causes", "T1")]),
    ]
    put(clinical, "suggestions", "one", spans, text="rash on aspirin", kind=SetKind.MODEL)
    push(clinical, TEAM)
    path = Remote(aero, clinical).documents()["one.json"]
    aero.post(
        f"{path}/annotations/ana",
        data={"format": "jsoncas", "state": "COMPLETE"},
        files={"content": ("a.json", aero.get(path).content)},
    ).raise_for_status()
    pull(clinical, PullOptions())
    assert details_of(clinical.spans("ana", "one")) == details_of(spans)


def test_details_that_are_declared_after_the_first_push_are_not_sent(remote, project):
    with project.guideline_file.open("a") as file:
        file.write("attributes: [Sure]\nrelations: [Knows]\n")
    with Project(project.folder) as later:
        links = {"id": "T1", "relations": [Relation("Knows", "T1")], "attributes": {"Sure": True}}
        put(
            later,
            "suggestions",
            "three",
            [Span(0, 3, "PER", **links)],
            text="Gil",
            kind=SetKind.MODEL,
        )
        push(later, TEAM)
    assert remote.suggested("three.json") == [(0, 3, "PER")]
