"""A study, planted errors and an audit on a real Label Studio. The annotators are simulated."""

from goldspan import (
    audit,
    bias,
    consolidate,
    draw_audit,
    plan_study,
    preannotate,
    study,
    workload,
)
from goldspan.integrations.label_studio.pull import pull
from goldspan.integrations.label_studio.push import push
from goldspan.projects.tools.pull_recorder import PullOptions
from goldspan.projects.tools.push_plan import PushOptions
from tests.integrations.label_studio.test_push_and_pull import Remote
from tests.projects.measures.readings import row
from tests.support import add_marked, marked


def suggested(task):
    values = (result["value"] for one in task["predictions"] for result in one["result"])
    return [(value["start"], value["end"], *value["labels"]) for value in values]


def test_a_studys_tasks_come_in_its_order_and_arms(api, project):
    add_marked(project, None, *(f"Ana {n}" for n in range(8)))
    plan = plan_study(project, ["a", "b"], 8, checker="c").query("annotator == 'a'")
    preannotate(project, "rules", "rules")
    report = push(project, PushOptions())
    a, checker = (Remote(api, report, name) for name in "ac")
    tasks = sorted(a.tasks(), key=lambda task: task["id"])
    assert [(task["data"]["doc_id"], bool(suggested(task))) for task in tasks] == [
        (slot.document, slot.arm == "assisted") for slot in plan.itertuples()
    ]
    assert [suggested(task) for task in checker.tasks()] == [[]] * 8
    for doc in plan["document"]:
        a.submit(doc, (0, 3, "PER"))
    pull(project, PullOptions())
    found = study(project)
    assert ([found.value("timed", arm) for arm in ("assisted", "unassisted")], found.notes) == (
        [2, 2],
        {},
    )


def test_planted_errors_measure_vigilance_and_never_reach_gold(api, project):
    ids, right = add_marked(project, None, *["Ana en Lugo"] * 6), [(0, 3, "PER"), (7, 11, "LOC")]
    preannotate(project, "rules", "rules")
    report = push(project, PushOptions(annotators=["lax", "keen"], plant=1))
    lax, keen = (Remote(api, report, name) for name in ("lax", "keen"))
    for doc in ids:
        shown = suggested(lax.task(doc))
        assert suggested(keen.task(doc)) == shown != right
        lax.submit(doc, *shown)
        keen.submit(doc, *right)
    pull(project, PullOptions())
    assert pull(project, PullOptions()).annotators["lax"].saved == 0
    assert consolidate(project, ["lax"], "unchecked").open_disputes == 6
    consolidate(project, ["keen"], "gold")
    for name in ("lax", "gold", "rules"):
        assert [marked(project, name, doc) for doc in ids] == [
            [("Ana", "PER"), ("Lugo", "LOC")]
        ] * 6
    found = bias(project)
    passed = [
        sum(row(found, f"{kind}_passed", name, "planted").value for kind in ("wrong", "missing"))
        for name in ("lax", "keen")
    ]
    assert (passed, workload(project, "keen").workload.total.actions) == ([6, 0], 0)


def test_an_auditor_gets_only_the_sample(api, project):
    add_marked(project, None, *["Ana y Gil"] * 6)
    preannotate(project, "rules", "silver")
    sample = draw_audit(project, "silver", 2)
    remote = Remote(api, push(project, PushOptions(annotators=["a"], audited_in="silver")))
    assert {task["data"]["doc_id"]: suggested(task) for task in remote.tasks()} == {
        doc: [(0, 3, "PER")] for doc in sample
    }
    for doc in sample:
        remote.submit(doc, (0, 3, "PER"), (6, 9, "PER"))
    pull(project, PullOptions())
    assert audit(project, "silver", "a").value("miss_rate") == 0.5
