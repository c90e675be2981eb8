"""The loop, driven from Python with only what `goldspan` exports."""

import pickle
import sys

import pytest

import goldspan
from goldspan import GoldspanError, Guideline, Project, Span
from goldspan.corpus.messages.message import in_app, message
from goldspan.integrations.http_client import StatusError
from goldspan.projects.annotation.annotator_work import open_document
from goldspan.projects.documents.erasure import forget
from goldspan.projects.documents.uploads import import_uploads
from goldspan.projects.tools.tool_lookup import tool_names
from tests.support import NAMES, add_marked, dump, run, run_json, triples, write

# A fake, since it shows what a tool that goldspan has never heard of must bring.
THIRD_TOOL = """
from goldspan.projects.tools.annotation_tool import AnnotationTool
from goldspan.projects.tools.pull_recorder import PullReport
from goldspan.projects.tools.push_plan import PushPlan

calls = []

def push(project, options, progress):
    plan, remotes = PushPlan(project, options), project.store.remotes
    for name in plan.team("note-pad", "me"):
        for doc in plan.documents_of(name):
            remotes.add_task(remotes.ensure("note-pad", name), doc, plan.suggestions(doc), False)
    return plan.report

TOOL = AnnotationTool(
    title="Note Pad",
    sign_in_variables=[],
    push=push,
    pull=lambda *_: calls.append("pull") or PullReport(),
    is_in_use=lambda project: bool(project.store.remotes.all("note-pad")),
    delete_forgotten=lambda _: calls.append("delete"),
    refresh=lambda *_: 7,
)
"""


def test_a_program_drives_the_loop(files, tmp_path):
    guideline = Guideline(name="mine", labels=[{"name": "WHO", "kind": "other"}])
    with Project.create(tmp_path / "p", guideline) as project:
        assert project.guideline == guideline
        goldspan.import_files(project, [files({f"{n}.txt": f"Vino {n} ayer." for n in NAMES})])
        [sealed] = goldspan.seal(project, [NAMES[-1]]).added
        report = goldspan.assign(project, ["ana", "ben"], overlap=0)
        assert sum(share.assigned for share in report.annotators.values()) == len(NAMES) + 1
        for name in [*NAMES[:8], sealed]:
            goldspan.save_spans(project, "ana", name, [Span(5, 5 + len(name), "who")], shown=[])
        learnt = goldspan.learn(project, every=2)
        assert (learnt.finished, learnt.in_use) == (8, "ensemble")
        assert triples(project.spans("suggestions", NAMES[9])) == [(5, 9, "WHO")]
        assert goldspan.workload(project, "ana").workload.total.actions == 9


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda p: goldspan.save_spans(p, "new", "d0", [Span(0, 99, "PER")]), "d0: .* outside"),
        (lambda p: goldspan.save_spans(p, "new", "d0", [Span(0, 3, "PET")]), "guideline lacks"),
        (lambda p: goldspan.save_spans(p, "new", "d9", []), "no document d9"),
        (lambda p: goldspan.save_spans(p, "a", "d0", [], kind="model"), "is a person set"),
        (lambda p: goldspan.assign(p, "ana", overlap=20), "overlap: .* less than or equal to 1"),
        (lambda p: goldspan.learn(p, every=0), "every: "),
        (lambda p: goldspan.push(p, "brat"), "The tools are: inception, label-studio"),
        (lambda p: goldspan.pull(p, "inception"), "Nothing was pushed"),
    ],
)
def test_a_wrong_call_is_refused_and_changes_nothing(project, call, cause):
    add_marked(project, "a", "<PER>Ana</PER> left")
    before = dump(project)
    with pytest.raises(GoldspanError, match=cause):
        call(project)
    assert dump(project) == before


def test_one_path_or_id_need_not_be_in_a_list(files, project):
    goldspan.import_files(project, str(files({"note.txt": "Vino Ana."})))
    assert goldspan.seal(project, "note").added == ["note"]


def test_a_third_tool_needs_only_a_folder(project, tmp_path, monkeypatch):
    from goldspan import integrations

    write(tmp_path / "more/note_pad", {"__init__.py": "", "tool.py": THIRD_TOOL})
    monkeypatch.setattr(integrations, "__path__", [*integrations.__path__, str(tmp_path / "more")])
    first, _ = add_marked(project, None, "Iria left", "Eva came")
    assert "note-pad" in tool_names()
    goldspan.push(project, "note-pad", annotators="kim")
    assert "Pushed to kim in Note Pad: 2" in run("status", "-p", project.folder).stdout
    assert goldspan.learn(project).tasks_refreshed == 7
    assert forget(project, [first]).warnings == []
    assert sys.modules["goldspan.integrations.note_pad.tool"].calls == ["pull", "delete"]


def test_one_projects_rules_never_reach_another(files, new_project):
    for word in ("blip", "blop"):
        source = f"name: g\nlabels: [{{name: X, kind: other, dictionary: [{word}]}}]"
        project = new_project(files({"g.yaml": source}) / "g.yaml")
        [doc] = add_marked(project, None, "blip blop")
        assert [s.quote("blip blop") for s in open_document(project, "a", doc).spans] == [word]


def test_the_app_and_the_command_line_each_word_the_remedy(project):
    with pytest.raises(GoldspanError) as raised:
        import_uploads(project, [("n.txt", "Muñoz".encode("cp1252"))], goldspan.ImportOptions())
    # It comes back from a background job.
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.message.code == "import_refused"
    assert "--encoding" in str(error) and "--skip-bad" in str(error)
    assert in_app(error).startswith("n.txt") and "under Options" in in_app(error)
    assert "--" not in in_app(error)


def test_a_note_is_a_sentence_and_has_a_code(files, project):
    command = "import", files({"empty.txt": ""}), "-p", project.folder
    assert "Note: 1 document has no text.\n" in run(*command).stderr
    report = run_json("import", files({"void.txt": ""}), "-p", project.folder)
    assert report["notes"] == {"documents have no text": 1}
    assert report["coded_notes"] == [{"code": "no_text", "count": 1, "values": {}}]


@pytest.mark.parametrize("group", ["", "labels", "sets", "risk", "study", "audit"])
def test_help_gives_each_command_a_whole_line(group):
    lines = run(*group.split(), "--help").stdout.partition("and exit.\n")[2].splitlines()
    rows = [line for line in lines if line.startswith(" ")]
    assert rows and all(row[2] != " " and row.endswith(".") and "..." not in row for row in rows)


def test_a_tools_refusal_comes_back_whole_from_a_background_job():
    error = pickle.loads(pickle.dumps(StatusError(message("port_in_use", port=80), 403)))
    assert (error.status, error.message.code) == (403, "port_in_use")
