"""The learning loop with a real Label Studio, and a browser."""

import pytest

from goldspan import Span, preannotate
from goldspan.corpus.annotation import SetKind
from goldspan.integrations.label_studio.client import LabelStudio
from goldspan.integrations.label_studio.pull import pull
from goldspan.integrations.label_studio.push import push
from goldspan.integrations.label_studio.refresh import refresh_tasks
from goldspan.projects.documents.erasure import forget
from goldspan.projects.learning.loop import learn
from goldspan.projects.team.sealed_sample import seal
from goldspan.projects.tools.pull_recorder import PullOptions
from goldspan.projects.tools.push_plan import PushOptions
from tests.integrations.label_studio.test_push_and_pull import Remote
from tests.support import NAMES, add_marked, dump, put, triples


def offered(remote, document_id):
    predictions = sorted(remote.task(document_id)["predictions"], key=lambda one: one["id"])
    return [[result["value"]["text"] for result in one["result"]] for one in predictions]


def test_work_done_there_improves_only_the_tasks_that_nobody_has_begun(api, unknown_kinds):
    project = unknown_kinds
    *done, begun, sealed, waiting = add_marked(
        project, None, *(f"Nombre: {name} Ruiz.\nTiene tos." for name in NAMES[2:])
    )
    seal(project, [sealed])
    learn(project)
    remote = Remote(api, push(project, PushOptions(annotators=["a"])))
    blind = Remote(api, push(project, PushOptions(annotators=["b"], unassisted=True)), "b")
    for name in done:
        remote.submit(name, (8, project.store.documents.get(name).text.index("."), "PER"))
    api.post(
        f"/api/tasks/{remote.task(begun)['id']}/drafts", json={"result": []}
    ).raise_for_status()
    report = learn(project)
    assert (report.finished, report.in_use, report.tasks_refreshed) == (7, "ensemble", 1)
    assert offered(remote, waiting) == [[], ["Abel Ruiz"]]
    assert offered(remote, begun) == offered(remote, sealed) == offered(blind, waiting) == [[]]
    assert learn(project).tasks_refreshed == 0
    forget(project, [waiting])
    assert dump(project)["refreshes"] == []


def test_work_is_measured_against_the_suggestions_that_were_on_screen(editor, project):
    first, second = add_marked(project, None, "Ana vino a Xove", "Eva vino a Xove")
    preannotate(project, "rules", "m")
    editor.open(push(project, PushOptions(annotators=["a"])).annotators["a"].link)
    for name in (first, second):
        put(project, "m", name, [Span(11, 15, "LOC")], kind=SetKind.MODEL)
    assert refresh_tasks(project, "m") == 2
    assert editor.highlights() == ["Ana"]
    editor.finish()
    editor.page.get_by_text("Eva vino").wait_for()
    assert editor.highlights() == ["Xove"]
    editor.delete("Xove")
    editor.finish()
    pull(project, PullOptions())
    shown = [triples(project.store.sets.get("a", name).shown) for name in (first, second)]
    assert shown == [[(0, 3, "PER")], [(11, 15, "LOC")]]


def test_a_refresh_that_is_cut_off_is_made_again(api, monkeypatch, project):
    [name] = add_marked(project, None, "Ana vino")
    remote = Remote(api, push(project, PushOptions(annotators=["a"])))
    preannotate(project, "rules", "m")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(LabelStudio, "import_predictions", lambda *_: 1 / 0)  # A fake lost request.
        refresh_tasks(project, "m")
    assert [refresh_tasks(project, "m"), refresh_tasks(project, "m")] == [1, 0]
    assert offered(remote, name) == [[], ["Ana"]]


def test_push_follows_the_queue_and_counts_what_it_sent_before(api, project):
    ids = add_marked(project, None, *["Ana vino"] * 5)
    push(project, PushOptions(annotators=["a"], limit=1))
    project.store.queue.arrange((name, False) for name in reversed(ids))
    remote = Remote(api, push(project, PushOptions(limit=3)))
    assert [task["data"]["doc_id"] for task in remote.tasks()] == ["d0", "d4", "d3"]
